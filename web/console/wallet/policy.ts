// A new agent's policy, with the defaults of `vane create`.
import { type Address, encodeFunctionData, parseEther, parseUnits, stringToHex } from "viem";
import { factoryAbi, lensAbi, strategyAbi } from "../abi.gen";
import { agentsOf, type Policy, type Series } from "../chain/agent";
import { estimate, roundUp } from "../chain/estimate";
import { header, quantity, read } from "../chain/rpc";
import { deployment } from "../config";
import { POLICY } from "../conventions.gen";
import { DAY, exactCash, max, PAR, PRICE_DECIMALS, parseAmount, printable, unpad } from "../format";
import { describePolicy, type Plan, type Typed } from "./plans";

function limit(label: string, text: string, preset?: bigint): bigint {
  const units = text.trim() === "" && preset !== undefined ? preset : parseAmount(label, text, deployment.decimals);
  if (units < parseUnits(POLICY.leastLimit, deployment.decimals)) throw new Error(`${label} must be at least ${POLICY.leastLimit}`);
  if (units >> BigInt(POLICY.limitBits) > 0n) throw new Error(`${label} is too large`);
  return units;
}

function parseLimits(typed: Typed, now: number): Omit<Policy["limits"], "gasPerDay"> {
  const stake = limit("the stake", typed("stake"));
  const maxPrice = parseAmount("the highest price", typed("max_price"), PRICE_DECIMALS);
  const days = parseAmount("the number of days", typed("days"), 0);
  if (maxPrice === 0n || maxPrice >= PAR) throw new Error("the highest price must be above 0 and below 1");
  if (days < 1 || days > POLICY.mostDays) throw new Error(`the number of days must be from 1 to ${POLICY.mostDays}`);
  const flatteningPrices: Partial<Record<string, string>> = POLICY.flatteningPrices;
  const flattensAt = parseUnits(flatteningPrices[typed("strategy")] ?? "1", PRICE_DECIMALS);
  return {
    perWindow: stake,
    dailyLoss: limit("the daily loss", typed("max_daily_loss"), stake * BigInt(POLICY.dailyLossStakes)),
    drawdown: limit("the drawdown", typed("max_drawdown"), stake * BigInt(POLICY.drawdownStakes)),
    maxPrice: Number(maxPrice),
    minSalePrice: Math.min(Number(PAR - maxPrice), Number(flattensAt)),
    maxOpen: POLICY.maxOpen,
    reserve: 0n,
    cooldown: POLICY.cooldown,
    endsAt: now + Number(days) * DAY,
  };
}

/** The strategy's own presets, but for the stake, the highest price and the side. */
async function parseParameters(strategy: Address, typed: Typed): Promise<Policy["params"]> {
  const [, parameters] = await read(strategy, strategyAbi, "describe", []);
  const values = parameters.map(({ name, preset, choices, min, max }) => {
    let value = preset;
    if (name === "stake" || name === "max_price") value = parseAmount(`the ${name}`, typed(name), PRICE_DECIMALS);
    if (name === "side") value = BigInt(choices.split("|").indexOf(typed(name)));
    if (value < min || value > max) throw new Error(`the strategy does not accept ${typed(name)} as its ${printable(name)}`);
    return value;
  });
  const params = Array.from({ length: POLICY.parameters }, (_, i) => values[i] ?? 0n) as unknown as Policy["params"];
  await read(strategy, strategyAbi, "check", [params]);
  return params;
}

export async function create(owner: Address, offered: Series[], typed: Typed): Promise<Plan> {
  const name = typed("name").trim();
  if (!new RegExp(POLICY.namePattern).test(name) || name.startsWith("0x")) {
    throw new Error("a name has up to 32 letters, digits, dots, dashes and underscores, and does not begin 0x");
  }
  const series = offered[Number.parseInt(typed("series"), 10)];
  const strategy = deployment.strategies.find((s) => s.name === typed("strategy"));
  if (!series || !strategy) throw new Error("choose a market and a strategy");
  const padded = stringToHex(name, { size: 32 });
  const [head, basePrice, hub, siblings, address] = await Promise.all([
    header("latest"),
    quantity("eth_gasPrice"),
    read(deployment.lens, lensAbi, "hubStatus", [deployment.hub]),
    agentsOf(owner),
    read(deployment.factory, factoryAbi, "addressOf", [owner, padded]),
  ]);
  if (siblings.some((sibling) => unpad(sibling.name) === name)) throw new Error(`you already have an agent named ${name}`);

  const limits = parseLimits(typed, head.time);
  const work = { series: [series], strategy: strategy.address, params: await parseParameters(strategy.address, typed) };
  const cost = await estimate(work, Number(hub.working) + 1, basePrice);
  const [twice, floor] = [roundUp(2n * cost.perDayAlone), parseEther(POLICY.leastGasPerDay)];
  const policy: Policy = { ...work, limits: { ...limits, gasPerDay: max(twice, floor) } };
  return {
    facts: [...describePolicy(policy, cost, head.time), ["Strategy", `${strategy.name} ${typed("side")}`], ["Venue", series.venueId]],
    warnings: [
      "no strategy is claimed to make money, and buying blind loses about half the spread",
      (limits.dailyLoss < limits.perWindow || limits.drawdown < limits.perWindow) &&
        `the loss limits will trim the stake of ${exactCash(limits.perWindow)}`,
    ],
    steps: [
      {
        purpose: `create the agent ${name}`,
        to: deployment.factory,
        data: encodeFunctionData({ abi: factoryAbi, functionName: "create", args: [padded, policy] }),
      },
    ],
    next: `#/agent/${address}`,
  };
}
