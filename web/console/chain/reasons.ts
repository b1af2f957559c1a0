// Why an agent did not do something, in the SDK's words.
import { ENUMS, REASONS } from "../conventions.gen";
import { named } from "../format";

/** Empty is no reason. */
export type Reason = keyof typeof REASONS | "unknown";

export const reasonOf = (code: number): Reason => named(ENUMS.reason, code);

export const meaning = (reason: Reason): string =>
  reason === "unknown" ? "a reason that this release does not know" : REASONS[reason].meaning;

/** The meaning and the next step, with commands between backticks. */
export function explain(reason: Reason): string {
  return [meaning(reason), reason !== "unknown" && REASONS[reason].advice].filter(Boolean).join("; ");
}
