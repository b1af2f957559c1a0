// What an address is, judged by its code.
import type { Address } from "viem";
import { factoryAbi } from "../abi.gen";
import { deployment, onlyRelease1 } from "../config";
import { NotFound } from "../errors";
import { isEarlierAgent } from "../release1/agent";
import { codeAt, implementationOf, isContract } from "./code";
import { read, same } from "./rpc";

const PARTS = {
  factory: "the factory that creates agents",
  lens: "the lens that reports on agents",
  implementation: "the code that all agents share",
  finder: "the contract that finds markets for the hub",
  module: "DreamDEX's market module",
  collateral: "the collateral token",
} as const;

export const agentsOf = async (owner: Address) => (onlyRelease1 ? [] : read(deployment.factory, factoryAbi, "agentsOf", [owner]));

export const isHub = async (address: Address) => !onlyRelease1 && read(deployment.factory, factoryAbi, "isHub", [address]);

export interface Identity {
  /** The page that shows it, if any does. */
  page?: "agent" | "release1" | "hub" | "owner";
  /** Completes "it is …". */
  description: string;
}

export async function identify(address: Address): Promise<Identity> {
  if (same(address, deployment.hub)) return onlyRelease1 ? { description: "a hub of release 1" } : { page: "hub", description: "a hub" };
  const part = Object.entries(PARTS).find(([key]) => same(deployment[key as keyof typeof PARTS], address));
  if (part) return { description: part[1] };
  const strategy = deployment.strategies.find((listed) => same(listed.address, address));
  if (strategy) return { description: `the strategy ${strategy.name}` };

  const code = await codeAt(address);
  if (!isContract(code)) return { page: "owner", description: "a wallet's address" };
  const [hub, agents] = await Promise.all([isHub(address), agentsOf(address)]);
  if (hub) return { page: "hub", description: "a hub" };
  if (agents.length > 0) return { page: "owner", description: "a contract that owns agents" };
  if (await isEarlierAgent(code)) return { page: "release1", description: "an agent of release 1" };
  const implementation = implementationOf(code);
  if (implementation && same(implementation, deployment.implementation))
    return { page: "agent", description: "a copy of the agents' code" };
  return {
    description: implementation
      ? "a clone of another contract, as an agent of another factory would be"
      : "a contract that is no part of this deployment",
  };
}

/** Fails, saying what the address is instead, unless the page is the one that shows it. */
export async function requirePage(page: Identity["page"], address: Address, expected: string): Promise<void> {
  const found = await identify(address);
  if (found.page !== page)
    throw new NotFound(`${address} is not ${expected}: it is ${found.description}`, found.page && `#/${found.page}/${address}`);
}
