/** A game from a screenshot. Python says which kept game it is of, and which corrections still hold. */

import { type BoardKept, type BoardPictured, GAMES, PREMIUMS } from "../../generated/requests";
import { extras } from "../solver/extras";
import { Query } from "../solver/query";
import type { Fields } from "../state/link";
import { attachPicture } from "../widgets/picture";
import { checksOf, onBoard, picturedAs, remember } from "./pictured";
import { draft, fromRows } from "./position";
import { stopTyping } from "./typing";
import { change } from "./undo";

export const reading = new Query("board_screenshot");

function asKept(id: string, fields: Fields<"board"> = {}): BoardKept {
  const { game, language, board, letters, premiums } = fields;
  const doubtful = onBoard(checksOf(id, fields));
  return { game, language, board, letters, premiums, doubtful, read: picturedAs(id)?.read };
}

/** The game on screen is first. Even if it is blank, it says which language the person plays in. */
function keptGames() {
  const others = draft.own.value.filter(({ id }) => id !== draft.ownId);
  const kept = [asKept(draft.ownId, draft.fields), ...others.map(({ id, fields }) => asKept(id, fields))];
  return { others, kept };
}

/** Whatever is usual is left out, as it is when a game is typed. */
function fieldsOf({ game, language, board, letters, premiums }: BoardPictured): Fields<"board"> {
  return {
    game: game === "scrabble" ? "" : game,
    language: language === GAMES[game].languages[0] ? "" : language,
    board: fromRows(board),
    letters,
    premiums: String(premiums) === String(PREMIUMS[game]) ? "" : premiums.join("/"),
  };
}

export async function readPicture(file: Blob): Promise<void> {
  stopTyping();
  const picture = await attachPicture(file, reading, "screenshot");
  let told = {};
  while (picture) {
    const { others, kept } = keptGames();
    const request = { picture: picture.name, word_list: draft.request.word_list, kept, ...told };
    const seen = await reading.ask(request, { files: [picture] });
    if (!seen) return;
    // A language's words may settle the doubts, but they are fetched only for a request that names it.
    if (seen.checks.length && extras.value[seen.language]?.state === "absent" && !("game" in told)) {
      told = { game: seen.game, language: seen.language };
      continue;
    }
    // While the reader was loading, the person may have gone on typing.
    if (JSON.stringify(keptGames().kept) !== JSON.stringify(kept)) continue;
    if (seen.kept) await draft.open(others[seen.kept - 1]);
    if (seen.kept === null) draft.start(fieldsOf(seen));
    else change(fieldsOf(seen));
    remember(seen, file);
    return scrollTo({ top: 0 });
  }
}
