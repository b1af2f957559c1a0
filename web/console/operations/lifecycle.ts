// The operations that start and stop an agent.
import { agentAbi } from "../abi.gen";
import { readAgent, type Status } from "../chain/agent";
import { hubClosing } from "../chain/health";
import { NO_PROOF, proofsFor } from "../chain/markets";
import { UserError } from "../errors";
import { cash, coins, count, exactCash } from "../format";
import type { Operation } from "../wallet/dialog";
import { step } from "../wallet/transaction";
import { policyFacts } from "./policy";

export const arm = ({ agent, state: { owner } }: Status): Operation => ({
  title: "Arm",
  owner,
  async plan() {
    const { status, estimate } = await readAgent(agent);
    if (status.hub.closing) throw new UserError(hubClosing(status.hub).message);
    const proofs = await proofsFor(status.policy.series);
    return {
      facts: policyFacts(status.policy, estimate, Number(status.time)),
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

export const exit = ({ agent, state: { owner } }: Status): Operation => ({
  title: "Exit",
  owner,
  async plan() {
    const { money, gas, positions, state } = (await readAgent(agent)).status;
    if (!state.armed && money.equity === 0n && gas.credit === 0n && positions.length === 0)
      throw new UserError("the agent is not armed and holds nothing");
    const credit = `the unused gas credit, now ${coins(gas.credit)}`;
    const later = `what ${cash(money.positions)} of positions brings when they settle, and then ${credit}; the chain sends both by itself`;
    return {
      facts: [
        ["Now", `trading stops, resting orders are cancelled, and you receive ${exactCash(money.cash + money.escrow)} of collateral`],
        money.positions > 0n ? ["Later", later] : ["Also", credit],
        ["To", owner],
      ],
      warnings: [
        gas.dry && money.positions > 0n && "the gas credit has run out, so no wake will come: press Settle once the markets have ended",
      ],
      steps: [step("exit", agent, agentAbi, "exit", [])],
    };
  },
});

export const resume = ({ agent, state: { owner } }: Status): Operation => ({
  title: "Resume",
  owner,
  async plan() {
    const { status, estimate } = await readAgent(agent);
    return {
      facts: policyFacts(status.policy, estimate, Number(status.time)),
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
