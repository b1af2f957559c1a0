// What the page is told by the Go package internal/console. Everything else is read from the chain.
import type { Address, Hex } from "viem";

export interface Config {
  network: { name: string; chain_id: number; rpc_urls: string[]; coin: string };
  /** Empty where the chain has none. */
  explorer: string;
  deployment: Record<"factory" | "hub" | "lens" | "implementation" | "finder" | "module" | "collateral", Address> & {
    decimals: number;
    strategies: { name: string; address: Address; parameters: { name: string; choices?: string[] }[] }[];
  };
  bonds_code_hash: Hex;
  devnet_bonds: Address;
  home: { agent?: Address; owner?: Address };
}

export const config: Config = JSON.parse(document.getElementById("config")?.textContent ?? "");
export const { network, deployment } = config;
