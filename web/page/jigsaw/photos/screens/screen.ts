/** An album has three screens. Each has a photograph above and the layout below, and shares out the room. */

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { album, refusal } from "../album";
import type { Cutouts } from "../drawing/pixels";
import type { Page } from "../pages";
import { newest } from "../reading";
import type { Assembly } from "../solving";

export interface Screen {
  name: "checking" | "layout" | "steps";
  /** The id of the photograph that is being checked. */
  photograph?: string;
  /** The piece that the person has picked out, by its name. */
  piece?: string;
  /** A new photograph brought it up, and not the person. */
  justRead?: boolean;
}

/** What a screen is made from. */
export interface Sources {
  screen: Screen;
  show: (screen: Screen) => void;
  pages: Page[];
  assembly?: Assembly;
  cutouts?: Cutouts;
  /** Photographs are being read or pieces fitted, so `assembly` is not the last word. */
  working: boolean;
}

/** What a screen is made of, from the top down. */
export interface Parts {
  heading: ComponentChildren;
  photograph: ComponentChildren;
  /** In place of the layout's own message. */
  summary?: string;
  layout: ComponentChildren;
  buttons: ComponentChildren;
}

const opening = (): Screen => ({ name: album.value.replies.length ? "steps" : "layout" });

/**
 * An album opens on the steps if they are begun, and else on its layout. A new photograph is shown to be checked,
 * and gives way to the layout if the puzzle is then `flawless`, since there is nothing to retake or add.
 */
export function useScreen(flawless: boolean): [Screen, (screen: Screen) => void] {
  const { pictures } = album.value;
  const [screen, setScreen] = useState(opening);
  const [before, setBefore] = useState({ pictures, newest: newest.value });
  useLayoutEffect(() => {
    const isNew = newest.value !== before.newest && pictures.includes(newest.value);
    const isSameAlbum = pictures.some((id) => before.pictures.includes(id));
    if (isNew) setScreen({ name: "checking", photograph: newest.value, justRead: true });
    // Pieces are named by their photograph's position, so a name that was picked out may now be another's.
    else setScreen(isSameAlbum ? { ...screen, piece: undefined } : opening());
    setBefore({ pictures, newest: newest.value });
  }, [pictures.join()]);
  useLayoutEffect(() => {
    if (flawless && screen.justRead) setScreen({ name: "layout" });
  }, [flawless, screen]);
  function show(chosen: Screen) {
    refusal.value = undefined;
    setScreen(chosen);
  }
  return [screen, show];
}

/** A piece's photograph, and its own pixels. */
export function sourceOf(name: string | undefined, { assembly, pages, cutouts }: Sources) {
  const piece = assembly?.pieces.find((piece) => piece.name === name);
  return { page: pages[piece?.picture ?? 0], cutout: piece && cutouts?.[piece.picture][piece.number - 1] };
}
