"""A hash table in one array, so that a model file can be searched where it lies.

Each slot holds the top 36 bits of a key over a value of 28 bits. No value is 0, which marks a free slot and is the
answer for a key that is absent, as the key 0 always is. At a million keys, one absent key in 70,000 is taken for
another.
"""

import numpy as np

from evidex.core.arrays import Hashes, Ints
from evidex.core.kernel import kernel
from evidex.crf.lanes import aligned_zeros, least_difference, prefetch

VALUE_BITS = 28
VALUE = np.uint64((1 << VALUE_BITS) - 1)
KEY = ~VALUE
_BUCKET = 8
"""Slots in a cache line. A search starts at the first slot of one, and nearly always ends in it."""
_AHEAD = 48
_SLOTS_PER_KEY = 1.75
BYTES_PER_KEY = 8 * _SLOTS_PER_KEY


@kernel
def slots_for(keys: int) -> int:
    return (int(keys * _SLOTS_PER_KEY) // _BUCKET + 1) * _BUCKET


@kernel
def _home(slots: int, key: np.uint64) -> np.uint64:
    return (((key >> np.uint64(32)) * np.uint64(slots // _BUCKET)) >> np.uint64(32)) * np.uint64(_BUCKET)


@kernel
def slot_of(table: Hashes, key: np.uint64) -> np.uint64:
    """Where a key is, or would go."""
    slot = _home(len(table), key)
    while table[slot] != 0 and (table[slot] ^ key) > VALUE:
        slot = slot + np.uint64(1) if slot + np.uint64(1) < np.uint64(len(table)) else np.uint64(0)
    return slot


@kernel
def look_up(table: Hashes, keys: Hashes) -> Ints:
    values, again, count = np.empty(len(keys), np.int32), np.empty(len(keys) + 1, np.uint32), np.uint64(0)
    # A bucket is searched with no branch, so cache misses overlap. Only keys that miss in a full one go round again.
    for index in range(len(keys)):
        prefetch(table, _home(len(table), keys[np.uint64(min(index + _AHEAD, len(keys) - 1))]))
        home = _home(len(table), keys[index])
        nearest = least_difference(table, home, keys[index] & KEY)
        is_found = nearest <= VALUE
        values[index], again[count] = nearest * np.uint64(is_found & (keys[index] != 0)), index
        count += np.uint64((not is_found) & (table[home + np.uint64(_BUCKET - 1)] != 0))
    for index in again[:count]:
        values[index] = table[slot_of(table, keys[index])] & VALUE if keys[index] else np.uint64(0)
    return values


@kernel
def number(table: Hashes, keys: Hashes, values: Ints, count: int) -> int:
    """Give the next numbers after `count` to the keys whose value is 0, in a table with room. Returns the last."""
    for index in range(len(keys)):
        if values[index] == 0 and keys[index] != 0:
            slot = slot_of(table, keys[index])
            if table[slot] == 0:
                count += 1
                table[slot] = (keys[index] & KEY) | np.uint64(count)
            values[index] = table[slot] & VALUE
    return count


@kernel
def _fill(table: Hashes, entries: Hashes) -> Hashes:
    for entry in entries:
        if entry & VALUE:
            table[slot_of(table, entry)] = entry
    return table


def _empty(keys: int) -> Hashes:
    return aligned_zeros((slots_for(keys),), np.uint64)


def build(keys: Hashes, values: Ints) -> Hashes:
    """A value of 0 leaves its key out."""
    table = _empty(int(np.count_nonzero(values)))
    return _fill(table, keys & KEY | values.astype(np.uint64))


def is_sound(table: Hashes) -> bool:
    """Whether every search of a table from a file will end."""
    return table.dtype == np.uint64 and table.ndim == 1 and len(table) % _BUCKET == 0 and not table.all()


def entries(table: Hashes) -> tuple[Hashes, Ints]:
    """The keys and values."""
    used = table[table != 0]
    return used & KEY, (used & VALUE).astype(np.int32)


class Numbering:
    """Numbers keys from 1 as they are first met."""

    def __init__(self, expected: int = 0) -> None:
        self.table, self.count = _empty(expected), 0

    def __call__(self, keys: Hashes) -> Ints:
        if slots_for(self.count + len(keys)) > len(self.table):
            self.table = _fill(_empty(2 * (self.count + len(keys))), self.table)
        values = look_up(self.table, keys)
        self.count = number(self.table, keys, values, self.count)
        return values

    def keys(self) -> Hashes:
        """The key of each number, with 0 for 0."""
        keys = np.zeros(self.count + 1, np.uint64)
        _unpack(self.table, keys)
        return keys


@kernel
def _unpack(table: Hashes, keys: Hashes) -> None:
    for entry in table:
        keys[entry & VALUE] = entry & KEY
