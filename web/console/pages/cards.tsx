// The cards of an agent's page, each for one part of its status.

import type { ComponentChildren } from "preact";
import { useContext } from "preact/hooks";
import type { Agent, Status } from "../chain/agent";
import { daysLeft } from "../chain/health";
import { meaning, reasonOf } from "../chain/reasons";
import { assetPrice, capital, cash, coins, contracts, named, PAR, price, seriesName, short, span, when } from "../format";
import { useIsOwner } from "../operations/buttons";
import { settle } from "../operations/lifecycle";
import { withdrawTokens } from "../operations/money";
import { appointOperator, removeOperator } from "../operations/operators";
import { describeRule } from "../policy/rules";
import { ENUMS } from "../tables.gen";
import { Freshness } from "../ui/live";
import { Card, Countdown, Facts, Hash, Meter, Table, type Tone, Unreadable } from "../ui/parts";
import { OperationButton } from "../wallet/dialog";

/** A feed price older than this, in seconds, is marked with its age. */
const OLD_PRICE = 60;

export function Window({ status, index }: { status: Status; index: number }) {
  const { now } = useContext(Freshness);
  const series = status.policy.series[index];
  const w = status.windows[index];
  if (!series || !w) return null;
  const title = `${seriesName(series)} window`;
  const age = Number(status.time - w.spotAtMs / 1000n);
  const spot =
    w.spot === 0n ? (
      <Unreadable />
    ) : (
      <>
        {assetPrice(w.spot)}
        {age > OLD_PRICE && <span class="warn"> ({span(age)} old)</span>}
      </>
    );
  if (w.marketId === 0n) {
    const between = status.time - w.expiry < series.window && status.gas.dueAt > 0n;
    const idle = between
      ? "The last window has ended. The hub finds the next when it wakes."
      : "The hub knows no open market. It searches only when an agent wants to trade.";
    const why = w.listening ? "The hub is listening for the next market." : idle;
    return (
      <Card title={title}>
        <p class="muted">{status.hub.readable ? why : "The hub cannot be read."}</p>
        <Facts rows={[["Price", spot]]} />
      </Card>
    );
  }
  // The lens gives zeros both for an empty book and, with no time for the price, for one that it could not read.
  const level = (up: bigint, shown: bigint) => (up > 0n ? price(shown) : w.spotAtMs === 0n ? <Unreadable /> : "none");
  const lead =
    w.spot >= w.line ? (
      <span class="good">Up by {assetPrice(w.spot - w.line)}</span>
    ) : (
      <span class="bad">Down by {assetPrice(w.line - w.spot)}</span>
    );
  const leading = w.spot > 0n && w.line > 0n && age <= OLD_PRICE ? [["Leading", lead] as const] : [];
  return (
    <Card title={title} aside={`market ${w.marketId}`}>
      <Meter label="Time left" share={(Number(w.expiry) - now) / series.window} tone="accent">
        <Countdown until={w.expiry} past="ended" />
      </Meter>
      <Facts rows={[["Line", w.line === 0n ? "not published" : assetPrice(w.line)], ["Price", spot], ...leading]} />
      <Table
        headings={["Order book", "#Bid", "#Ask"]}
        rows={[
          ["Up", level(w.bid, w.bid), level(w.ask, w.ask)],
          ["Down", level(w.ask, PAR - w.ask), level(w.bid, PAR - w.bid)],
        ]}
        empty=""
      />
    </Card>
  );
}

export function Positions({ status }: { status: Status }) {
  const ended = status.positions.filter(({ expiry }) => expiry <= status.time);
  const unpaid = ended.find(({ overdue, trouble }) => overdue && trouble !== 0);
  const rows = status.positions.map((p): ComponentChildren[] => {
    const open = p.expiry > status.time;
    const holdings = [
      ...p.held.flatMap((held, side) => (held > 0n ? `${contracts(held)} ${capital(named(ENUMS.Side, side))}` : [])),
      ...p.orders
        .filter((o) => o.live)
        .map(
          (o) =>
            `${o.selling ? "offer of" : "bid for"} ${contracts(o.remaining)} ${capital(named(ENUMS.Side, o.side))} at ${price(o.price)}`,
        ),
    ];
    return [
      `${p.marketId}`,
      holdings.map((text) => <div>{text}</div>),
      open ? <Countdown until={p.expiry} past="ended" /> : meaning(reasonOf(p.trouble)) || "ended",
      cash(p.escrow),
      cash(p.cost),
      !p.valued ? <Unreadable /> : open || p.resolved ? cash(p.value) : "no result yet",
    ];
  });
  return (
    <Card
      title="Positions"
      aside={
        <>
          {ended.length > 0 && <OperationButton operation={settle(status)} />}
          {unpaid && <OperationButton operation={withdrawTokens(status, unpaid)} />}
        </>
      }
    >
      <Table headings={["Market", "Holds", "Ends in", "#In orders", "#At cost", "#At market"]} rows={rows} empty="Nothing is open." />
    </Card>
  );
}

