// Compiles one expression of a rule into the interpreter's postfix code, exactly as the Go package sdk/policy/rules does.
import { numberToBytes } from "viem";
import { UserError } from "../errors";
import { ENUMS, RULES } from "../tables.gen";

export type Kind = "a number" | "a condition";
type Opcode = (typeof ENUMS.Opcode)[number];

export interface Compiled {
  kind: Kind;
  code: number[];
  /** The most values that it holds at once. */
  depth: number;
  /** Set for a literal or a named number. */
  value?: bigint;
  /** Where it starts in the text. */
  at: number;
}

export const ONE = 10n ** 18n;
export const FUNCTIONS = ["abs", "min", "max", "close"];

const COMPARISON = 3;
/** `not` binds more tightly than a comparison. */
const NOT = 5;
const SIGN = 7;
const OPERATORS = new Map<string, [precedence: number, Opcode]>([
  ["or", [1, "or"]],
  ["||", [1, "or"]],
  ["and", [2, "and"]],
  ["&&", [2, "and"]],
  ["<", [COMPARISON, "less"]],
  ["<=", [COMPARISON, "less_or_equal"]],
  [">", [COMPARISON, "greater"]],
  [">=", [COMPARISON, "greater_or_equal"]],
  ["==", [COMPARISON, "equal"]],
  ["!=", [COMPARISON, "not_equal"]],
  ["+", [4, "add"]],
  ["-", [4, "subtract"]],
  ["*", [6, "multiply"]],
  ["/", [6, "divide"]],
]);
const ORDERINGS = ["<", "<=", ">", ">="];
const TOKEN = /\.?\d[\d_.]*(?:e[+-]?\d+)?\w*|[a-z_]\w*|[<>=!]=|&&|\|\||\*\*|\S/gi;

/** A mistake at a place in an expression, counted from 0. */
export class Mistake extends UserError {
  constructor(
    readonly at: number,
    cause: string,
  ) {
    super(cause);
  }
}

/** Reads a decimal number exactly, and gives it with 18 decimals. */
export function parseNumber(text: string, at = 0): bigint {
  const [, sign, whole, fraction = "", exponent = "0"] =
    /^([+-]?)(?=\.?\d)(\d{0,40})(?:\.(\d{0,40}))?(?:e([+-]?\d{1,2}))?$/i.exec(text.replaceAll("_", "")) ?? [];
  if (whole === undefined) throw new Mistake(at, `${text.slice(0, 50)} is not a number: write digits with at most one point, as in 0.0005`);
  const shift = Number(exponent) - fraction.length;
  const [scaled, divisor] = [BigInt(whole + fraction) * ONE * 10n ** BigInt(Math.max(shift, 0)), 10n ** BigInt(Math.max(-shift, 0))];
  if (scaled % divisor !== 0n) throw new Mistake(at, `${text} has more than 18 decimal places`);
  if (scaled / divisor >= 10n ** 20n * ONE) throw new Mistake(at, `${text} is too large: numbers must be under 1e20`);
  return (sign === "-" ? -scaled : scaled) / divisor;
}

const op = (name: Opcode) => ENUMS.Opcode.indexOf(name);
const variables: readonly string[] = ENUMS.Variable;

function constant(value: bigint, at: number): Compiled {
  const magnitude = value === 0n ? [] : numberToBytes(value < 0n ? -value : value);
  return {
    kind: "a number",
    code: [op("number"), magnitude.length, ...magnitude, ...(value < 0n ? [op("negate")] : [])],
    depth: 1,
    value,
    at,
  };
}

const variable = (name: string, n: number, at: number): Compiled => ({
  kind: "a number",
  code: [op("read"), variables.indexOf(name), n],
  depth: 1,
  at,
});

function expect(operand: Compiled, kind: Kind): Compiled {
  if (operand.kind !== kind) throw new Mistake(operand.at, `this is ${operand.kind}, and ${kind} is needed here`);
  return operand;
}

const unary = (opcode: Opcode, { kind, code, depth }: Compiled, at: number): Compiled => ({ kind, code: [...code, op(opcode)], depth, at });

function arithmetic(opcode: Opcode, left: Compiled, right: Compiled, kind: Kind = "a number"): Compiled {
  const code = [...expect(left, "a number").code, ...expect(right, "a number").code, op(opcode)];
  return { kind, code, depth: Math.max(left.depth, right.depth + 1), at: left.at };
}

/** `and` and `or` skip their right-hand side when the left decides, so a value that is missing there does no harm. */
function logical(opcode: Opcode, left: Compiled, right: Compiled): Compiled {
  const code = [...expect(left, "a condition").code, op(opcode), right.code.length, ...expect(right, "a condition").code];
  return { kind: "a condition", code, depth: Math.max(left.depth, right.depth), at: left.at };
}

