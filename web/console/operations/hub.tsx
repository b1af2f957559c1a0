// The operations that get a hub's agents woken again.
import { formatEther, parseEther } from "viem";
import { agentAbi, hubAbi, lensAbi } from "../abi.gen";
import type { Status } from "../chain/agent";
import { hubClosing } from "../chain/health";
import { isHub } from "../chain/identify";
import { read, same } from "../chain/rpc";
import type { HubStatus } from "../chain/subscriptions";
import { deployment, network } from "../config";
import { UserError } from "../errors";
import { COIN_DECIMALS, coins, exactCoins, parseAddress, parseAmount } from "../format";
import { CHAIN } from "../tables.gen";
import { Field } from "../ui/fields";
import type { Operation } from "../wallet/dialog";
import { step } from "../wallet/transaction";

export const reviveHub = ({ hub }: HubStatus): Operation => ({
  title: "Revive hub",
  plan: async () => ({
    facts: [
      ["Hub", hub],
      ["Effect", "subscribes again and schedules the next wake; your wallet pays only the gas"],
    ],
    steps: [step("revive the hub", hub, hubAbi, "revive", [])],
  }),
});

export function fundHub({ hub, float, noticeEndsAt }: HubStatus): Operation {
  // A float that is being taken back must be replaced whole.
  const suggested = noticeEndsAt > 0n || float >= parseEther(CHAIN.float) ? parseEther(CHAIN.float) : parseEther(CHAIN.float) - float;
  return {
    title: "Supply float",
    fields: <Field label={`Amount, in ${network.coin}`} name="amount" defaultValue={formatEther(suggested)} />,
    async plan(typed) {
      const amount = parseAmount("the amount", typed("amount"), COIN_DECIMALS);
      if (amount === 0n) throw new UserError("the amount must be above 0");
      return {
        facts: [
          ["Float", `${exactCoins(amount)}, making ${coins(float + amount)}`],
          ["Hub", hub],
        ],
        warnings: ["it stays yours, but taking it back needs `vane hub reclaim`, and notice while the hub has agents"],
        steps: [step(`supply ${exactCoins(amount)}`, hub, hubAbi, "supply", [], amount)],
      };
    },
  };
}

export const moveHub = ({ agent, state: { owner, hub } }: Status): Operation => ({
  title: "Move hub",
  owner,
  fields: (
    <Field label="The new hub's address" name="hub" defaultValue={same(hub, deployment.hub) ? "" : deployment.hub} inputMode="text" wide />
  ),
  async plan(typed) {
    const next = parseAddress(typed("hub"));
    if (same(next, hub)) throw new UserError("the agent is on that hub already");
    if (!(await isHub(next))) throw new UserError(`${next} is not one of this factory's hubs`);
    const status = await read(deployment.lens, lensAbi, "hubStatus", [next]);
    return {
      facts: [
        ["New hub", next],
        ["Gas credit", "moves with the agent, if the old hub still works"],
      ],
      warnings: [status.closing && hubClosing(status).message],
      steps: [step("move the agent", agent, agentAbi, "moveHub", [next])],
    };
  },
});
