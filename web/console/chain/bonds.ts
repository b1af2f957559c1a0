// An agent's bonds, from the views of VaneBonds. They need no logs.
import type { Address } from "viem";
import { bondsAbi, questionsAbi } from "../abi.gen";
import { config } from "../config";

import type { Status } from "./agent";
import { ifImplemented, read, same, type View } from "./rpc";

/** How many of the newest actions and questions are listed under each set of terms. */
export const RECENT = 25n;

export type Action = View<typeof bondsAbi, "actionsUnder">[number];
export type Published = Awaited<ReturnType<typeof readTerms>>;
export type Bonds = NonNullable<Awaited<ReturnType<typeof readBonds>>>;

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

/** Gives all the terms that the owner has published, newest first, or undefined if there are none. Replaced terms still hold their bonds. */
export async function readBonds({ agent, operators }: Status) {
  const contract = config.bonds;
  const ids = await ifImplemented(read(contract, bondsAbi, "termsOf", [agent]));
  if (!ids?.length) return undefined;
  const [owed, published] = await Promise.all([
    read(contract, bondsAbi, "owed", [agent]),
    Promise.all([...ids].reverse().map((id, i) => readTerms(contract, BigInt(id), i > 0))),
  ]);
  return { owed, published, appointed: operators.some((operator) => same(operator, contract)) };
}
