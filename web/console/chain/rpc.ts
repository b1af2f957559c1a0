// The page's only connection to the network. Requests that are made together travel as one JSON-RPC batch.

import {
  type Abi,
  type Address,
  BaseError,
  type ContractFunctionArgs,
  type ContractFunctionName,
  type ContractFunctionReturnType,
  createClient,
  decodeErrorResult,
  decodeFunctionResult,
  encodeFunctionData,
  fallback,
  type Hex,
  HttpRequestError,
  http,
  isHex,
  type RpcLog,
  RpcRequestError,
  TimeoutError,
  toHex,
} from "viem";
import { errorsAbi } from "../abi.gen";
import { network } from "../config";
import { UserError } from "../errors";
import { printable } from "../format";
import { CHAIN } from "../tables.gen";
import { batchingFetch } from "./batching";
import { explain, reasonOf } from "./reasons";

const endpoints = network.rpc_urls.map((url) => http(url, { batch: { batchSize: 100 }, timeout: 10_000, fetchFn: batchingFetch() }));
const client = createClient({ transport: fallback(endpoints, { retryCount: 0 }) });

export function request<Result>(method: string, ...params: unknown[]): Promise<Result> {
  return client.request({ method, params } as never);
}

export const quantity = async (method: string, ...params: unknown[]) => BigInt(await request<Hex>(method, ...params));

export type View<A extends Abi, Name extends ContractFunctionName<A, "view" | "pure">> = ContractFunctionReturnType<
  A,
  "view" | "pure",
  Name
>;

/** Calls a view function. Unlike viem's readContract, it never follows a contract's request to fetch a URL. */
export async function read<const A extends Abi, Name extends ContractFunctionName<A, "view" | "pure">>(
  to: Address,
  abi: A,
  functionName: Name,
  args: ContractFunctionArgs<A, "view" | "pure", Name>,
): Promise<View<A, Name>> {
  const call = { abi: abi as Abi, functionName: functionName as string, args: args as unknown[] };
  const data = await request<Hex>("eth_call", { to, data: encodeFunctionData(call) }, "latest");
  return decodeFunctionResult({ ...call, data }) as View<A, Name>;
}

export interface Head {
  block: number;
  time: number;
}

export async function header(block: number | "latest"): Promise<Head> {
  const found = await request<{ number: Hex; timestamp: Hex } | null>(
    "eth_getBlockByNumber",
    block === "latest" ? block : toHex(block),
    false,
  );
  if (!found) throw new UserError(`the node does not have block ${block}`);
  return { block: Number(found.number), time: Number(found.timestamp) };
}

/** Reads as many blocks of one contract's logs as Somnia allows, ending at `last`. */
export async function logsUpTo(address: Address, last: number, ...topics: Hex[]): Promise<RpcLog[]> {
  const filter = { address, fromBlock: toHex(Math.max(last - CHAIN.logSpan + 1, 0)), toBlock: toHex(last) };
  const logs = await request<RpcLog[] | null>("eth_getLogs", topics.length > 0 ? { ...filter, topics } : filter);
  // Go servers write an empty list as null.
  return (logs ?? []).filter((log) => same(log.address, address)).map((log) => ({ ...log, topics: log.topics ?? [] }));
}

export async function checkChain(): Promise<void> {
  const id = Number(await quantity("eth_chainId"));
  if (id !== network.chain_id) throw new UserError(`the endpoint serves chain ${id}, and this page is for chain ${network.chain_id}`);
}

export const same = (a: string, b: string) => a.toLowerCase() === b.toLowerCase();

function unreachable(error: unknown): boolean {
  return error instanceof BaseError && error.walk((e) => e instanceof HttpRequestError || e instanceof TimeoutError) !== null;
}

/** Gives undefined if the node answers with an error. No answer at all is still an error. */
export function optional<T>(answer: Promise<T>): Promise<T | undefined> {
  return answer.catch((error) => (unreachable(error) ? Promise.reject(error) : undefined));
}

/** Gives undefined if the address has no such function. Any other error, such as a rate limit, stays one. */
export function ifImplemented<T>(answer: Promise<T>): Promise<T | undefined> {
  return answer.catch((error) => {
    const fromNode = error instanceof BaseError && error.walk((e) => e instanceof RpcRequestError) !== null;
    return unreachable(error) || (fromNode && !revertData(error) && !/revert/i.test(error.details)) ? Promise.reject(error) : undefined;
  });
}

function revertData(error: BaseError): Hex | undefined {
  return (error.walk((e) => isHex((e as { data?: unknown }).data)) as { data: Hex } | null)?.data;
}

/** Says what went wrong in a line. It never gives a JavaScript error's own message, nor the endpoint's URL, which may hold a token. */
export function describeError(error: unknown): string {
  if (error instanceof UserError) return error.message;
  if (unreachable(error)) return "the RPC endpoint does not answer";
  const refusal = error instanceof BaseError && error.walk((e) => e instanceof RpcRequestError);
  if (refusal instanceof RpcRequestError) {
    const data = revertData(refusal);
    return (data && describeRevert(data)) || `the node answered: ${printable(String(refusal.details)).slice(0, 200)}`;
  }
  console.warn(error);
  return "the page could not make sense of what it read; the browser's console has the details";
}

function describeRevert(data: Hex): string | undefined {
  try {
    const error = decodeErrorResult({ abi: errorsAbi, data });
    return error.errorName === "Refused"
      ? explain(reasonOf(error.args[0]))
      : `the contract refused: ${error.errorName}(${error.args?.join(", ") ?? ""})`;
  } catch {
    return undefined;
  }
}
