// Agents as VaneLens reports them. Any number of them is read in two round trips.
import type { Address } from "viem";
import { lensAbi } from "../abi.gen";
import { deployment, onlyRelease1 } from "../config";
import { NotFound, UserError } from "../errors";
import { unpad } from "../format";
import type { Source } from "../policy/rules";
import { rulesOf } from "../policy/strategy";
import { cloneCode, codeAt } from "./code";
import { type Estimate, priceGas, runwayDays } from "./estimate";
import { diagnose, type Health } from "./health";
import { agentsOf, requirePage } from "./identify";
import { openMarkets } from "./markets";
import { reasonOf } from "./reasons";
import { optional, quantity, read, same, type View } from "./rpc";
import { type Audit, auditSubscriptions, type HubStatus } from "./subscriptions";

export type Status = View<typeof lensAbi, "status">;
export type Policy = Status["policy"];
export type Series = Policy["series"][number];
export type Checkpoint = View<typeof lensAbi, "checkpoints">[number];

export interface Agent extends Health {
  name: string;
  status: Status;
  /** Its rules, if its strategy is those. */
  source?: Source;
  audit: Audit;
  estimate: Estimate;
  runwayDays: number;
}

/** Returns a reader of agents that asks once for what several have in common. Use it for one refresh. */
function agentReader(): (address: Address) => Promise<Agent> {
  const gasPrice = memoize(
    () => quantity("eth_gasPrice"),
    () => "",
  );
  const ownedBy = memoize(agentsOf, (owner) => owner);
  const audit = memoize(auditSubscriptions, (hub: HubStatus) => `${hub.hub} ${hub.clock.timerId} ${hub.clock.watchdogId}`);
  const marketsOf = memoize(openMarkets, (windows) => windows.join());

  return async (address) => {
    const [code, status, basePrice] = await Promise.all([
      codeAt(address),
      optional(read(deployment.lens, lensAbi, "status", [address])),
      gasPrice(undefined),
    ]);
    const expected = `an agent of the factory ${deployment.factory}`;
    if (onlyRelease1 || !same(code, cloneCode(deployment.implementation))) await requirePage("agent", address, expected);
    if (!status) throw new UserError("the node would not give the agent's status");

    const { policy, state, gas } = status;
    const [owned, subscriptions, source, markets] = await Promise.all([
      ownedBy(state.owner),
      audit(status.hub),
      rulesOf(policy.strategy),
      reasonOf(status.reason) === "no_market" ? optional(marketsOf(policy.series.map(({ window }) => window))) : undefined,
    ]);
    // Anyone can make a clone that names any owner and any hub. Only the factory's list shows who made it.
    const listed = owned.find(({ agent }) => same(agent, address));
    if (!listed) throw new NotFound(`${address} is not ${expected}: it is a copy of their code that the factory did not create`);
    const estimate = priceGas(status.estimate, basePrice);
    const runway = runwayDays(estimate, gas.credit);
    return {
      name: unpad(listed.name),
      status,
      source,
      audit: subscriptions,
      estimate,
      runwayDays: runway,
      ...diagnose(status, subscriptions, runway, markets),
    };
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

function memoize<Argument, Result>(load: (argument: Argument) => Result, keyOf: (argument: Argument) => string) {
  const known = new Map<string, Result>();
  return (argument: Argument): Result => {
    const key = keyOf(argument);
    if (!known.has(key)) known.set(key, load(argument));
    return known.get(key) as Result;
  };
}