function call(name: string, [first, ...rest]: [Compiled, ...Compiled[]], at: number): Compiled {
  if (name === "min" || name === "max") {
    if (rest.length === 0) throw new Mistake(at, `${name} takes two numbers or more`);
    return rest.reduce((left, right) => arithmetic(name, left, right), first);
  }
  if (rest.length > 0) throw new Mistake(at, `${name} takes one number`);
  if (name === "abs") return unary("abs", expect(first, "a number"), at);
  const { value = 0n } = first;
  if (value > 0n && value % ONE === 0n && value / ONE <= RULES.maxCloses) return variable("close", Number(value / ONE), at);
  throw new Mistake(first.at, `close takes a whole number from 1 to ${RULES.maxCloses}, written out or as a parameter`);
}

/** A precedence-climbing parser that emits code as it goes. */
class Parser {
  private readonly tokens: { text: string; at: number }[];
  private readonly end: { text: string; at: number };

  constructor(
    text: string,
    private readonly numbers: Map<string, bigint>,
  ) {
    this.tokens = [...text.matchAll(TOKEN)].map((match) => ({ text: match[0], at: match.index }));
    this.end = { text: "", at: text.length };
  }

  whole(): Compiled {
    const compiled = this.expression(0);
    this.take("");
    return compiled;
  }

  private peek(): string {
    return this.tokens[0]?.text ?? "";
  }

  private take(wanted?: string) {
    const token = this.tokens.shift() ?? this.end;
    if (wanted !== undefined && token.text !== wanted) throw this.unexpected(token);
    return token;
  }

  private unexpected({ text, at }: { text: string; at: number }): Mistake {
    if (text === "=") return new Mistake(at, "= is no operator: compare with ==, <= or >=");
    return new Mistake(at, text === "" ? "the expression ends too soon" : `unexpected ${JSON.stringify(text)}`);
  }

  private expression(lowest: number): Compiled {
    let left = this.operand();
    /** The right-hand side of the last ordering, since a < b < c means a < b and b < c. */
    let chained: Compiled | undefined;
    for (;;) {
      const [precedence, opcode] = OPERATORS.get(this.peek()) ?? [];
      if (!precedence || !opcode || precedence < lowest) return left;
      const isOrdering = ORDERINGS.includes(this.take().text);
      const right = this.expression(precedence + 1);
      if (precedence < COMPARISON) left = logical(opcode, left, right);
      else if (chained && isOrdering) left = logical("and", left, arithmetic(opcode, chained, right, "a condition"));
      else left = arithmetic(opcode, left, right, precedence === COMPARISON ? "a condition" : "a number");
      chained = isOrdering ? right : undefined;
    }
  }

  private operand(): Compiled {
    const token = this.take();
    const { text, at } = token;
    if (text === "(") {
      const inner = this.expression(0);
      this.take(")");
      return inner;
    }
    if (text === "+") return { ...expect(this.expression(SIGN), "a number"), value: undefined };
    if (text === "-") return unary("negate", expect(this.expression(SIGN), "a number"), at);
    if (text === "not" || text === "!") {
      const operand = this.expression(NOT);
      if (operand.kind === "a condition") return unary("not", operand, at);
      throw new Mistake(at, "not needs a condition, and binds more tightly than a comparison: write not (a > b)");
    }
    if (text === "true" || text === "false") return { ...constant(text === "true" ? 1n : 0n, at), kind: "a condition", value: undefined };
    if (/^\.?\d/.test(text)) return constant(parseNumber(text, at), at);
    if (/^\w/.test(text) && !OPERATORS.has(text)) return this.name(text, at);
    throw this.unexpected(token);
  }

  private name(name: string, at: number): Compiled {
    if (FUNCTIONS.includes(name)) {
      if (this.take().text !== "(") throw new Mistake(at, `${name} is a function: write ${name}(...)`);
      const operands: [Compiled, ...Compiled[]] = [this.expression(0)];
      while (this.peek() === "," && this.take()) operands.push(this.expression(0));
      this.take(")");
      return call(name, operands, at);
    }
    const value = this.numbers.get(name);
    if (value !== undefined) return constant(value, at);
    if (variables.includes(name)) return variable(name, 0, at);
    throw new Mistake(
      at,
      `unknown name ${name}; there are ${[...new Set([...variables, ...FUNCTIONS, ...this.numbers.keys()])].join(", ")}`,
    );
  }
}

export function compileExpression(text: string, kind: Kind, numbers: Map<string, bigint>): Compiled {
  if (text.length > RULES.maxLength) throw new Mistake(RULES.maxLength, `an expression may have at most ${RULES.maxLength} characters`);
  const foreign = /[^ -~]/.exec(text);
  if (foreign) throw new Mistake(foreign.index, "an expression may have only ASCII characters");
  const compiled = expect(new Parser(text, numbers).whole(), kind);
  if (compiled.depth > RULES.maxDepth) throw new Mistake(0, `the expression is nested more than ${RULES.maxDepth} deep`);
  if (compiled.code.length > RULES.maxCode)
    throw new Mistake(0, `it compiles to ${compiled.code.length} bytes, and the limit is ${RULES.maxCode}: split the rule`);
  return compiled;
}
