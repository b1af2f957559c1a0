// Creating an agent, and changing its policy.
import { useEffect, useState } from "preact/hooks";
import { type Address, stringToHex } from "viem";
import { agentAbi, factoryAbi } from "../abi.gen";
import { type Policy, readAgent, type Status } from "../chain/agent";
import { creditFor, type Estimate } from "../chain/estimate";
import { agentsOf } from "../chain/identify";
import { read } from "../chain/rpc";
import { deployment } from "../config";
import { UserError } from "../errors";
import { cash, coins, DAY, exactCash, min, price, seriesName, span, unpad, when } from "../format";
import { describeChange, diffPolicies } from "../policy/diff";
import { PolicyEditor } from "../policy/editor";
import { parsePolicy, type Written } from "../policy/file";
import { textOf } from "../policy/limits";
import { type Review, reviewPolicy } from "../policy/review";
import { describeRule } from "../policy/rules";
import { describePolicy, editablePolicy } from "../policy/strategy";
import { POLICY } from "../tables.gen";
import { useAttempt } from "../ui/attempt";
import { Field } from "../ui/fields";
import { Alert } from "../ui/parts";
import type { Operation } from "../wallet/dialog";
import type { Fact } from "../wallet/progress";
import { step } from "../wallet/transaction";

export function worstCase({ series, limits }: Policy): Fact {
  const day = min(limits.dailyLoss, limits.drawdown);
  const window = min(limits.perWindow * BigInt(series.length), day);
  return [
    "Worst case",
    `loses ${exactCash(window)} in a window and ${exactCash(day)} in 24 hours; halts ${exactCash(limits.drawdown)} below its best result`,
  ];
}

export function policyFacts(policy: Policy, gas: Estimate, now: number): Fact[] {
  const { series, limits } = policy;
  const needed = creditFor(gas, Math.max(limits.endsAt - now, 0) / DAY);
  return [
    worstCase(policy),
    [
      "Trades",
      `${series.map(seriesName).join(", ")}, paying at most ${price(limits.maxPrice)}, where the spread is at most ${price(limits.maxSpread)}`,
    ],
    ["Until", when(limits.endsAt)],
    ["Gas", `about ${coins(gas.perDay)} a day (entries stop at ${coins(limits.gasPerDay)}); running to its end needs ${coins(needed)}`],
  ];
}

export function reviewFacts({ policy, estimate, spread: { spreads, perDay, total }, now }: Review): Fact[] {
  const widths = spreads.map(({ series, spread, quoted }) => `${quoted ? price(spread) : "no two-sided quote"} on ${seriesName(series)}`);
  const { drawdown } = policy.limits;
  const halts = total > drawdown ? `; with no edge, it halts after about ${span((DAY * Number(drawdown)) / Number(perDay))}` : "";
  const cost =
    total > 0n
      ? `about ${cash(perDay)} a day in spread, and ${cash(total)} to its end${halts}`
      : "nothing in spread, if it takes from no order book";
  return [...policyFacts(policy, estimate, now), ["Spread now", widths.join(", ")], ["Expected cost", cost]];
}

export function strategyFacts({ resolved: { settings, params, rules }, policy }: Review): Fact[] {
  const values = Object.entries(params).map(([name, value]) => `${name} = ${value}`);
  return [
    ["Strategy", [settings.strategy, ...values].join(", ")],
    ...rules.map((rule, i): Fact => [`Rule ${i + 1}`, describeRule(rule)]),
    ["Venue", [...new Set(policy.series.map(({ venueId }) => venueId))].join(", ")],
  ];
}

export function parseName(typed: string): string {
  const name = typed.trim();
  if (/^(?!0x)[A-Za-z0-9][\w.-]{0,31}$/.test(name)) return name;
  throw new UserError(
    "a name has 1 to 32 letters, digits, dots, dashes and underscores, and begins with a letter or a digit, but not with 0x",
  );
}

export const addressOf = (owner: Address, name: string) =>
  read(deployment.factory, factoryAbi, "addressOf", [owner, stringToHex(name, { size: 32 })]);

export const createSteps = (name: string, { steps, policy }: Review) => [
  ...steps,
  step(`create the agent ${name}`, deployment.factory, factoryAbi, "create", [stringToHex(name, { size: 32 }), policy]),
];

const BLANK: Written = { settings: {}, series: [], params: {}, rules: [] };

export const create = (owner: Address): Operation => ({
  title: "Create agent",
  owner,
  fields: (
    <>
      <Field label="Name" name="name" defaultValue={POLICY.name} inputMode="text" />
      <PolicyEditor initial={BLANK} />
    </>
  ),
  async plan(typed) {
    const name = parseName(typed("name"));
    const [owned, address, review] = await Promise.all([
      agentsOf(owner),
      addressOf(owner, name),
      reviewPolicy(parsePolicy(typed("policy"))),
    ]);
    if (owned.some((agent) => unpad(agent.name) === name)) throw new UserError(`you already have an agent named ${name}`);
    return {
      facts: [...reviewFacts(review), ...strategyFacts(review)],
      warnings: [...review.warnings, "no strategy is claimed to make money"],
      steps: createSteps(name, review),
      next: `#/agent/${address}`,
    };
  },
});

function StoredPolicyEditor({ policy, adjust }: { policy: Policy; adjust: (written: Written) => Written }) {
  const [written, setWritten] = useState<Written>();
  const [error, attempt] = useAttempt();
  useEffect(() => void attempt(async () => setWritten(adjust(await editablePolicy(policy)))), []);
  if (error) return <Alert text={error} />;
  return written ? <PolicyEditor initial={written} /> : <p class="muted">Reading the policy…</p>;
}

/** The change names the version that was opened, so that it cannot undo one made meanwhile. */
export const editPolicy = (
  { agent, policy, state: { owner, policyVersion } }: Status,
  adjust = (written: Written) => written,
): Operation => ({
  title: "Edit policy",
  owner,
  fields: <StoredPolicyEditor policy={policy} adjust={adjust} />,
  async plan(typed) {
    const { state, gas } = (await readAgent(agent)).status;
    if (state.policyVersion !== policyVersion)
      throw new UserError("the policy has changed since you opened it; save your file if you need it, and start again");
    const [before, review] = await Promise.all([
      describePolicy(policy),
      reviewPolicy(parsePolicy(typed("policy")), state.hub, gas.dueAt > 0n),
    ]);
    const changes = diffPolicies(before, review.resolved);
    if (changes.length === 0) throw new UserError("nothing has changed");
    return {
      facts: [...reviewFacts(review), ...changes.map((change): Fact => [change.key, describeChange(change)])],
      warnings: review.warnings,
      steps: [...review.steps, step("set the policy", agent, agentAbi, "setPolicy", [review.policy, policyVersion])],
    };
  },
});

/** Opens the policy with its default number of days in place of its end. */
export function extendPolicy(status: Status): Operation {
  return editPolicy(status, ({ settings: { ends_at, ...settings }, ...rest }) => ({
    ...rest,
    settings: { ...settings, days: textOf({}, "days") },
  }));
}
