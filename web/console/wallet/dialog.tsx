// The one path by which anything is signed: fill in, review, confirm.
import type { ComponentChildren } from "preact";
import { useContext, useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Address } from "viem";
import { describeError, same } from "../chain/rpc";
import { network } from "../config";
import { capital, count } from "../format";
import { Freshness } from "../ui/live";
import { Alert, Facts, Hash, Warnings } from "../ui/parts";
import { Store, useStore } from "../ui/store";
import { ConnectButton } from "./connect";
import { useAccount } from "./connection";
import { begin, discard, hide, type Plan, type Progress, proceed, progress, show } from "./progress";
import { dryRun } from "./transaction";

/** Confirm appears where Review was, so it waits this long for the second half of a double tap to pass. */
const CONFIRM_DELAY_MS = 500;

/** What was typed, by the name of each field. */
export type Typed = (name: string) => string;

export interface Operation {
  title: string;
  /** The only account that may sign it. Without one, anybody may. */
  owner?: Address;
  /** The form. With none, the dialog opens at the review. */
  fields?: ComponentChildren;
  plan: (typed: Typed, from: Address) => Promise<Plan>;
}

const opened = new Store<Operation | undefined>(undefined);
const close = () => opened.set(undefined);

/** An unfinished operation is shown in place of a new one, which might pay for the same thing again. */
const open = (operation: Operation) => (progress.get() ? show() : opened.set(operation));

export function OperationButton({ operation, label, primary }: { operation: Operation; label?: string; primary?: boolean }) {
  const { stale } = useContext(Freshness);
  return (
    <button type="button" class={primary ? "primary" : undefined} disabled={stale} onClick={() => open(operation)}>
      {label ?? operation.title}
    </button>
  );
}

/** Shows the operation that is open or unfinished. It stands outside the pages, so that none can take it away. */
export function Operations() {
  const [operation, current] = [useStore(opened), useStore(progress)];
  useEffect(() => addEventListener("hashchange", close), []);
  if (!current) return operation ? <FormDialog operation={operation} /> : null;
  if (current.visible) return <ProgressDialog {...current} />;
  return (
    <div class="notice with-action" role="status">
      <p>
        <strong>{current.title}</strong> is not finished: {current.mined.length} of {count(current.plan.steps.length, "transaction")} done
        {current.busy && ", and one is with your wallet"}.
      </p>
      <button type="button" onClick={show}>
        Show
      </button>
    </div>
  );
}

function Modal({ title, onCancel, children }: { title: string; onCancel: () => void; children: ComponentChildren }) {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    // Closing, unlike removing, gives the focus back to the button that opened it.
    return () => element?.close();
  }, []);
  return (
    <dialog ref={dialog} class="card" aria-label={title} onCancel={onCancel}>
      <h2>
        {title} <span class="muted">on {network.name}</span>
      </h2>
      {children}
    </dialog>
  );
}

function FormDialog({ operation }: { operation: Operation }) {
  const account = useAccount();
  const { title, owner } = operation;
  return (
    <Modal title={title} onCancel={close}>
      {account && (!owner || same(owner, account)) ? (
        <Form key={account} operation={operation} from={account} />
      ) : (
        <div class="stack">
          <p>
            {owner ? (
              <>
                Only <Hash value={owner} /> can do this. {account ? "Select that account in your wallet." : "Connect its wallet."}
              </>
            ) : (
              "Connect a wallet to do this."
            )}
          </p>
          <div class="actions">
            <button type="button" onClick={close}>
              Cancel
            </button>
            {!account && <ConnectButton />}
          </div>
        </div>
      )}
    </Modal>
  );
}

function Form({ operation, from }: { operation: Operation; from: Address }) {
  const form = useRef<HTMLFormElement>(null);
  const [plan, setPlan] = useState<Plan>();
  const [waiting, setWaiting] = useState(false);
  const [error, setError] = useState<string>();

  async function review() {
    setWaiting(true);
    setError(undefined);
    try {
      const fields = new FormData(form.current ?? undefined);
      const made = await operation.plan((name) => String(fields.get(name) ?? ""), from);
      if (made.steps[0]) await dryRun(from, made.steps[0]);
      setPlan(made);
      await new Promise((resume) => setTimeout(resume, CONFIRM_DELAY_MS));
    } catch (failure) {
      setError(describeError(failure));
    }
    setWaiting(false);
  }

  function submit(event: Event) {
    event.preventDefault();
    if (waiting) return;
    if (!plan) return void review();
    begin(operation.title, from, plan);
    close();
  }

  useEffect(() => void (operation.fields || review()), []);
  // The Enter that asked for the review must not also confirm it.
  useEffect(() => void (plan && form.current?.focus()), [plan]);

  return (
    <form ref={form} class="stack" tabIndex={plan && -1} onSubmit={submit}>
      <div class="fields" hidden={!operation.fields || plan !== undefined}>
        {operation.fields}
      </div>
      {plan && <Review plan={plan} />}
      <div class="stack controls">
        <Alert text={error} />
        <div class="actions">
          <button type="button" onClick={close}>
            Cancel
          </button>
          {plan && operation.fields && (
            <button type="button" onClick={() => setPlan(undefined)}>
              Back
            </button>
          )}
          <button type="submit" class="primary" disabled={waiting} onClick={ignoreDoubleClick}>
            {plan ? "Confirm in wallet" : waiting ? "Checking…" : "Review"}
          </button>
        </div>
      </div>
    </form>
  );
}

function ignoreDoubleClick(event: MouseEvent): void {
  if (event.detail > 1) event.preventDefault();
}

function ProgressDialog({ title, plan, mined, attempt, busy, error }: Progress) {
  const status = (index: number) => {
    const hash = mined[index];
    if (hash)
      return (
        <>
          <Hash value={hash} kind="tx" /> <span class="good">done</span>
        </>
      );
    if (index > mined.length) return null;
    if (attempt?.hash)
      return (
        <>
          <Hash value={attempt.hash} kind="tx" /> <span class="muted">sent…</span>
        </>
      );
    if (busy) return <span class="muted">waiting for your wallet…</span>;
    return attempt && <span class="warn">may have been signed; Continue checks before it asks again</span>;
  };
  return (
    <Modal title={title} onCancel={hide}>
      <div class="stack">
        <Review plan={plan} status={status} />
        <div class="stack controls">
          <Alert text={error} />
          <div class="actions">
            {(mined.length > 0 || attempt) && (
              <button type="button" onClick={discard}>
                Discard the rest
              </button>
            )}
            <button type="button" onClick={hide}>
              Close
            </button>
            <button type="button" class="primary" disabled={busy} onClick={proceed}>
              Continue
            </button>
          </div>
        </div>
      </div>
    </Modal>
  );
}

function Review({ plan, status }: { plan: Plan; status?: (index: number) => ComponentChildren }) {
  return (
    <>
      <Facts rows={plan.facts} />
      <Warnings texts={plan.warnings ?? []} />
      <ol class="steps" aria-label="Transactions" aria-live="polite">
        {plan.steps.map(({ purpose }, i) => (
          <li>
            {capital(purpose)} {status?.(i)}
          </li>
        ))}
      </ol>
    </>
  );
}
