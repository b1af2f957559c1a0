// Why an agent did not do something, in the SDK's words.
import { named } from "../format";
import { ENUMS, REASONS } from "../tables.gen";

/** Empty is no reason. */
export type Reason = keyof typeof REASONS | "unknown";

/** A next step, named as in the Go package sdk/remedy. Empty is none. */
export type Remedy = (typeof REASONS)[keyof typeof REASONS]["remedy" | "lastingRemedy"] | "revive_hub" | "move_hub" | "settle";

const about = (reason: Reason) =>
  reason === "unknown" ? { ...REASONS[""], meaning: "a reason that this release does not know" } : REASONS[reason];

export const reasonOf = (code: number): Reason => named(ENUMS.Reason, code);
export const meaning = (reason: Reason): string => about(reason).meaning;
export const remedyFor = (reason: Reason): Remedy => about(reason).remedy;

/** The next step when the reason has kept an agent from trading for long, and the key of the policy that it would change. */
export const lastingRemedyFor = (reason: Reason) => ({ remedy: about(reason).lastingRemedy, setting: about(reason).setting });

/** The meaning, and any advice that is not a remedy. */
export const explain = (reason: Reason): string => [meaning(reason), about(reason).advice].filter(Boolean).join("; ");
