/** The puzzle on screen in one of the app's tabs, and the way back to those that it replaced. */

import { batch, computed, effect, signal } from "@preact/signals";
import type { Requests } from "../../generated/requests";
import { isFlag, isText, objectOf } from "./checks";
import { embedded } from "./host";
import type { Field, Fields, Kind, Spelling } from "./link";
import { filtered, isLong, same, tidy, toRequest } from "./link";
import { notify } from "./notices";
import { ENTRY, type Entry, isFields, loadFields, PuzzleList, type Version } from "./puzzleList";
import { Stored } from "./storage";
import { wordLists } from "./wordLists";

interface Options<K extends Kind> {
  /** The fields that a link may have. */
  spelling: Spelling<K>;
  example: Fields<K>;
  /** The fields that are the person's standing choices, and so outlast Clear. */
  settings?: Field<K>[];
  /** How many of the person's own puzzles are kept. */
  most?: number;
}

/** What one browser tab shows. A blank form has no `id`. */
interface Shown extends Version {
  fields: Fields;
  /** It came from a link or the example, and is not the person's own until they edit it. */
  visiting: boolean;
  /** This browser tab wrote it. Until then, it follows what other browser tabs do to it. */
  written: boolean;
  /** The ids of the last own puzzle to be replaced, and of a link that has just been cleared. */
  replaced: string;
  cleared: string;
}

const BLANK = {
  id: "",
  revision: "",
  fields: {},
  visiting: false,
  written: false,
  replaced: "",
  cleared: "",
};
const isShown = objectOf({ ...ENTRY, visiting: isFlag, written: isFlag, replaced: isText, cleared: isText });

/** As many as anyone will look through. */
const MOST_OWN = 12;
/** A visited puzzle is needed only to reload it or to undo Clear, in each of a few browser tabs. */
const MOST_VISITED = 4;

export class Draft<K extends Kind = Kind> {
  readonly own: PuzzleList;
  private readonly visited: PuzzleList;
  /** Null until the person first does something, which adopts the settings then on screen. */
  private readonly settings: Stored<Fields | null>;
  /** The id of the puzzle that the next visit opens on. */
  private readonly opensOn: Stored<string>;
  private readonly beforeReload: Stored<(Omit<Shown, "fields"> & Entry) | null>;
  private readonly shown = signal<Shown>(BLANK);
  private readonly edited = signal(false);
  private readonly asRequest = computed(() => {
    const word_list = wordLists.value.chosen[this.kind];
    return toRequest<K>({ word_list, ...this.fields }, this.options.spelling);
  });

  constructor(
    readonly kind: K,
    readonly options: Options<K>,
  ) {
    const [device, tab] = embedded
      ? (["memory", "memory"] as const)
      : ([undefined, "sessionStorage"] as const);
    this.own = new PuzzleList(`${kind} puzzles`, options.most ?? MOST_OWN, device);
    this.visited = new PuzzleList(`${kind} visited`, MOST_VISITED, device);
    this.settings = new Stored<Fields | null>(`${kind} settings`, null, isFields, device);
    this.opensOn = new Stored(`${kind} opens on`, "", isText, device);
    this.beforeReload = new Stored<Shown | null>(`${kind} shown`, null, isShown, tab);
    effect(() => {
      const { id, revision, written } = this.shown.value;
      const latest = this.own.find(id);
      if (!written && latest && latest.revision !== revision) this.load(latest, this.shown.value);
    });
  }

  get fields(): Fields<K> {
    return this.shown.value.fields;
  }

  /** The request that the fields spell, with the word list chosen for this puzzle unless a link names one. */
  get request(): Requests[K] {
    return this.asRequest.value;
  }

  /** Its id in `own`, if the puzzle on screen is there. */
  get ownId(): string {
    return this.visiting ? "" : this.shown.value.id;
  }

  get visiting(): boolean {
    return this.shown.value.visiting;
  }

  /** The puzzle that `goBack` opens: the one that this replaced or, from a link, the person's latest. */
  get previous(): Entry | undefined {
    const { id, replaced, cleared, visiting } = this.shown.value;
    const latest = visiting ? this.own.value[0] : undefined;
    return [this.visited.find(cleared), this.own.find(replaced), latest].find((it) => it && it.id !== id);
  }

  /** Clear, a file or a paste has replaced a puzzle, and nothing has been typed since. */
  get canUndo(): boolean {
    return !!this.previous && !this.visiting && (this.isBlank() || !this.edited.value);
  }

  isBlank(fields: Fields = this.fields): boolean {
    return same(fields, this.settingsIn(fields));
  }

