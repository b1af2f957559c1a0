// One transaction: its dry run, and finding out what became of it.
import {
  type Abi,
  type Address,
  type ContractFunctionArgs,
  type ContractFunctionName,
  encodeFunctionData,
  type Hex,
  type RpcTransaction,
  toHex,
} from "viem";
import { quantity, request, same } from "../chain/rpc";
import { UserError } from "../errors";
import { coins } from "../format";

/** Somnia fails a first touch of storage unless much more gas is left than it costs. */
const SPARE_GAS = 3_000_000n;
const RECEIPT_POLL_MS = 500;
const RECEIPT_WAIT_MS = 120_000;
/** A replacement is looked for in this many of the newest blocks, a batch at a time. */
const SEARCHED_BLOCKS = 2000;
const BLOCKS_PER_BATCH = 50;

/** A transaction to be signed. Its purpose completes "to …". */
export interface Step {
  purpose: string;
  to: Address;
  data: Hex;
  value: Hex;
}

type Writes = "nonpayable" | "payable";

export function step<const A extends Abi, Name extends ContractFunctionName<A, Writes>>(
  purpose: string,
  to: Address,
  abi: A,
  functionName: Name,
  args: ContractFunctionArgs<A, Writes, Name>,
  value = 0n,
): Step {
  const data = encodeFunctionData({ abi: abi as Abi, functionName: functionName as string, args: args as unknown[] });
  return { purpose, to, data, value: toHex(value) };
}

/** Makes a dry run of a step, and gives its gas limit. A wallet's own estimate would lack the spare gas. */
export async function dryRun(from: Address, { to, data, value }: Step): Promise<bigint> {
  const [balance, gasPrice] = await Promise.all([quantity("eth_getBalance", from, "latest"), quantity("eth_gasPrice")]);
  const affordable = (gas: bigint) => {
    const needed = BigInt(value) + gas * gasPrice;
    if (balance < needed) throw new UserError(`the wallet holds ${coins(balance)}, and needs ${coins(needed)} with gas`);
    return gas;
  };
  return affordable(affordable(SPARE_GAS) + (await quantity("eth_estimateGas", { from, to, data, value })));
}

/** A step that the wallet has been asked to sign. It is enough to find the transaction, even without its hash. */
export interface Attempt {
  /** The chain's head and the account's next nonce just before the wallet was asked. */
  block: number;
  nonce: number;
  hash?: Hex;
}

export async function newAttempt(from: Address): Promise<Attempt> {
  const [block, nonce] = await Promise.all([quantity("eth_blockNumber"), quantity("eth_getTransactionCount", from, "latest")]);
  return { block: Number(block), nonce: Number(nonce) };
}

/** The step is certain not to have taken effect, so it may be sent again. */
export class NotCarriedOut extends UserError {}

/** The transactions that an account has had mined since an attempt began, as far as the newest blocks hold them. */
async function minedSince(from: Address, attempt: Attempt): Promise<{ found: RpcTransaction[]; complete: boolean }> {
  const head = Number(await quantity("eth_blockNumber"));
  const expected = Number(await quantity("eth_getTransactionCount", from, toHex(head))) - attempt.nonce;
  const oldest = Math.max(attempt.block, head - SEARCHED_BLOCKS);
  const found: RpcTransaction[] = [];
  for (let newest = head; newest > oldest && found.length < expected; newest -= BLOCKS_PER_BATCH) {
    const numbers = Array.from({ length: Math.min(BLOCKS_PER_BATCH, newest - oldest) }, (_, i) => toHex(newest - i));
    const blocks = await Promise.all(
      numbers.map((n) => request<{ transactions?: RpcTransaction[] } | null>("eth_getBlockByNumber", n, true)),
    );
    found.push(
      ...blocks.flatMap((block) => block?.transactions ?? []).filter((tx) => same(tx.from, from) && Number(tx.nonce) >= attempt.nonce),
    );
  }
  return { found, complete: found.length >= expected };
}

const carriesOut = (tx: RpcTransaction, { to, data, value }: Step) =>
  same(tx.to ?? "", to) && same(tx.input, data) && BigInt(tx.value) === BigInt(value);

/** Looks for a step whose hash the page never learnt, as when it was reloaded during the wallet's prompt. */
export async function findSent(from: Address, step: Step, attempt: Attempt): Promise<Hex | undefined> {
  const { found, complete } = await minedSince(from, attempt);
  const sent = found.find((tx) => carriesOut(tx, step));
  if (sent || complete) return sent?.hash;
  throw new UserError(`the page cannot tell whether the transaction to ${step.purpose} was sent; look for it in your wallet`);
}

/** Waits until the chain has carried out a step, and gives its hash, which differs if the wallet sped it up. */
export async function waitUntilMined(from: Address, step: Step, attempt: Attempt, sent: Hex): Promise<Hex> {
  let hash = sent;
  let nonce: number | undefined;

  async function check(): Promise<boolean> {
    const [receipt, known] = await Promise.all([
      request<{ status: Hex } | null>("eth_getTransactionReceipt", hash),
      request<RpcTransaction | null>("eth_getTransactionByHash", hash),
    ]);
    if (receipt && Number(receipt.status) !== 1)
      throw new NotCarriedOut(`the transaction to ${step.purpose} reverted, and only its gas was spent`);
    if (receipt) return true;
    if (known) nonce = Number(known.nonce);
    const { found } = await minedSince(from, attempt);
    const replacement = found.find((tx) => carriesOut(tx, step));
    if (replacement) hash = replacement.hash;
    else if (found.some((tx) => Number(tx.nonce) === nonce))
      throw new NotCarriedOut(`the wallet cancelled the transaction to ${step.purpose}`);
    return false;
  }

  for (const deadline = performance.now() + RECEIPT_WAIT_MS; performance.now() < deadline; ) {
    // An outage says nothing about the transaction.
    if (await check().catch((error) => (error instanceof NotCarriedOut ? Promise.reject(error) : false))) return hash;
    await new Promise((resume) => setTimeout(resume, RECEIPT_POLL_MS));
  }
  throw new UserError(`the outcome is unknown: ${hash} was sent, but no receipt has come; Continue waits for it again`);
}
