// An agent's journal, in the format of the contracts' Journal library. Each log points to the block of the one
// before, so the newest are read without a scan however old the agent is.
import { type Address, concat, fromRlp, type Hex, type RpcLog, toHex, toRlp } from "viem";
import { UserError } from "../errors";
import { named } from "../format";
import { CHAIN, ENUMS } from "../tables.gen";
import { logsUpTo } from "./rpc";

export interface Entry {
  kind: (typeof ENUMS.Entry)[number] | "unknown";
  /** Journal.sol says what these mean for each kind. */
  detail: number;
  code: number;
  market: bigint;
  size: bigint;
  cash: bigint;
  /** The number of the rule that caused it, or another strategy's own label; 0 if none. */
  tag: number;
  /** For a refusal, the error of the venue or of the strategy. */
  revert?: Hex;
}

/** All that one call of the agent did. */
export interface JournalLog {
  block: number;
  index: number;
  /** The block of the log before it, or 0. */
  previous: number;
  time: number;
  transaction: Hex | null;
  entries: Entry[];
}

export interface History {
  /** Newest first. */
  logs: JournalLog[];
  /** What lies before them: more, nothing, or logs that the node does not give. */
  before: "more" | "nothing" | "missing";
}

const HEADER_FIELDS = 3;
const ENTRY_FIELDS = 4;
const MAX_RANGES_PER_BATCH = 48;
/** The difference between RLP's prefix for a string and for a list of the same length. */
const STRING_TO_LIST = 0x40;

export function decodeLog(log: RpcLog): JournalLog {
  const list = toRlp(log.data, "bytes");
  list[0] = (list[0] ?? 0) + STRING_TO_LIST;
  const fields = (fromRlp(list, "hex") as Hex[]).map((field) => (field === "0x" ? 0n : BigInt(field)));
  const block = Number(log.blockNumber);
  if (fields.length <= HEADER_FIELDS || (fields.length - HEADER_FIELDS) % ENTRY_FIELDS !== 0) {
    throw new UserError(`the node gave a log in block ${block} that is not an agent's journal`);
  }
  const entries: Entry[] = [];
  for (let i = HEADER_FIELDS; i < fields.length; i += ENTRY_FIELDS) {
    const [packed = 0n, market = 0n, size = 0n, zigzag = 0n] = fields.slice(i);
    const head = Number(packed);
    const [kind, cash] = [named(ENUMS.Entry, (head >> 8) & 255), (zigzag >> 1n) ^ -(zigzag & 1n)];
    const last = entries.at(-1);
    // An error is journalled as its selector, and then a word at a time.
    const revert = kind === "refused" && cash > 0n ? toHex(BigInt.asUintN(32, cash), { size: 4 }) : undefined;
    if (kind !== "revert_data")
      entries.push({ kind, detail: (head >> 6) & 3, code: head & 63, tag: head >> 16, market, size, cash, revert });
    else if (last?.revert) last.revert = concat([last.revert, toHex(BigInt.asUintN(256, cash), { size: 32 })]);
  }
  const [blocksBack, time] = fields;
  return {
    block,
    index: Number(log.logIndex),
    previous: block - Number(blocksBack),
    time: Number(time),
    transaction: log.transactionHash,
    entries,
  };
}

/**
 * Reads an agent's journal back from one block, and keeps what it has read. Make a new one whenever the agent changes:
 * after a devnet's revert, the same block numbers hold other logs.
 */
export class Journal {
  private readonly blocks = new Map<number, JournalLog[]>();

  constructor(
    private readonly agent: Address,
    private readonly lastBlock: number,
  ) {}

  /** Gives about `count` logs. */
  async read(count: number): Promise<History> {
    const logs: JournalLog[] = [];
    let next = this.lastBlock;
    while (next > 0 && logs.length < count) {
      if (!this.blocks.has(next)) await this.fetch(next, logs, count - logs.length);
      const found = this.blocks.get(next) ?? [];
      const oldest = found.at(-1);
      if (!oldest || oldest.previous >= next) return { logs, before: "missing" };
      logs.push(...found);
      next = oldest.previous;
    }
    return { logs, before: next > 0 ? "more" : "nothing" };
  }

  /** Wakes come at regular intervals, so the ranges before a block are asked for with it. A wrong guess only finds nothing. */
  private async fetch(block: number, newer: JournalLog[], wanted: number): Promise<void> {
    const gap = Math.max(0, ...newer.slice(-2).map((log) => log.block - log.previous));
    const ends = [block];
    if (gap > 0 && ![...this.blocks.keys()].some((known) => known < block && known > block - 2 * gap)) {
      const span = CHAIN.logSpan;
      // Logs that lie close together are read range by range, and others each in the middle of its own range.
      const [stride, offset] = gap > 2 * span ? [gap, span / 2] : [span, 0];
      const ranges = Math.min(Math.ceil((wanted * gap) / stride), MAX_RANGES_PER_BATCH);
      for (let i = 1; i < ranges && block > i * stride; i++) ends.push(block - i * stride + offset);
    }
    for (const answer of await Promise.all(ends.map((end) => logsUpTo(this.agent, end)))) {
      const logs = answer
        .filter((log) => log.topics.length === 0)
        .map(decodeLog)
        .sort((a, b) => b.index - a.index);
      for (const { block } of logs)
        this.blocks.set(
          block,
          logs.filter((log) => log.block === block),
        );
    }
  }
}
