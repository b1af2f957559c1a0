// The small pieces that pages are made of. Text is only ever given to Preact as a child, so it stays text.
import type { ComponentChildren } from "preact";
import { useContext, useEffect } from "preact/hooks";
import { type Health, pausedBy, type State } from "../chain/health";
import { network } from "../config";
import { capital, short, signedCash, span, words } from "../format";
import { Freshness } from "./live";

interface Parent {
  children?: ComponentChildren;
}

export type Tone = "good" | "bad" | "warn" | "muted" | "accent";

export function Card({ title, aside, children }: Parent & { title: string; aside?: ComponentChildren }) {
  return (
    <section class="card" aria-label={title} tabIndex={-1}>
      <header>
        <h2>{title}</h2>
        {aside && <div class="muted aside">{aside}</div>}
      </header>
      {children}
    </section>
  );
}

/** Scrolls to the card with a title, and moves the keyboard's focus there. It says whether the page has the card. */
export function showCard(title: string): boolean {
  const card = document.querySelector<HTMLElement>(`.card[aria-label="${title}"]`);
  card?.focus({ preventScroll: true });
  card?.scrollIntoView();
  return card !== null;
}

/** A page's title, with what describes it below and its buttons beside it. */
export function Heading({
  title,
  badge,
  actions,
  children,
}: Parent & { title: string; badge?: ComponentChildren; actions?: ComponentChildren }) {
  useEffect(() => {
    document.title = `${title} · Vane`;
  }, [title]);
  return (
    <header class="heading">
      <div>
        <div class="title">
          <h1>{title}</h1>
          {badge}
        </div>
        {children}
      </div>
      {actions && <div class="actions">{actions}</div>}
    </header>
  );
}

export function Empty({ title, children }: Parent & { title: string }) {
  return (
    <section class="card empty">
      <h2>{title}</h2>
      <div class="muted">{children}</div>
    </section>
  );
}

/** One of a <dl class="figures">. */
export function Figure({ label, note, children }: Parent & { label: string; note?: ComponentChildren }) {
  return (
    <div data-label={label}>
      <dt>{label}</dt>
      <dd>{children}</dd>
      {note && <dd class="muted">{note}</dd>}
    </div>
  );
}

/** A heading that starts with # is that of a column of numbers. On a phone each row becomes a block. */
export function Table({ headings, rows, empty }: { headings: string[]; rows: ComponentChildren[][]; empty: string }) {
  if (rows.length === 0) return <p class="muted">{empty}</p>;
  const columns = headings.map((text) => ({ label: text.replace("#", ""), class: text.startsWith("#") ? "number" : undefined }));
  return (
    <table class={headings.length > 3 ? "stacking" : undefined}>
      <thead>
        <tr>
          {columns.map((column) => (
            <th scope="col" class={column.class}>
              {column.label}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <tr>
            {row.map((cell, i) => (
              <td class={columns[i]?.class} data-label={columns[i]?.label}>
                <div>{cell}</div>
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export const Pill = ({ tone, children }: Parent & { tone: Tone }) => <span class={`pill ${tone}`}>{children}</span>;

const STATE_TONES: Record<State, Tone> = {
  armed: "good",
  idle: "muted",
  winding_down: "accent",
  halted: "bad",
  stalled: "bad",
  unknown: "warn",
};

export function StatePill({ health }: { health: Health }) {
  const { state, problems } = health;
  if (useContext(Freshness).stale) return <Pill tone="muted">Unknown, was {words(state).toLowerCase()}</Pill>;
  const tone = STATE_TONES[state];
  if (problems.length > 0 && tone !== "bad") return <Pill tone="warn">{words(state)}, needs attention</Pill>;
  return pausedBy(health) ? <Pill tone="warn">Armed, paused</Pill> : <Pill tone={tone}>{words(state)}</Pill>;
}

/** One of the page's own sentences, in which commands stand between backticks. */
export function Sentence({ text }: { text: string }) {
  return (
    <>
      {capital(text)
        .split("`")
        .map((part, i) => (i % 2 === 1 ? <code>{part}</code> : part))}
      .
    </>
  );
}

export function Warnings({ texts }: { texts: (string | false)[] }) {
  const shown = texts.filter((text) => text !== false);
  if (shown.length === 0) return null;
  return (
    <div class="notice problems">
      {shown.map((text) => (
        <p>
          <Sentence text={text} />
        </p>
      ))}
    </div>
  );
}

export function Alert({ text }: { text?: string }) {
  return text ? (
    <p class="notice alarm" role="alert">
      <Sentence text={text} />
    </p>
  ) : null;
}

export const Unreadable = () => <span class="warn">unreadable</span>;

export function Signed({ amount }: { amount: bigint }) {
  return <span class={amount > 0n ? "good" : amount < 0n ? "bad" : undefined}>{signedCash(amount)}</span>;
}

/** An address or a transaction, which links to the chain's explorer if it has one. */
export function Hash({ value, kind = "address", full }: { value: string; kind?: "address" | "tx"; full?: boolean }) {
  const text = (
    <span class="hash" title={value}>
      {full ? value : short(value)}
    </span>
  );
  return network.explorer ? (
    <a href={`${network.explorer}/${kind}/${value}`} target="_blank" rel="noreferrer">
      {text}
    </a>
  ) : (
    text
  );
}

/** The time left by the chain's clock. `past` is shown once there is none. */
export function Countdown({ until, past }: { until: bigint | number; past: string }) {
  const { stale, now } = useContext(Freshness);
  const left = Number(until) - now;
  return <>{stale ? "unknown" : left > 0 ? span(Math.ceil(left)) : past}</>;
}

export function Meter({ label, share, tone, children }: Parent & { label: string; share: number; tone?: Tone }) {
  return (
    <label class="meter" data-label={label}>
      <span>{label}</span>
      <span class="muted">{children}</span>
      <progress class={tone ?? (share >= 0.9 ? "warn" : "accent")} value={Math.min(Math.max(share || 0, 0), 1)} />
    </label>
  );
}

/** Labelled values in two columns. */
export function Facts({ rows }: { rows: (readonly [string, ComponentChildren])[] }) {
  return (
    <dl class="facts">
      {rows.map(([label, value]) => (
        <div data-label={label}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
