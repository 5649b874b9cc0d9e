/** The game and the language of a tile puzzle. */

import { useLayoutEffect } from "preact/hooks";
import { GAMES, LANGUAGES } from "../../generated/requests";
import type { Draft } from "../state/draft";
import { Choice, Switch } from "./controls";
import { ExtraDownload } from "./ExtraDownload";
import type { Chips } from "./Settings";
import { wordListChip } from "./WordListPicker";

/** Filled in by the site's build: the publisher has put a list of their own in place of the English ones. */
declare const OWN_LIST: boolean;

type TileDraft = Draft<"rack"> | Draft<"board">;
type Choices = { game?: string; language?: string | null; word_list?: string | null };
type Game = (typeof GAMES)[keyof typeof GAMES];

const gameNamed = (name = "scrabble"): Game => GAMES[name as keyof typeof GAMES] ?? GAMES.scrabble;
const isEnglish = (language: string) => language.startsWith("en");
const plays = (game: Game, language: string) => (game.languages as readonly string[]).includes(language);

/** The built-in list that fits the browser's locale, unless the game has a list of its own. */
function localLanguage(game: Game, english = false): string {
  const [code, region] = navigator.language.toLowerCase().split("-");
  const listed = code in LANGUAGES && LANGUAGES[code as keyof typeof LANGUAGES].built_in;
  if (!english && !isEnglish(code) && listed && plays(game, code)) return code;
  return ["us", "ca"].includes(region) ? "en-us" : game.languages[0];
}

/** Starts an empty form in the locale's language. A link stays as it is, so it means the same to everyone. */
export function useLocalLanguage(draft: TileDraft): void {
  const game = gameNamed(draft.fields.game);
  const ownList = draft.request.word_list || OWN_LIST;
  const unset = draft.isBlank() && !draft.fields.language && !ownList;
  useLayoutEffect(() => {
    if (unset && localLanguage(game) !== game.languages[0]) draft.edit({ language: localLanguage(game) });
  }, [unset]);
}

const codeOf = ({ game, language }: Choices) => language ?? gameNamed(game).languages[0];
const languageOf = (choices: Choices) => LANGUAGES[codeOf(choices) as keyof typeof LANGUAGES] ?? LANGUAGES.en;

/** The language's tiles beyond A to Z. */
export const extraTiles = (choices: Choices): readonly string[] => languageOf(choices).extra_tiles;

/** The game and, unless the person has their own, its list. */
export function gameInForce(choices: Choices): string[] {
  const language = languageOf(choices).title.replace("English", "list");
  const builtIn = OWN_LIST && isEnglish(codeOf(choices)) ? "This site's list" : language;
  return [gameNamed(choices.game).title, ...(choices.word_list ? [] : [builtIn])];
}

export function gameChips(draft: TileDraft): Chips {
  return [
    ...gameInForce(draft.request).map((text) => ({ text })),
    wordListChip(draft),
    draft.fields.everyday === "true" && {
      text: "Everyday words",
      remove: () => draft.edit({ everyday: "" }),
    },
  ];
}

export function EverydaySwitch({ draft }: { draft: TileDraft }) {
  return (
    <Switch
      label="Everyday words only"
      name="everyday"
      on={draft.fields.everyday === "true"}
      onChange={(on) => draft.edit({ everyday: on ? "true" : "" })}
    />
  );
}

export function GameSettings({ draft }: { draft: TileDraft }) {
  const game = gameNamed(draft.fields.game);
  const language = codeOf(draft.fields);

  /** Another game keeps a language that it has, but takes the English list that suits it. */
  function chooseGame(name: string) {
    const next = gameNamed(name);
    const kept = !isEnglish(language) && plays(next, language);
    draft.edit({ game: name, language: kept ? language : localLanguage(next, true) });
  }

  return (
    <>
      <Choice
        label="Game"
        name="game"
        value={draft.fields.game ?? "scrabble"}
        onInput={chooseGame}
        options={Object.entries(GAMES).map(([name, { title }]) => [name, title])}
      />
      <Choice
        label="Language"
        name="language"
        value={language}
        onInput={(language) => draft.edit({ language })}
        options={game.languages.map((code) => {
          const { title, built_in } = LANGUAGES[code];
          return [code, built_in ? title : `${title} (your own list)`];
        })}
      />
      <ExtraDownload name={language} />
    </>
  );
}
