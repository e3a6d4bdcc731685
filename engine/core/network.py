# cython: annotation_typing=False, infer_types=True, cdivision=True, boundscheck=False
"""The neural net: one wide layer, two narrow ones, and outputs for the win chance and the points.

Positions judged one after another differ little, so the wide layer is updated rather than redone,
and each later layer reads only the units that are active.
"""

from typing import Any

import cython
from cython.cimports.engine.core.evaluator import Evaluator
from cython.cimports.engine.core.types import (
    BLOCK,
    BOARD_ROWS,
    CHECKERS,
    FEATURES,
    GATHER,
    MAX_WIDTH,
    MIDDLE,
    PLACES,
    ROWS_PER_PLACE,
    Board,
    Features,
    Terms,
    Value,
)
from cython.cimports.libc.math import exp, tanh
from cython.cimports.libc.string import memcmp, memcpy, memset

# For each byte: how many bits are set, and which, padded to eight.
BIT_COUNTS = [byte.bit_count() for byte in range(256)]
BITS = [sorted(range(8), key=lambda bit: not byte >> bit & 1) for byte in range(256)]


def layer_shapes(width: int) -> list[tuple[int, int]]:
    """Each layer's matrix, in the order stored. Its last row is the bias."""
    if not 0 < width <= MAX_WIDTH or width % BLOCK:
        raise ValueError(f"a net's width is a multiple of {BLOCK:d} up to {MAX_WIDTH:d}, not {width}")
    return [(BOARD_ROWS + FEATURES + 1, width), (width + 1, MIDDLE), (MIDDLE + 1, BLOCK), (BLOCK + 1, 2)]


def add_block(sums: Any, start: Any, matrix: Any, width: int, terms: Terms) -> None:
    """One block of sums. It is short enough to stay in registers while the rows go by."""
    block = cython.declare(cython.float[32])
    for unit in range(BLOCK):
        block[unit] = start[unit]
    # With a counted loop GCC fuses pairs of rows and loses the registers, which takes three times as long.
    term, terms.rows[terms.count] = 0, -1
    while terms.rows[term] >= 0:
        row, scale = matrix + terms.rows[term] * width, terms.scales[term]
        for unit in range(BLOCK):
            block[unit] += scale * row[unit]
        term += 1
    for unit in range(BLOCK):
        sums[unit] = block[unit]


def add_terms(sums: Any, start: Any, matrix: Any, width: int, terms: Terms) -> None:
    for block in range(width // BLOCK):
        add_block(sums + block * BLOCK, start + block * BLOCK, matrix + block * BLOCK, width, terms)


def list_term(terms: Terms, row: int, scale: float) -> None:
    terms.rows[terms.count], terms.scales[terms.count] = row, scale
    terms.count += scale != 0


def list_active(terms: Terms, sums: Any, width: int) -> None:
    """Eight units at a time and without a branch, since no processor can guess which are active."""
    active, bits = cython.declare(cython.uchar[2048]), cython.declare(cython.int[8])
    count, flags = 0, 0
    for unit in range(width):
        active[unit] = sums[unit] > 0
    for group in range(width // 8):
        memcpy(cython.address(flags), cython.address(active[8 * group]), 8)
        byte = flags * GATHER >> 56
        for bit in range(8):
            bits[bit] = 8 * group + BITS[byte][bit]
        memcpy(cython.address(terms.rows[count]), bits, 32)
        count += BIT_COUNTS[byte]
    for term in range(count):
        terms.scales[term] = sums[terms.rows[term]]
    terms.count = count


def list_changes(terms: Terms, before: Any, now: Any, first_row: int) -> None:
    """A place's inputs say: at least 1 checker, at least 2, ... and the last, how many more."""
    for word in range(0, PLACES, 4):
        if not memcmp(before + word, now + word, 4):
            continue
        for place in range(word, word + 4):
            old, new, row = before[place], now[place], first_row + place * ROWS_PER_PLACE
            for level in range(min(old, new), max(old, new)):
                list_term(terms, row + min(level, ROWS_PER_PLACE - 1), 1 if new > old else -1)


class Network(Evaluator):
    def load(self, width: int, weights: bytes) -> None:
        """Take 32-bit floats in the order of `layer_shapes`."""
        sizes = [rows * columns for rows, columns in layer_shapes(width)]
        if len(weights) != 4 * sum(sizes):
            raise ValueError(f"a net {width} wide has {sum(sizes)} weights, not {len(weights) // 4}")
        self.weights, self.width = weights, width
        first = cython.cast(cython.p_float, cython.cast(cython.p_char, self.weights))
        for layer in range(4):
            self.layers[layer] = first + cython.cast(cython.int, sum(sizes[:layer]))
        self.forget()

    def forget(self) -> None:
        memset(cython.address(self.board), 0, cython.sizeof(Board))
        memset(self.features, 0, 4 * FEATURES)
        memcpy(self.sums, self.layers[0] + (BOARD_ROWS + FEATURES) * self.width, 4 * self.width)

    def estimate(self, board: Board, features: Features) -> Value:
        terms, width, inputs = cython.address(self.terms), self.width, cython.cast(cython.p_float, features)
        terms.count = 0
        list_changes(terms, self.board.mover, board.mover, 0)
        list_changes(terms, self.board.opponent, board.opponent, PLACES * ROWS_PER_PLACE)
        for feature in range(FEATURES):
            list_term(terms, BOARD_ROWS + feature, inputs[feature] - self.features[feature])
        self.board = board[0]
        memcpy(self.features, inputs, 4 * FEATURES)
        add_terms(self.sums, self.sums, self.layers[0], width, terms)

        narrow = cython.declare(cython.float[64])
        list_active(terms, self.sums, width)
        add_terms(narrow, self.layers[1] + width * MIDDLE, self.layers[1], MIDDLE, terms)
        list_active(terms, narrow, MIDDLE)
        add_terms(narrow, self.layers[2] + MIDDLE * BLOCK, self.layers[2], BLOCK, terms)
        last = self.layers[3]
        odds, points = last[2 * BLOCK], last[2 * BLOCK + 1]
        for unit in range(BLOCK):
            active = max(narrow[unit], 0)
            odds, points = odds + active * last[2 * unit], points + active * last[2 * unit + 1]
        win = 1 / (1 + exp(-odds))
        return Value(win, CHECKERS * tanh(points / 2) if features.score_checkers else 2 * win - 1)
