import { spawnSync } from "node:child_process";
import { cpSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";

const web = join(import.meta.dirname, "..");

/** One field each that the page binds to a control, reads from a draft, sends and reads from a response. */
const RENAMED = ["contains", "solution", "sides", "leftover_words"];

test("renaming a field in the generated types fails the page's type check", { timeout: 60_000 }, () => {
  const copy = mkdtempSync(join(tmpdir(), "pysolvers-"));
  onTestFinished(() => rmSync(copy, { recursive: true }));
  cpSync(web, copy, { recursive: true, filter: (path) => !path.endsWith("node_modules") });
  symlinkSync(join(web, "node_modules"), join(copy, "node_modules"));
  const generated = join(copy, "generated/requests.ts");
  const names = new RegExp(`\\b(${RENAMED.join("|")})\\b`, "g");
  writeFileSync(generated, readFileSync(generated, "utf8").replace(names, "$1_renamed"));

  const { stdout } = spawnSync(join(web, "node_modules/.bin/tsc"), ["-p", copy], { encoding: "utf8" });
  for (const name of RENAMED) expect(stdout).toMatch(new RegExp(`error TS.*['"]${name}['"]`));
});
