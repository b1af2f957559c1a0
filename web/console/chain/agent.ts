// Agents as VaneLens reports them. Any number of them is read in two round trips.

import { type Address, zeroAddress } from "viem";
import { lensAbi } from "../abi.gen";
import { deployment } from "../config";
import { NotFound, UserError } from "../errors";
import { printable, short, unpad } from "../format";
import { type Estimate, estimate, runwayDays } from "./estimate";
import { diagnose, type Health } from "./health";
import { agentsOf, codeAt, implementationOf, requirePage } from "./identify";
import { optional, quantity, read, same, type View } from "./rpc";
import { type Audit, auditSubscriptions, type HubStatus } from "./subscriptions";

export type Status = View<typeof lensAbi, "status">;
export type Policy = Status["policy"];
export type Series = Policy["series"][number];
export type Checkpoint = View<typeof lensAbi, "checkpoints">[number];

export interface Agent extends Health {
  name: string;
  status: Status;
  audit: Audit;
  estimate: Estimate;
  runwayDays: number;
}

/** Returns a reader of agents that asks once for what several have in common. Use it for one refresh. */
function agentReader(): (address: Address) => Promise<Agent> {
  const gasPrice = once(
    () => quantity("eth_gasPrice"),
    () => "",
  );
  const listed = once(agentsOf, (owner) => owner);
  const audited = once(auditSubscriptions, (hub: HubStatus) => `${hub.hub} ${hub.clock.timerId} ${hub.clock.watchdogId}`);

  return async (address) => {
    const [code, status, basePrice] = await Promise.all([
      codeAt(address),
      optional(read(deployment.lens, lensAbi, "status", [address])),
      gasPrice(undefined),
    ]);
    const expected = `an agent of the factory ${deployment.factory}`;
    if (!same(implementationOf(code) ?? "", deployment.implementation)) await requirePage("agent", address, expected);
    if (!status) throw new UserError("the node would not give the agent's status");

    const activeAgents = Number(status.hub.working) + (status.gas.dueAt === 0n ? 1 : 0);
    const [owned, audit, cost] = await Promise.all([
      listed(status.state.owner),
      audited(status.hub),
      estimate(status.policy, activeAgents, basePrice),
    ]);
    // Anyone can make a clone that names any owner and any hub. Only the factory's list shows who made it.
    const entry = owned.find(({ agent }) => same(agent, address));
    if (!entry) throw new NotFound(`${address} is not ${expected}: it is a copy of their code that the factory did not create`);
    const runway = runwayDays(cost, status.gas.credit);
    return { name: unpad(entry.name), status, audit, estimate: cost, runwayDays: runway, ...diagnose(status, audit, runway) };
  };
}

export const readAgent = (address: Address) => agentReader()(address);

/** A row of a list. One agent that cannot be read must not hide the others. */
export interface Listed {
  address: Address;
  agent?: Agent;
}

/** Leaves out what is not an agent of the factory. */
export async function readAgents(addresses: Address[]): Promise<Listed[]> {
  const reader = agentReader();
  const rows = addresses.map(async (address) => {
    const agent = await optional(reader(address).catch((error) => (error instanceof NotFound ? null : Promise.reject(error))));
    return agent === null ? [] : [{ address, agent }];
  });
  return (await Promise.all(rows)).flat();
}

export const CHECKPOINT_DAYS = 90;

export const readCheckpoints = (address: Address) =>
  optional(read(deployment.lens, lensAbi, "checkpoints", [address, BigInt(CHECKPOINT_DAYS)]));

/** Any contract can call itself fixed, so only the factory's own strategies are shown by name. */
export function strategyName({ strategy }: Policy): string {
  if (strategy === zeroAddress) return "none";
  return printable(deployment.strategies.find(({ address }) => same(address, strategy))?.name ?? short(strategy));
}

function once<Argument, Result>(load: (argument: Argument) => Result, keyOf: (argument: Argument) => string) {
  const known = new Map<string, Result>();
  return (argument: Argument): Result => {
    const key = keyOf(argument);
    if (!known.has(key)) known.set(key, load(argument));
    return known.get(key) as Result;
  };
}
