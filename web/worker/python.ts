/** A running Python, however it was started. */

export interface FileSystem {
  mkdirTree(path: string): void;
  chdir(path: string): void;
  writeFile(path: string, data: Uint8Array, options: { canOwn: boolean }): void;
}

export interface Python {
  FS: FileSystem;
  /** Gives a message to `answer` in bridge.py, and gives back its JSON. */
  call(message: string): string;
}

export const SOLVERS = "/lib/solvers.zip";
/** bridge.py looks here for data files and libraries. */
export const DOWNLOADS = "/downloads";
/** The working folder, where a request's attachments go. */
export const HOME = "/attachments";

export function write(FS: FileSystem, path: string, bytes: Uint8Array): void {
  FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
  FS.writeFile(path, bytes, { canOwn: true });
}
