// An agent's bonds, from the views of VaneBonds. They need no logs.
import { type Address, getCreate2Address, zeroHash } from "viem";
import { bondsAbi, questionsAbi } from "../abi.gen";
import { config } from "../config";
import type { Status } from "./agent";
import { ifImplemented, optional, read, same, type View } from "./rpc";

/** How many of the newest actions and questions are listed. */
export const RECENT = 25n;

export type Action = View<typeof bondsAbi, "actionsUnder">[number];
export type Bonds = NonNullable<Awaited<ReturnType<typeof readBonds>>>;

/** Anything may claim a launcher. Only this build's VaneBonds can be at the address that follows from it. */
async function termsAt(contract: Address, agent: Address): Promise<readonly number[]> {
  const [launcher, ids] = await Promise.all([
    ifImplemented(read(contract, bondsAbi, "LAUNCHER", [])),
    optional(read(contract, bondsAbi, "termsOf", [agent])),
  ]);
  if (!launcher || !same(contract, getCreate2Address({ from: launcher, salt: zeroHash, bytecodeHash: config.bonds_code_hash }))) return [];
  if (!ids) throw new Error("the node would not give the agent's bond terms");
  return ids;
}

/** Gives everything under the terms in force, or undefined if the owner has published none. */
export async function readBonds({ agent, operators }: Status) {
  const candidates = [...operators, config.devnet_bonds];
  const published = await Promise.all(candidates.map((candidate) => termsAt(candidate, agent)));
  const index = published.findIndex((ids) => ids.length > 0);
  const [contract, newest] = [candidates[index], published[index]?.at(-1)];
  if (!contract || !newest) return undefined;

  const id = BigInt(newest);
  const [{ terms, bondIds, actionCount }, recent, forum, owed] = await Promise.all([
    read(contract, bondsAbi, "getTerms", [id]),
    read(contract, bondsAbi, "actionsUnder", [id, 0n, RECENT]),
    read(contract, bondsAbi, "QUESTIONS", []),
    read(contract, bondsAbi, "owed", [agent]),
  ]);
  const [identities, open, questionIds] = await Promise.all([
    Promise.all(bondIds.map((bond) => read(contract, bondsAbi, "getBond", [BigInt(bond)]))),
    Promise.all(bondIds.map((bond) => read(contract, bondsAbi, "openActions", [BigInt(bond)]))),
    read(forum, questionsAbi, "questionsUnder", [id, 0n, RECENT]),
  ]);
  const questions = await Promise.all(
    questionIds.map(async (id) => ({ id, ...(await read(forum, questionsAbi, "getQuestion", [BigInt(id)])) })),
  );
  return {
    contract,
    id,
    terms,
    actionCount,
    identities,
    recent,
    questions,
    owed,
    appointed: index < operators.length,
    open: open.flat().sort((a, b) => Number(b.id - a.id)),
  };
}
