// A hub: its float, its agents, and what they burn.
import type { Address, Hex } from "viem";
import { hubAbi, lensAbi } from "../abi.gen";
import { type Agent, NotFound, readAgents } from "../chain/agent";
import { closingWarning, removedWarning } from "../chain/health";
import { read, request, same } from "../chain/rpc";
import { auditSubscriptions } from "../chain/subscriptions";
import { deployment } from "../config";
import { CHAIN } from "../conventions.gen";
import { coins, whole } from "../format";
import { Live } from "../ui/frame";
import { Card, Figure, Hash, Heading, Problems, Unreadable } from "../ui/parts";
import { Subscriptions } from "../ui/subscriptions";
import { AgentTable, sum } from "./agents";

/** Anyone can join a hub, so a page reads only its newest agents. */
const MOST_AGENTS = 40;

/** A hub's code holds all that its constructor was given, so a genuine twin is the same byte for byte. */
async function checkHub(address: Address): Promise<void> {
  if (same(address, deployment.hub)) return;
  const [code, genuine] = await Promise.all([address, deployment.hub].map((at) => request<Hex>("eth_getCode", at, "latest")));
  if (code !== genuine) throw new NotFound(`${address} is not a hub for the agents of the factory ${deployment.factory}`);
}

async function readHub(address: Address) {
  await checkHub(address);
  const hub = await read(deployment.lens, lensAbi, "hubStatus", [address]);
  const ids = Array.from({ length: Math.min(Number(hub.agents), MOST_AGENTS) }, (_, i) => Number(hub.agents) - i);
  const [audit, accounts] = await Promise.all([
    auditSubscriptions(hub),
    Promise.all(ids.map((id) => read(address, hubAbi, "accountAt", [id]))),
  ]);
  const listed = await readAgents(accounts.map(({ agent }) => agent));
  return { hub, audit, agents: listed.filter(({ agent }) => !agent || same(agent.status.state.hub, address)) };
}

export function HubPage({ address }: { address: Address }) {
  return <Live load={() => readHub(address)}>{(found) => <Overview {...found} />}</Live>;
}

function Overview({ hub, audit, agents }: Awaited<ReturnType<typeof readHub>>) {
  const problems = [
    ...(hub.closing ? [closingWarning(hub)] : []),
    ...(hub.working > 0n && audit.dead ? [removedWarning(hub)] : []),
    ...audit.faults,
  ];
  const partial = hub.agents > MOST_AGENTS ? `the newest ${MOST_AGENTS} agents` : undefined;
  const burn = (figure: (agent: Agent) => bigint) => {
    const total = sum(agents, figure);
    return total === undefined ? <Unreadable /> : coins(total);
  };
  return (
    <>
      <Heading title="Hub">
        <p class="why">It owns the subscriptions that wake its agents. Each agent prepays its own gas.</p>
        <p class="muted">
          <Hash value={hub.hub} full />
        </p>
      </Heading>
      <Problems problems={problems} />
      <dl class="figures">
        <Figure label="Float" note={`Somnia wants ${CHAIN.subscriberFloor}`}>
          {coins(hub.float)}
        </Figure>
        <Figure label="Agents with work" note={`of ${whole(hub.agents)} ever enrolled`}>
          {whole(hub.working)}
        </Figure>
        <Figure label="Gas credit" note="prepaid by all its agents">
          {coins(hub.totalCredit)}
        </Figure>
        <Figure
          label="Burn today"
          note={
            <>
              about {burn((a) => (a.status.gas.dueAt > 0n ? a.estimate.perDay : 0n))} a day{partial && `, by ${partial}`}
            </>
          }
        >
          {burn((a) => a.status.usage.gasToday)}
        </Figure>
      </dl>
      <Card title="Agents" aside={partial}>
        <AgentTable agents={agents} empty="No agent uses this hub yet." />
      </Card>
      <Subscriptions audit={audit} hub={hub} />
    </>
  );
}
