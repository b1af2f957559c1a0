// The operations that move collateral and gas credit.
import { type Address, formatUnits, maxUint256, parseUnits } from "viem";
import { agentAbi, hubAbi, tokenAbi } from "../abi.gen";
import { readAgent, type Status } from "../chain/agent";
import { roundUp, runwayDays } from "../chain/estimate";
import { read } from "../chain/rpc";
import { deployment, network } from "../config";
import { UserError } from "../errors";
import { COIN_DECIMALS, capital, cash, contracts, DAY, exactCash, exactCoins, max, min, named, parseAmount, span } from "../format";
import { ENUMS } from "../tables.gen";
import { Field } from "../ui/fields";
import type { Operation, Typed } from "../wallet/dialog";
import type { Plan } from "../wallet/progress";
import { type Step, step } from "../wallet/transaction";

/** The most that the test collateral's faucet gives in one call. */
const FAUCET_CAP = parseUnits("10000", deployment.decimals);

export const faucet = (owner: Address): Operation => ({
  title: "Faucet",
  owner,
  fields: <Field label="Test collateral" name="amount" defaultValue="1000" />,
  async plan(typed) {
    const amount = parseAmount("the amount", typed("amount"), deployment.decimals);
    if (amount === 0n || amount > FAUCET_CAP) throw new UserError(`the amount must be above 0 and at most ${exactCash(FAUCET_CAP)}`);
    return {
      facts: [
        ["You receive", `${exactCash(amount)} of test collateral`],
        ["At", owner],
      ],
      steps: [step("draw from the faucet", deployment.collateral, tokenAbi, "faucet", [amount])],
    };
  },
});

/** Amounts to fill in. */
export interface Suggested {
  cash?: bigint;
  gas?: bigint;
}

function AmountFields({ suggested = {}, gasHint, allowAll }: { suggested?: Suggested; gasHint?: string; allowAll?: boolean }) {
  const common = allowAll ? ({ placeholder: "an amount, or all", inputMode: "text" } as const) : { placeholder: "0" };
  const text = (units: bigint | undefined, decimals: number) => (units ? formatUnits(units, decimals) : "");
  return (
    <>
      <Field label="Collateral" name="amount" defaultValue={text(suggested.cash, deployment.decimals)} {...common} />
      <Field
        label={`Gas credit, in ${network.coin}`}
        name="gas"
        hint={gasHint}
        defaultValue={text(suggested.gas, COIN_DECIMALS)}
        {...common}
      />
    </>
  );
}

function parseAmounts(typed: Typed, allowAll: boolean): [cash: bigint, gas: bigint] {
  const parse = (name: string, label: string, decimals: number) => {
    const text = typed(name).trim().toLowerCase();
    return allowAll && text === "all" ? maxUint256 : parseAmount(label, text || "0", decimals);
  };
  const [amount, gas] = [parse("amount", "the collateral", deployment.decimals), parse("gas", "the gas credit", COIN_DECIMALS)];
  if (amount === 0n && gas === 0n) throw new UserError("give an amount of collateral or of gas credit above 0");
  return [amount, gas];
}

/** Approves exactly the amount, if the agent may not yet take it, and deposits it. */
export async function depositSteps(owner: Address, agent: Address, amount: bigint): Promise<Step[]> {
  const allowance = await read(deployment.collateral, tokenAbi, "allowance", [owner, agent]);
  const approve = (purpose: string, units: bigint) => step(purpose, deployment.collateral, tokenAbi, "approve", [agent, units]);
  const steps = [step(`deposit ${exactCash(amount)}`, agent, agentAbi, "deposit", [amount])];
  if (allowance < amount) steps.unshift(approve(`approve exactly ${exactCash(amount)}`, amount));
  // Some tokens refuse to go from one allowance to another.
  if (allowance < amount && allowance > 0n) steps.unshift(approve("clear an old approval", 0n));
  return steps;
}

export const creditStep = (hub: Address, agent: Address, wei: bigint) =>
  step(`add ${exactCoins(wei)} of gas credit`, hub, hubAbi, "fund", [agent], wei);

/** The gas credit that an agent lacks to open a position. */
const shortfall = ({ minCredit, credit }: Status["gas"]) => roundUp(max(minCredit - credit, 0n));

