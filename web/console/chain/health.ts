// An agent's state, the reason for it and what needs its owner, judged as `vane status` judges them.
import { parseEther, zeroAddress } from "viem";
import { CHAIN, ENUMS, HEALTH, REASONS } from "../conventions.gen";
import { cash, coins, count, DAY, min, named, span, when } from "../format";
import type { Status } from "./agent";
import { explain, meaning, type Reason, reasonOf } from "./reasons";
import type { Audit, HubStatus } from "./subscriptions";

export type State = (typeof ENUMS.state)[number] | "unknown";

export interface Health {
  state: State;
  reason: Reason;
  why: string;
  problems: string[];
}

export const lacksFloat = (hub: HubStatus) => hub.float < parseEther(CHAIN.subscriberFloor);

export function closingWarning(hub: HubStatus): string {
  const cause = lacksFloat(hub)
    ? `the hub's float is ${coins(hub.float)} and Somnia requires ${CHAIN.subscriberFloor}`
    : `a supplier has given notice, and may take back the hub's float from ${when(hub.noticeEndsAt)}`;
  return `${cause}, so its agents open nothing; ${REASONS.hub_closing.advice}`;
}

export function removedWarning(hub: HubStatus): string {
  const step = lacksFloat(hub) ? "the hub's float is too low to subscribe: run `vane hub fund`" : "`vane hub revive` restores them";
  return `the hub's subscriptions are gone from the chain, so no wake will come; ${step}`;
}

export function diagnose(s: Status, audit: Audit, runwayDays: number): Health {
  const state = named(ENUMS.state, s.phase);
  const reason = currentReason(s);
  const problems = [...moneyProblems(s, state, runwayDays), ...wakeProblems(s, audit)];
  const stall = stallCause(s, state, audit);
  if (stall) return { state: "stalled", reason, why: stall, problems: [stall, ...problems] };
  if (state === "armed" && stuck(s, reason)) problems.push(explain(reason));
  return { state, reason, why: describe(s, state, reason), problems };
}

const isOverdue = (dueAt: bigint, now: bigint | number) => dueAt > 0n && Number(now) - Number(dueAt) > HEALTH.silenceAfter;

export function diagnoseHub(hub: HubStatus, audit: Audit, dueTimes: bigint[], now: number): string[] {
  const problems = hub.closing ? [closingWarning(hub)] : [];
  const overdue = dueTimes.filter((dueAt) => isOverdue(dueAt, now));
  if (hub.working > 0n && audit.dead) problems.push(removedWarning(hub));
  else if (overdue.length > 0) problems.push(`the wake due at ${when(min(...overdue))} has not come`);
  return [...problems, ...audit.faults];
}

/** The limit or shortage that keeps an armed agent from trading for now, if there is one. */
export function pausedBy({ state, reason }: Health): Reason | undefined {
  const pauses: Reason[] = ["gas_limit", "low_credit", "hub_closing", "daily_loss", "drawdown", "reserve", "no_market"];
  return state === "armed" && pauses.includes(reason) ? reason : undefined;
}

function currentReason({ state, time, policy }: Status): Reason {
  if (!state.armed) return "not_armed";
  if (state.halted) return "halted";
  return time >= policy.limits.endsAt ? "ended" : reasonOf(state.reason);
}

function describe(s: Status, state: State, reason: Reason): string {
  if (state === "winding_down") return `bringing ${cash(s.money.positions + s.money.escrow)} home, since ${meaning(reason)}`;
  if (reason) return explain(reason);
  return s.policy.strategy === zeroAddress ? "waiting for orders from its owner or an operator" : "trading each window";
}

function stallCause(s: Status, state: State, audit: Audit): string | undefined {
  if (state !== "stalled") return s.gas.dueAt > 0n && audit.dead ? removedWarning(s.hub) : undefined;
  return s.hub.readable
    ? `the gas credit has run out; ${REASONS.low_credit.advice}`
    : "the hub cannot be read; choose another with `vane hub move`";
}

function* wakeProblems({ gas, time }: Status, audit: Audit): Generator<string> {
  if (gas.strikes > 0n) yield `the last ${count(gas.strikes, "wake")} failed or ran out of gas; \`vane settle\` does the work`;
  if (gas.dueAt === 0n) return;
  if (!audit.dead && isOverdue(gas.dueAt, time)) {
    yield `the wake due at ${when(gas.dueAt)} has not come; \`vane hub revive\` schedules it again, and \`vane settle\` brings money home`;
  }
  yield* audit.faults;
}

function* moneyProblems(s: Status, state: State, runwayDays: number): Generator<string> {
  if (s.state.halted && s.state.armed) yield explain("halted");
  const daysLeft = (s.policy.limits.endsAt - Number(s.time)) / DAY;
  if (state === "armed" && runwayDays < Math.min(HEALTH.lowRunwayDays, daysLeft)) {
    yield `the gas credit of ${coins(s.gas.credit)} lasts about ${span(runwayDays * DAY)}; ${REASONS.low_credit.advice}`;
  }
  for (const p of s.positions.filter(({ expiry }) => s.time - expiry > HEALTH.overdueAfter)) {
    const cause = meaning(reasonOf(p.trouble)) || "no wake has come for it";
    yield `${cash(p.cost + p.escrow)} is still out in market ${p.marketId}, which ended at ${when(p.expiry)} (${cause}); anyone may run \`vane settle\``;
  }
  if (s.hub.closing && state !== "idle" && (state !== "halted" || s.positions.length > 0)) yield closingWarning(s.hub);
}

/** Whether the reason is one that will not pass by itself. */
function stuck(s: Status, reason: Reason): boolean {
  if (reason === "reserve") return s.positions.length === 0;
  if (reason !== "no_market") return reason === "strategy_failed";
  return Number(s.time) - s.state.reasonSince > Math.max(HEALTH.overdueAfter, ...s.policy.series.map(({ window }) => 3 * window));
}
