// An agent's state, the reason for it and what needs its owner. The lens judges all that the chain can know. This adds
// what only a node knows, as the SDK does: the subscriptions, the gas price and the markets on offer.
import { parseEther, zeroAddress } from "viem";
import { cash, coins, count, DAY, named, seriesName, span, when } from "../format";
import { ENUMS } from "../tables.gen";
import type { Status } from "./agent";
import { includes, type Market } from "./markets";
import { explain, lastingRemedyFor, meaning, type Reason, type Remedy, reasonOf, remedyFor } from "./reasons";
import type { Audit, HubStatus } from "./subscriptions";

/** What Somnia requires an account to hold each time it subscribes. */
export const SUBSCRIBER_BALANCE = parseEther("32");
/** The warning that an owner gets before the gas credit runs out. */
const LOW_RUNWAY_DAYS = 1;

export type State = (typeof ENUMS.Phase)[number] | "unknown";

export interface Problem {
  /** As in `vane status --json`. */
  kind: string;
  message: string;
  remedy: Remedy;
  /** The key of the policy that the remedy would change, if it is one key. */
  setting?: string;
}

export interface Health {
  state: State;
  reason: Reason;
  /** What the agent is doing or why it is not, and what would change that. */
  why: string;
  remedy: Remedy;
  problems: Problem[];
}

const flagged = ({ problems }: Status, problem: (typeof ENUMS.Problem)[number]) =>
  ((problems >> BigInt(ENUMS.Problem.indexOf(problem))) & 1n) === 1n;

export function hubClosing(hub: HubStatus): Problem {
  const cause =
    hub.float < SUBSCRIBER_BALANCE
      ? `the hub's float is ${coins(hub.float)} and Somnia requires ${coins(SUBSCRIBER_BALANCE)}`
      : `a supplier has given notice, and may take back the hub's float from ${when(hub.noticeEndsAt)}`;
  return { kind: "hub_closing", message: `${cause}, so its agents open nothing`, remedy: "fund_hub" };
}

function subscriptionsRemoved(hub: HubStatus): Problem {
  const message = "the hub's subscriptions are gone from the chain, so no wake will come";
  if (hub.float >= SUBSCRIBER_BALANCE) return { kind: "removed", message, remedy: "revive_hub" };
  return { kind: "removed", message: `${message}, and its float is too low to subscribe`, remedy: "fund_hub" };
}

const silence = ({ gas }: Status): Problem => ({
  kind: "silence",
  message: `the wake due at ${when(gas.dueAt)} has not come`,
  remedy: "revive_hub",
});

const subscriptionFaults = ({ faults }: Audit) => faults.map((message): Problem => ({ kind: "subscription", message, remedy: "doctor" }));

export function diagnoseHub(hub: HubStatus, audit: Audit, agents: Status[]): Problem[] {
  const problems = hub.closing ? [hubClosing(hub)] : [];
  const [waiting] = agents.filter((s) => flagged(s, "silence")).sort((a, b) => Number(a.gas.dueAt - b.gas.dueAt));
  if (hub.working > 0n && audit.dead) problems.push(subscriptionsRemoved(hub));
  else if (waiting) problems.push(silence(waiting));
  return [...problems, ...subscriptionFaults(audit)];
}

/** `markets` are those on offer. They are needed only for an agent that has found none. */
export function diagnose(s: Status, audit: Audit, runwayDays: number, markets?: Market[]): Health {
  const stall = stallOf(s, audit);
  const health: Omit<Health, "problems"> = stall
    ? { state: "stalled", reason: stall.remedy === "add_gas" ? "low_credit" : "hub_stalled", why: stall.message, remedy: stall.remedy }
    : { state: named(ENUMS.Phase, s.phase), reason: reasonOf(s.reason), ...describe(s, markets) };
  return { ...health, problems: [...problemsOf(s, health, stall, audit, runwayDays)] };
}

/** Why nothing will wake an agent that has work. */
function stallOf(s: Status, audit: Audit): Problem | undefined {
  if (flagged(s, "hub_broken")) return { kind: "hub_broken", message: "the hub cannot be read", remedy: "move_hub" };
  if (flagged(s, "out_of_credit")) return { kind: "low_runway", message: "the gas credit has run out", remedy: "add_gas" };
  return s.gas.dueAt > 0n && audit.dead ? subscriptionsRemoved(s.hub) : undefined;
}

/** The reason for which arming would be refused, in the contract's order. */
function armingObstacle({ state, time, policy, hub, gas }: Status): Reason {
  if (state.halted) return "halted";
  if (time >= policy.limits.endsAt) return "ended";
  if (hub.closing) return "hub_closing";
  return gas.credit < gas.minCredit ? "low_credit" : "";
}

