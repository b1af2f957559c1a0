// The buttons that an owner sees once their wallet is connected.
import { useEffect, useState } from "preact/hooks";
import type { Address } from "viem";
import type { Agent, Series } from "../chain/agent";
import { seriesOnOffer } from "../chain/markets";
import { describeError, same } from "../chain/rpc";
import { deployment, network } from "../config";
import { CHAIN, POLICY } from "../conventions.gen";
import { seriesName, short } from "../format";
import { Sentence } from "../ui/parts";
import { Action, Field } from "./dialog";
import * as plans from "./plans";
import { create } from "./policy";
import { useAccount } from "./wallet";

export function AgentActions({ agent }: { agent: Agent }) {
  const owner = useAccount();
  const { agent: address, state, money } = agent.status;
  if (!owner || !same(owner, state.owner)) return null;
  const amounts = (hint: string, text?: boolean) => (
    <>
      <Field label="Collateral" name="amount" hint={hint} text={text} />
      <Field label={`Gas credit, in ${network.coin}`} name="gas" hint={hint} text={text} />
    </>
  );
  return (
    <>
      <Action title="Fund" owner={owner} primary={money.equity === 0n} plan={(typed) => plans.fund(owner, address, typed)}>
        {amounts("0")}
      </Action>
      <Action title="Withdraw" owner={owner} plan={(typed) => plans.withdraw(owner, address, typed)}>
        {amounts("an amount, or all", true)}
      </Action>
      <Action title="Resume" owner={owner} hidden={!state.halted} plan={() => plans.resume(address)} />
      <Action title="Arm" owner={owner} hidden={state.armed} primary={money.equity > 0n} plan={() => plans.arm(address)} />
      <Action title="Disarm" owner={owner} hidden={!state.armed} plan={() => plans.disarm(address)} />
    </>
  );
}

export function OwnerActions({ owner }: { owner: Address }) {
  const [offered, setOffered] = useState<Series[]>([]);
  return (
    <>
      <Action title="Faucet" owner={owner} hidden={network.chain_id === CHAIN.mainnet} plan={(typed) => plans.faucet(owner, typed)}>
        <Field label="Test collateral" name="amount" initial="1000" />
      </Action>
      <Action title="Create agent" owner={owner} primary plan={(typed) => create(owner, offered, typed)}>
        <PolicyFields offered={offered} onOffered={setOffered} />
      </Action>
    </>
  );
}

function PolicyFields({ offered, onOffered }: { offered: Series[]; onOffered: (series: Series[]) => void }) {
  const [trouble, setTrouble] = useState<string>();
  const [strategy, setStrategy] = useState<string>(POLICY.strategy);
  useEffect(() => {
    onOffered([]);
    seriesOnOffer().then(
      (found) =>
        found.length > 0 ? onOffered(found) : setTrouble("this node's logs show no market; `vane create` has other ways to find them"),
      (error) => setTrouble(`the markets cannot be listed: ${describeError(error)}`),
    );
  }, []);
  // Anyone may run a venue, so nothing is chosen for the owner, and several are told apart.
  const severalVenues = new Set(offered.map(({ venueId }) => venueId)).size > 1;
  const sides = deployment.strategies.find(({ name }) => name === strategy)?.parameters.find(({ name }) => name === "side")?.choices;
  return (
    <>
      <Field label="Name" name="name" initial={POLICY.name} text />
      <label>
        Market
        <select name="series">
          <option value="">{offered.length > 0 ? "Choose…" : trouble ? "None found" : "Looking…"}</option>
          {offered.map((series, i) => (
            <option value={i}>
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
      <Field key="price" label="Highest price" name="max_price" initial={POLICY.maxPrice} />
      <Field key="loss" label="Daily loss limit" name="max_daily_loss" hint={`${POLICY.dailyLossStakes} stakes`} />
      <Field key="drawdown" label="Drawdown limit" name="max_drawdown" hint={`${POLICY.drawdownStakes} stakes`} />
      <Field key="days" label="Days to run" name="days" initial={`${POLICY.days}`} />
      {trouble && (
        <p class="notice">
          <Sentence text={trouble} />
        </p>
      )}
    </>
  );
}
