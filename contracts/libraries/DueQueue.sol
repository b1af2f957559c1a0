// SPDX-License-Identifier: MIT
pragma solidity 0.8.30;

/// @dev Members that are due at the same time form a group, linked from its leader.
struct Member {
    /// @dev Zero while the member is not queued.
    uint40 time;
    uint32 previous;
    uint32 next;
    /// @dev On a leader: the leader of the next group.
    uint32 nextGroup;
    /// @dev Keeps the word in use, since Somnia may charge again for one that was cleared.
    bool used;
}

/// @dev Member 0 is not real: its `nextGroup` is the earliest group. A fixed array needs no hashing.
struct Queue {
    Member[2 ** 32] members;
}

/// @notice Orders agents by when they are due, at a cost that does not depend on how many there are.
/// @dev A newcomer leads its group, so a group that is served and rebooked comes back in reverse: nobody is always last.
library DueQueue {
    /// @dev A member due after this many groups joins the last of them, and is put back when that is reached.
    uint256 private constant MAX_WALK = 16;

    /// @return id The member that is due first, or zero.
    /// @return time When it is due.
    function first(Queue storage q) internal view returns (uint32 id, uint40 time) {
        id = q.members[0].nextGroup;
        time = q.members[id].time;
    }

    function has(Queue storage q, uint32 id) internal view returns (bool) {
        return q.members[id].time != 0;
    }

    function insert(Queue storage q, uint32 id, uint40 time) internal {
        Member storage before = q.members[0];
        uint32 leaderId = before.nextGroup;
        for (uint256 walked = 1; leaderId != 0; ++walked) {
            Member storage leader = q.members[leaderId];
            uint40 groupAt = leader.time;
            if (groupAt > time) break;
            if (groupAt == time || walked == MAX_WALK) {
                q.members[id] = Member(groupAt, 0, leaderId, leader.nextGroup, true);
                leader.previous = id;
                before.nextGroup = id;
                return;
            }
            (before, leaderId) = (leader, leader.nextGroup);
        }
        q.members[id] = Member(time, 0, 0, leaderId, true);
        before.nextGroup = id;
    }

    function remove(Queue storage q, uint32 id) internal {
        Member storage member = q.members[id];
        (uint32 previous, uint32 next) = (member.previous, member.next);
        member.time = 0;
        if (next != 0) q.members[next].previous = previous;
        if (previous != 0) {
            q.members[previous].next = next;
            return;
        }
        Member storage before = q.members[0];
        while (before.nextGroup != id) before = q.members[before.nextGroup];
        if (next != 0) q.members[next].nextGroup = member.nextGroup;
        before.nextGroup = next != 0 ? next : member.nextGroup;
    }
}
