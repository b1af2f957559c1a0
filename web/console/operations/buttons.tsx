// The buttons that an owner sees once their wallet is connected.
import type { Address } from "viem";
import type { Status } from "../chain/agent";
import { same } from "../chain/rpc";
import { config, onlyRelease1 } from "../config";

import { useAccount } from "../wallet/connection";
import { OperationButton } from "../wallet/dialog";
import { arm, disarm, exit } from "./lifecycle";
import { faucet, fund, withdraw } from "./money";
import { create, editPolicy } from "./policy";

export const useIsOwner = (owner: Address) => same(useAccount() ?? "", owner);

export function AgentButtons({ status }: { status: Status }) {
  const { state, money } = status;
  if (!useIsOwner(state.owner)) return null;
  return (
    <>
      <OperationButton operation={fund(status)} primary={money.equity === 0n} />
      <OperationButton operation={withdraw(status)} />
      <OperationButton operation={editPolicy(status)} />
      <OperationButton operation={state.armed ? disarm(status) : arm(status)} primary={!state.armed && money.equity > 0n} />
      <OperationButton operation={exit(status)} />
    </>
  );
}

export function OwnerButtons({ owner }: { owner: Address }) {
  return (
    <>
      {!config.real_money && <OperationButton operation={faucet(owner)} />}
      {!onlyRelease1 && <OperationButton operation={create(owner)} primary />}
    </>
  );
}
