// The errors whose messages are written for the person reading the page. No other message is ever shown.

/** Its message is a sentence without a capital or a full stop. */
export class UserError extends Error {}

/** The chain was read, and has nothing of the expected kind at an address. */
export class NotFound extends UserError {
  /** `route` is the page for what is there instead, if there is one. */
  constructor(
    message: string,
    readonly route?: string,
  ) {
    super(message);
  }
}
