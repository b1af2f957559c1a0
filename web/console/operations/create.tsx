// A new agent's policy, with the defaults of `vane create`.

import { useEffect, useState } from "preact/hooks";
import { type Address, parseEther, parseUnits, stringToHex } from "viem";
import { factoryAbi, lensAbi, strategyAbi } from "../abi.gen";
import type { Policy, Series } from "../chain/agent";
import { estimate, roundUp } from "../chain/estimate";
import { agentsOf } from "../chain/identify";
import { seriesOnOffer } from "../chain/markets";
import { header, quantity, read } from "../chain/rpc";
import { deployment } from "../config";
import { POLICY } from "../conventions.gen";
import { UserError } from "../errors";
import { DAY, exactCash, max, PAR, PRICE_DECIMALS, parseAmount, printable, seriesName, short, unpad } from "../format";
import { useAttempt } from "../ui/attempt";
import { Field } from "../ui/fields";
import { Alert } from "../ui/parts";
import type { Operation, Typed } from "../wallet/dialog";
import type { Plan } from "../wallet/progress";
import { step } from "../wallet/transaction";
import { describePolicy } from "./lifecycle";

function limit(label: string, text: string, preset?: bigint): bigint {
  const units = text.trim() === "" && preset !== undefined ? preset : parseAmount(label, text, deployment.decimals);
  if (units < parseUnits(POLICY.leastLimit, deployment.decimals)) throw new UserError(`${label} must be at least ${POLICY.leastLimit}`);
  if (units >> BigInt(POLICY.limitBits) > 0n) throw new UserError(`${label} is too large`);
  return units;
}

function parseLimits(typed: Typed, now: number): Omit<Policy["limits"], "gasPerDay"> {
  const stake = limit("the stake", typed("stake"));
  const maxPrice = parseAmount("the highest price", typed("max_price"), PRICE_DECIMALS);
  const days = parseAmount("the number of days", typed("days"), 0);
  if (maxPrice === 0n || maxPrice >= PAR) throw new UserError("the highest price must be above 0 and below 1");
  if (days < 1 || days > POLICY.mostDays) throw new UserError(`the number of days must be from 1 to ${POLICY.mostDays}`);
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
    if (value < min || value > max) throw new UserError(`the strategy does not accept ${typed(name)} as its ${printable(name)}`);
    return value;
  });
  const params = Array.from({ length: POLICY.parameters }, (_, i) => values[i] ?? 0n) as unknown as Policy["params"];
  await read(strategy, strategyAbi, "check", [params]);
  return params;
}

async function plan(owner: Address, typed: Typed): Promise<Plan> {
  const name = typed("name").trim();
  if (!new RegExp(POLICY.namePattern).test(name) || name.startsWith("0x")) {
    throw new UserError(
      "a name has 1 to 32 letters, digits, dots, dashes and underscores, and begins with a letter or a digit, but not with 0x",
    );
  }
  const series = JSON.parse(typed("series") || "null") as Series | null;
  const strategy = deployment.strategies.find((s) => s.name === typed("strategy"));
  if (!series || !strategy) throw new UserError("choose a market and a strategy");
  const padded = stringToHex(name, { size: 32 });
  const [head, basePrice, hub, siblings, address] = await Promise.all([
    header("latest"),
    quantity("eth_gasPrice"),
    read(deployment.lens, lensAbi, "hubStatus", [deployment.hub]),
    agentsOf(owner),
    read(deployment.factory, factoryAbi, "addressOf", [owner, padded]),
  ]);
  if (siblings.some((sibling) => unpad(sibling.name) === name)) throw new UserError(`you already have an agent named ${name}`);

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
    steps: [step(`create the agent ${name}`, deployment.factory, factoryAbi, "create", [padded, policy])],
    next: `#/agent/${address}`,
  };
}

export const create = (owner: Address): Operation => ({
  title: "Create agent",
  owner,
  fields: <PolicyFields />,
  plan: (typed) => plan(owner, typed),
});

function PolicyFields() {
  const [offered, setOffered] = useState<Series[]>();
  const [error, attempt] = useAttempt();
  const [strategy, setStrategy] = useState<string>(POLICY.strategy);
  useEffect(() => void attempt(async () => setOffered(await seriesOnOffer())), []);
  // Anyone may run a venue, so nothing is chosen for the owner, and several are told apart.
  const severalVenues = new Set(offered?.map(({ venueId }) => venueId)).size > 1;
  const sides = deployment.strategies.find(({ name }) => name === strategy)?.parameters.find(({ name }) => name === "side")?.choices;
  return (
    <>
      <Field label="Name" name="name" defaultValue={POLICY.name} inputMode="text" />
      <label>
        Market
        <select name="series">
          <option value="">{offered?.length ? "Choose…" : offered || error ? "None found" : "Searching…"}</option>
          {offered?.map((series) => (
            <option value={JSON.stringify(series)}>
              {seriesName(series)}
              {severalVenues && ` on venue ${short(series.venueId)}`}
            </option>
          ))}
        </select>
      </label>
      <label>
        Strategy
        <select name="strategy" value={strategy} onChange={(event) => setStrategy(event.currentTarget.value)}>
          {deployment.strategies.map(({ name }) => (
            <option value={name}>{name}</option>
          ))}
        </select>
      </label>
      {sides && (
        <label>
          Side
          <select name="side">
            {sides.map((side) => (
              <option key={side}>{side}</option>
            ))}
          </select>
        </label>
      )}
      <Field key="stake" label="Stake for each window" name="stake" />
      <Field key="price" label="Highest price" name="max_price" defaultValue={POLICY.maxPrice} />
      <Field key="loss" label="Daily loss limit" name="max_daily_loss" placeholder="optional" />
      <Field key="drawdown" label="Drawdown limit" name="max_drawdown" placeholder="optional" />
      <Field key="days" label="Days to run" name="days" defaultValue={`${POLICY.days}`} />
      <Alert text={error} />
    </>
  );
}