export const fund = ({ agent, gas: before, state: { owner } }: Status, suggested?: Suggested): Operation => ({
  title: "Fund",
  owner,
  fields: (
    <AmountFields
      suggested={suggested}
      gasHint={shortfall(before) > 0n ? `It trades only with at least ${exactCoins(shortfall(before))} more` : undefined}
    />
  ),
  async plan(typed) {
    const [amount, gas] = parseAmounts(typed, false);
    const [{ status, estimate }, held] = await Promise.all([readAgent(agent), read(deployment.collateral, tokenAbi, "balanceOf", [owner])]);
    if (held < amount) throw new UserError(`the wallet holds ${exactCash(held)} of collateral, which is less than ${exactCash(amount)}`);
    const tooLittle = status.gas.credit + gas < status.gas.minCredit;
    const plan: Plan = {
      facts: [],
      steps: [],
      warnings: [tooLittle && `the agent will not trade until it is given at least ${exactCoins(shortfall(status.gas))} of gas credit`],
    };
    if (gas > 0n) {
      const runway = span(runwayDays(estimate, status.gas.credit + gas) * DAY);
      plan.facts.push(["Gas credit", `${exactCoins(gas)}, making a runway of about ${runway}`]);
      plan.steps.push(creditStep(status.state.hub, agent, gas));
    }
    if (amount > 0n) {
      plan.facts.push(["Collateral", `${exactCash(amount)}, making its cash ${cash(status.money.cash + amount)}`]);
      plan.steps.push(...(await depositSteps(owner, agent, amount)));
    }
    return plan;
  },
});

export const withdraw = ({ agent, state: { owner } }: Status): Operation => ({
  title: "Withdraw",
  owner,
  fields: <AmountFields allowAll />,
  async plan(typed) {
    const [amount, gas] = parseAmounts(typed, true);
    const {
      money,
      gas: { credit },
      hub,
      state,
    } = (await readAgent(agent)).status;
    const inMarkets = money.positions + money.escrow;
    if (amount !== maxUint256 && amount > money.cash) {
      throw new UserError(`the agent has ${exactCash(money.cash)} in cash; what is in positions and orders becomes cash when they settle`);
    }
    if (gas > 0n && !hub.readable) throw new UserError("the hub cannot be read, so only collateral can be withdrawn");
    if (gas !== maxUint256 && gas > credit) throw new UserError(`the agent has ${exactCoins(credit)} of gas credit`);

    const all = (asked: bigint) => (asked === maxUint256 ? "all, now " : "");
    const plan: Plan = {
      facts: [],
      steps: [],
      warnings: [
        state.armed && "the agent stays armed, and goes on trading with what is left and what comes back; Exit stops it",
        amount === maxUint256 && inMarkets > 0n && `${cash(inMarkets)} is still in markets, and can be withdrawn once it has settled`,
        gas >= credit &&
          gas > 0n &&
          (state.armed || inMarkets > 0n) &&
          "with no gas credit the agent is not woken, so it redeems nothing by itself",
      ],
    };
    if (min(amount, money.cash) > 0n) {
      plan.facts.push(["Collateral", all(amount) + exactCash(min(amount, money.cash))]);
      plan.steps.push(step("withdraw collateral", agent, agentAbi, "withdraw", [amount]));
    }
    if (min(gas, credit) > 0n) {
      plan.facts.push(["Gas credit", all(gas) + exactCoins(min(gas, credit))]);
      plan.steps.push(step("withdraw gas credit", state.hub, hubAbi, "withdrawCredit", [agent, gas]));
    }
    if (plan.steps.length === 0) throw new UserError("there is nothing to withdraw");
    plan.facts.push(["To", owner]);
    return plan;
  },
});

/** The way out of a market that the venue will not pay. */
export const withdrawTokens = ({ agent, state: { owner } }: Status, { marketId, upId, held }: Status["positions"][number]): Operation => ({
  title: "Withdraw tokens",
  owner,
  async plan() {
    const sides = held.flatMap((quantity, side) =>
      quantity > 0n ? { id: upId + BigInt(side), text: `${contracts(quantity)} ${capital(named(ENUMS.Side, side))}` } : [],
    );
    if (sides.length === 0) throw new UserError(`the agent holds no outcome tokens of market ${marketId}`);
    return {
      facts: [
        ["Outcome tokens", `${sides.map(({ text }) => text).join(" and ")} of market ${marketId}`],
        ["To", owner],
      ],
      warnings: ["the agent will not redeem them: you must do that at the venue yourself"],
      steps: sides.map(({ id, text }) => step(`withdraw ${text}`, agent, agentAbi, "withdrawTokens", [id])),
    };
  },
});
