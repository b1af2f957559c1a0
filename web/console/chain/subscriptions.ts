// The node's own record of a hub's subscriptions, compared with what the hub believes that it has.
import { type Address, type Hex, toHex } from "viem";
import { hubAbi, type lensAbi } from "../abi.gen";
import { HEALTH } from "../conventions.gen";
import { optional, read, request, same, type View } from "./rpc";

export type HubStatus = View<typeof lensAbi, "hubStatus">;

export interface Subscription {
  id: bigint;
  purpose: "timer" | "watchdog" | "listener" | "other";
  gasLimit?: number;
}

export interface Audit {
  /** Undefined if the node would not say. */
  listed?: Subscription[];
  /** Neither a timer nor a watchdog stands. */
  dead: boolean;
  faults: string[];
}

interface Row {
  id: Hex;
  owner: Address;
  handler_contract_address: Address;
  gas_limit: Hex;
}

export async function auditSubscriptions({ hub, clock }: HubStatus): Promise<Audit> {
  const purposes = new Map<bigint, Subscription["purpose"]>([
    [clock.timerId, "timer"],
    [clock.watchdogId, "watchdog"],
    [clock.earId, "listener"],
  ]);
  purposes.delete(0n);
  const [ids, rows, later] = await Promise.all([
    optional(request<Hex[]>("somnia_reactivityGetSubscriptions", hub)),
    purposes.size > 0
      ? optional(request<Row[]>("somnia_reactivityGetSubscriptionInfo", ...[...purposes.keys()].map((id) => toHex(id))))
      : [],
    // The node's answers cannot be pinned to a block. A clock that has moved on is that of a hub that was just woken.
    optional(read(hub, hubAbi, "clock", [])),
  ]);
  if (!ids || !rows)
    return { dead: false, faults: ["the node would not list the subscriptions, so they are unchecked; try another endpoint"] };

  const faults: string[] = [];
  const listed = ids.map(BigInt).map((id): Subscription => {
    const purpose = purposes.get(id) ?? "other";
    const row = rows.find((r) => BigInt(r.id) === id);
    if (row && !(same(row.owner, hub) && same(row.handler_contract_address, hub) && Number(row.gas_limit) >= HEALTH.leastWakeGas)) {
      faults.push(`the node's record of the ${purpose}, subscription ${id}, is not what the hub asked for; run \`vane doctor\``);
    }
    return { id, purpose, gasLimit: row && Number(row.gas_limit) };
  });
  const woken = later !== undefined && (later.timerId !== clock.timerId || later.watchdogId !== clock.watchdogId);
  return { listed, faults, dead: !woken && !listed.some(({ purpose }) => purpose === "timer" || purpose === "watchdog") };
}
