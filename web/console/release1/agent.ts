// An agent of the first release of the contracts, read through its own views. The page needs only what gets its owner
// out whole. That release is frozen, so its ABI is written out here.
import { type Address, type Hex, hexToBytes, keccak256, parseAbi } from "viem";
import { factoryAbi, tokenAbi } from "../abi.gen";
import { codeAt, implementationOf } from "../chain/code";
import { header, ifImplemented, read, same } from "../chain/rpc";
import { deployment, release1Factory } from "../config";
import { unpad } from "../format";
import { RELEASE1 } from "../tables.gen";

export const earlierAbi = parseAbi([
  "struct State { address owner; bool armed; bool halted; uint8 seriesCount; uint8 slotCount; uint8 openCount; uint40 enteredAt; address hub; }",
  "struct Series { bytes32 venueId; address creator; bytes8 asset; uint32 window; }",
  "struct Limits { uint96 perWindow; uint96 dailyLoss; uint24 maxPrice; uint24 minSalePrice; uint8 maxOpen; uint96 drawdown; uint96 reserve; uint40 endsAt; uint24 cooldown; uint96 gasPerDay; }",
  "struct Policy { Series[] series; address strategy; uint64[8] params; Limits limits; }",
  "struct Position { uint40 marketId; uint40 expiry; uint40 dueAt; uint64 key; bool open; uint8 orderCount; uint8 failures; uint24 inferredPrice; address pool; uint8 trouble; bool rested; bool struck; address market; uint256 upId; uint128 cost; uint128 escrow; }",
  "struct Account { address agent; uint40 due; uint8 need; uint8 failures; bool working; bool listening; uint8 seriesCount; bool deferred; uint128 credit; }",
  // Each struct above has only the fields up to the last that the page reads.
  "function state() view returns (State)",
  "function policy() view returns (Policy)",
  "function operators() view returns (address[])",
  "function position(uint256 slot) view returns (Position)",
  "function disarm()",
  "function settle()",
  "function withdraw(uint256 amount)",
  "function accountOf(address agent) view returns (Account)",
  "function withdrawCredit(address agent, uint256 amount)",
]);

const PUSH1 = 0x60;
const PUSH32 = 0x7f;

/** Hashes runtime code without its 32-byte constants, which is where immutable values are. */
export function fingerprint(code: Hex): Hex {
  const bytes = hexToBytes(code);
  for (let i = 0; i < bytes.length; i++) {
    const op = bytes[i] ?? 0;
    if (op === PUSH32) bytes.fill(0, i + 1, i + 33);
    if (op >= PUSH1 && op <= PUSH32) i += op - PUSH1 + 1;
  }
  return keccak256(bytes);
}

export async function isEarlierAgent(code: Hex): Promise<boolean> {
  const implementation = implementationOf(code);
  return implementation !== undefined && fingerprint(await codeAt(implementation)) === RELEASE1.agentFingerprint;
}

export async function earlierAgentsOf(owner: Address) {
  const listed = release1Factory ? await read(release1Factory, factoryAbi, "agentsOf", [owner]) : [];
  return listed.map(({ agent, name }) => ({ address: agent, name: unpad(name) }));
}

export type EarlierAgent = Awaited<ReturnType<typeof readEarlierAgent>>;

export async function readEarlierAgent(address: Address) {
  const [head, state, policy, operators, cash] = await Promise.all([
    header("latest"),
    read(address, earlierAbi, "state", []),
    read(address, earlierAbi, "policy", []),
    read(address, earlierAbi, "operators", []),
    read(deployment.collateral, tokenAbi, "balanceOf", [address]),
  ]);
  const [slots, account, listed] = await Promise.all([
    Promise.all(Array.from({ length: state.slotCount }, (_, slot) => read(address, earlierAbi, "position", [BigInt(slot)]))),
    ifImplemented(read(state.hub, earlierAbi, "accountOf", [address])),
    earlierAgentsOf(state.owner),
  ]);
  const positions = slots.filter(({ open }) => open);
  return {
    address,
    state,
    policy,
    operators,
    cash,
    positions,
    time: head.time,
    /** Undefined if the network's factory of release 1 does not list it. Anyone could then have made it. */
    name: listed.find((agent) => same(agent.address, address))?.name,
    credit: account?.credit ?? 0n,
    inMarkets: positions.reduce((total, { cost, escrow }) => total + cost + escrow, 0n),
  };
}
