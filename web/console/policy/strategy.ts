// The contract that runs a policy: one of the factory's, any other by its address, or the clone that carries its rules.
import { type Address, concat, getCreate2Address, size, toHex, zeroAddress, zeroHash } from "viem";
import { deployerAbi, factoryAbi, interpreterAbi, strategyAbi } from "../abi.gen";
import type { Policy, Series } from "../chain/agent";
import { cloneCode, codeAt } from "../chain/code";
import { ifImplemented, read, same, type View } from "../chain/rpc";
import { deployment } from "../config";
import { UserError } from "../errors";
import { max, PAR, parseAddress, printable } from "../format";
import { POLICY } from "../tables.gen";
import { type Step, step } from "../wallet/transaction";
import type { Settings, Written } from "./file";
import { describeLimits, describeSeries, stakeOf } from "./limits";
import { decodeParameters, encodeParameters, type Parameter } from "./parameters";
import { compileRules, type Source, sourceOf } from "./rules";

export type Requirements = View<typeof strategyAbi, "requirements">;

export const NONE = "none";
export const RULES_STRATEGY = "rules";

const NO_REQUIREMENTS: Requirements = { firstCall: 0n, perWindow: 0n, calls: 0n, orders: 0n, callGas: 0n, takers: 0n };

export const offeredStrategy = (name: string) => deployment.strategies.find((offered) => offered.name === name.toLowerCase());
const interpreter = offeredStrategy(RULES_STRATEGY);

export const strategyOf = ({ settings, rules }: Written) => settings.strategy ?? (rules.length > 0 ? RULES_STRATEGY : POLICY.strategy);

async function parametersOf(strategy: Address): Promise<readonly Parameter[] | undefined> {
  if (strategy === zeroAddress) return [];
  return (await ifImplemented(read(strategy, strategyAbi, "describe", [])))?.[1].slice(0, POLICY.parameters);
}

function findAddress(name: string): Address {
  if (name.toLowerCase() === NONE) return zeroAddress;
  if (name.toLowerCase().endsWith(".json"))
    throw new UserError("a page cannot read a forge artifact: deploy it, and give its address as the strategy");
  const found = name.startsWith("0x") ? parseAddress(name) : offeredStrategy(name)?.address;
  if (found) return found;
  throw new UserError(
    printable(`there is no strategy ${name}; give an address, ${NONE}, ${deployment.strategies.map((s) => s.name).join(", ")}`),
  );
}

export interface Prepared {
  address: Address;
  params: Policy["params"];
  /** The rules and their named numbers, if it has any. */
  source?: Source;
  /** What it needs in each series. */
  requirements: Requirements[];
  /** Publishes the rules, unless they are on the chain already. */
  steps: Step[];
}

/** Finds the contract for a written policy, and has it check its parameters. */
export async function prepareStrategy(written: Written, series: Series[]): Promise<Prepared> {
  const name = strategyOf(written);
  const hasRules = name.toLowerCase() === RULES_STRATEGY;
  if (!hasRules && written.rules.length > 0)
    throw new UserError(`the strategy would ignore the policy's rules: write strategy = "${RULES_STRATEGY}"`);
  const address = findAddress(name);
  const parameters = await parametersOf(address);
  if (!parameters) throw new UserError(`${address} is not a strategy, since its describe() failed`);

  const isNamedNumber = (key: string) =>
    hasRules && ![...parameters, ...POLICY.keys, ...POLICY.seriesKeys].some((known) => known.name === key);
  const only = (wanted: boolean): Settings =>
    Object.fromEntries(Object.entries(written.params).filter(([key]) => isNamedNumber(key) === wanted));
  const params = encodeParameters(parameters, only(false), written.settings);
  if (hasRules) return { params, ...(await prepareRules(address, { params: only(true), rules: written.rules }, series)) };
  if (address !== zeroAddress) await read(address, strategyAbi, "check", [params]);
  const requirements = await requirementsOf({ strategy: address, params, series });
  if (!requirements) throw new UserError("the strategy does not answer requirements(): build it against this release's IStrategy");
  return { address, params, requirements, steps: [] };
}

