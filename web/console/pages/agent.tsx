// One agent: whether it is alive, what it holds, and what it has done.

import type { Address } from "viem";
import { type Agent, readAgent, readCheckpoints } from "../chain/agent";
import { cash, coins, count, seriesName, short, span, tenths } from "../format";
import { AgentButtons } from "../operations/buttons";
import { Problems, RemedyButtons } from "../operations/remedies";
import { strategyName } from "../policy/strategy";
import { Live } from "../ui/frame";
import { Countdown, Figure, Hash, Heading, Sentence, Signed, StatePill, Unreadable } from "../ui/parts";
import { Subscriptions } from "../ui/subscriptions";
import { Accounts, Limits, Operators, Positions, Rules, Window } from "./cards";
import { Charts } from "./charts";
import { Timeline, useJournal } from "./timeline";

export function AgentPage({ address }: { address: Address }) {
  return (
    <Live load={() => Promise.all([readAgent(address), readCheckpoints(address)])}>
      {([agent, checkpoints]) => <Overview agent={agent} checkpoints={checkpoints} />}
    </Live>
  );
}

function Overview({ agent, checkpoints }: { agent: Agent; checkpoints: Awaited<ReturnType<typeof readCheckpoints>> }) {
  const { status } = agent;
  const journal = useJournal(status);
  return (
    <>
      <AgentHeading agent={agent} tab="agent" />
      <Figures agent={agent} />
      <div class="split">
        <div class="stack">
          <Charts status={status} checkpoints={checkpoints} journal={journal} />
          <Positions status={status} />
          <Rules agent={agent} />
          <Timeline journal={journal} agent={agent} />
        </div>
        <div class="stack">
          {status.policy.series.map((_, i) => (
            <Window status={status} index={i} />
          ))}
          <Subscriptions audit={agent.audit} hub={status.hub} />
          <Limits status={status} />
          <Accounts agent={agent} />
          <Operators status={status} />
        </div>
      </div>
    </>
  );
}

export function AgentHeading({ agent, tab }: { agent: Agent; tab: "agent" | "bonds" }) {
  const { agent: address, state, policy } = agent.status;
  // Arm is among the owner's buttons already, and a problem brings its own.
  const showsRemedy = (state.armed || agent.remedy !== "arm") && !agent.problems.some(({ remedy }) => remedy === agent.remedy);
  const link = (page: typeof tab, text: string) => (
    <a href={`#/${page}/${address}`} aria-current={page === tab && "page"}>
      {text}
    </a>
  );
  return (
    <>
      <Heading title={agent.name} badge={<StatePill health={agent} />} actions={<AgentButtons status={agent.status} />}>
        {!agent.problems.some(({ message }) => message === agent.why) && (
          <p class="why">
            <Sentence text={agent.why} /> {showsRemedy && <RemedyButtons remedy={agent.remedy} hub={agent.status.hub} agent={agent} />}
          </p>
        )}
        <p class="muted details">
          <span>{policy.series.map(seriesName).join(", ")}</span>
          <span>strategy {strategyLabel(agent)}</span>
          <span>
            owner{" "}
            <a class="hash" href={`#/owner/${state.owner}`}>
              {short(state.owner)}
            </a>
          </span>
          <Hash value={address} full />
        </p>
      </Heading>
      <Problems problems={agent.problems} hub={agent.status.hub} agent={agent} />
      <nav class="tabs" aria-label="This agent">
        {link("agent", "Overview")}
        {link("bonds", "Bonds")}
      </nav>
    </>
  );
}

export function strategyLabel({ status: { policy }, source }: Agent): string {
  const name = strategyName(policy.strategy, source);
  return name === policy.strategy ? short(name) : name;
}

export function Runway({ agent }: { agent: Agent }) {
  return agent.status.hub.readable ? <>{tenths(agent.runwayDays)} days</> : <Unreadable />;
}

export function NextWake({
  agent: {
    state,
    status: { hub, gas },
  },
}: {
  agent: Agent;
}) {
  if (!hub.readable) return <Unreadable />;
  if (state === "stalled") return <span class="bad">none coming</span>;
  return gas.dueAt === 0n ? <>none</> : <Countdown until={gas.dueAt} past="due" />;
}

function Figures({ agent }: { agent: Agent }) {
  const { money, totals, gas, state, time, hub } = agent.status;
  const woken = state.wokenAt === 0 ? "never woken" : `last woken ${span(Number(time) - state.wokenAt)} ago`;
  return (
    <dl class="figures">
      <Figure label="Equity" note={`${cash(money.positions + money.escrow)} in markets, at cost`}>
        {cash(money.equity)}
      </Figure>
      <Figure label="Result" note="realised, before gas">
        <Signed amount={money.result} />
      </Figure>
      <Figure label="Next wake" note={totals.wakes === 0 ? woken : `${woken}; ${count(totals.wakes, "wake")}`}>
        <NextWake agent={agent} />
      </Figure>
      <Figure label="Gas runway" note={hub.readable && `${coins(gas.credit)} of credit`}>
        <Runway agent={agent} />
      </Figure>
    </dl>
  );
}
