// An owner's agents.
import type { Address } from "viem";
import { tokenAbi } from "../abi.gen";
import { readAgents } from "../chain/agent";
import { agentsOf, identify } from "../chain/identify";
import { quantity, read } from "../chain/rpc";
import { deployment, onlyRelease1 } from "../config";
import { NotFound } from "../errors";
import { cash, coins, count } from "../format";
import { OwnerButtons, useIsOwner } from "../operations/buttons";
import { earlierAgentsOf } from "../release1/agent";
import { Live } from "../ui/frame";
import { Card, Empty, Figure, Hash, Heading, Signed, Unreadable } from "../ui/parts";
import { connection } from "../wallet/connection";
import { AgentTable, sum } from "./agents";

async function readOwner(owner: Address) {
  const [{ page, description }, listed, earlier, collateral, balance] = await Promise.all([
    identify(owner),
    agentsOf(owner),
    earlierAgentsOf(owner),
    read(deployment.collateral, tokenAbi, "balanceOf", [owner]),
    quantity("eth_getBalance", owner, "latest"),
  ]);
  // A smart account is a contract with no agent until it has created its first.
  if (page !== "owner" && owner !== connection.get().address) throw new NotFound(`${owner} owns no agents: it is ${description}`);
  return { agents: await readAgents(listed.map(({ agent }) => agent)), earlier, collateral, balance };
}

export function OwnerPage({ address }: { address: Address }) {
  return <Live load={() => readOwner(address)}>{(found) => <Overview owner={address} {...found} />}</Live>;
}

function Overview({ owner, agents, earlier, collateral, balance }: { owner: Address } & Awaited<ReturnType<typeof readOwner>>) {
  const mine = useIsOwner(owner);
  const [equity, result] = [sum(agents, (a) => a.status.money.equity), sum(agents, (a) => a.status.money.result)];
  return (
    <>
      <Heading title={mine ? "Your agents" : "Agents"} actions={mine && <OwnerButtons owner={owner} />}>
        <p class="muted">
          owned by <Hash value={owner} full />
        </p>
      </Heading>
      <dl class="figures">
        <Figure label="Equity" note={`in ${count(agents.length, "agent")}`}>
          {equity === undefined ? <Unreadable /> : cash(equity)}
        </Figure>
        <Figure label="Result" note="realised, before gas">
          {result === undefined ? <Unreadable /> : <Signed amount={result} />}
        </Figure>
        <Figure label="Collateral" note="in the owner's wallet">
          {cash(collateral)}
        </Figure>
        <Figure label="Coins for gas" note="in the owner's wallet">
          {coins(balance)}
        </Figure>
      </dl>
      {agents.length > 0 ? (
        <Card title="Agents">
          <AgentTable agents={agents} empty="" />
        </Card>
      ) : (
        <Empty title="No agents yet">
          {onlyRelease1 ? (
            "New agents need the present release."
          ) : mine ? (
            "Create one, fund it and arm it. The chain does the rest."
          ) : (
            <>
              Connect this address's wallet to create one, or run <code>vane create</code>.
            </>
          )}
        </Empty>
      )}
      {earlier.length > 0 && (
        <Card title="Agents of release 1" aside="not counted above">
          <ul class="details">
            {earlier.map(({ address, name }) => (
              <li>
                <a href={`#/release1/${address}`}>{name}</a>
              </li>
            ))}
          </ul>
        </Card>
      )}
    </>
  );
}

export function NoOwnerPage() {
  return (
    <>
      <Heading title="Agents" />
      <Empty title="Whose agents?">
        Connect a wallet to see your own, or search for the address of an owner or an agent. Reading needs no wallet.
      </Empty>
    </>
  );
}
