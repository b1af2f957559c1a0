// A hub: its float, its agents, and the gas that they spend.
import type { Address } from "viem";
import { hubAbi, lensAbi } from "../abi.gen";
import { type Agent, readAgents } from "../chain/agent";
import { diagnoseHub } from "../chain/health";
import { requirePage } from "../chain/identify";
import { header, read, same } from "../chain/rpc";
import { auditSubscriptions } from "../chain/subscriptions";
import { deployment } from "../config";
import { CHAIN } from "../conventions.gen";
import { coins, whole } from "../format";
import { Live } from "../ui/frame";
import { Card, Figure, Hash, Heading, Unreadable, Warnings } from "../ui/parts";
import { Subscriptions } from "../ui/subscriptions";
import { AgentTable, sum } from "./agents";

/** Anyone can join a hub, so a page reads only its newest agents. */
const MAX_AGENTS = 40;

async function readHub(address: Address) {
  await requirePage("hub", address, `a hub for the agents of the factory ${deployment.factory}`);
  const [hub, head] = await Promise.all([read(deployment.lens, lensAbi, "hubStatus", [address]), header("latest")]);
  const ids = Array.from({ length: Math.min(Number(hub.agents), MAX_AGENTS) }, (_, i) => Number(hub.agents) - i);
  const [audit, accounts] = await Promise.all([
    auditSubscriptions(hub),
    Promise.all(ids.map((id) => read(address, hubAbi, "accountAt", [id]))),
  ]);
  const listed = await readAgents(accounts.map(({ agent }) => agent));
  const agents = listed.filter(({ agent }) => !agent || same(agent.status.state.hub, address));
  const dueTimes = agents.flatMap(({ agent }) => agent?.status.gas.dueAt ?? []);
  return { hub, audit, agents, problems: diagnoseHub(hub, audit, dueTimes, head.time) };
}

export function HubPage({ address }: { address: Address }) {
  return <Live load={() => readHub(address)}>{(found) => <Overview {...found} />}</Live>;
}

function Overview({ hub, audit, agents, problems }: Awaited<ReturnType<typeof readHub>>) {
  const partial = hub.agents > MAX_AGENTS ? `the newest ${MAX_AGENTS} agents` : undefined;
  const total = (figure: (agent: Agent) => bigint) => {
    const wei = sum(agents, figure);
    return wei === undefined ? <Unreadable /> : coins(wei);
  };
  return (
    <>
      <Heading title="Hub">
        <p class="why">It owns the subscriptions that wake its agents. Each agent prepays its own gas.</p>
        <p class="muted">
          <Hash value={hub.hub} full />
        </p>
      </Heading>
      <Warnings texts={problems} />
      <dl class="figures">
        <Figure label="Float" note={`Somnia requires ${CHAIN.subscriberFloor}`}>
          {coins(hub.float)}
        </Figure>
        <Figure label="Active agents" note={`of ${whole(hub.agents)} ever enrolled`}>
          {whole(hub.working)}
        </Figure>
        <Figure label="Gas credit" note="prepaid by all its agents">
          {coins(hub.totalCredit)}
        </Figure>
        <Figure
          label="Gas spent today"
          note={
            <>
              about {total((a) => (a.status.gas.dueAt > 0n ? a.estimate.perDay : 0n))} a day{partial && `, by ${partial}`}
            </>
          }
        >
          {total((a) => a.status.usage.gasToday)}
        </Figure>
      </dl>
      <Card title="Agents" aside={partial}>
        <AgentTable agents={agents} empty="No agent uses this hub yet." />
      </Card>
      <Subscriptions audit={audit} hub={hub} />
    </>
  );
}
