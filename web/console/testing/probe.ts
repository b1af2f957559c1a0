// Answers questions with the page's own code and no browser, so that a Go test can compare the answers with the SDK's.
// Each line of input is a question in JSON, and each line of output its answer.
import { encodeFunctionData, formatEther, formatUnits } from "viem";
import { agentAbi } from "../abi.gen";
import { readAgent } from "../chain/agent";
import { creditFor, type Estimate } from "../chain/estimate";
import { Journal } from "../chain/journal";
import { proofsFor } from "../chain/markets";
import { describeError } from "../chain/rpc";
import { writeStatement } from "../chain/statement";
import { deployment } from "../config";

import { DAY } from "../format";
import { createSteps } from "../operations/policy";

import { formatPolicy, parsePolicy } from "../policy/file";
import { reviewPolicy } from "../policy/review";
import { editablePolicy } from "../policy/strategy";

const cash = (units: bigint) => formatUnits(units, deployment.decimals);

const asEstimate = ({ perDay, perDayAlone, reserved }: Estimate) => ({
  coins_per_day: formatEther(perDay),
  coins_per_day_alone: formatEther(perDayAlone),
  kept: formatEther(reserved),
});

const questions: Record<string, (argument: never) => Promise<unknown>> = {
  async status(address) {
    const { state, reason, remedy, problems, estimate, runwayDays, audit } = await readAgent(address);
    return {
      state,
      reason,
      remedy,
      problems: problems.map(({ kind, remedy }) => `${kind}: ${remedy}`),
      estimate: asEstimate(estimate),
      runway_days: runwayDays,
      subscriptions: audit.listed?.map(({ id, purpose, gasLimit }) => ({ id: Number(id), purpose, gas_limit: gasLimit })) ?? null,
    };
  },

  async arm(address) {
    const proofs = await proofsFor((await readAgent(address)).status.policy.series);
    return encodeFunctionData({ abi: agentAbi, functionName: "arm", args: [proofs] });
  },

  async create(file: string) {
    const review = await reviewPolicy(parsePolicy(file));
    const { policy, estimate, spread, warnings, now } = review;
    return {
      calls: createSteps("default", review).map(({ data }) => data),
      estimate: asEstimate(estimate),
      credit_needed: formatEther(creditFor(estimate, Math.max(policy.limits.endsAt - now, 0) / DAY)),
      spread_cost: { per_day: cash(spread.perDay), total: cash(spread.total) },
      warnings: warnings.length,
    };
  },

  file: async (address) => formatPolicy(await editablePolicy((await readAgent(address)).status.policy)),

  async statement(address) {
    const { totals } = (await readAgent(address)).status;
    return writeStatement((await new Journal(address, Number(totals.lastBlock)).read(Number.POSITIVE_INFINITY)).logs);
  },
};

/** The test's Node script calls this for each line. */
export async function answer(line: string): Promise<string> {
  const { question, argument } = JSON.parse(line);
  try {
    return JSON.stringify({ answer: await questions[question]?.(argument as never) });
  } catch (error) {
    return JSON.stringify({ refusal: describeError(error) });
  }
}
