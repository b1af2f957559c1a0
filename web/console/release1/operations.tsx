// Leaving an agent of release 1: to the owner's wallet, or to a new agent. Either can be repeated for what settles later.
import { type Address, keccak256, maxUint256, zeroAddress } from "viem";
import { agentAbi, lensAbi } from "../abi.gen";
import { readAgent } from "../chain/agent";
import { codeAt, isContract } from "../chain/code";
import { hubClosing } from "../chain/health";
import { proofsFor } from "../chain/markets";
import { read } from "../chain/rpc";
import { deployment, onlyRelease1 } from "../config";
import { UserError } from "../errors";
import { cash, coins, DAY, exactCash, max, short } from "../format";
import { creditStep, depositSteps } from "../operations/money";
import { addressOf, createSteps, parseName, reviewFacts, strategyFacts } from "../operations/policy";
import type { Written } from "../policy/file";
import { priceOf } from "../policy/limits";
import { reviewPolicy } from "../policy/review";
import { describePolicy, NONE } from "../policy/strategy";
import { RELEASE1 } from "../tables.gen";
import { Field } from "../ui/fields";
import type { Operation } from "../wallet/dialog";
import type { Plan } from "../wallet/progress";
import { type Step, step } from "../wallet/transaction";
import { type EarlierAgent, earlierAbi, readEarlierAgent } from "./agent";

/** What an agent of release 1 holds back for settling, in wei. A day of waiting costs about as much again. */
const SETTLEMENT_CREDIT = 126n * 10n ** 15n;

/** The gas credit that is not needed for the wakes that settle open positions. */
function spareCredit({ credit, positions, time }: EarlierAgent): bigint {
  if (positions.length === 0) return credit;
  const days = Math.max(0, ...positions.map(({ dueAt }) => dueAt - time)) / DAY;
  return max(credit - SETTLEMENT_CREDIT * BigInt(2 + Math.floor(1.1 * days)), 0n);
}

/** Disarming also cancels resting orders, and settles what has ended. */
function stopSteps({ address, state, positions, time }: EarlierAgent): Step[] {
  const needed = state.armed || positions.some(({ orderCount, expiry }) => orderCount > 0 || expiry <= time);
  return needed ? [step("stop the old agent, and settle what has ended", address, earlierAbi, "disarm", [])] : [];
}

function withdrawCreditSteps(old: EarlierAgent): Step[] {
  const amount = old.positions.length > 0 ? spareCredit(old) : maxUint256;
  return spareCredit(old) > 0n ? [step("withdraw its gas credit", old.state.hub, earlierAbi, "withdrawCredit", [old.address, amount])] : [];
}

const stillOut = ({ positions, inMarkets }: EarlierAgent, button: string) =>
  positions.length > 0 &&
  `${cash(inMarkets)} is still in markets, and some gas credit stays to settle it; press ${button} again once they have ended`;

export const exitEarlier = ({ address, state: { owner } }: EarlierAgent): Operation => ({
  title: "Exit",
  owner,
  async plan() {
    const old = await readEarlierAgent(address);
    const stop = stopSteps(old);
    const withdraw =
      old.cash > 0n || (stop.length > 0 && old.inMarkets > 0n)
        ? [step("withdraw all its cash", address, earlierAbi, "withdraw", [maxUint256])]
        : [];
    const steps = [...stop, ...withdraw, ...withdrawCreditSteps(old)];
    if (steps.length === 0) throw new UserError(stillOut(old, "Exit") || "the agent is not armed and holds nothing");
    return {
      facts: [
        ["Collateral", `all, now ${exactCash(old.cash)}`],
        ["Gas credit", coins(spareCredit(old))],
        ["To", owner],
      ],
      warnings: [stillOut(old, "Exit")],
      steps,
    };
  },
});

/** The old policy as text. Its strategy is the present one of the same name, since one written for release 1 cannot run on this release. */
async function successorPolicy({ policy }: EarlierAgent): Promise<Written> {
  const names: Record<string, string> = RELEASE1.strategies;
  const strategy = policy.strategy === zeroAddress ? NONE : names[keccak256(await codeAt(policy.strategy))];
  if (!strategy)
    throw new UserError("the agent's strategy was written for release 1, and cannot run on this one; use Exit, and create a new agent");
  const written = await describePolicy({ ...policy, limits: { ...policy.limits, maxSpread: priceOf({}, "max_spread") } });
  return { ...written, settings: { ...written.settings, strategy } };
}

