// The page of an agent of release 1: what it holds, and the two ways out.
import type { Address } from "viem";
import { requirePage } from "../chain/identify";
import { cash, coins, count, seriesName, short, when } from "../format";
import { Live } from "../ui/frame";
import { Card, Figure, Hash, Heading, Pill, Table } from "../ui/parts";
import { OperationButton } from "../wallet/dialog";
import { type EarlierAgent, readEarlierAgent } from "./agent";
import { exitEarlier, migrate } from "./operations";

export function EarlierAgentPage({ address }: { address: Address }) {
  const load = () => requirePage("release1", address, "an agent of release 1").then(() => readEarlierAgent(address));
  return <Live load={load}>{(agent) => <Overview agent={agent} />}</Live>;
}

function Overview({ agent }: { agent: EarlierAgent }) {
  const { address, name, state, policy, positions } = agent;
  const actions = (
    <>
      <OperationButton operation={exitEarlier(agent)} />
      <OperationButton operation={migrate(agent)} primary />
    </>
  );
  return (
    <>
      <Heading
        title={name ?? short(address)}
        badge={<Pill tone="warn">Release 1, {state.armed ? "armed" : "not armed"}</Pill>}
        actions={actions}
      >
        <p class="why">
          This agent runs on the first release of the contracts. Migrate moves it to the present one, and Exit returns its money.
        </p>
        <p class="muted details">
          <span>{policy.series.map(seriesName).join(", ")}</span>
          <span>
            owner{" "}
            <a class="hash" href={`#/owner/${state.owner}`}>
              {short(state.owner)}
            </a>
          </span>
          <Hash value={address} full />
        </p>
      </Heading>
      <dl class="figures">
        <Figure label="Cash">{cash(agent.cash)}</Figure>
        <Figure label="In markets" note={`at cost, in ${count(positions.length, "market")}`}>
          {cash(agent.inMarkets)}
        </Figure>
        <Figure label="Gas credit">{coins(agent.credit)}</Figure>
      </dl>
      <Card title="Positions">
        <Table
          headings={["Market", "Ends", "#At cost"]}
          rows={positions.map((p) => [`${p.marketId}`, when(p.expiry), cash(p.cost + p.escrow)])}
          empty="Nothing is open."
        />
      </Card>
    </>
  );
}
