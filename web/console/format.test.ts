import { describe, expect, test } from "vitest";
import { cash, coins, exactCash, parseAmount, printable, signedCash, span } from "./format";

describe("parseAmount", () => {
  test.each([
    ["12.5", 12_500_000n],
    [" .5 ", 500_000n],
    ["7.", 7_000_000n],
    ["1.5000000", 1_500_000n],
  ])("reads %j", (text, units) => expect(parseAmount("the stake", text, 6)).toBe(units));

  test.each(["", "1,5", "-1", "1e3", "0x10", "1.2.3"])("refuses %j", (text) => {
    expect(() => parseAmount("the stake", text, 6)).toThrow("the stake must be a number");
  });

  test("refuses to round", () => expect(() => parseAmount("the stake", "0.0000001", 6)).toThrow("at most 6 decimal places"));
});

test("amounts keep every digit of a large number", () => {
  expect(exactCash(123_456_789_012_345_678_901n)).toBe("123,456,789,012,345.678901");
});

test("dust is not shown as zero", () => {
  expect([cash(1n), coins(1n)]).toEqual(["0.000001", "0.000000000000000001 STT"]);
});

test("results carry their sign", () => {
  expect([1_500_000n, 0n, -1_500_000n].map(signedCash)).toEqual(["+1.50", "0.00", "−1.50"]);
});

test("durations show their two largest units", () => {
  expect([0, 59, 252, 3600, 3601, 90_061].map(span)).toEqual(["0s", "59s", "4m 12s", "1h", "1h", "1d 1h"]);
});

test("text from the chain cannot reorder the page's own", () => {
  expect(printable("a\u202eb\nc")).toBe("a\ufffdb\ufffdc");
});
