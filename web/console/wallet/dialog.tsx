// The one path by which anything is signed: fill in, review, confirm.
import type { ComponentChildren } from "preact";
import { useContext, useEffect, useRef, useState } from "preact/hooks";
import type { Address, Hex } from "viem";
import { describeError } from "../chain/rpc";
import { network } from "../config";
import { capital } from "../format";
import { Freshness, refresh } from "../ui/live";
import { Facts, Hash, Problems, Sentence } from "../ui/parts";
import type { Plan, Typed } from "./plans";
import { gasFor, send } from "./wallet";

interface Operation {
  title: string;
  owner: Address;
  plan: (typed: Typed) => Promise<Plan>;
  /** The form's fields. With none, the dialog opens at the review. */
  children?: ComponentChildren;
}

/** A button that opens an operation. The dialog outlasts the button, which the operation's own success may hide. */
export function Action({ primary, hidden, ...operation }: Operation & { primary?: boolean; hidden?: boolean }) {
  const [open, setOpen] = useState(false);
  const { stale } = useContext(Freshness);
  return (
    <>
      <button type="button" class={primary ? "primary" : undefined} hidden={hidden} disabled={stale} onClick={() => setOpen(true)}>
        {operation.title}
      </button>
      {open && <Dialog {...operation} onClose={() => setOpen(false)} />}
    </>
  );
}

function Dialog({ title, owner, plan: makePlan, children, onClose }: Operation & { onClose: () => void }) {
  const dialog = useRef<HTMLDialogElement>(null);
  const form = useRef<HTMLFormElement>(null);
  const [plan, setPlan] = useState<Plan>();
  const [hashes, setHashes] = useState<Hex[]>([]);
  const [done, setDone] = useState(0);
  const [busy, setBusy] = useState(false);
  const [error, setError] = useState<string>();
  // A step that was sent and did not succeed may yet be mined, so it is never offered again.
  const spent = hashes.length > done;

  async function attempt(work: () => Promise<void>) {
    setBusy(true);
    setError(undefined);
    await work().catch((failure) => setError(describeError(failure)));
    setBusy(false);
  }

  async function review() {
    const fields = new FormData(form.current ?? undefined);
    const made = await makePlan((name) => String(fields.get(name) ?? ""));
    if (made.steps[0]) await gasFor(owner, made.steps[0]);
    setPlan(made);
  }

  async function confirm({ steps, next }: Plan) {
    for (const step of steps.slice(done)) {
      await send(owner, step, (hash) => setHashes((sent) => [...sent, hash]));
      setDone((n) => n + 1);
      refresh();
    }
    dialog.current?.close();
    if (next) location.hash = next;
  }

  function submit(event: Event) {
    event.preventDefault();
    if (!busy && !spent) void attempt(plan ? () => confirm(plan) : review);
  }

  useEffect(() => {
    dialog.current?.showModal();
    if (!children) void attempt(review);
  }, []);
  // The Enter that asked for the review must not also confirm it.
  useEffect(() => void (plan && dialog.current?.querySelector("h2")?.focus()), [plan]);

  return (
    <dialog ref={dialog} class="card" aria-label={title} onClose={onClose} onCancel={(event) => busy && plan && event.preventDefault()}>
      <form ref={form} class="stack" onSubmit={submit}>
        <h2 tabIndex={plan && -1}>
          {title} <span class="muted">on {network.name}</span>
        </h2>
        <div class="fields" hidden={!children || plan !== undefined}>
          {children}
        </div>
        {plan && (
          <>
            <Facts rows={plan.facts} />
            <Problems problems={plan.warnings?.filter((warning) => warning !== false) ?? []} />
            <ol class="steps" aria-label="Transactions" aria-live="polite">
              {plan.steps.map(({ purpose }, i) => (
                <li>
                  {capital(purpose)} {hashes[i] && <Hash value={hashes[i]} kind="tx" />}{" "}
                  {i < done ? (
                    <span class="good">done</span>
                  ) : (
                    i === done && busy && <span class="muted">{spent ? "sent…" : "waiting for your wallet…"}</span>
                  )}
                </li>
              ))}
            </ol>
          </>
        )}
        {error && (
          <p class="notice alarm" role="alert">
            <Sentence text={error} />
          </p>
        )}
        <div class="actions">
          <button type="button" disabled={busy && plan !== undefined} onClick={() => dialog.current?.close()}>
            {hashes.length > 0 ? "Close" : "Cancel"}
          </button>
          {plan && children && hashes.length === 0 && (
            <button type="button" disabled={busy} onClick={() => setPlan(undefined)}>
              Back
            </button>
          )}
          <button type="submit" class="primary" disabled={busy || spent}>
            {plan ? "Confirm in wallet" : busy ? "Checking…" : "Review"}
          </button>
        </div>
      </form>
    </dialog>
  );
}

/** A text field that keeps what is typed while the page refreshes around it. */
export function Field({
  label,
  name,
  initial,
  hint,
  text,
}: {
  label: string;
  name: string;
  initial?: string;
  hint?: string;
  text?: boolean;
}) {
  return (
    <label>
      {label}
      <input
        name={name}
        defaultValue={initial}
        placeholder={hint}
        inputMode={text ? "text" : "decimal"}
        autocomplete="off"
        spellcheck={false}
      />
    </label>
  );
}
