/** The puzzle being worked on in one tab, and those that it replaced. */

import { type Fields, same, tidy } from "./link";
import { Store } from "./store";

export interface Drafts {
  fields: Fields;
  /** The fields came from a link, the example or the random maker, and have not been edited. */
  borrowed: boolean;
  /** The person's own earlier puzzles, latest first. */
  earlier: Fields[];
}

const MOST_EARLIER = 3;

export class Draft extends Store<Drafts> {
  /** `settings` are the fields that outlast Clear. */
  constructor(private readonly settings: string[] = []) {
    super({ fields: {}, borrowed: false, earlier: [] });
  }

  isBlank(fields = this.value.fields): boolean {
    return Object.keys(fields).every((name) => this.settings.includes(name));
  }

  /** Starts on these fields, with the settings as they are. */
  restart(fields: Fields, borrowed = false): void {
    const kept = Object.entries(this.value.fields).filter(([name]) => this.settings.includes(name));
    this.replace({ ...Object.fromEntries(kept), ...fields }, borrowed);
  }

  edit(change: Fields): void {
    const fields = tidy({ ...this.value.fields, ...change });
    if (!same(fields, this.value.fields)) this.patch({ fields, borrowed: false });
  }

  /** Puts another puzzle in place, and keeps the person's own for `undo`. */
  replace(fields: Fields, borrowed = false): void {
    const now = this.value;
    if (same(fields, now.fields)) return;
    const others = now.earlier.filter((other) => !same(other, fields));
    const keep = !this.isBlank() && (!now.borrowed || this.isBlank(fields));
    const earlier = keep ? [now.fields, ...others] : others;
    this.set({
      fields: tidy(fields),
      borrowed: borrowed && others.length === now.earlier.length,
      earlier: earlier.slice(0, MOST_EARLIER),
    });
  }

  /** Brings back the latest earlier puzzle. The present one goes to the end of the queue. */
  undo(): void {
    const { fields, borrowed, earlier } = this.value;
    const [latest, ...rest] = earlier;
    if (!latest) return;
    this.set({
      fields: latest,
      borrowed: false,
      earlier: borrowed || this.isBlank() ? rest : [...rest, fields],
    });
  }
}
