// What the page is told by the Go package internal/console. Everything else is read from the chain.
import type { Address } from "viem";

export interface Config {
  network: {
    name: string;
    chain_id: number;
    rpc_urls: string[];
    coin: string;
    explorer?: string /** The network whose order books a paper-trading chain follows. */;
    paper?: string;
  };
  real_money: boolean;
  deployment: Record<"factory" | "hub" | "lens" | "implementation" | "finder" | "module" | "collateral", Address> & {
    release: number;
    earlier_factory?: Address;
    decimals: number;
    strategies: { name: string; address: Address; parameters: { name: string; help: string; default: string; choices?: string[] }[] }[];
  };
  /** Where the bonds contract is, once somebody has deployed it. */
  bonds: Address;
  home: { agent?: Address; owner?: Address };
}

export const config: Config = JSON.parse(document.getElementById("config")?.textContent ?? "");
export const { network, deployment } = config;

/** The network has no deployment of the present release yet, so the page can only show agents of release 1 and leave them. */
export const onlyRelease1 = deployment.release === 1;
export const release1Factory = onlyRelease1 ? deployment.factory : deployment.earlier_factory;
