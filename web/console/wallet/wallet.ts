// The browser's wallet (EIP-1193). It holds the key and signs; all reading is done through the RPC endpoint.
import { useEffect, useState } from "preact/hooks";
import { type Address, type EIP1193Provider, getAddress, type Hex, toHex } from "viem";
import { describeError, quantity, request } from "../chain/rpc";
import { network } from "../config";
import { GAS } from "../conventions.gen";
import { COIN_DECIMALS, coins } from "../format";

const RECEIPT_POLL_MS = 500;
const RECEIPT_WAIT_MS = 120_000;
const USER_REJECTED = 4001;
const UNKNOWN_CHAIN = 4902;

/** One transaction. Its purpose completes "to …". */
export interface Step {
  purpose: string;
  to: Address;
  data: Hex;
  value?: bigint;
}

const injected = () => (window as { ethereum?: EIP1193Provider }).ethereum;
const codeOf = (error: unknown) => (error as { code?: unknown } | undefined)?.code;

function wallet(): EIP1193Provider {
  const found = injected();
  if (!found) throw new Error("this browser has no wallet; reading needs none, and the vane command can do all that a wallet can");
  return found;
}

let current: Address | undefined;
const watchers = new Set<(account?: Address) => void>();

function setAccounts([first]: readonly string[]): void {
  current = first ? getAddress(first) : undefined;
  for (const notify of watchers) notify(current);
}

/** Follows the wallet's account, if it has already allowed this page. It asks the user nothing. */
export function watchWallet(): void {
  injected()?.on?.("accountsChanged", setAccounts);
  injected()
    ?.request({ method: "eth_accounts" })
    .then(setAccounts, () => setAccounts([]));
}

export function useAccount(): Address | undefined {
  const [account, setAccount] = useState(current);
  useEffect(() => {
    watchers.add(setAccount);
    setAccount(current);
    return () => void watchers.delete(setAccount);
  }, []);
  return account;
}

export async function connect(): Promise<Address | undefined> {
  setAccounts(await wallet().request({ method: "eth_requestAccounts" }));
  return current;
}

/** The same addresses mean something else on another chain, so nothing is signed until the wallet is on this one. */
async function joinChain(): Promise<void> {
  const joined = async () => Number(await wallet().request({ method: "eth_chainId" })) === network.chain_id;
  if (await joined()) return;
  const chainId = toHex(network.chain_id);
  await wallet()
    .request({ method: "wallet_switchEthereumChain", params: [{ chainId }] })
    .catch((error) => {
      if (codeOf(error) !== UNKNOWN_CHAIN) throw error;
      const nativeCurrency = { name: network.coin, symbol: network.coin, decimals: COIN_DECIMALS };
      return wallet().request({
        method: "wallet_addEthereumChain",
        params: [{ chainId, chainName: `Somnia ${network.name}`, nativeCurrency, rpcUrls: network.rpc_urls }],
      });
    });
  if (!(await joined())) throw new Error(`the wallet is on another chain; switch it to ${network.name} (chain ${network.chain_id})`);
}

/** Rehearses a step, and gives its gas limit. A wallet's own estimate would leave out the gas that Somnia wants to spare. */
export async function gasFor(from: Address, { to, data, value = 0n }: Step): Promise<bigint> {
  const [balance, gasPrice] = await Promise.all([quantity("eth_getBalance", from, "latest"), quantity("eth_gasPrice")]);
  const afford = (gas: bigint) => {
    const need = value + gas * gasPrice;
    if (balance < need) throw new Error(`the wallet holds ${coins(balance)}, and needs ${coins(need)} with gas`);
    return gas;
  };
  return afford(afford(BigInt(GAS.spare)) + (await quantity("eth_estimateGas", { from, to, data, value: toHex(value) })));
}

/** Has the wallet sign a step, and waits until the chain has carried it out. */
export async function send(from: Address, step: Step, onSent: (hash: Hex) => void): Promise<void> {
  const sign = async () => {
    await joinChain();
    const { to, data, value = 0n } = step;
    const transaction = { from, to, data, value: toHex(value), gas: toHex(await gasFor(from, step)), chainId: toHex(network.chain_id) };
    return wallet().request({ method: "eth_sendTransaction", params: [transaction] });
  };
  const hash = await sign().catch((error) => {
    throw new Error(
      codeOf(error) === USER_REJECTED ? `you declined to ${step.purpose}` : `could not ${step.purpose}: ${describeError(error)}`,
    );
  });
  onSent(hash);
  for (const deadline = performance.now() + RECEIPT_WAIT_MS; performance.now() < deadline; ) {
    // An outage says nothing about the transaction.
    const receipt = await request<{ status: Hex } | null>("eth_getTransactionReceipt", hash).catch(() => null);
    if (receipt && Number(receipt.status) === 1) return;
    if (receipt) throw new Error(`the transaction to ${step.purpose} reverted, and only its gas was spent`);
    await new Promise((resume) => setTimeout(resume, RECEIPT_POLL_MS));
  }
  throw new Error(`the outcome is unknown: ${hash} was sent, but no receipt has come. Look for it in your wallet before trying again`);
}
