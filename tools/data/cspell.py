"""Reads the tries in which cspell's dictionaries come.

A trie's text is a walk through it. A letter goes down to a new node, `#id;` swaps that node for an earlier
one, `<` goes up and `$` ends a word and goes up. A digit after either says how far. A backslash makes a
letter of the next character, and three make a letter of a backslash.
"""

import gzip
import re
from collections.abc import Iterator
from pathlib import Path

Trie = dict[str, "Trie"]

_MOVE = re.compile(r"#(\w+);|([$<])([2-9]?)|\\{0,2}(.)")


def entries(file: Path) -> Iterator[str]:
    """Words and names, with `+` where one may join a compound, and `!` before a forbidden spelling."""
    moves = gzip.decompress(file.read_bytes()).decode().partition("__DATA__")[2].replace("\n", "")
    nodes: list[Trie] = [{}]
    path = [("", nodes[0])]
    for earlier, up, steps, letter in _MOVE.findall(moves):
        last, node = path[-1]
        if letter:
            nodes.append(node.setdefault(letter, {}))
            path.append((letter, node[letter]))
        elif earlier:
            nodes.pop()
            path[-2][1][last] = nodes[int(earlier, 32)]
        else:
            if up == "$":
                if not node:
                    nodes.pop()  # Leaves have no id.
                node[""] = {}
            del path[-int(steps or 1) :]
    return _words_under(nodes[0], "")


def _words_under(node: Trie, prefix: str) -> Iterator[str]:
    for letter, child in node.items():
        yield from _words_under(child, prefix + letter) if letter else [prefix]
