// An agent's bonds, from the views of VaneBonds. They need no logs.
import { type Address, getAddress, getCreate2Address, zeroHash } from "viem";
import { bondsAbi, questionsAbi } from "../abi.gen";
import { config } from "../config";
import { UserError } from "../errors";
import type { Status } from "./agent";
import { ifImplemented, optional, read, same, type View } from "./rpc";

/** How many of the newest actions and questions are listed under each set of terms. */
export const RECENT = 25n;

export type Action = View<typeof bondsAbi, "actionsUnder">[number];
export type Published = Awaited<ReturnType<typeof readTerms>>;
export type Bonds = Awaited<ReturnType<typeof readBonds>>;

/** Anything may claim a launcher. Only this build's VaneBonds can be at the address that follows from it. */
async function termsIds(contract: Address, agent: Address): Promise<readonly number[]> {
  const [launcher, ids] = await Promise.all([
    ifImplemented(read(contract, bondsAbi, "LAUNCHER", [])),
    optional(read(contract, bondsAbi, "termsOf", [agent])),
  ]);
  if (!launcher || !same(contract, getCreate2Address({ from: launcher, salt: zeroHash, bytecodeHash: config.bonds_code_hash }))) return [];
  if (!ids) throw new UserError("the node would not give the agent's bond terms");
  return ids;
}

/** One set of terms, with the bonds, actions and questions under it. */
async function readTerms(contract: Address, id: bigint, replaced: boolean) {
  const [{ terms, bondIds, actionCount }, recent, questionsContract] = await Promise.all([
    read(contract, bondsAbi, "getTerms", [id]),
    read(contract, bondsAbi, "actionsUnder", [id, 0n, RECENT]),
    read(contract, bondsAbi, "QUESTIONS", []),
  ]);
  const [identities, open, questionIds] = await Promise.all([
    Promise.all(bondIds.map((bond) => read(contract, bondsAbi, "getBond", [BigInt(bond)]))),
    Promise.all(bondIds.map((bond) => read(contract, bondsAbi, "openActions", [BigInt(bond)]))),
    read(questionsContract, questionsAbi, "questionsUnder", [id, 0n, RECENT]),
  ]);
  const questions = await Promise.all(
    questionIds.map(async (id) => ({ id, ...(await read(questionsContract, questionsAbi, "getQuestion", [BigInt(id)])) })),
  );
  return {
    contract,
    id,
    replaced,
    terms,
    actionCount,
    identities,
    recent,
    questions,
    open: open.flat().sort((a, b) => Number(b.id - a.id)),
  };
}

/** Gives each bonds contract that holds terms for the agent, with all of them, newest first. Replaced terms still hold their bonds. */
export async function readBonds({ agent, operators }: Status) {
  const candidates = [...new Set([...operators, config.devnet_bonds].map((address) => getAddress(address)))];
  const found = await Promise.all(
    candidates.map(async (contract) => {
      const ids = [...(await termsIds(contract, agent))].reverse();
      if (ids.length === 0) return [];
      const [owed, published] = await Promise.all([
        read(contract, bondsAbi, "owed", [agent]),
        Promise.all(ids.map((id, i) => readTerms(contract, BigInt(id), i > 0))),
      ]);
      return [{ contract, owed, published, appointed: operators.includes(contract) }];
    }),
  );
  return found.flat();
}
