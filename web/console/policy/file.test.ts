import { expect, test } from "vitest";
import { parsePolicy } from "./file";

test.each([
  ["# café\nstake =\u00a05", "line 2, column 8: U+00A0"],
  ['asset = "BTC”\nwindow = "5m"', "line 1, column 13: U+201D"],
  ["strategy = 'fix\u0435d'", "line 1, column 16: U+0435"],
  ["[[rules]]\nwhen = '''lead\n> −1 # no'''", "line 3, column 3: U+2212"],
])("a look-alike in %j is named with its place", (text, want) => {
  expect(() => parsePolicy(text)).toThrow(want);
});

test("a comment may hold any character, and a rule a non-breaking space", () => {
  expect(parsePolicy("[[rules]] # l’idée\nwhen = 'lead\u00a0> 0'").rules).toEqual([{ when: "lead\u00a0> 0" }]);
});
