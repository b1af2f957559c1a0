// The operators that trade an agent against bonds. Names, types and questions are anybody's text.
import type { Address } from "viem";
import { readAgent } from "../chain/agent";
import { type Action, type Bonds, type Published, RECENT, readBonds } from "../chain/bonds";
import { same } from "../chain/rpc";
import { capital, cash, contracts, count, named, printable, short, span, unpad, when, whole } from "../format";
import { ENUMS } from "../tables.gen";
import { Live } from "../ui/frame";
import { Card, Countdown, Empty, Facts, Figure, Hash, Pill, Table, type Tone, Warnings } from "../ui/parts";
import { AgentHeading } from "./agent";

const ANSWERS = ["yes", "no"];
const NO_CAP = 2n ** 96n - 1n;
const VERDICT_TONES: Record<string, Tone> = { success: "good", failed: "warn", malicious: "bad", "": "accent" };

export function BondsPage({ address }: { address: Address }) {
  const load = async () => {
    const agent = await readAgent(address);
    return { agent, bonds: await readBonds(agent.status) };
  };
  return (
    <Live load={load}>
      {({ agent, bonds }) => (
        <>
          <AgentHeading agent={agent} tab="bonds" />
          {bonds ? (
            <Overview bonds={bonds} now={Number(agent.status.time)} />
          ) : (
            <Empty title="No bonds">
              Its owner has published no bond terms. That takes <code>vane bond publish</code>.
            </Empty>
          )}
        </>
      )}
    </Live>
  );
}

function Overview({ bonds: { published: all, appointed, owed }, now }: { bonds: Bonds; now: number }) {
  const identities = all.flatMap((published) => published.identities);
  const total = (field: "amount" | "held" | "forfeited") => cash(identities.reduce((n, { bond }) => n + bond[field], 0n));
  const operators = new Set(identities.filter(({ bond }) => bond.amount > 0n).map(({ bond }) => bond.operator));
  const problems = [
    !appointed && "the bonds contract is not an operator of this agent, so bonded orders fail",
    owed > 0n && `${cash(owed)} of forfeits has not reached the agent; anyone may run \`vane bond repay\``,
  ];
  return (
    <>
      <Warnings texts={problems} />
      <dl class="figures">
        <Figure label="Bonded" note={`by ${count(operators.size, "operator")}`}>
          {total("amount")}
        </Figure>
        <Figure label="Held" note="against open actions">
          {total("held")}
        </Figure>
        <Figure label="Open actions" note={`of ${whole(all.reduce((n, { actionCount }) => n + actionCount, 0n))} in all`}>
          {whole(all.flatMap(({ open }) => open).length)}
        </Figure>
        <Figure label="Forfeited" note="under all terms">
          {total("forfeited")}
        </Figure>
      </dl>
      {all
        .filter((published) => !published.replaced || published.identities.length > 0)
        .map((published) => (
          <>
            {all.length > 1 && (
              <h2 class="divider">
                Terms {`${published.id}`}, {published.replaced ? "replaced" : "in force"}
              </h2>
            )}
            <UnderTerms published={published} now={now} />
          </>
        ))}
    </>
  );
}

function UnderTerms({ published, now }: { published: Published; now: number }) {
  const settled = published.recent.filter(({ action }) => action.verdict !== 0);
  return (
    <>
      <Card title="Identities">
        <Identities published={published} now={now} />
      </Card>
      <Card title="Pending votes">
        <Table
          headings={["Action", "Operator", "What", "Votes", "Review ends in", "#Holds"]}
          rows={published.open.map((view) => [
            ...describe(view, published),
            <Votes view={view} resolvers={published.terms.resolvers} />,
            view.due === 0 ? (
              <Countdown until={view.action.reviewEndsAt} past="ended" />
            ) : (
              `due to settle as ${named(ENUMS.Verdict, view.due)}`
            ),
            cash(view.hold),
          ])}
          empty="No action is open."
        />
      </Card>
      <Card title="Settled actions" aside={published.actionCount > RECENT && `among the newest ${RECENT}`}>
        <Table
          headings={["Action", "Operator", "What", "Verdict", "#Exposure", "#Forfeited"]}
          rows={settled.map((view) => {
            const verdict = named(ENUMS.Verdict, view.action.verdict);
            const pill = <Pill tone={VERDICT_TONES[verdict] ?? "muted"}>{capital(verdict)}</Pill>;
            return [...describe(view, published), pill, cash(view.action.exposure), cash(view.action.forfeited)];
          })}
          empty="None has been settled."
        />
      </Card>
      <Card title="Questions">
        <Questions published={published} now={now} />
      </Card>
      <Terms published={published} />
    </>
  );
}

