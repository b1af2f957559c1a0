// Several agents at once, for the pages of an owner and of a hub.

import type { Agent, Listed } from "../chain/agent";
import { pausedBy } from "../chain/health";
import { meaning } from "../chain/reasons";
import { cash, seriesName, short } from "../format";
import { Signed, StatePill, Table, Unreadable } from "../ui/parts";
import { NextWake, Runway, strategyLabel } from "./agent";

export function AgentTable({ agents, empty }: { agents: Listed[]; empty: string }) {
  const rows = agents.map(({ address, agent }) => {
    const link = <a href={`#/agent/${address}`}>{agent?.name ?? short(address)}</a>;
    if (!agent) return [link, <Unreadable />];
    const { policy, money } = agent.status;
    const paused = pausedBy(agent);
    return [
      <strong class="name">{link}</strong>,
      <>
        <StatePill health={agent} />
        {paused && <div class="muted note">{meaning(paused)}</div>}
      </>,
      <>
        {policy.series.map(seriesName).join(", ")} <span class="muted">{strategyLabel(agent)}</span>
      </>,
      cash(money.equity),
      <Signed amount={money.result} />,
      <Runway agent={agent} />,
      <NextWake agent={agent} />,
    ];
  });
  return <Table headings={["Agent", "State", "Trades", "#Equity", "#Result", "#Gas runway", "#Next wake"]} rows={rows} empty={empty} />;
}

/** Adds up a figure, or gives undefined if any agent is unreadable, since a part would pass for the whole. */
export function sum(agents: Listed[], figure: (agent: Agent) => bigint): bigint | undefined {
  return agents.reduce<bigint | undefined>((total, { agent }) => (agent && total !== undefined ? total + figure(agent) : undefined), 0n);
}
