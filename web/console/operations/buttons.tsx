// The buttons that an owner sees once their wallet is connected.
import type { Address } from "viem";
import type { Status } from "../chain/agent";
import { same } from "../chain/rpc";
import { network } from "../config";
import { CHAIN } from "../conventions.gen";
import { useAccount } from "../wallet/connection";
import { OperationButton } from "../wallet/dialog";
import { create } from "./create";
import { arm, disarm, resume } from "./lifecycle";
import { faucet, fund, withdraw } from "./money";

export const useIsOwner = (owner: Address) => same(useAccount() ?? "", owner);

export function AgentButtons({ status }: { status: Status }) {
  const { state, money } = status;
  if (!useIsOwner(state.owner)) return null;
  return (
    <>
      <OperationButton operation={fund(status)} primary={money.equity === 0n} />
      <OperationButton operation={withdraw(status)} />
      {state.halted && <OperationButton operation={resume(status)} />}
      <OperationButton operation={state.armed ? disarm(status) : arm(status)} primary={!state.armed && money.equity > 0n} />
    </>
  );
}

export function OwnerButtons({ owner }: { owner: Address }) {
  return (
    <>
      {network.chain_id !== CHAIN.mainnet && <OperationButton operation={faucet(owner)} />}
      <OperationButton operation={create(owner)} primary />
    </>
  );
}