function Identities({ published, now }: { published: Published; now: number }) {
  const rows = published.identities.map(({ bond, tier, score, free }) => {
    const stored = named(ENUMS.BondStatus, bond.status);
    const status = bond.banned ? "banned" : stored === "active" && bond.expiresAt <= now ? "expired" : stored;
    return [
      <>
        <bdi>{unpad(bond.name)}</bdi>{" "}
        <span class="muted">
          <Hash value={bond.operator} />
        </span>
      </>,
      <Pill tone={status === "active" ? "good" : status === "banned" || status === "slashed" ? "bad" : "muted"}>{capital(status)}</Pill>,
      `${bond.successes} succeeded, ${bond.failures} failed, ${bond.malicious} malicious`,
      `${tier}`,
      whole(score),
      cash(bond.amount),
      cash(free),
    ];
  });
  return (
    <Table
      headings={["Operator", "Status", "Record", "#Tier", "#Score", "#Bond", "#Free"]}
      rows={rows}
      empty="The owner has admitted nobody."
    />
  );
}

/** The cells that say which action it is, whose, and what it did. */
function describe({ id, operator, action: a }: Action, { identities }: Published) {
  const name = identities.map(({ bond }) => (same(bond.operator, operator) ? unpad(bond.name) : "")).join("");
  const op = named(ENUMS.Op, a.op);
  const what = {
    order: `${capital(op)} ${contracts(a.quantity)} ${op === "buy" || op === "sell" ? capital(named(ENUMS.Side, a.side)) : "sets"} for ${cash(a.cash)} in market ${a.subject}`,
    declared: (
      <>
        Declared{" "}
        <q>
          <bdi>{printable(a.actionType)}</bdi>
        </q>
      </>
    ),
    position: `${capital(named(ANSWERS, a.side))} on question ${a.subject}`,
    unknown: "An action that this release does not know",
  };
  return [`${id}`, <bdi title={operator}>{name || short(operator)}</bdi>, what[named(ENUMS.Kind, a.kind)]];
}

function Votes({ view: { action }, resolvers }: { view: Action; resolvers: readonly Address[] }) {
  if (named(ENUMS.Kind, action.kind) === "position") return <span class="muted">decided by its question</span>;
  const cast = Object.entries({ success: action.successVotes, failed: action.failedVotes, malicious: action.maliciousVotes }).flatMap(
    ([verdict, bits]) =>
      resolvers
        .filter((_, i) => (bits >> i) & 1)
        .map((resolver) => (
          <div>
            <span class={VERDICT_TONES[verdict]}>{verdict}</span> by <Hash value={resolver} />
          </div>
        )),
  );
  return cast.length > 0 ? cast : <span class="muted">none yet</span>;
}

function Questions({ published, now }: { published: Published; now: number }) {
  const rows = published.questions.map((q) => [
    `${q.id}`,
    <bdi>{printable(q.text)}</bdi>,
    q.answered
      ? `answered ${named(ANSWERS, q.answer)}`
      : now < q.deadline
        ? `open until ${when(q.deadline)}`
        : now < q.answerBy
          ? "awaiting its answer"
          : "lapsed unanswered",
    cash(q.exposure[0]),
    cash(q.exposure[1]),
  ]);
  return <Table headings={["Id", "Question", "Stage", "#On yes", "#On no"]} rows={rows} empty="None has been asked." />;
}

function Terms({ published: { terms, id, contract } }: { published: Published }) {
  const tiers = terms.tiers.map(({ cap, successes, resolvers }, i) => [
    `${i + 1}`,
    successes === 0 ? "admission" : `${count(successes, "qualifying action")}, judged by ${count(resolvers, "resolver")}`,
    cap === NO_CAP ? "no cap" : cash(cap),
  ]);
  return (
    <div class="columns">
      <Card title="Tiers">
        <Table headings={["Tier", "Needs", "#Largest bond"]} rows={tiers} empty="" />
      </Card>
      <Card title="Terms" aside={`number ${id}`}>
        <Facts
          rows={[
            [
              "Resolvers",
              terms.resolvers.map((resolver) => (
                <div>
                  <Hash value={resolver} />
                </div>
              )),
            ],
            ["Review period", span(terms.reviewPeriod)],
            ["A declaration that nobody judges", terms.slashUnjudged ? "is slashed" : "is released"],
            ["Least exposure that qualifies", cash(terms.qualifyingExposure)],
            ["Contract", <Hash value={contract} />],
          ]}
        />
      </Card>
    </div>
  );
}
