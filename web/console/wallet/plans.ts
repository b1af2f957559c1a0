// What each of an owner's operations will do, worked out and shown before anything is signed.
import { type Address, encodeFunctionData, maxUint256 } from "viem";
import { agentAbi, hubAbi, tokenAbi } from "../abi.gen";
import { type Policy, readAgent } from "../chain/agent";
import { creditFor, type Estimate, runwayDays } from "../chain/estimate";
import { closingWarning } from "../chain/health";
import { NO_PROOF, proofsFor } from "../chain/markets";
import { read } from "../chain/rpc";
import { deployment } from "../config";
import { COIN_DECIMALS, cash, coins, DAY, exactCash, exactCoins, min, parseAmount, price, seriesName, span, when } from "../format";
import type { Step } from "./wallet";

export type Fact = readonly [label: string, value: string];

export interface Plan {
  facts: Fact[];
  warnings?: (string | false)[];
  steps: Step[];
  /** The page to go to afterwards. */
  next?: string;
}

/** What was typed, by the name of each field. */
export type Typed = (name: string) => string;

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

export async function faucet(owner: Address, typed: Typed): Promise<Plan> {
  const amount = parseAmount("the amount", typed("amount"), deployment.decimals);
  if (amount === 0n) throw new Error("the amount must be above 0");
  const data = encodeFunctionData({ abi: tokenAbi, functionName: "faucet", args: [amount] });
  return {
    facts: [
      ["You receive", `${exactCash(amount)} of test collateral`],
      ["At", owner],
    ],
    steps: [{ purpose: "draw from the faucet", to: deployment.collateral, data }],
  };
}

function amounts(typed: Typed, allowAll: boolean): [bigint, bigint] {
  const parse = (name: string, label: string, decimals: number) => {
    const text = typed(name).trim().toLowerCase();
    return allowAll && text === "all" ? maxUint256 : parseAmount(label, text || "0", decimals);
  };
  const both: [bigint, bigint] = [parse("amount", "the collateral", deployment.decimals), parse("gas", "the gas credit", COIN_DECIMALS)];
  if (both.every((amount) => amount === 0n)) throw new Error("give an amount of collateral or of gas credit above 0");
  return both;
}

export async function fund(owner: Address, address: Address, typed: Typed): Promise<Plan> {
  const [amount, gas] = amounts(typed, false);
  const token = deployment.collateral;
  const [{ status, estimate }, held, allowance] = await Promise.all([
    readAgent(address),
    read(token, tokenAbi, "balanceOf", [owner]),
    read(token, tokenAbi, "allowance", [owner, address]),
  ]);
  if (held < amount) throw new Error(`the wallet holds ${exactCash(held)} of collateral, which is less than ${exactCash(amount)}`);
  const plan: Plan = { facts: [], steps: [] };
  const approve = (purpose: string, n: bigint) =>
    plan.steps.push({ purpose, to: token, data: encodeFunctionData({ abi: tokenAbi, functionName: "approve", args: [address, n] }) });
  if (gas > 0n) {
    const data = encodeFunctionData({ abi: hubAbi, functionName: "fund", args: [address] });
    plan.facts.push([
      "Gas credit",
      `${exactCoins(gas)}, making a runway of about ${span(runwayDays(estimate, status.gas.credit + gas) * DAY)}`,
    ]);
    plan.steps.push({ purpose: `add ${exactCoins(gas)} of gas credit`, to: status.state.hub, data, value: gas });
  }
  if (amount > 0n) {
    plan.facts.push(["Collateral", `${exactCash(amount)}, making its cash ${cash(status.money.cash + amount)}`]);
    // Some tokens refuse to go from one allowance to another.
    if (allowance > 0n && allowance < amount) approve("clear an old approval", 0n);
    if (allowance < amount) approve(`approve exactly ${exactCash(amount)}`, amount);
    plan.steps.push({
      purpose: `deposit ${exactCash(amount)}`,
      to: address,
      data: encodeFunctionData({ abi: agentAbi, functionName: "deposit", args: [amount] }),
    });
  }
  return plan;
}

