// Compiles a policy's [[rules]] into a program for the contract RulesStrategy, and reads them back from one.
// Program.sol describes the format. The tests hold this to the Go compiler, byte for byte.
import { bytesToHex, concat, type Hex, hexToBytes, hexToString, stringToHex } from "viem";
import { UserError } from "../errors";
import { printable } from "../format";
import { ENUMS, POLICY, RULES } from "../tables.gen";
import { compileExpression, FUNCTIONS, Mistake, ONE, parseNumber } from "./expression";
import type { Settings } from "./file";
import { formatDuration, parseDuration } from "./values";

const HEADER_BYTES = 2;
const SELLS = 1 << 2;
const RESTS = 1 << 3;
const KEYWORDS = ["and", "or", "not", "true", "false", "nil", "in", "let", "if", "else", "matches", "contains"];
const sides: readonly string[] = ENUMS.Target;

/** What an owner writes. A program carries it as JSON after its code. */
export interface Source {
  /** The named numbers. */
  params: Settings;
  rules: Settings[];
}

function parseNumbers(params: Settings): Map<string, bigint> {
  const names = Object.keys(params);
  if (names.length > RULES.maxParams) throw new UserError(`rules may have at most ${RULES.maxParams} named numbers`);
  return new Map(
    Object.entries(params).map(([name, text]) => {
      const refuse = (cause: string) => new UserError(printable(`the parameter ${name.slice(0, 50)}: ${cause}`));
      if (!/^[a-z_][a-z0-9_]{0,31}$/.test(name))
        throw refuse("a name has up to 32 small letters, digits and underscores, and starts with no digit");
      if ([...ENUMS.Variable, ...FUNCTIONS, ...KEYWORDS].includes(name))
        throw refuse(`rules already have a ${name}, so choose another name`);
      try {
        return [name, parseNumber(text)];
      } catch (error) {
        throw error instanceof Mistake ? refuse(error.message) : error;
      }
    }),
  );
}

function interval(rule: Settings, key: "at" | "every", shortest: number): number {
  if (!rule[key]) return 0;
  const seconds = parseDuration(key, rule[key]);
  if (seconds >= shortest && seconds <= POLICY.maxWindow) return seconds;
  throw new UserError(`${key} must be from ${formatDuration(shortest)} to ${formatDuration(POLICY.maxWindow)}`);
}

/** The second of each window at which a rule is first tried. */
export const startOf = (rule: Settings) => interval(rule, "at", RULES.earliest) || RULES.earliest;

function compileKey(key: "when" | "amount" | "price", text: string | undefined, numbers: Map<string, bigint>): number[] {
  if (!text) return [];
  try {
    const { code, value } = compileExpression(text, key === "when" ? "a condition" : "a number", numbers);
    // A plain number, or its negative, that could never trade.
    const negated =
      text.startsWith("-") && code.at(-1) === ENUMS.Opcode.indexOf("negate")
        ? compileExpression(text.slice(1), "a number", numbers).value
        : undefined;
    const plain = value ?? (negated === undefined ? undefined : -negated);
    if (plain !== undefined && (plain <= 0n || (key === "price" && plain >= ONE))) {
      throw new UserError(`${key} must be above 0${key === "price" ? " and below 1" : ""}`);
    }
    return code;
  } catch (error) {
    throw error instanceof Mistake ? new UserError(`${key}, column ${error.at + 1}: ${error.message}`) : error;
  }
}

/** Gives the rule's code, and the rule in the one spelling that a program stores. */
function compileRule(rule: Settings, numbers: Map<string, bigint>) {
  const [at, every] = [interval(rule, "at", RULES.earliest), interval(rule, "every", RULES.shortestInterval)];
  const [when, amount, price] = [rule.when, rule.amount, rule.price].map((text) => text?.replace(/\r\n|[\n\t\u00a0]/g, " "));
  const [buy, sell] = [rule.buy?.toLowerCase(), rule.sell?.toLowerCase()];
  const side = sides.indexOf(buy ?? sell ?? "");
  if (buy && sell) throw new UserError("it has both buy and sell: write two rules");
  if (side < 0) throw new UserError(`it needs buy or sell, with one of ${sides.join(", ")}`);
  if (sell && amount) throw new UserError("sell takes no amount: it sells all that is held");
  if (!/^(true|false|t|f|1|0)$/i.test(rule.rest ?? "false")) throw new UserError("rest must be true or false");
  const rest = /^[t1]/i.test(rule.rest ?? "");

  const uint24 = (n: number) => [n >> 16, (n >> 8) & 255, n & 255];
  const bodies = [compileKey("when", when, numbers), compileKey("amount", amount, numbers), compileKey("price", price, numbers)];
  const flags = side | (sell ? SELLS : 0) | (rest ? RESTS : 0);
  const duration = (seconds: number) => (seconds > 0 ? formatDuration(seconds) : undefined);
  return {
    code: [...uint24(startOf(rule)), ...uint24(every), flags, ...bodies.map(({ length }) => length), ...bodies.flat()],
    stored: { at: duration(at), every: duration(every), when, buy, sell, amount, price, rest: rest || undefined },
  };
}

