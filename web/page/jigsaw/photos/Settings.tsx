/** What is in the Settings sheet for a jigsaw from photographs. */

import { embedded } from "../../state/host";
import { counted } from "../../widgets/output";
import { closeSettings } from "../../widgets/Settings";
import { album, EXAMPLE } from "./album";
import { deleteAlbum, restartSteps, setFaceDown } from "./changes";
import { FaceDown } from "./Empty";

/** These changes replace what is under the sheet, so it closes to show them. */
const closing = (change: () => void) => () => {
  closeSettings();
  change();
};

export function Settings() {
  const { pictures, backs, replies } = album.value;
  const onTurn = replies.length ? closing(() => setFaceDown(!backs)) : setFaceDown;
  return (
    <>
      <FaceDown on={backs} onChange={onTurn} />
      <p class="note">The layout is then mirrored, so that you lay them face up.</p>
      {replies.length > 0 && (
        <button type="button" onClick={closing(restartSteps)}>
          Start the steps again
        </button>
      )}
      {pictures[0] !== EXAMPLE && !embedded && (
        <>
          <h3>On this device</h3>
          <p class="note">
            The photographs and your progress are kept here, and nowhere else. Clear leaves them in Recent.
          </p>
          <button type="button" class="deletes" onClick={closing(deleteAlbum)}>
            Delete {counted(pictures.length, "photograph")}
          </button>
        </>
      )}
    </>
  );
}