export async function withdraw(owner: Address, address: Address, typed: Typed): Promise<Plan> {
  const [amount, gas] = amounts(typed, true);
  const {
    money,
    gas: { credit },
    hub,
    state,
  } = (await readAgent(address)).status;
  if (amount !== maxUint256 && amount > money.cash)
    throw new Error(`the agent has ${exactCash(money.cash)} in cash; what is in positions and orders is not cash until it comes home`);
  if (gas > 0n && !hub.readable) throw new Error("the hub cannot be read, so only collateral can be withdrawn");
  if (gas !== maxUint256 && gas > credit) throw new Error(`the agent has ${exactCoins(credit)} of gas credit`);
  const out = money.positions + money.escrow;
  const all = (asked: bigint) => (asked === maxUint256 ? "all, now " : "");
  const plan: Plan = {
    facts: [],
    steps: [],
    warnings: [
      amount === maxUint256 && out > 0n && `${cash(out)} is still in markets, and can be withdrawn once it has come home`,
      gas >= credit &&
        gas > 0n &&
        (state.armed || out > 0n) &&
        "with no gas credit the agent is not woken, so it stops trading and redeems nothing by itself",
    ],
  };
  if (min(amount, money.cash) > 0n) {
    plan.facts.push(["Collateral", all(amount) + exactCash(min(amount, money.cash))]);
    plan.steps.push({
      purpose: "withdraw collateral",
      to: address,
      data: encodeFunctionData({ abi: agentAbi, functionName: "withdraw", args: [amount] }),
    });
  }
  if (min(gas, credit) > 0n) {
    plan.facts.push(["Gas credit", all(gas) + exactCoins(min(gas, credit))]);
    plan.steps.push({
      purpose: "withdraw gas credit",
      to: state.hub,
      data: encodeFunctionData({ abi: hubAbi, functionName: "withdrawCredit", args: [address, gas] }),
    });
  }
  if (plan.steps.length === 0) throw new Error("there is nothing to withdraw");
  plan.facts.push(["To", owner]);
  return plan;
}

export async function arm(address: Address): Promise<Plan> {
  const { status, estimate } = await readAgent(address);
  if (status.hub.closing) throw new Error(closingWarning(status.hub));
  const proofs = await proofsFor(status.policy.series);
  return {
    facts: describePolicy(status.policy, estimate, Number(status.time)),
    warnings: [
      status.money.cash <= status.policy.limits.reserve && "the agent has no cash to trade with until it is funded",
      proofs.includes(NO_PROOF) && "no open market was found, so trading starts with the next one that is listed",
    ],
    steps: [{ purpose: "arm the agent", to: address, data: encodeFunctionData({ abi: agentAbi, functionName: "arm", args: [proofs] }) }],
  };
}

export async function disarm(address: Address): Promise<Plan> {
  const { money } = (await readAgent(address)).status;
  return {
    facts: [
      ["Entries", "stop at once"],
      ["Resting orders", `are cancelled, which frees ${cash(money.escrow)}`],
      ["Positions", `${cash(money.positions)} at cost stays at risk; wakes go on until it has come home`],
    ],
    steps: [{ purpose: "disarm the agent", to: address, data: encodeFunctionData({ abi: agentAbi, functionName: "disarm" }) }],
  };
}

export async function resume(address: Address): Promise<Plan> {
  const { status, estimate } = await readAgent(address);
  return {
    facts: describePolicy(status.policy, estimate, Number(status.time)),
    warnings: [`drawdown is measured anew from the present result, so a further ${exactCash(status.policy.limits.drawdown)} can be lost`],
    steps: [{ purpose: "lift the halt", to: address, data: encodeFunctionData({ abi: agentAbi, functionName: "resume" }) }],
  };
}