function describe(s: Status, markets?: Market[]): Pick<Health, "why" | "remedy"> {
  const reason = reasonOf(s.reason);
  const obstacle = s.state.armed ? "" : armingObstacle(s);
  const exited = !s.state.armed && s.positions.length === 0 && s.money.equity === 0n && s.gas.credit === 0n && s.money.withdrawn > 0n;
  if (exited) return { why: "it has exited, and holds nothing", remedy: "" };
  const inMarkets = cash(s.money.positions + s.money.escrow);
  if (s.state.exiting && s.positions.length > 0)
    return { why: `exiting: ${inMarkets} and the gas credit go to the owner once it has settled`, remedy: "" };
  if (named(ENUMS.Phase, s.phase) === "winding_down")
    return { why: `waiting for ${inMarkets} to settle, since ${meaning(reason)}`, remedy: remedyFor(obstacle || reason) };
  if (obstacle) return { why: `the agent is not armed, and cannot be yet, since ${meaning(obstacle)}`, remedy: remedyFor(obstacle) };
  if (reason === "no_market" && markets) {
    const open = markets.some((market) => market.expiry > s.time && s.policy.series.some((series) => includes(series, market.series)));
    if (open)
      return {
        why: "the hub has not found a market that is open; it listens for the next, and arming again offers it this one",
        remedy: "arm",
      };
    return {
      why: `no market has matched ${s.policy.series.map(seriesName).join(", ")} since ${when(s.reasonSince)}`,
      remedy: "change_policy",
    };
  }
  if (reason) return { why: explain(reason), remedy: remedyFor(reason) };
  return {
    why: s.policy.strategy === zeroAddress ? "waiting for orders from its owner or an operator" : "trading each window",
    remedy: "",
  };
}

function* problemsOf(
  s: Status,
  health: Omit<Health, "problems">,
  stall: Problem | undefined,
  audit: Audit,
  runwayDays: number,
): Generator<Problem> {
  const armed = health.state === "armed";
  if (flagged(s, "failed_wakes"))
    yield { kind: "failed_wakes", message: `the last ${count(s.gas.failedWakes, "wake")} failed or ran out of gas`, remedy: "settle" };
  if (stall) yield stall;
  else if (flagged(s, "silence")) yield silence(s);
  if (s.gas.dueAt > 0n) yield* subscriptionFaults(audit);
  if (flagged(s, "halted")) yield { kind: "halted", message: explain("halted"), remedy: "resume" };
  if (armed && runwayDays < Math.min(LOW_RUNWAY_DAYS, daysLeft(s))) {
    yield {
      kind: "low_runway",
      message: `the gas credit of ${coins(s.gas.credit)} lasts about ${span(runwayDays * DAY)}`,
      remedy: "add_gas",
    };
  }
  for (const { cost, escrow, marketId, expiry, trouble } of s.positions.filter(({ overdue }) => overdue)) {
    const cause = meaning(reasonOf(trouble)) || "no wake has come for it";
    yield {
      kind: "overdue",
      message: `${cash(cost + escrow)} is still in market ${marketId}, which ended at ${when(expiry)} (${cause})`,
      remedy: "settle",
    };
  }
  if (flagged(s, "hub_closing")) yield hubClosing(s.hub);
  if (armed && flagged(s, "not_trading")) yield notTrading(s, health);
  const end = when(s.policy.limits.endsAt);
  if (flagged(s, "ending"))
    yield { kind: "ending", message: `the policy ends at ${end}, in ${span(daysLeft(s) * DAY)}`, remedy: "extend_policy" };
  if (flagged(s, "ended"))
    yield { kind: "ended", message: `the policy ended at ${end}, and the agent is still armed but opens nothing`, remedy: "extend_policy" };
}

function notTrading({ state, reasonSince }: Status, { reason, why, remedy }: Omit<Health, "problems">): Problem {
  if (reason === "no_market") return { kind: "not_trading", message: why, remedy };
  const since = Math.min(state.blockedSince || Number.POSITIVE_INFINITY, Number(reasonSince));
  return {
    kind: "not_trading",
    message: `it has been kept from trading since ${when(since)}: ${meaning(reason)}`,
    ...lastingRemedyFor(reason),
  };
}

export const daysLeft = ({ policy, time }: Status) => Math.max(policy.limits.endsAt - Number(time), 0) / DAY;

const PAUSES: Reason[] = ["gas_limit", "low_credit", "hub_closing", "daily_loss", "drawdown", "reserve", "no_market", "wide_spread"];

/** The limit or shortage that keeps an armed agent from trading for now, if there is one. */
export const pausedBy = ({ state, reason }: Health) => (state === "armed" && PAUSES.includes(reason) ? reason : undefined);
