// Contracts' code, and the ERC-1167 clones that agents, hubs and rules are.
import { type Address, getAddress, type Hex, isAddress } from "viem";
import { request, same } from "./rpc";

export const codeAt = (address: Address) => request<Hex>("eth_getCode", address, "latest");

export const cloneCode = (implementation: Address): Hex =>
  `0x363d3d373d3d3d363d73${implementation.slice(2).toLowerCase()}5af43d82803e903d91602b57fd5bf3`;

/** The contract that some code is a clone of, if it is one. */
export function implementationOf(code: Hex): Address | undefined {
  const address: Address = `0x${code.slice(22, 62)}`;
  return same(code, cloneCode(address)) && isAddress(address) ? getAddress(address) : undefined;
}

/** An account that has delegated to a contract (EIP-7702) is still a wallet. */
export const isContract = (code: Hex) => code !== "0x" && !/^0xef0100[0-9a-f]{40}$/i.test(code);
