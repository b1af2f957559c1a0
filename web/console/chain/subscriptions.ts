// The node's own record of a hub's subscriptions, compared with what the hub believes that it has.
import { type Address, type Hex, pad, toEventSelector, toFunctionSelector, toHex } from "viem";
import { hubAbi, type lensAbi } from "../abi.gen";
import { optional, read, request, same, type View } from "./rpc";

export type HubStatus = View<typeof lensAbi, "hubStatus">;

export interface Subscription {
  id: bigint;
  purpose: "timer" | "watchdog" | "other";
  gasLimit?: number;
}

export interface Audit {
  /** Undefined if the node would not say. */
  listed?: Subscription[];
  /** The node has neither a timer nor a watchdog. */
  dead: boolean;
  faults: string[];
}

interface Row {
  id: Hex;
  topics: Hex[] | null;
  emitter: Address;
  owner: Address;
  handler_contract_address: Address;
  handler_function_selector: Hex;
  gas_limit: Hex;
}

/** Less than any of a hub's subscriptions asks for. */
const MIN_WAKE_GAS = 2_000_000;
const PRECOMPILE = pad("0x0100", { size: 20 });
const ON_EVENT = toFunctionSelector("onEvent(address,bytes32[],bytes)");
const SCHEDULE = toEventSelector("Schedule(uint256)");
const TOPICS = { timer: [SCHEDULE, toEventSelector("BlockTick(uint64)")], watchdog: [toEventSelector("EpochTick(uint64,uint64)")] };

/** Names the first field that is not what the hub asked for. */
function wrongField(row: Row, { hub, clock }: HubStatus, purpose: keyof typeof TOPICS): string | undefined {
  const [topic = "0x", time = "0x0"] = row.topics ?? [];
  const matches = {
    owner: same(row.owner, hub),
    handler: same(row.handler_contract_address, hub),
    selector: same(row.handler_function_selector, ON_EVENT),
    emitter: same(row.emitter, PRECOMPILE),
    topic: TOPICS[purpose].includes(topic),
    time: topic !== SCHEDULE || BigInt(time) === 1000n * BigInt(clock.timerAt),
    "gas limit": Number(row.gas_limit) >= MIN_WAKE_GAS,
  };
  return Object.entries(matches).find(([, matched]) => !matched)?.[0];
}

export async function auditSubscriptions(status: HubStatus): Promise<Audit> {
  const { hub, clock } = status;
  const purposes = new Map<bigint, keyof typeof TOPICS>([
    [clock.timerId, "timer"],
    [clock.watchdogId, "watchdog"],
  ]);
  purposes.delete(0n);
  const [ids, rows, later] = await Promise.all([
    optional(request<Hex[] | null>("somnia_reactivityGetSubscriptions", hub)),
    purposes.size > 0
      ? optional(request<Row[] | null>("somnia_reactivityGetSubscriptionInfo", ...[...purposes.keys()].map((id) => toHex(id))))
      : [],
    // The node's answers cannot be pinned to a block. If the clock has moved on, the hub has just been woken.
    optional(read(hub, hubAbi, "clock", [])),
  ]);
  if (ids === undefined || rows === undefined)
    return { dead: false, faults: ["the node would not list the subscriptions, so they are unchecked; try another endpoint"] };

  const faults: string[] = [];
  const listed = (ids ?? []).map(BigInt).map((id): Subscription => {
    const purpose = purposes.get(id);
    const row = rows?.find((r) => BigInt(r.id) === id);
    const field = row && purpose && wrongField(row, status, purpose);
    if (field) faults.push(`the node's record of the ${purpose}, subscription ${id}, has the wrong ${field}`);
    return { id, purpose: purpose ?? "other", gasLimit: row && Number(row.gas_limit) };
  });
  const woken = later !== undefined && (later.timerId !== clock.timerId || later.watchdogId !== clock.watchdogId);
  return { listed, faults, dead: !woken && listed.every(({ purpose }) => purpose === "other") };
}
