// An agent's journal, in the format of contracts/libraries/Journal.sol. Each log points to the block of the one
// before, so the newest are read without a scan however old the agent is.
import { type Address, fromRlp, type Hex, type RpcLog, toRlp } from "viem";
import { CHAIN, ENUMS } from "../conventions.gen";
import { named } from "../format";
import { logsUpTo } from "./rpc";

export interface Entry {
  kind: (typeof ENUMS.entry)[number] | "unknown";
  /** Journal.sol says what these mean for each kind. */
  detail: number;
  code: number;
  market: bigint;
  size: bigint;
  cash: bigint;
}

/** All that one call did. */
export interface Page {
  block: number;
  index: number;
  previous: number;
  time: number;
  transaction: Hex | null;
  entries: Entry[];
}

export interface Stretch {
  /** Newest first. */
  pages: Page[];
  /** What lies before them: more, nothing, or logs that the node does not give. */
  before: "more" | "nothing" | "missing";
}

const HEADER_FIELDS = 3;
const ENTRY_FIELDS = 4;
const MOST_RANGES = 48;
/** The difference between RLP's prefix for a string and for a list of the same length. */
const STRING_TO_LIST = 0x40;

function decodePage(log: RpcLog): Page {
  const list = toRlp(log.data, "bytes");
  list[0] = (list[0] ?? 0) + STRING_TO_LIST;
  const fields = (fromRlp(list, "hex") as Hex[]).map((field) => (field === "0x" ? 0n : BigInt(field)));
  const block = Number(log.blockNumber);
  if (fields.length <= HEADER_FIELDS || (fields.length - HEADER_FIELDS) % ENTRY_FIELDS !== 0) {
    throw new Error(`the node gave a log in block ${block} that is not an agent's journal`);
  }
  const entries: Entry[] = [];
  for (let i = HEADER_FIELDS; i < fields.length; i += ENTRY_FIELDS) {
    const [packed = 0n, market = 0n, size = 0n, zigzag = 0n] = fields.slice(i);
    const tag = Number(packed);
    entries.push({
      kind: named(ENUMS.entry, tag >> 8),
      detail: (tag >> 6) & 3,
      code: tag & 63,
      market,
      size,
      cash: (zigzag >> 1n) ^ -(zigzag & 1n),
    });
  }
  const [back, time] = fields;
  return {
    block,
    index: Number(log.logIndex),
    previous: block - Number(back),
    time: Number(time),
    transaction: log.transactionHash,
    entries,
  };
}

/** Reads one agent's journal. It keeps what it has read, so that a refresh asks only for what is new. */
export class Journal {
  private readonly blocks = new Map<number, Page[]>();

  constructor(private readonly agent: Address) {}

  /** Gives about `count` pages, back from the block that the agent's totals name. */
  async read(lastBlock: number, count: number): Promise<Stretch> {
    const pages: Page[] = [];
    let next = lastBlock;
    while (next > 0 && pages.length < count) {
      if (!this.blocks.has(next)) await this.fetch(next, pages, count - pages.length);
      const found = this.blocks.get(next) ?? [];
      const oldest = found.at(-1);
      // A node's logs can trail its state. What was read before is then better than nothing.
      if (!oldest && pages.length === 0 && this.blocks.size > 0) throw new Error(`the node has not yet given the logs of block ${next}`);
      if (!oldest || oldest.previous >= next) return { pages, before: "missing" };
      pages.push(...found);
      next = oldest.previous;
    }
    return { pages, before: next > 0 ? "more" : "nothing" };
  }

  /** Wakes keep a rhythm, so the ranges before a block are asked for with it. A wrong guess only finds nothing. */
  private async fetch(block: number, newer: Page[], wanted: number): Promise<void> {
    const gap = Math.max(0, ...newer.slice(-2).map((page) => page.block - page.previous));
    const ends = [block];
    if (gap > 0 && ![...this.blocks.keys()].some((known) => known < block && known > block - 2 * gap)) {
      const span = CHAIN.logSpan;
      // Logs that lie close together are read range by range, and others each in the middle of its own.
      const [stride, offset] = gap > 2 * span ? [gap, span / 2] : [span, 0];
      const ranges = Math.min(Math.ceil((wanted * gap) / stride), MOST_RANGES);
      for (let i = 1; i < ranges && block > i * stride; i++) ends.push(block - i * stride + offset);
    }
    for (const logs of await Promise.all(ends.map((end) => logsUpTo(this.agent, end)))) {
      const pages = logs
        .filter((log) => log.topics.length === 0)
        .map(decodePage)
        .sort((a, b) => b.index - a.index);
      for (const { block } of pages)
        this.blocks.set(
          block,
          pages.filter((page) => page.block === block),
        );
    }
  }
}
