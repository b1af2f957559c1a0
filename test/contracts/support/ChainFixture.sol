// SPDX-License-Identifier: MIT
pragma solidity 0.8.30;

import {VmSafe} from "@prb/test/Vm.sol";
import {SafeCastLib} from "solady/utils/SafeCastLib.sol";

import {Entry} from "../../../contracts/agent/Journal.sol";
import {Reactivity} from "../../../contracts/libraries/Reactivity.sol";
import {VenueFixture} from "../../venue/VenueFixture.sol";
import {ReactivityModel, Sub} from "./ReactivityModel.sol";

/// @notice One entry of an agent's journal. `Entry` says what the fields mean.
struct Note {
    Entry entry;
    uint8 detail;
    uint8 code;
    uint8 tag;
    uint40 marketId;
    uint96 size;
    int256 cash;
}

/// @notice Plays Somnia: moves the clock, delivers what is due to subscribers and bills them, and reads the logs.
/// @dev It records logs itself, so a test must not call `vm.getRecordedLogs`.
abstract contract ChainFixture is VenueFixture {
    using SafeCastLib for uint256;

    ReactivityModel internal constant CHAIN = ReactivityModel(Reactivity.PRECOMPILE);
    uint256 internal constant EPOCH = 5 minutes;
    uint256 private constant BLOCKS_PER_SECOND = 10;

    /// @dev Set to lose this many of the next timer wakes.
    uint256 internal timersToDrop;
    /// @dev Wakes that the chain has delivered, and the wei that it took for them.
    uint256 internal delivered;
    uint256 internal billed;

    mapping(address agent => Note[]) private _unread;

    function deployChain() internal {
        install("ReactivityModel", address(CHAIN), "");
        vm.fee(6 gwei);
        vm.recordLogs();
    }

    /// @notice Deploys contract `name` from the artifact of `name`.sol.
    function deploy(string memory name, bytes memory arguments) internal returns (address made) {
        bytes memory code = bytes.concat(vm.getCode(string.concat(name, ".sol:", name)), arguments);
        assembly ("memory-safe") {
            made := create(0, add(code, 32), mload(code))
        }
        require(made != address(0), name);
    }

    function advance(uint256 duration) internal {
        advanceTo(block.timestamp + duration);
    }

    /// @notice Moves the clock, delivering every timer and epoch tick on the way. The venue does nothing meanwhile.
    function advanceTo(uint256 time) internal {
        while (true) {
            (Sub memory sub, uint256 due) = _nextTimer();
            uint256 epochAt = block.timestamp - block.timestamp % EPOCH + EPOCH;
            if (epochAt <= time && epochAt <= due) {
                skipTo(epochAt);
                _broadcast(address(CHAIN), Reactivity.EPOCH_TICK, 0, "");
            } else if (due <= time) {
                skipTo(due);
                CHAIN.spend(sub.id);
                if (timersToDrop != 0) --timersToDrop;
                else deliver(sub, bytes32(sub.trigger), "");
            } else {
                return skipTo(time);
            }
        }
    }

    /// @notice Moves the clock and delivers nothing. Timers that it passes come late.
    function skipTo(uint256 time) internal {
        uint256 gap = time > block.timestamp ? time - block.timestamp : 0;
        vm.roll(block.number + 1 + gap * BLOCKS_PER_SECOND);
        vm.warp(block.timestamp + gap);
    }

    /// @notice Calls a subscriber as the chain does, and bills it. A timer or tick that reverts fails the test.
    function deliver(Sub memory sub, bytes32 topic1, bytes memory data) internal {
        bytes32[] memory topics = new bytes32[](2);
        (topics[0], topics[1]) = (sub.topic, topic1);
        bytes memory message = abi.encodeWithSelector(Reactivity.ON_EVENT, sub.emitter, topics, data);
        uint256 price = block.basefee + Reactivity.TIP;
        if (price > sub.feeCap || sub.owner.balance < sub.gasLimit * price) return;
        vm.txGasPrice(price);
        vm.prank(address(CHAIN), sub.owner);
        uint256 gas = gasleft();
        (bool ok,) = sub.owner.call{gas: sub.gasLimit}(message);
        gas = gas - gasleft() + 21_000 + 160 * message.length;
        require(ok || sub.emitter != address(CHAIN), "a wake reverted");
        vm.txGasPrice(0);
        vm.deal(sub.owner, sub.owner.balance - gas * price);
        billed += gas * price;
        ++delivered;
    }

    /// @notice Delivers the module's logs since the last call to those who listen, and files agents' journals.
    function relayLogs() internal {
        VmSafe.Log[] memory logs = vm.getRecordedLogs();
        for (uint256 i; i < logs.length; ++i) {
            VmSafe.Log memory log = logs[i];
            if (log.topics.length == 0) _file(log.emitter, log.data);
            else if (log.emitter == address(MODULE)) _broadcast(log.emitter, log.topics[0], log.topics[1], log.data);
        }
    }

    /// @notice What an agent has written in its journal since this was last called for it, oldest first.
    function journal(address writer) internal returns (Note[] memory notes) {
        relayLogs();
        notes = _unread[writer];
        delete _unread[writer];
    }

    /// @notice Reads a journal log, which is a run of RLP integers: three for the header, then four for each entry.
    function integers(bytes memory data) internal pure returns (uint256[] memory values) {
        values = new uint256[](data.length);
        uint256 total;
        for (uint256 i; i < data.length; ++total) {
            uint256 first = uint8(data[i++]);
            if (first < 128) values[total] = first;
            for (; first > 128; --first) {
                values[total] = values[total] << 8 | uint8(data[i++]);
            }
        }
        assembly ("memory-safe") {
            mstore(values, total)
        }
    }

    /// @notice The newest note of a kind. Reverts if there is none.
    function last(Note[] memory notes, Entry entry) internal pure returns (Note memory) {
        for (uint256 i = notes.length; i > 0;) {
            if (notes[--i].entry == entry) return notes[i];
        }
        revert("the journal has no such entry");
    }

    function count(Note[] memory notes, Entry entry) internal pure returns (uint256 total) {
        for (uint256 i; i < notes.length; ++i) {
            if (notes[i].entry == entry) ++total;
        }
    }

    function _broadcast(address emitter, bytes32 topic0, bytes32 topic1, bytes memory data) private {
        Sub[] memory subs = CHAIN.list();
        for (uint256 i; i < subs.length; ++i) {
            if (subs[i].emitter == emitter && subs[i].topic == topic0) deliver(subs[i], topic1, data);
        }
    }

    function _file(address writer, bytes memory data) private {
        uint256[] memory values = integers(data);
        for (uint256 i = 3; i < values.length; i += 4) {
            Note storage note = _unread[writer].push();
            uint256 head = values[i];
            note.tag = (head >> 16).toUint8();
            (note.entry, note.detail, note.code) =
            (Entry(head >> 8 & 255), (head >> 6 & 3).toUint8(), (head & 63).toUint8());
            (note.marketId, note.size) = (values[i + 1].toUint40(), values[i + 2].toUint96());
            int256 half = (values[i + 3] >> 1).toInt256();
            note.cash = values[i + 3] & 1 == 0 ? half : -half - 1;
        }
    }

    function _nextTimer() private view returns (Sub memory next, uint256 due) {
        Sub[] memory subs = CHAIN.list();
        due = type(uint256).max;
        for (uint256 i; i < subs.length; ++i) {
            if (subs[i].topic == Reactivity.BLOCK_TICK) return (subs[i], block.timestamp);
            if (subs[i].topic == Reactivity.SCHEDULE && subs[i].trigger / 1000 < due) {
                (next, due) = (subs[i], subs[i].trigger / 1000);
            }
        }
    }
}