  /** Opens what this browser tab showed before it reloaded, and says so, or else the last visit's puzzle. */
  async restore(): Promise<boolean> {
    const before = this.beforeReload.value;
    const entry = before?.fields
      ? before
      : (this.entry(before?.id ?? "") ?? this.own.find(this.opensOn.value));
    this.shown.value = { ...BLANK, fields: tidy(this.settings.value ?? {}) };
    if (entry) await this.load(entry, entry.id === before?.id ? before : {});
    return before !== null;
  }

  /** An empty value takes a field out. Changing only a setting does not make a link the person's own. */
  edit(change: Fields<K>): void {
    if (same(tidy({ ...this.fields, ...change }), this.fields)) return;
    this.chooseSettings(change);
    this.edited.value = true;
    this.save({ ...this.fields, ...change }, this.visiting && this.isBlank(change));
  }

  /** Writes the same puzzle in another way, which is not the person's doing. */
  respell(change: Fields<K>): void {
    this.save({ ...this.fields, ...change }, this.visiting);
  }

  /** Begins another puzzle of the person's own, with their settings. */
  start(fields: Fields<K>): void {
    this.replace({ ...this.chooseSettings({}), ...fields }, false);
  }

  clear(): void {
    this.start({});
  }

  showExample(): void {
    this.visit({ ...this.chooseSettings({}), ...this.options.example });
  }

  /** Shows a puzzle that is not the person's own, exactly as given. */
  visit(fields: Fields<K>): void {
    this.replace(fields, true);
  }

  async goBack(): Promise<void> {
    if (this.previous) await this.open(this.previous);
  }

  /** Opens a saved puzzle, such as one of `own.value`. */
  async open({ id }: Version): Promise<void> {
    const { replaced } = this.leave();
    const visiting = !this.own.find(id);
    const entry = this.entry(id);
    if (!visiting) this.opensOn.set(id);
    if (entry) await this.load(entry, { replaced: visiting ? replaced : "" });
  }

  /** Records a change to the settings, and gives them all. */
  chooseSettings(change: Fields): Fields {
    if (!this.options.settings) return {};
    this.settings.update((old) => ({ ...(old ?? this.settingsIn(this.fields)), ...this.settingsIn(change) }));
    return this.settings.value ?? {};
  }

  private settingsIn(fields: Fields): Fields {
    return filtered(fields, (name) => this.options.settings?.includes(name as Field<K>));
  }

  private entry(id: string): Entry | undefined {
    for (const list of [this.own, this.visited]) list.refresh();
    return this.own.find(id) ?? this.visited.find(id);
  }

  private replace(given: Fields, visiting: boolean): void {
    const fields = tidy(given);
    if (same(fields, this.fields)) return;
    const left = this.leave();
    const blank = this.isBlank(fields);
    const known = this.own.value.find((entry) => entry.fields && same(entry.fields, fields));
    if (!visiting) this.opensOn.update((id) => known?.id ?? (id === left.id ? "" : id));
    batch(() => {
      this.edited.value = false;
      this.show({ ...BLANK, ...known, replaced: left.replaced, cleared: blank ? left.id : "" });
      if (!known) this.save(fields, visiting && !blank);
    });
  }

  /** Makes sure that the puzzle on screen can be come back to, though another browser tab saved over it. */
  private leave(): { id: string; replaced: string } {
    const shown = this.shown.value;
    if (shown.visiting || !shown.id) return shown;
    const { id } = shown.written && !this.own.isLatest(shown) ? this.own.save(shown.fields) : shown;
    return { id, replaced: id };
  }

  private save(given: Fields, visiting: boolean): void {
    const [fields, shown] = [tidy(given), this.shown.value];
    const list = visiting ? this.visited : this.own;
    batch(() => {
      if (this.isBlank(fields)) {
        list.remove(shown);
        return this.show({ ...shown, id: "", fields });
      }
      const version = list.save(fields, shown);
      if (!visiting) this.opensOn.set(version.id);
      this.show({ ...shown, ...version, fields, visiting, written: true, cleared: "" });
    });
  }

  private async load(entry: Entry, rest: Partial<Shown>): Promise<void> {
    const before = this.shown.peek();
    const fields = entry.fields ?? (await loadFields(entry));
    if (this.shown.peek() !== before) return;
    if (fields) this.show({ ...BLANK, visiting: !!this.visited.find(entry.id), ...rest, ...entry, fields });
    else notify(`A large saved ${this.kind} could not be read. Open its file again.`);
  }

  private show(shown: Shown): void {
    this.shown.value = shown;
    this.beforeReload.set({ ...shown, fields: isLong(shown.fields) ? undefined : shown.fields });
  }
}
