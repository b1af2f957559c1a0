// The operations that start and stop an agent.
import { agentAbi } from "../abi.gen";
import { type Policy, readAgent, type Status } from "../chain/agent";
import { creditFor, type Estimate } from "../chain/estimate";
import { closingWarning } from "../chain/health";
import { NO_PROOF, proofsFor } from "../chain/markets";
import { UserError } from "../errors";
import { cash, coins, count, DAY, exactCash, min, price, seriesName, when } from "../format";
import type { Operation } from "../wallet/dialog";
import type { Fact } from "../wallet/progress";
import { step } from "../wallet/transaction";

export function describePolicy({ series, limits }: Policy, cost: Estimate, now: number): Fact[] {
  const day = min(limits.dailyLoss, limits.drawdown);
  const window = min(limits.perWindow * BigInt(series.length), day);
  return [
    [
      "Worst case",
      `loses ${exactCash(window)} in a window and ${exactCash(day)} in 24 hours; halts ${exactCash(limits.drawdown)} below its best result`,
    ],
    [
      "Trades",
      `${series.map(seriesName).join(", ")}, paying at most ${price(limits.maxPrice)} and selling for at least ${price(limits.minSalePrice)}`,
    ],
    ["Until", when(limits.endsAt)],
    [
      "Gas",
      `about ${coins(cost.perDay)} a day (entries stop at ${coins(limits.gasPerDay)}); running to its end needs ${coins(creditFor(cost, Math.max(limits.endsAt - now, 0) / DAY))}`,
    ],
  ];
}

export const arm = ({ agent, state: { owner } }: Status): Operation => ({
  title: "Arm",
  owner,
  async plan() {
    const { status, estimate } = await readAgent(agent);
    if (status.hub.closing) throw new UserError(closingWarning(status.hub));
    const proofs = await proofsFor(status.policy.series);
    return {
      facts: describePolicy(status.policy, estimate, Number(status.time)),
      warnings: [
        status.money.cash <= status.policy.limits.reserve && "the agent has no cash to trade with until it is funded",
        proofs.includes(NO_PROOF) && "no open market was found, so trading starts with the next one that is listed",
      ],
      steps: [step("arm the agent", agent, agentAbi, "arm", [proofs])],
    };
  },
});

export const disarm = ({ agent, state: { owner } }: Status): Operation => ({
  title: "Disarm",
  owner,
  async plan() {
    const { money } = (await readAgent(agent)).status;
    return {
      facts: [
        ["Entries", "stop at once"],
        ["Resting orders", `are cancelled, which frees ${cash(money.escrow)}`],
        ["Positions", `${cash(money.positions)} at cost stays at risk; wakes go on until it has settled`],
      ],
      steps: [step("disarm the agent", agent, agentAbi, "disarm", [])],
    };
  },
});

export const resume = ({ agent, state: { owner } }: Status): Operation => ({
  title: "Resume",
  owner,
  async plan() {
    const { status, estimate } = await readAgent(agent);
    return {
      facts: describePolicy(status.policy, estimate, Number(status.time)),
      warnings: [`drawdown is measured anew from the present result, so a further ${exactCash(status.policy.limits.drawdown)} can be lost`],
      steps: [step("lift the halt", agent, agentAbi, "resume", [])],
    };
  },
});

export const settle = ({ agent }: Status): Operation => ({
  title: "Settle",
  async plan() {
    const { positions, time } = (await readAgent(agent)).status;
    const ended = positions.filter(({ expiry }) => expiry <= time);
    const cost = ended.reduce((total, position) => total + position.cost + position.escrow, 0n);
    return {
      facts: [
        ["Settles", `${count(ended.length, "ended market")}, with ${cash(cost)} at cost, and any resting order that has lapsed`],
        ["Pays", "the agent; your wallet pays only the gas"],
      ],
      warnings: [
        ended.some(({ resolved }) => !resolved) && "a market has no result yet, and settles only once it has one or can be voided",
      ],
      steps: [step("settle the agent's positions", agent, agentAbi, "settle", [])],
    };
  },
});
