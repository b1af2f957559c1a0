// A strategy's parameters: from their text to the numbers that an agent stores, and back.
import { formatUnits } from "viem";
import type { strategyAbi } from "../abi.gen";
import type { Policy } from "../chain/agent";
import type { View } from "../chain/rpc";
import { deployment } from "../config";
import { UserError } from "../errors";
import { named, PRICE_DECIMALS, parseAmount, printable } from "../format";
import { ENUMS, POLICY } from "../tables.gen";
import type { Settings } from "./file";
import { priceOf, stakeOf } from "./limits";
import { formatDuration, parseDuration } from "./values";

export type Parameter = View<typeof strategyAbi, "describe">[1][number];

function format({ unit, choices }: Parameter, value: bigint): string {
  switch (named(ENUMS.Unit, unit)) {
    case "decimal":
      return formatUnits(value, PRICE_DECIMALS);
    case "seconds":
      return formatDuration(Number(value));
    case "choice":
      return printable(choices.split("|")[Number(value)] ?? `${value}`);
    default:
      return `${value}`;
  }
}

function parse(parameter: Parameter, text: string): bigint {
  const label = `the parameter ${printable(parameter.name)}`;
  const unit = named(ENUMS.Unit, parameter.unit);
  let value: bigint;
  if (unit === "choice") {
    value = BigInt(parameter.choices.toLowerCase().split("|").indexOf(text.toLowerCase()));
    if (value < 0n) throw new UserError(`${label} must be one of ${printable(parameter.choices).replaceAll("|", ", ")}`);
  } else if (unit === "seconds") value = BigInt(parseDuration(label, text));
  else value = parseAmount(label, text, unit === "decimal" ? PRICE_DECIMALS : 0);
  if (value >= parameter.min && value <= parameter.max) return value;
  throw new UserError(`${label} must be from ${format(parameter, parameter.min)} to ${format(parameter, parameter.max)}`);
}

/** The parameters that take the policy's value of the same name unless they are set. */
function inherited(settings: Settings): Map<string, string> {
  return new Map([
    ["stake", formatUnits(stakeOf(settings), deployment.decimals)],
    ["max_price", formatUnits(BigInt(priceOf(settings, "max_price")), PRICE_DECIMALS)],
  ]);
}

export function encodeParameters(parameters: readonly Parameter[], params: Settings, settings: Settings): Policy["params"] {
  const names = parameters.map(({ name }) => name);
  for (const name of Object.keys(params).filter((given) => !names.includes(given))) {
    const advice = POLICY.keys.some((key) => key.name === name) ? "put it above the first [table]" : `it has ${names.join(", ") || "none"}`;
    throw new UserError(printable(`the strategy has no parameter ${name}; ${advice}`));
  }
  const given = new Map([...inherited(settings), ...Object.entries(params)]);
  const values = parameters.map((parameter) => parse(parameter, given.get(parameter.name) ?? format(parameter, parameter.preset)));
  return Array.from({ length: POLICY.parameters }, (_, i) => values[i] ?? 0n) as unknown as Policy["params"];
}

/** Gives the strategy's stake, if it has one, and its other parameters, leaving out one that follows the policy. */
export function decodeParameters(parameters: readonly Parameter[], values: Policy["params"], maxPrice: string) {
  const { stake, ...params } = Object.fromEntries(
    parameters.map((parameter, i) => [printable(parameter.name), format(parameter, values[i] ?? 0n)]),
  );
  if (params.max_price === maxPrice) delete params.max_price;
  return { stake, params };
}
