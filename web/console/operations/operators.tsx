// Appointing and removing the accounts that may trade an agent within its policy.
import { type Address, zeroAddress } from "viem";
import { agentAbi } from "../abi.gen";
import { readAgent, type Status } from "../chain/agent";
import { same } from "../chain/rpc";
import { UserError } from "../errors";
import { parseAddress, short } from "../format";
import { Field } from "../ui/fields";
import type { Operation } from "../wallet/dialog";
import { step } from "../wallet/transaction";
import { worstCase } from "./policy";

export const appointOperator = ({ agent, state: { owner } }: Status): Operation => ({
  title: "Appoint operator",
  owner,
  fields: <Field label="The operator's address" name="operator" placeholder="0x…" inputMode="text" wide />,
  async plan(typed) {
    const operator = parseAddress(typed("operator"));
    const { status } = await readAgent(agent);
    if (operator === zeroAddress || same(operator, agent)) throw new UserError("that address cannot send orders");
    if ([owner, ...status.operators].some((known) => same(known, operator)))
      throw new UserError(`${short(operator)} may already trade this agent`);
    return {
      facts: [["Operator", operator], worstCase(status.policy)],
      warnings: ["an operator cannot withdraw or change the policy, but can lose all that the policy allows, including to itself"],
      steps: [step(`appoint ${short(operator)}`, agent, agentAbi, "setOperator", [operator, true])],
    };
  },
});

export const removeOperator = ({ agent, state: { owner } }: Status, operator: Address): Operation => ({
  title: "Remove operator",
  owner,
  plan: async () => ({
    facts: [
      ["Operator", operator],
      ["Its orders", "are refused from now on; those already resting stay until they lapse or you disarm"],
    ],
    steps: [step(`remove ${short(operator)}`, agent, agentAbi, "setOperator", [operator, false])],
  }),
});
