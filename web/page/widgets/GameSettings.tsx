/** The game and the language of a tile puzzle. */

import { useLayoutEffect } from "preact/hooks";
import { GAMES, LANGUAGES } from "../../generated/requests";
import type { Draft } from "../state/draft";
import { binder, Choice } from "./controls";

/** Filled in by the site's build: the publisher has put a list of their own in place of the English ones. */
declare const OWN_LIST: boolean;

const siteHasOwnList = typeof OWN_LIST === "boolean" && OWN_LIST;

type TileDraft = Draft<"rack">;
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
  const ownList = draft.request.word_list || siteHasOwnList;
  const unset = draft.isBlank() && !draft.fields.language && !ownList;
  useLayoutEffect(() => {
    if (unset && localLanguage(game) !== game.languages[0]) draft.edit({ language: localLanguage(game) });
  }, [unset]);
}

/** The game and the word list in force, in a few words. */
export function gameInForce(draft: TileDraft): string {
  const { fields, request } = draft;
  const game = gameNamed(fields.game);
  const code = fields.language ?? game.languages[0];
  const language = LANGUAGES[code as keyof typeof LANGUAGES]?.title ?? code;
  return `${game.title} · ${request.word_list ?? (siteHasOwnList && isEnglish(code) ? "This site's list" : language)}`;
}

export function GameSettings({ draft }: { draft: TileDraft }) {
  const game = gameNamed(draft.fields.game);
  const language = draft.fields.language ?? game.languages[0];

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
        {...binder(draft)("game", "scrabble")}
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
    </>
  );
}