/** Creates the new agent with the old one's policy and operators. */
async function planSuccessor(old: EarlierAgent, name: string, address: Address): Promise<Plan> {
  const [review, codes] = await Promise.all([
    successorPolicy(old).then((written) => reviewPolicy(written)),
    Promise.all(old.operators.map(codeAt)),
  ]);
  // Anyone can make an agent that names any owner and any operator. And a contract, such as the old bonds, knows only the old agent.
  const operators = old.operators.filter((_, i) => old.name !== undefined && !isContract(codes[i] ?? "0x"));
  const left = old.operators.filter((operator) => !operators.includes(operator));
  const cause =
    old.name === undefined
      ? "no factory that this page knows lists the old agent"
      : "a contract, such as that of bonds, serves only the old agent";
  return {
    facts: [...reviewFacts(review), ...strategyFacts(review), ["Operators", operators.join(", ") || "none"]],
    warnings: [
      ...review.warnings,
      "the daily loss and the drawdown count from zero again",
      left.length > 0 && `the operator ${left.join(" and ")} is not moved, since ${cause}`,
    ],
    steps: [
      ...createSteps(name, review),
      ...operators.map((operator) => step(`appoint ${short(operator)}`, address, agentAbi, "setOperator", [operator, true])),
    ],
  };
}

export const migrate = ({ address: oldAddress, name: oldName, state: { owner } }: EarlierAgent): Operation => ({
  title: "Migrate",
  owner,
  fields: (
    <Field
      label="The new agent's name"
      name="name"
      defaultValue={oldName ?? `from-${oldAddress.slice(2, 10).toLowerCase()}`}
      inputMode="text"
    />
  ),
  async plan(typed) {
    if (onlyRelease1)
      throw new UserError("this network has no deployment of the present release yet; anyone can make it with `vane deploy`");
    const name = parseName(typed("name"));
    const [old, address] = await Promise.all([readEarlierAgent(oldAddress), addressOf(owner, name)]);
    const existing = (await codeAt(address)) === "0x" ? undefined : (await readAgent(address)).status;
    // An end date is set to the second, so only a copy of the old policy has the same.
    if (existing && existing.policy.limits.endsAt !== old.policy.limits.endsAt)
      throw new UserError(`you already have another agent named ${name}`);
    const hub = existing?.hub ?? (await read(deployment.lens, lensAbi, "hubStatus", [deployment.hub]));
    if (old.state.armed && hub.closing) throw new UserError(`nothing was moved: ${hubClosing(hub).message}`);
    const successor: Plan = existing
      ? { facts: [["Into", `your agent ${name}, whose policy stays as it is`]], steps: [] }
      : await planSuccessor(old, name, address);

    const credit = spareCredit(old);
    const steps = [...stopSteps(old), ...successor.steps];
    if (old.cash > 0n)
      steps.push(
        step(`withdraw ${exactCash(old.cash)}`, oldAddress, earlierAbi, "withdraw", [old.cash]),
        ...(await depositSteps(owner, address, old.cash)),
      );
    if (credit > 0n) steps.push(...withdrawCreditSteps(old), creditStep(hub.hub, address, credit));
    const policy = existing?.policy ?? old.policy;
    if (old.state.armed && !old.state.halted && !existing?.state.armed && policy.limits.endsAt > old.time) {
      steps.push(step("arm the new agent", address, agentAbi, "arm", [await proofsFor(policy.series)]));
    }
    if (steps.length === 0) throw new UserError(stillOut(old, "Migrate") || "there is nothing left to move");
    return {
      facts: [
        ...successor.facts,
        ["Moves", `${exactCash(old.cash)} of collateral and ${coins(credit)} of gas credit, through your wallet`],
      ],
      warnings: [...(successor.warnings ?? []), stillOut(old, "Migrate")],
      steps,
      next: old.positions.length > 0 ? undefined : `#/agent/${address}`,
    };
  },
});
