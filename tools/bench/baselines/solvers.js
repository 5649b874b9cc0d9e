// JavaScript solvers to measure against. They are no part of the product.

globalThis.baselines = (words) => {
  const known = new Set(words);
  const trie = [];
  for (const word of words) {
    let node = trie;
    for (let at = 0; at < word.length; at++) {
      const letter = word.charCodeAt(at) - 97;
      node[letter] ??= [];
      node = node[letter];
    }
    node.word = word;
  }
  const values = [1, 3, 3, 2, 1, 4, 2, 4, 1, 8, 5, 1, 3, 1, 1, 3, 10, 1, 1, 1, 1, 4, 4, 8, 4, 10];

  return {
    /** Tries all 123,520 orders of up to four tiles. */
    quartiles({ tiles }) {
      const found = [];
      const used = tiles.map(() => false);
      const extend = (text, count) => {
        for (let at = 0; at < tiles.length; at++) {
          if (used[at]) continue;
          const word = text + tiles[at];
          if (known.has(word)) found.push(word);
          if (count === 4) continue;
          used[at] = true;
          extend(word, count + 1);
          used[at] = false;
        }
      };
      extend("", 1);
      return found.length;
    },

    /** Walks a trie from A to Z, and files each word under its score, so that no sort is needed. */
    rack({ letters }) {
      const held = new Array(26).fill(0);
      for (const letter of letters.replaceAll("?", "")) held[letter.charCodeAt(0) - 97]++;
      const byScore = Array.from({ length: 151 }, () => []);
      const walk = (node, score, blanks) => {
        if (node.word) byScore[score].push(node.word);
        for (let letter = 0; letter < node.length; letter++) {
          if (!node[letter]) continue;
          if (held[letter]) {
            held[letter]--;
            walk(node[letter], score + values[letter], blanks);
            held[letter]++;
          } else if (blanks) walk(node[letter], score, blanks - 1);
        }
      };
      walk(trie, 0, letters.split("?").length - 1);
      return byScore.reduce((total, some) => total + some.length, 0);
    },
  };
};
