// Leaving an agent of release 1: to the owner's wallet, or to a new agent. Either can be repeated for what settles later.
import { type Address, keccak256, maxUint256, zeroAddress } from "viem";
import { agentAbi } from "../abi.gen";
import { readAgent } from "../chain/agent";
import { codeAt, isContract } from "../chain/code";
import { proofsFor } from "../chain/markets";
import { deployment } from "../config";
import { UserError } from "../errors";
import { cash, coins, exactCash, max, short } from "../format";
import { creditStep, depositSteps } from "../operations/money";
import { addressOf, createSteps, parseName, reviewFacts, strategyFacts } from "../operations/policy";
import { priceOf } from "../policy/limits";
import { reviewPolicy } from "../policy/review";
import { describePolicy, offeredStrategy } from "../policy/strategy";
import { POLICY, RELEASE1 } from "../tables.gen";
import { Field } from "../ui/fields";
import type { Operation } from "../wallet/dialog";
import type { Plan } from "../wallet/progress";
import { type Step, step } from "../wallet/transaction";
import { type EarlierAgent, earlierAbi, readEarlierAgent } from "./agent";

/** The gas credit that stays behind while positions are open, to pay for the wakes that settle them. */
const SETTLEMENT_CREDIT = 25n * 10n ** 16n;

const spareCredit = ({ credit, positions }: EarlierAgent) => (positions.length > 0 ? max(credit - SETTLEMENT_CREDIT, 0n) : credit);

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

/** The present strategy of the same name. One written for release 1 cannot run on this release. */
async function successorOf(strategy: Address): Promise<Address> {
  if (strategy === zeroAddress) return zeroAddress;
  const names: Record<string, string> = RELEASE1.strategies;
  const successor = offeredStrategy(names[keccak256(await codeAt(strategy))] ?? "");
  if (successor) return successor.address;
  throw new UserError("the agent's strategy was written for release 1, and cannot run on this one; use Exit, and create a new agent");
}

/** Creates the new agent with the old one's policy and operators. */
async function planSuccessor(old: EarlierAgent, name: string, address: Address): Promise<Plan> {
  const { limits, strategy } = old.policy;
  const written = await describePolicy({
    ...old.policy,
    strategy: await successorOf(strategy),
    limits: { ...limits, maxSpread: priceOf({}, "max_spread") },
  });
  const review = await reviewPolicy(written);
  // A contract, such as the old release's bonds, knows only the old agent.
  const codes = await Promise.all(old.operators.map(codeAt));
  const operators = old.operators.filter((_, i) => !isContract(codes[i] ?? "0x"));
  return {
    facts: [...reviewFacts(review), ...strategyFacts(review), ["Operators", operators.join(", ") || "none"]],
    warnings: [
      ...review.warnings,
      old.name === undefined &&
        "no factory that this page knows lists the old agent, so check that its policy and operators are the ones that you set",
      operators.length < old.operators.length && "an operator that is a contract is not moved; bonds need their terms published again",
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
  fields: <Field label="The new agent's name" name="name" defaultValue={oldName ?? POLICY.name} inputMode="text" />,
  async plan(typed) {
    const name = parseName(typed("name"));
    const [old, address] = await Promise.all([readEarlierAgent(oldAddress), addressOf(owner, name)]);
    const existing = (await codeAt(address)) === "0x" ? undefined : (await readAgent(address)).status;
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
    if (credit > 0n) steps.push(...withdrawCreditSteps(old), creditStep(existing?.state.hub ?? deployment.hub, address, credit));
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
