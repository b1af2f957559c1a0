// A hub: its float, its agents, and the gas that they spend.
import type { Address } from "viem";
import { hubAbi, lensAbi } from "../abi.gen";
import { type Agent, readAgents } from "../chain/agent";
import { diagnoseHub, SUBSCRIBER_BALANCE } from "../chain/health";
import { requirePage } from "../chain/identify";
import { read, same } from "../chain/rpc";
import { auditSubscriptions } from "../chain/subscriptions";
import { deployment } from "../config";
import { coins, whole } from "../format";
import { Problems } from "../operations/remedies";
import { Live } from "../ui/frame";
import { Card, Figure, Hash, Heading, Unreadable } from "../ui/parts";
import { Subscriptions } from "../ui/subscriptions";
import { AgentTable, sum } from "./agents";

/** Anyone can join a hub, so a page reads only its newest agents. */
const MAX_AGENTS = 40;

async function readHub(address: Address) {
  await requirePage("hub", address, `a hub for the agents of the factory ${deployment.factory}`);
  const hub = await read(deployment.lens, lensAbi, "hubStatus", [address]);
  const ids = Array.from({ length: Math.min(Number(hub.agents), MAX_AGENTS) }, (_, i) => Number(hub.agents) - i);
  const [audit, addresses] = await Promise.all([
    auditSubscriptions(hub),
    Promise.all(ids.map((id) => read(address, hubAbi, "agentAt", [id]))),
  ]);
  const listed = await readAgents(addresses);
  const agents = listed.filter(({ agent }) => !agent || same(agent.status.state.hub, address));

  return {
    hub,
    audit,
    agents,
    problems: diagnoseHub(
      hub,
      audit,
      agents.flatMap(({ agent }) => agent?.status ?? []),
    ),
  };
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
      <Problems problems={problems} hub={hub} />
      <dl class="figures">
        <Figure label="Float" note={`Somnia requires ${coins(SUBSCRIBER_BALANCE)}`}>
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