/** A resting offer holds all the contracts, and rules cannot cancel it, so a stop-loss would find nothing to sell. */
function checkSales(rules: { sell?: string | undefined; rest?: boolean | undefined }[]) {
  const opposite: Record<string, string> = { up: "down", down: "up" };
  rules.forEach(({ sell, rest }, i) => {
    const j = rules.findIndex((other, k) => k !== i && sell && rest && other.sell && other.sell !== opposite[sell]);
    if (j < 0) return;
    throw new UserError(
      `rule ${i + 1}: its resting sale would leave rule ${j + 1} nothing to sell: drop rest, and sell when the bid reaches the price`,
    );
  });
}

export function compileRules({ params, rules }: Source): Hex {
  if (rules.length === 0 || rules.length > RULES.maxRules)
    throw new UserError(`the strategy rules needs from 1 to ${RULES.maxRules} rules`);
  const numbers = parseNumbers(params);
  const compiled = rules.map((rule, i) => {
    try {
      return compileRule(rule, numbers);
    } catch (error) {
      throw error instanceof UserError ? new UserError(`rule ${i + 1}: ${error.message}`) : error;
    }
  });
  checkSales(compiled.map((rule) => rule.stored));
  const code = compiled.flatMap((rule) => rule.code);
  const end = HEADER_BYTES + code.length;
  const sorted = Object.entries(params).sort(([a], [b]) => (a < b ? -1 : 1));
  const source = JSON.stringify({
    params: sorted.length > 0 ? Object.fromEntries(sorted) : undefined,
    rules: compiled.map((rule) => rule.stored),
  });
  const size = end + source.length + 1;
  if (size > RULES.maxProgram)
    throw new UserError(`the rules take ${size} bytes with their text, and the limit is ${RULES.maxProgram}: shorten them`);
  return concat([bytesToHex(Uint8Array.from([end >> 8, end & 255, ...code])), stringToHex(`${source}\n`)]);
}

/** Anyone can publish a program whose text says one thing and whose code does another, so the text is compiled again. */
export function sourceOf(program: Hex): Source | undefined {
  const [high = 0, low = 0] = hexToBytes(program);
  const code = program.slice(0, 2 + 2 * Math.max((high << 8) | low, HEADER_BYTES));
  const asText = (table: object) => Object.fromEntries(Object.entries(table).map(([key, value]) => [key, String(value)]));
  try {
    const { params = {}, rules } = JSON.parse(hexToString(`0x${program.slice(code.length)}`));
    const source = { params: asText(params), rules: rules.map(asText) };
    return compileRules(source).startsWith(code) ? source : undefined;
  } catch {
    return undefined;
  }
}

/** The rule on one line, as in "at 4m, when lead > 0: buy up". */
export function describeRule(rule: Settings): string {
  const part = (key: string, before: string) => (rule[key] ? before + rule[key] : "");
  const order = part("buy", "buy ") + part("sell", "sell ") + part("amount", " for ") + part("price", " at ");
  return `at ${formatDuration(startOf(rule))}${part("every", " and every ")}${part("when", ", when ")}: ${order}${rule.rest === "true" ? ", resting" : ""}`;
}

/** Says what a skipped rule lacked, from the detail that the interpreter writes to the journal. */
export function describeSkip(reason: string, detail: number): string | undefined {
  if (reason === "bad_arithmetic") return ENUMS.Arithmetic[detail & 255]?.replaceAll("_", " ");
  if (reason !== "missing_value") return undefined;
  const name = ENUMS.Variable[detail & 255];
  return name === "close" ? `close(${(detail >> 8) & 255})` : name;
}
