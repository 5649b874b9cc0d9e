import { expect, test } from "vitest";
import { alike, isEdit, sampleOf } from "../page/jigsaw/numbers/likeness";

const linesOf = (count: number, seed: number) =>
  Array.from({ length: count }, (_, at) => `P${at} ${at * seed} ${-at} 0 ${seed}`);

test.each([2, 12, 2000])("of %i pieces, a mended or longer text is an edit, and another is not", (count) => {
  const text = linesOf(count, 3).join("\n");
  expect(isEdit(text, text.replace("P1 3", "P1 -33"))).toBe(true);
  expect(isEdit(text, `${text}\n${linesOf(count, 5).join("\n")}`)).toBe(true);
  expect(isEdit(text, linesOf(count, 5).join("\n"))).toBe(false);
  expect(isEdit(text, "P")).toBe(false);
});

test.each([2, 12, 2000])("%i pieces in another order, case and spelling are the same puzzle", (count) => {
  const lines = linesOf(count, 3);
  const respelled = [...lines].reverse().join("\r\n\n").toLowerCase().replaceAll(" ", ", ");
  expect(alike(sampleOf(lines.join("\n")), sampleOf(respelled))).toBe(true);
});

test("a puzzle written on one line is replaced like any other", () => {
  expect(isEdit("1234 2345 3456 4567 5678 6789", "9876 8765 7654 6543 5432 4321")).toBe(false);
});
