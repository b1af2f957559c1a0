// Problems, each with the button that mends it.
import type { Agent } from "../chain/agent";
import { creditFor, roundUp } from "../chain/estimate";
import { daysLeft, type Problem } from "../chain/health";
import type { Remedy } from "../chain/reasons";
import type { HubStatus } from "../chain/subscriptions";
import { deployment } from "../config";
import { coins, exactCash, max, min } from "../format";
import { Sentence, showCard } from "../ui/parts";
import { type Operation, OperationButton } from "../wallet/dialog";
import { fundHub, moveHub, reviveHub } from "./hub";
import { arm, resume, settle } from "./lifecycle";
import { fund } from "./money";
import { editPolicy, extendPolicy } from "./policy";

/** A top-up is suggested for this long, or until the policy ends if that is sooner. */
const TOP_UP_DAYS = 7;

type Button = { label?: string; operation: Operation };

function addGas({ status, estimate }: Agent): Button {
  const wanted = max(creditFor(estimate, Math.min(TOP_UP_DAYS, daysLeft(status))), status.gas.minCredit);
  const gas = roundUp(max(wanted - status.gas.credit, 1n));
  return { label: `Add ${coins(gas)}`, operation: fund(status, { gas }) };
}

/** Enough to lose all that one day allows. */
function addCash({ status }: Agent): Button {
  const { reserve, dailyLoss, drawdown, perWindow } = status.policy.limits;
  const token = 10n ** BigInt(deployment.decimals);
  const cash = roundUp(max(reserve + min(dailyLoss, drawdown) - status.money.cash, perWindow), token);
  return { label: `Add ${exactCash(cash)}`, operation: fund(status, { cash }) };
}

const FOR_HUB: Partial<Record<Remedy, (hub: HubStatus) => Operation>> = { fund_hub: fundHub, revive_hub: reviveHub };

const FOR_AGENT: Partial<Record<Remedy, (agent: Agent, setting?: string) => Button>> = {
  add_cash: addCash,
  add_gas: addGas,
  arm: ({ status }) => ({ operation: arm(status) }),
  change_policy: ({ status }, setting) => ({ operation: editPolicy(status), label: setting ? `Change ${setting}` : undefined }),
  list_markets: ({ status }) => ({ operation: editPolicy(status), label: "Change market" }),
  change_strategy: ({ status }) => ({ operation: editPolicy(status), label: "Change strategy" }),
  extend_policy: ({ status }) => ({ operation: extendPolicy(status), label: "Extend" }),
  fund_hub: ({ status }) => ({ operation: moveHub(status) }),
  move_hub: ({ status }) => ({ operation: moveHub(status) }),
  resume: ({ status }) => ({ operation: resume(status) }),
  settle: ({ status }) => ({ operation: settle(status) }),
};

/** The card that shows what the command would. The doctor is asked about subscriptions, or why an agent passes its windows. */
function cardFor(remedy: Remedy, kind?: Problem["kind"]): string | undefined {
  if (remedy === "doctor") return kind === "not_trading" ? "Timeline" : "Subscriptions";
  return remedy === "show_history" ? "Timeline" : undefined;
}

type RemedyProps = { remedy: Remedy; kind?: Problem["kind"]; setting?: string; hub: HubStatus; agent?: Agent };

export function RemedyButtons({ remedy, kind, setting, hub, agent }: RemedyProps) {
  const [forHub, forAgent, card] = [FOR_HUB[remedy]?.(hub), agent && FOR_AGENT[remedy]?.(agent, setting), cardFor(remedy, kind)];
  if (!forHub && !forAgent && !card) return null;
  return (
    <span class="actions">
      {forHub && <OperationButton operation={forHub} />}
      {forAgent && <OperationButton {...forAgent} />}
      {card && (
        <button type="button" onClick={() => showCard(card) || location.assign(`#/agent/${agent?.status.agent}`)}>
          See {card.toLowerCase()}
        </button>
      )}
    </span>
  );
}

export function Problems({ problems, hub, agent }: { problems: Problem[]; hub: HubStatus; agent?: Agent }) {
  if (problems.length === 0) return null;
  return (
    <div class="notice problems">
      {problems.map(({ kind, message, remedy, setting }) => (
        <div class="with-action">
          <p>
            <Sentence text={message} />
          </p>
          <RemedyButtons remedy={remedy} kind={kind} setting={setting} hub={hub} agent={agent} />
        </div>
      ))}
    </div>
  );
}
