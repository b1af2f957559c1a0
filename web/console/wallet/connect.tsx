// The controls that connect a wallet and bring it to this network.
import type { Connector } from "@wagmi/core";
import { useState } from "preact/hooks";
import type { Address } from "viem";
import { network } from "../config";
import { printable } from "../format";
import { useAttempt } from "../ui/attempt";
import { Alert } from "../ui/parts";
import { useStore } from "../ui/store";
import { connection, connectWallet, installedWallets, switchToNetwork } from "./connection";

/** Connects the browser's wallet, or offers a choice if it has several. */
export function ConnectButton({ onConnect }: { onConnect?: (account: Address) => void }) {
  const [choices, setChoices] = useState<Connector[]>();
  const [error, attempt] = useAttempt();

  async function choose(wallets: Connector[]) {
    const [first] = wallets;
    setChoices(wallets.length > 1 ? wallets : undefined);
    if (!first || wallets.length > 1) return;
    const account = await connectWallet(first);
    onConnect?.(account);
  }

  return (
    <div class="connect">
      <button type="button" onClick={() => attempt(() => choose(choices ? [] : installedWallets()))}>
        Connect wallet
      </button>
      <div class="stack">
        {choices?.map((wallet) => (
          <button type="button" onClick={() => attempt(() => choose([wallet]))}>
            {printable(wallet.name)}
          </button>
        ))}
        <Alert text={error} />
      </div>
    </div>
  );
}

export function WrongChainNotice() {
  const { address, chainId } = useStore(connection);
  const [error, attempt] = useAttempt();
  if (!address || chainId === network.chain_id) return null;
  return (
    <>
      <div class="notice with-action" role="status">
        <p>
          Your wallet is on another chain ({chainId}). This page reads {network.name} ({network.chain_id}).
        </p>
        <button type="button" onClick={() => attempt(switchToNetwork)}>
          Switch to {network.name}
        </button>
      </div>
      <Alert text={error} />
    </>
  );
}
