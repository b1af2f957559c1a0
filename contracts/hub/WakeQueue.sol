// SPDX-License-Identifier: MIT
pragma solidity 0.8.30;

/// @dev Word `i` holds two unrelated things, so that the queue never needs a new word of storage, which costs
/// 200,000 gas: the links of member `i`, and the bucket at position `i` of the heap.
struct Node {
    /// @dev When the member is due. This and its links mean nothing while it is not queued.
    uint40 time;
    uint32 previous;
    uint32 next;
    /// @dev For the first member of a bucket: the bucket's position in the heap.
    uint32 position;
    uint40 bucketTime;
    uint32 bucketHead;
    /// @dev Keeps the word from being cleared, since Somnia may charge for it again.
    bool allocated;
}

/// @dev Members and positions are numbered from 1. A fixed array needs no hashing, which is dear on Somnia.
struct Queue {
    uint32 memberCount;
    uint32 bucketCount;
    /// @dev The member that was queued last.
    uint32 latest;
    Node[2 ** 32] nodes;
}

using WakeQueue for Queue global;

/// @notice Orders agents by when they are due: a binary min-heap of time buckets, each a linked list of agents.
/// @dev Agents that ask for the same time one after another share a bucket, so a crowd costs no more than one agent.
/// Two buckets may have the same time. A newcomer goes to the front, so a bucket that is served and queued again
/// comes back in reverse order, and nobody is always last.
library WakeQueue {
    /// @notice Makes room for one more member, and returns its number.
    function allocate(Queue storage q) internal returns (uint32 id) {
        id = ++q.memberCount;
        q.nodes[id].allocated = true;
    }

    /// @return id The member that is due first, or zero.
    /// @return time When it is due, or zero.
    function first(Queue storage q) internal view returns (uint32 id, uint256 time) {
        if (q.bucketCount != 0) return (q.nodes[1].bucketHead, q.nodes[1].bucketTime);
    }

    /// @notice When a member that is queued is due.
    function timeOf(Queue storage q, uint32 id) internal view returns (uint256) {
        return q.nodes[id].time;
    }

    /// @notice Queues a member that is not queued.
    function insert(Queue storage q, uint32 id, uint40 time) internal {
        uint32 count = q.bucketCount;
        // If that member has left, this is some other position, where the time is checked all the same.
        uint32 position = q.nodes[q.latest].position;
        q.latest = id;
        Node storage bucket = q.nodes[position];
        (uint40 bucketTime, uint32 next) = (bucket.bucketTime, bucket.bucketHead);
        if (position <= count && bucketTime == time) {
            bucket.bucketHead = id;
            q.nodes[next].previous = id;
        } else {
            q.bucketCount = ++count;
            position = _sift(q, count, time, id);
            next = 0;
        }
        Node storage member = q.nodes[id];
        (member.time, member.previous, member.next, member.position) = (time, 0, next, position);
    }

    /// @notice Takes out a member that is queued.
    function remove(Queue storage q, uint32 id) internal {
        Node storage member = q.nodes[id];
        (uint32 previous, uint32 next, uint32 position) = (member.previous, member.next, member.position);
        if (next != 0) {
            Node storage follower = q.nodes[next];
            (follower.previous, follower.position) = (previous, position);
        }
        if (previous != 0) {
            q.nodes[previous].next = next;
        } else if (next != 0) {
            q.nodes[position].bucketHead = next;
        } else {
            uint32 last = q.bucketCount--;
            if (position != last) _sift(q, position, q.nodes[last].bucketTime, q.nodes[last].bucketHead);
        }
    }

    /// @dev Moves a bucket up or down from a vacant position until the heap is in order, and returns where it ends.
    function _sift(Queue storage q, uint32 position, uint40 time, uint32 head) private returns (uint32) {
        while (position > 1 && q.nodes[position / 2].bucketTime > time) position = _fill(q, position, position / 2);
        for (uint32 count = q.bucketCount; position <= count / 2;) {
            uint32 child = 2 * position;
            if (child < count && q.nodes[child + 1].bucketTime < q.nodes[child].bucketTime) ++child;
            if (q.nodes[child].bucketTime >= time) break;
            position = _fill(q, position, child);
        }
        _put(q, position, time, head);
        return position;
    }

    /// @dev Fills a vacant position with the bucket at `from`, and returns `from`, which is then vacant.
    function _fill(Queue storage q, uint32 vacant, uint32 from) private returns (uint32) {
        _put(q, vacant, q.nodes[from].bucketTime, q.nodes[from].bucketHead);
        return from;
    }

    function _put(Queue storage q, uint32 position, uint40 time, uint32 head) private {
        Node storage bucket = q.nodes[position];
        (bucket.bucketTime, bucket.bucketHead) = (time, head);
        q.nodes[head].position = position;
    }
}
