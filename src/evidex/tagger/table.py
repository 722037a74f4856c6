"""A hash table in one array, so that a model file can be searched where it lies.

Each slot holds the top 36 bits of a key over a value of 28 bits. No value is 0, which marks a free slot and is the
answer for a key that is absent, as the key 0 always is. At a million keys, one absent key in 70,000 is taken for
another.
"""

import numpy as np

from evidex.core.arrays import Hashes, Ints
from evidex.core.kernel import kernel

VALUE_BITS = 28
VALUE = np.uint64((1 << VALUE_BITS) - 1)
KEY = ~VALUE
SLOTS_PER_KEY = 2
BYTES_PER_KEY = 8 * SLOTS_PER_KEY


@kernel
def slot_of(table: Hashes, key: np.uint64) -> np.uint64:
    """Where a key is, or would go."""
    size = np.uint64(len(table))
    slot = ((key >> np.uint64(32)) * size) >> np.uint64(32)
    while table[slot] != 0 and (table[slot] ^ key) > VALUE:
        slot = slot + np.uint64(1) if slot + np.uint64(1) < size else np.uint64(0)
    return slot


@kernel
def look_up(table: Hashes, keys: Hashes) -> Ints:
    size, values = np.uint64(len(table)), np.empty(len(keys), np.int32)
    # The first probe has no branch, so its cache misses overlap. Only keys that met another one go round again.
    again, count = np.empty(len(keys) + 1, np.uint32), np.uint64(0)
    for index in range(len(keys)):
        entry = table[((keys[index] >> np.uint64(32)) * size) >> np.uint64(32)]
        entry *= np.uint64(keys[index] != 0)
        values[index], again[count] = entry & VALUE, index
        count += np.uint64((entry != 0) & ((entry ^ keys[index]) > VALUE))
    for index in again[:count]:
        values[index] = table[slot_of(table, keys[index])] & VALUE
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


def build(keys: Hashes, values: Ints) -> Hashes:
    """Earlier keys are found sooner. A value of 0 leaves its key out."""
    table = np.zeros(np.count_nonzero(values) * SLOTS_PER_KEY + 1, np.uint64)
    return _fill(table, keys & KEY | values.astype(np.uint64))


def is_sound(table: Hashes) -> bool:
    """Whether every search of a table from a file will end."""
    return table.dtype == np.uint64 and table.ndim == 1 and not table.all()


def entries(table: Hashes) -> tuple[Hashes, Ints]:
    """The keys and values."""
    used = table[table != 0]
    return used & KEY, (used & VALUE).astype(np.int32)


class Numbering:
    """Numbers keys from 1 as they are first met."""

    def __init__(self, expected: int = 0) -> None:
        self.table, self.count = np.zeros(expected * SLOTS_PER_KEY + 1, np.uint64), 0

    def __call__(self, keys: Hashes) -> Ints:
        if (self.count + len(keys)) * SLOTS_PER_KEY > len(self.table):
            self.table = _fill(np.zeros((self.count + len(keys)) * SLOTS_PER_KEY * 2, np.uint64), self.table)
        values = look_up(self.table, keys)
        self.count = number(self.table, keys, values, self.count)
        return values

    def keys(self) -> Hashes:
        """The key of each number, with 0 for 0."""
        keys, numbers = entries(self.table)
        by_number = np.zeros(self.count + 1, np.uint64)
        by_number[numbers] = keys
        return by_number