async function requirementsOf({ strategy, params, series }: Omit<Policy, "limits">): Promise<Requirements[] | undefined> {
  if (strategy === zeroAddress) return series.map(() => NO_REQUIREMENTS);
  return ifImplemented(Promise.all(series.map(({ window }) => read(strategy, strategyAbi, "requirements", [params, BigInt(window)]))));
}

async function prepareRules(implementation: Address, written: Source, series: Series[]): Promise<Omit<Prepared, "params">> {
  const program = compileRules(written);
  const code = concat([cloneCode(implementation), program]);
  // PUSH2 length, then copy what follows these ten bytes to memory and return it.
  const creation = concat(["0x61", toHex(size(code), { size: 2 }), "0x3d81600a3d39f3", code]);
  const [deployer, requirements] = await Promise.all([
    read(deployment.factory, factoryAbi, "DEPLOYER", []),
    Promise.all(series.map(({ window }) => read(implementation, interpreterAbi, "requirementsOf", [program, BigInt(window)]))),
  ]);
  const address = getCreate2Address({ from: deployer, salt: zeroHash, bytecode: creation });
  const published = (await codeAt(address)) !== "0x";
  return {
    address,
    source: sourceOf(program),
    requirements,
    steps: published ? [] : [step("publish the rules", deployer, deployerAbi, "deploy", [creation])],
  };
}

/** A strategy's rules, if it is a clone of the interpreter whose text matches its code. */
export async function rulesOf(strategy: Address): Promise<Source | undefined> {
  if (!interpreter || strategyName(strategy) !== strategy) return undefined;
  const [code, prefix] = [await codeAt(strategy), cloneCode(interpreter.address)];
  const source = same(code.slice(0, prefix.length), prefix) ? sourceOf(`0x${code.slice(prefix.length)}`) : undefined;
  // A named number must not pass for a setting.
  return [...interpreter.parameters, ...POLICY.keys, ...POLICY.seriesKeys].some(({ name }) => source?.params[name] !== undefined)
    ? undefined
    : source;
}

/** Any contract can call itself fixed, so only the factory's own strategies go by name. */
export function strategyName(strategy: Address, source?: Source): string {
  if (strategy === zeroAddress) return NONE;
  return source ? RULES_STRATEGY : (deployment.strategies.find(({ address }) => same(address, strategy))?.name ?? strategy);
}

/** Writes out a stored policy in full. Rules that are not yet published must be given. */
export async function describePolicy(policy: Policy, unpublished?: Source): Promise<Written> {
  const source = unpublished ?? (await rulesOf(policy.strategy));
  const parameters = await parametersOf(source && interpreter ? interpreter.address : policy.strategy);
  const limits = describeLimits(policy.limits);
  const { stake, params } = decodeParameters(parameters ?? [], policy.params, limits.max_price);
  return {
    settings: { stake: stake && stake !== "0" ? stake : limits.per_window, strategy: strategyName(policy.strategy, source), ...limits },
    series: policy.series.map(describeSeries),
    params: { ...params, ...source?.params },
    rules: source?.rules ?? [],
  };
}

/** A stored policy, ready to be edited. A per_window at its default is left out, so that it follows a new stake or strategy. */
export async function editablePolicy(policy: Policy): Promise<Written> {
  const [written, requirements] = await Promise.all([describePolicy(policy), requirementsOf(policy)]);
  const { per_window, ...unpinned } = written.settings;
  const byDefault = max(stakeOf(written.settings), neededPerWindow(requirements ?? []));
  return policy.limits.perWindow === byDefault ? { ...written, settings: unpinned } : written;
}

/** A strategy states it in millionths of a token. */
export const neededPerWindow = (requirements: Requirements[]) =>
  (max(0n, ...requirements.map(({ perWindow }) => perWindow)) * 10n ** BigInt(deployment.decimals)) / PAR;
