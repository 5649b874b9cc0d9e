/** A page of the words that were found. */

import { Fragment } from "preact";
import type { RackFound, RackPart, RackPlay } from "../../generated/requests";
import { counted } from "../widgets/output";

/** The room that a bingo's badge takes, in letters. */
const BADGE_LETTERS = 3;

/** The tag that draws a run of letters from each place. */
const TAGS = { rack: "span", blank: "u", board: "mark" } as const;

const from = (parts: RackPart[], source: RackPart["source"]) =>
  parts.filter((part) => part.source === source).map(({ text }) => text);

/** A line for the clipboard, which a spreadsheet takes as three cells: `antle[r]s  6  +50 bingo`. */
export function asLine({ parts = [], score, bonus }: RackPlay): string {
  const word = parts.map(({ text, source }) => (source === "blank" ? `[${text}]` : text)).join("");
  return [word, score, ...(bonus ? [`+${bonus} bingo`] : [])].join("\t");
}

function Chip({
  word,
  score,
  bonus,
  rarity,
  parts = [],
  onTap,
}: RackPlay & { onTap: (word: string) => void }) {
  const label = [
    `${word} ${score}${bonus ? ` +${bonus} bingo` : ""}`,
    ...from(parts, "blank").map((text) => `blank for ${text}`),
    ...from(parts, "board").map((text) => `${text} given`),
    ...(rarity && rarity !== "everyday" ? [rarity] : []),
  ];
  return (
    <li>
      <button
        type="button"
        class={rarity}
        data-word={word}
        aria-label={label.join(", ")}
        onClick={() => onTap(word)}
      >
        <b>
          {parts.map(({ text, source }, at) => {
            const Tag = TAGS[source];
            return <Tag key={at}>{text}</Tag>;
          })}
        </b>{" "}
        <span class="points">{score}</span> {bonus > 0 && <span class="bingo">+{bonus}</span>}
      </button>
    </li>
  );
}

interface Props {
  found: RackFound;
  /** The page's place in a list that is sorted by length, if it is. */
  groupsFrom?: number;
  onTap: (word: string) => void;
}

/** The page cut into its lengths. A word's own length will not do, as a tile may be two letters. */
function groups({ words, lengths }: RackFound, offset: number) {
  let start = -offset;
  return [...lengths].reverse().map(({ length, count }) => {
    start += count;
    return {
      title: `${length} letters · ${counted(count, "word")}`,
      words: words.slice(Math.max(0, start - count), Math.max(0, start)),
    };
  });
}

export function Words({ found, groupsFrom, onTap }: Props) {
  const shown = groupsFrom === undefined ? [{ title: "", words: found.words }] : groups(found, groupsFrom);
  return (
    <>
      {shown
        .filter(({ words }) => words.length)
        .map(({ title, words }) => (
          <Fragment key={title}>
            {title && <h2>{title}</h2>}
            <ul
              class="chips"
              style={{
                "--letters": Math.max(
                  ...words.map(({ word, bonus }) => word.length + (bonus && BADGE_LETTERS)),
                ),
              }}
            >
              {words.map((play, at) => (
                <Chip key={at} {...play} onTap={onTap} />
              ))}
            </ul>
          </Fragment>
        ))}
    </>
  );
}

/** Says what the marks on this page mean. */
export function Legend({ words }: { words: RackPlay[] }) {
  const has = (source: RackPart["source"]) => words.some(({ parts = [] }) => from(parts, source).length);
  return (
    <p class="note legend">
      {has("blank") && <u>blank</u>}
      {has("board") && <mark>given letter</mark>}
      {words.some(({ rarity }) => rarity === "uncommon") && <span class="uncommon">uncommon word</span>}
      {words.some(({ rarity }) => rarity === "rare") && <span class="rare">rare word</span>}
    </p>
  );
}
