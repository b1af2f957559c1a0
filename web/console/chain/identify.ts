// What an address is, judged by its code.
import { type Address, getAddress, type Hex } from "viem";
import { factoryAbi } from "../abi.gen";
import { deployment } from "../config";
import { NotFound } from "../errors";
import { read, request, same } from "./rpc";

/** The code of an ERC-1167 clone, around the address that it delegates to. */
const CLONE = /^0x363d3d373d3d3d363d73([0-9a-f]{40})5af43d82803e903d91602b57fd5bf3$/i;
/** An account that has delegated to a contract (EIP-7702) is still a wallet. */
const DELEGATION = /^0xef0100[0-9a-f]{40}$/i;

const PARTS = {
  factory: "the factory that creates agents",
  lens: "the lens that reports on agents",
  implementation: "the code that all agents share",
  finder: "the contract that finds markets for the hub",
  module: "DreamDEX's market module",
  collateral: "the collateral token",
} as const;

export const codeAt = (address: Address) => request<Hex>("eth_getCode", address, "latest");

export const agentsOf = (owner: Address) => read(deployment.factory, factoryAbi, "agentsOf", [owner]);

export function implementationOf(code: Hex): Address | undefined {
  const [, digits] = CLONE.exec(code) ?? [];
  return digits ? getAddress(`0x${digits}`) : undefined;
}

export interface Identity {
  /** The page that shows it, if any does. */
  page?: "agent" | "hub" | "owner";
  /** Completes "it is …". */
  description: string;
}

export async function identify(address: Address): Promise<Identity> {
  if (same(address, deployment.hub)) return { page: "hub", description: "a hub" };
  const part = Object.entries(PARTS).find(([key]) => same(deployment[key as keyof typeof PARTS], address));
  if (part) return { description: part[1] };
  const strategy = deployment.strategies.find((listed) => same(listed.address, address));
  if (strategy) return { description: `the strategy ${strategy.name}` };

  const code = await codeAt(address);
  if (code === "0x" || DELEGATION.test(code)) return { page: "owner", description: "a wallet's address" };
  const [hubCode, agents] = await Promise.all([codeAt(deployment.hub), agentsOf(address)]);
  // A hub's code holds all that its constructor was given, so another hub of this deployment is the same byte for byte.
  if (code === hubCode) return { page: "hub", description: "a hub" };
  if (agents.length > 0) return { page: "owner", description: "a contract that owns agents" };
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
  if (found.page !== page) throw new NotFound(`${address} is not ${expected}: it is ${found.description}`);
}
