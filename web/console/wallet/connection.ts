// The browser's wallet. It holds the key and signs; all reading is done through the RPC endpoint.
// wagmi finds the wallets (EIP-6963), follows their account and chain, and switches chain.
import { type Connector, connect, createConfig, getAccount, injected, reconnect, watchAccount } from "@wagmi/core";
import { type Address, BaseError, type EIP1193Provider, type Hex, http, type RpcTransactionRequest, UserRejectedRequestError } from "viem";
import { same } from "../chain/rpc";
import { network } from "../config";
import { UserError } from "../errors";
import { COIN_DECIMALS, printable, short } from "../format";
import { Store, useStore } from "../ui/store";

const chain = {
  id: network.chain_id,
  name: `Somnia ${network.name}`,
  nativeCurrency: { name: network.coin, symbol: network.coin, decimals: COIN_DECIMALS },
  rpcUrls: { default: { http: network.rpc_urls } },
  blockExplorers: network.explorer ? { default: { name: "Explorer", url: network.explorer } } : undefined,
};

const wagmi = createConfig({ chains: [chain], connectors: [injected()], transports: { [chain.id]: http() } });

export const connection = new Store<{ address?: Address; chainId?: number }>({});

export const useAccount = () => useStore(connection).address;

/** Follows a wallet that has already allowed this page. It asks the user nothing. */
export function watchWallet(): void {
  watchAccount(wagmi, { onChange: ({ address, chainId }) => connection.set({ address, chainId }) });
  void reconnect(wagmi);
}

/** The wallets that announce themselves, or else an older one at window.ethereum. */
export function installedWallets(): Connector[] {
  const announced = wagmi.connectors.filter(({ id }) => id !== "injected");
  if (announced.length > 0) return announced;
  if ("ethereum" in window) return [...wagmi.connectors];
  throw new UserError("this browser has no wallet; reading needs none, and the vane command can do all that a wallet can");
}

export async function connectWallet(connector: Connector): Promise<Address> {
  const { accounts } = await ask("connect the wallet", connect(wagmi, { connector }));
  return accounts[0];
}

function connected(): Connector {
  const { connector } = getAccount(wagmi);
  if (!connector) throw new UserError("no wallet is connected");
  return connector;
}

/** The same addresses mean something else on another chain, so nothing is signed until the wallet is on this one. */
export async function switchToNetwork(): Promise<void> {
  const wallet = connected();
  const isOnNetwork = async () => (await ask("read the wallet's chain", wallet.getChainId())) === chain.id;
  if (await isOnNetwork()) return;
  await ask(`switch the wallet to ${network.name}`, Promise.resolve(wallet.switchChain?.({ chainId: chain.id })));
  if (!(await isOnNetwork())) throw new UserError(`the wallet is on another chain; switch it to ${network.name} (chain ${chain.id})`);
}

export function requireAccount(wanted: Address): void {
  const { address } = connection.get();
  if (address && same(address, wanted)) return;
  throw new UserError(
    `${address ? `the wallet is now on ${short(address)}` : "the wallet has disconnected"}; select ${short(wanted)} to go on`,
  );
}

export async function signAndSend(purpose: string, transaction: RpcTransactionRequest): Promise<Hex> {
  const provider = (await connected().getProvider()) as EIP1193Provider;
  return ask(purpose, provider.request({ method: "eth_sendTransaction", params: [transaction] }));
}

/** The user said no, so nothing was signed. */
export class Declined extends UserError {}

/** Waits for the wallet's answer to a request whose purpose completes "to …". */
async function ask<Answer>(purpose: string, answer: Promise<Answer>): Promise<Answer> {
  try {
    return await answer;
  } catch (error) {
    const { code, message } = Object(error);
    if (code === UserRejectedRequestError.code) throw new Declined(`you declined to ${purpose}`);
    const cause = error instanceof BaseError ? error.details : typeof code === "number" ? message : undefined;
    throw new UserError(`the wallet could not ${purpose}${cause ? `: ${printable(String(cause)).slice(0, 200)}` : ""}`);
  }
}
