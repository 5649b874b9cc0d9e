"""A slow, plainly right move generator, and seeded positions for it to check."""

import random
from collections import Counter
from itertools import product

import pytest

from pysolvers.board.premiums import usual_premiums
from pysolvers.words import load
from pysolvers.words.games import game_of


class Referee:
    """Tries every word in every place. A word is a tuple of tiles; a board maps squares to (tile, value)."""

    def __init__(self, game, words, premiums):
        self.game, self.words, self.premiums, self.size = game, set(words), premiums, len(premiums)
        self.values = {game.alphabet.spellings[tile]: value for tile, value in game.alphabet.values.items()}

    def run(self, board, square, step):
        (row, column), (down, across) = square, step
        while (row - down, column - across) in board:
            row, column = row - down, column - across
        squares = []
        while (row, column) in board:
            squares.append((row, column))
            row, column = row + down, column + across
        return squares

    def runs_made(self, board, placed):
        after = board | placed
        runs = {tuple(self.run(after, square, step)) for square in placed for step in [(0, 1), (1, 0)]}
        return {run: tuple(after[square][0] for square in run) for run in runs if len(run) > 1}

    def score(self, board, placed):
        total = self.game.bingo if len(placed) == 7 else 0
        for run in self.runs_made(board, placed):
            points, times = 0, 1
            for row, column in run:
                premium = self.premiums[row][column] if (row, column) in placed else "."
                points += (board | placed)[row, column][1] * {"d": 2, "t": 3}.get(premium, 1)
                times *= {"D": 2, "T": 3}.get(premium, 1)
            total += points * times
        return total

    def placings(self, board, rack):
        """Each legal set of letters on squares."""
        near = {
            (r + down, c + across) for r, c in board for down, across in [(0, 1), (1, 0), (0, -1), (-1, 0)]
        }
        near = near or {(self.size // 2, self.size // 2)}
        by_length = {}
        for word in self.words:
            by_length.setdefault(len(word), []).append(word)
        for row, column, (down, across), length in product(
            *[range(self.size)] * 2, [(0, 1), (1, 0)], by_length
        ):
            squares = [(row + down * at, column + across * at) for at in range(length)]
            empty = [square for square in squares if square not in board]
            if max(squares[-1]) >= self.size or len(empty) > len(rack) or near.isdisjoint(empty):
                continue
            fixed = [(at, board[square][0]) for at, square in enumerate(squares) if square in board]
            for word in by_length[length]:
                if all(word[at] == tile for at, tile in fixed):
                    letters = {square: word[squares.index(square)] for square in empty}
                    if sum(tile not in rack for tile in letters.values()) > rack.count("?"):
                        continue
                    made = self.runs_made(board, {square: (tile, 0) for square, tile in letters.items()})
                    if all(word in self.words for word in made.values()):
                        yield letters

    def moves(self, board, rack):
        """For each legal set of letters on squares, its best score, and the tiles that give it."""
        best = {}
        for letters in self.placings(board, rack):
            for blanks in product([False, True][: 1 + ("?" in rack)], repeat=len(letters)):
                used = Counter(
                    "?" if blank else tile for blank, tile in zip(blanks, letters.values(), strict=True)
                )
                if used <= Counter(rack):
                    placed = {
                        square: (tile, 0 if blank else self.values[tile])
                        for blank, (square, tile) in zip(blanks, letters.items(), strict=True)
                    }
                    key, score = frozenset(letters.items()), self.score(board, placed)
                    if score > best.get(key, (-1,))[0]:
                        best[key] = score, placed
        return best

    def grid(self, board):
        def shown(tile, value):
            return tile.upper() if value else tile

        return [[shown(*board.get((r, c), ("", 0))) for c in range(self.size)] for r in range(self.size)]

    def placed_by(self, move):
        return {
            (tile["row"], tile["column"]): (
                tile["letter"],
                0 if tile["blank"] else self.values[tile["letter"]],
            )
            for tile in move["tiles"]
        }


@pytest.fixture
def deal(tmp_path):
    """Makes a referee, a request for the same game and words, and a bag. The words are few, so that the
    referee is quick, and of few letters, so that they cross often."""

    def make(seed, name="scrabble", language=None, size=None):
        rng, game = random.Random(seed), game_of(name, language)
        alphabet = game.alphabet
        odd = [tile for tile, text in alphabet.spellings.items() if len(text) > 1 or not text.isascii()]
        tiles = sorted({*alphabet.tiles_of("a e o s n t").split(), *odd, *rng.sample(alphabet.tiles, 3)})
        words = []
        for length, count in enumerate([40, 80, 60, 30, 20, 20, 20, 10], 2):
            if language == "de":
                found = ["".join(rng.choices(tiles, k=length)) for _ in range(count)]
            else:
                table = load(None, game.language).table(length)
                found = list(table.members(table.spelled_by("".join(tiles) * 3)))
            words += rng.sample(found, min(count, len(found)))
        (path := tmp_path / f"{seed}.txt").write_text("\n".join(map(alphabet.spell, words)), encoding="utf-8")
        request = {"game": name, "language": language, "word_list": str(path)}
        if size:
            request["premiums"] = ["".join(rng.choices(".......dtDT", k=size)) for _ in range(size)]
        words = [tuple(map(alphabet.spell, word)) for word in load(str(path), game.language).all_tile_words()]
        referee = Referee(game, words, request.get("premiums") or usual_premiums(name))
        return referee, request, [alphabet.spellings[tile] for tile in tiles], rng

    return make
