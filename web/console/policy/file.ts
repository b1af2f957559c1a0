// A policy as its owner writes it, and its TOML file. The page and the command read and write the same files.
import { type AST, ParseError, parseTOML } from "toml-eslint-parser";
import { UserError } from "../errors";
import { printable } from "../format";
import { POLICY } from "../tables.gen";

/** Keys with the text of their values. One that is left to its default is absent. */
export type Settings = Record<string, string>;

export interface Written {
  settings: Settings;
  series: Settings[];
  params: Settings;
  rules: Settings[];
}

export interface Key {
  name: string;
  placeholder: string;
  help: string;
  default?: string;
}

export const MAX_FILE_BYTES = 64 * 1024;
export const TOO_LARGE = `a policy may be at most ${MAX_FILE_BYTES / 1024} KiB`;

/** A TOML value. Numbers and dates stay as they were written, so that 0.6 never passes through a float. */
type Value = string | Value[] | Table;
type Table = Map<string, Value>;

const normalKey = (key: string) => key.toLowerCase().replaceAll("-", "_");
const isKey = (keys: readonly Key[], name: string) => keys.some((key) => key.name === name);
const quoted = (text: string) => JSON.stringify(printable(text.slice(0, 50)));

export function parsePolicy(text: string): Written {
  const top = readToml(text);
  const list = (name: string, keys: readonly Key[]) => {
    const tables = top.get(name) ?? [];
    if (!Array.isArray(tables)) throw new UserError(`write [[${name}]], with two brackets`);
    return tables.map((table) => settingsOf(table, `[[${name}]]`, keys));
  };
  const params = settingsOf(top.get("params") ?? new Map(), "[params]");
  const [series, rules] = [list("series", POLICY.seriesKeys), list("rules", POLICY.ruleKeys)];
  const only = (wanted: (name: string) => boolean) => new Map([...top].filter(([name]) => wanted(name)));

  // A policy with one series may give its keys at the top.
  const single = settingsOf(
    only((name) => isKey(POLICY.seriesKeys, name)),
    "the policy",
  );
  if (Object.keys(single).length > 0 && series.push(single) > 1) {
    throw new UserError("with [[series]] tables, put asset, window, venue and creator inside them");
  }
  const rest = only((name) => !["series", "params", "rules"].includes(name) && !isKey(POLICY.seriesKeys, name));
  return { settings: settingsOf(rest, "the policy", POLICY.keys), series, params, rules };
}

function settingsOf(table: Value, where: string, keys?: readonly Key[]): Settings {
  if (!(table instanceof Map)) throw new UserError(`${where} must be a table`);
  return Object.fromEntries(
    [...table].map(([name, value]) => {
      if (keys && !isKey(keys, name)) {
        if (isKey(POLICY.keys, name)) throw new UserError(`${name} does not belong in ${where}: put it above the first [table]`);
        throw new UserError(`${where} has no key ${quoted(name)}; its keys are ${keys.map((key) => key.name).join(", ")}`);
      }
      if (typeof value !== "string") throw new UserError(`${quoted(name)} takes one value, not a list or a table`);
      if (value.trim() === "") throw new UserError(`${quoted(name)} is empty`);
      return [name, value.trim()];
    }),
  );
}

/** A file's comments, its strings, and each other character that is not ASCII. */
const LEXEMES = /#[^\n]*|"""[\s\S]*?"""|'{3}[\s\S]*?'{3}|"(?:[^"\\\n]|\\.)*"|'[^'\n]*'|\P{ASCII}/gu;

/** Only comments and an artifact's path may hold any character, and other strings a non-breaking space. */
function refuseLookAlikes(text: string) {
  for (const { 0: lexeme, index } of text.matchAll(LEXEMES)) {
    const found = (/^["']/.test(lexeme) ? /[^\p{ASCII}\u00a0]/u : /\P{ASCII}/u).exec(lexeme);
    if (!found || /^#|\.json\s*["']+$/i.test(lexeme)) continue;
    const lines = text.slice(0, index + found.index).split("\n");
    const code = found[0].codePointAt(0)?.toString(16).toUpperCase().padStart(4, "0");
    const place = `line ${lines.length}, column ${[...(lines.at(-1) ?? "")].length + 1}`;
    throw new UserError(`${place}: U+${code} (${quoted(found[0])}) is not plain ASCII: type it again`);
  }
}

function readToml(source: string): Table {
  if (new TextEncoder().encode(source).length > MAX_FILE_BYTES) throw new UserError(TOO_LARGE);
  const text = source.replace(/^\ufeff/, "");
  refuseLookAlikes(text);

  function value(node: AST.TOMLContentNode): Value {
    if (node.type === "TOMLArray") return node.elements.map(value);
    if (node.type === "TOMLInlineTable") return fill(new Map(), node.body);
    return node.kind === "string" ? node.value : text.slice(...node.range);
  }

  function fill(table: Table, body: (AST.TOMLKeyValue | AST.TOMLTable)[]): Table {
    for (const node of body) {
      const [name = "", inner, ...deeper] = node.key.keys.map((key) => normalKey(key.type === "TOMLBare" ? key.name : key.value));
      const content = node.type === "TOMLTable" ? fill(new Map(), node.body) : value(node.value);
      const earlier = table.get(name);
      if (deeper.length > 0) throw new UserError(`line ${node.loc.start.line}: a policy has no table inside a table`);
      if (inner !== undefined && (earlier === undefined || (earlier instanceof Map && !earlier.has(inner)))) {
        table.set(name, (earlier ?? new Map()).set(inner, content));
      } else if (node.type === "TOMLTable" && node.kind === "array" && (earlier === undefined || Array.isArray(earlier))) {
        table.set(name, [...(earlier ?? []), content]);
      } else if (earlier === undefined) table.set(name, content);
      else throw new UserError(`line ${node.loc.start.line}: ${quoted(inner ?? name)} is given twice`);
    }
    return table;
  }

  try {
    return fill(new Map(), parseTOML(text).body[0].body);
  } catch (error) {
    if (!(error instanceof ParseError)) throw error;
    throw new UserError(
      `line ${error.lineNumber}, ${quoted(text.split("\n")[error.lineNumber - 1]?.trim() ?? "")}: ${error.message.toLowerCase()}`,
    );
  }
}

export function formatPolicy({ settings, series, params, rules }: Written): string {
  const lines = (table: Settings) => Object.entries(table).map(([name, value]) => setting(name, value));
  const sections = [
    ["# A Vane policy. Amounts are in whole tokens, and a key that is left out takes its default."],
    ...POLICY.keys.flatMap(({ name, help }) => (settings[name] ? [[`# ${help}.`, setting(name, settings[name])]] : [])),
    ...series.map((table) => ["[[series]]", ...lines(table)]),
    ...(Object.keys(params).length > 0 ? [["[params]", ...lines(params)]] : []),
    ...rules.map((table) => ["[[rules]]", ...lines(table)]),
  ];
  return `${sections.map((section) => section.join("\n")).join("\n\n")}\n`;
}

/** TOML's integers end at 64 bits and many readers' floats sooner, so long numbers are quoted. */
function setting(name: string, value: string): string {
  const bare = value.length <= 15 && /^(-?(0|[1-9]\d*)(\.\d+)?|true|false)$/.test(value);
  return `${/^[\w-]+$/.test(name) ? name : JSON.stringify(name)} = ${bare ? value : JSON.stringify(value)}`;
}