export function Rules({ agent: { source, status } }: { agent: Agent }) {
  if (!source) return null;
  const numbers = Object.entries(source.params).map(([name, value]) => `${name} = ${value}`);
  const rows = source.rules.map((rule, i) => {
    const acted = status.policy.series.filter((_, series) => ((status.windows[series]?.acted ?? 0n) >> BigInt(i + 1)) & 1n);
    return [
      `${i + 1}`,
      <code>{describeRule(rule)}</code>,
      acted.length > 0 ? <span class="good">yes, in {acted.map(seriesName).join(", ")}</span> : "not yet",
    ];
  });
  return (
    <Card title="Rules" aside={numbers.join(", ")}>
      <Table headings={["No.", "Rule", "#Acted this window"]} rows={rows} empty="" />
    </Card>
  );
}

export function Limits({ status }: { status: Status }) {
  const {
    policy: { limits, series },
    usage,
    hub,
  } = status;
  const used = (label: string, amount: bigint, limit: bigint, write = cash, tone?: Tone) => (
    <Meter label={label} share={Number(amount) / Number(limit)} tone={tone}>
      {write(amount).split(" ")[0]} of {write(limit)}
    </Meter>
  );
  return (
    <Card title="Limits" aside="what is open counts as lost">
      {series.map((one, i) => used(`This ${seriesName(one)} window`, status.windows[i]?.used ?? 0n, limits.perWindow, cash, "accent"))}
      {used("Daily loss", usage.dailyLoss, limits.dailyLoss)}
      {used("Drawdown", usage.drawdown, limits.drawdown)}
      {used("Open markets", BigInt(status.state.openCount), BigInt(limits.maxOpen), String)}
      {hub.readable ? used("Gas today", usage.gasToday, limits.gasPerDay, coins) : <Facts rows={[["Gas today", <Unreadable />]]} />}
      <Facts
        rows={[
          ["Pays at most", price(limits.maxPrice)],
          ["Sells for at least", price(limits.minSalePrice)],
          ["Widest spread", price(limits.maxSpread)],
          ["Reserve", cash(limits.reserve)],
          ["Cooldown", span(limits.cooldown)],
          ["Entries end", when(limits.endsAt)],
        ]}
      />
    </Card>
  );
}

export function Accounts({ agent }: { agent: Agent }) {
  const { money, gas, hub } = agent.status;

  return (
    <Card title="Accounts">
      <Facts
        rows={[
          ["Cash", cash(money.cash)],
          ["Deposited", cash(money.deposited)],
          ["Withdrawn", cash(money.withdrawn)],
          ["Unsolicited transfers", cash(money.gifts)],
          ["Gas spent", hub.readable ? coins(gas.spent) : <Unreadable />],
          ["Gas a day, estimated", coins(agent.estimate.perDay)],
          ["Credit lasts to the end", !hub.readable ? <Unreadable /> : agent.runwayDays >= daysLeft(agent.status) ? "yes" : "no"],
          [
            "Hub",
            <a class="hash" href={`#/hub/${hub.hub}`}>
              {short(hub.hub)}
            </a>,
          ],
        ]}
      />
    </Card>
  );
}

export function Operators({ status }: { status: Status }) {
  const isOwner = useIsOwner(status.state.owner);
  return (
    <Card title="Operators" aside={isOwner && <OperationButton operation={appointOperator(status)} label="Appoint" />}>
      {status.operators.length === 0 && <p class="muted">None. Only the strategy and the owner trade.</p>}
      {status.operators.map((operator) => (
        <div class="with-action">
          <Hash value={operator} />
          {isOwner && <OperationButton operation={removeOperator(status, operator)} label="Remove" />}
        </div>
      ))}
    </Card>
  );
}
