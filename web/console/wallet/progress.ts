// Sends an operation's transactions in order. Its progress outlives the dialog, a change of page or account, and a
// reload, so that going on never repeats a transaction.
import { type Address, type Hex, toHex } from "viem";
import { describeError } from "../chain/rpc";
import { network } from "../config";
import { refresh } from "../ui/live";
import { Store } from "../ui/store";
import { Declined, requireAccount, signAndSend, switchToNetwork } from "./connection";
import { type Attempt, dryRun, findSent, NotCarriedOut, newAttempt, type Step, waitUntilMined } from "./transaction";

export type Fact = readonly [label: string, value: string];

/** What an operation will do, worked out and shown before anything is signed. */
export interface Plan {
  facts: Fact[];
  warnings?: (string | false)[];
  steps: Step[];
  /** The page to go to afterwards. */
  next?: string;
}

export interface Progress {
  /** Tells one operation from the next. */
  id: number;
  title: string;
  from: Address;
  plan: Plan;
  /** The transaction of each step that is done. */
  mined: Hex[];
  /** The next step, if the wallet may have signed it. */
  attempt?: Attempt;
  busy: boolean;
  /** Whether the dialog shows it. The wallet is asked for nothing more while it is hidden. */
  visible: boolean;
  error?: string;
}

const STORAGE_KEY = `vane.progress.${network.chain_id}`;

/** A browser may forbid storage. The progress is then lost only on a reload. */
function withStorage<Result>(use: (storage: Storage) => Result): Result | undefined {
  try {
    return use(sessionStorage);
  } catch {
    return undefined;
  }
}

const hasBegun = ({ mined, attempt }: Progress) => mined.length > 0 || attempt !== undefined;

const saved = withStorage((storage): Progress | null => JSON.parse(storage.getItem(STORAGE_KEY) ?? "null"));

/** The one operation that is confirmed and not finished. */
export const progress = new Store<Progress | undefined>(saved && hasBegun(saved) ? { ...saved, busy: false, visible: false } : undefined);
progress.subscribe(() => withStorage((storage) => storage.setItem(STORAGE_KEY, JSON.stringify(progress.get() ?? null))));

export function begin(title: string, from: Address, plan: Plan): void {
  progress.set({ id: Date.now(), title, from, plan, mined: [], busy: false, visible: true });
  void proceed();
}

export function show(): void {
  const current = progress.get();
  if (current) progress.set({ ...current, visible: true });
}

export function hide(): void {
  const current = progress.get();
  progress.set(current && hasBegun(current) ? { ...current, visible: false } : undefined);
}

export const discard = () => progress.set(undefined);

/** Goes on from the first step that is not done. */
export async function proceed(): Promise<void> {
  const started = progress.get();
  if (!started || started.busy) return;
  const { id, from, plan } = started;
  const current = () => (progress.get()?.id === id ? progress.get() : undefined);
  const update = (change: Partial<Progress>) => {
    const before = current();
    if (before) progress.set({ ...before, ...change });
  };

  /** Gives undefined if the dialog is closed before the wallet is asked. */
  async function send(step: Step): Promise<Hex | undefined> {
    const earlier = current()?.attempt;
    const found = earlier && (earlier.hash ?? (await findSent(from, step, earlier)));
    if (found) return waitUntilMined(from, step, earlier, found);

    if (!current()?.visible) return undefined;
    requireAccount(from);
    await switchToNetwork();
    const [gas, attempt] = await Promise.all([dryRun(from, step), newAttempt(from)]);
    if (!current()?.visible) return undefined;
    requireAccount(from);
    update({ attempt });
    const { purpose, ...call } = step;
    // If an earlier prompt for this step is still open, the same nonce lets only one of the two be mined.
    const nonce = earlier?.nonce === attempt.nonce ? { nonce: toHex(attempt.nonce) } : {};
    const transaction = { ...call, ...nonce, from, gas: toHex(gas), chainId: toHex(network.chain_id) };
    const hash = await signAndSend(purpose, transaction);
    update({ attempt: { ...attempt, hash } });
    return waitUntilMined(from, step, attempt, hash);
  }

  update({ busy: true, error: undefined });
  const mined = [...started.mined];
  try {
    for (const step of plan.steps.slice(mined.length)) {
      const hash = await send(step);
      if (!hash) return update({ busy: false });
      mined.push(hash);
      update({ mined: [...mined], attempt: undefined });
      refresh();
    }
  } catch (error) {
    if (error instanceof Declined || error instanceof NotCarriedOut) update({ attempt: undefined });
    update({ busy: false, error: describeError(error) });
    if (current()?.visible === false) hide();
    return;
  }
  if (plan.next && current()?.visible) location.hash = plan.next;
  if (current()) discard();
}
