# cython: annotation_typing=False, infer_types=True, cdivision=True, boundscheck=False
"""What a player sees at a glance and a bare count of checkers hides: shots, blocks, timing, turns to go.

These are a judge's inputs, not rules: they may be rough, but a change means training the net again.
"""

from typing import Any

import cython
from cython.cimports.engine.core.bearoff import BearOffTable
from cython.cimports.engine.core.moves import mirrored, movable, places_with
from cython.cimports.engine.core.types import BAR, HAND, Board, Features, Outlook, highest_bit


def count_escapes(closed: int) -> int:
    """The rolls that carry a checker both dice forward, past closed points (bit 11 is the nearest)."""
    free = [not closed >> (12 - distance) & 1 for distance in range(1, 13)]
    return sum([free[a + b + 1] and (free[a] or free[b]) for a in range(6) for b in range(6)])


ESCAPES = [count_escapes(closed) for closed in range(4096)]


def count_bits(mask: int) -> int:
    count = 0
    while mask:
        mask, count = mask & (mask - 1), count + 1
    return count


def escapes(closed: int, point: int) -> int:
    return ESCAPES[closed << (HAND - point) >> (HAND - 12) & 4095]


def count_shots(outlook: Outlook, occupied: int, on_bar: int, closed: int, blots: int) -> None:
    """The rolls that hit a blot, and the pips that the best hit of each would cost its owner."""
    entered, moved = cython.declare(cython.uint[7]), cython.declare(cython.uint[7])
    starts = occupied & ~(1 << BAR)
    rolls, pips, by_doubles, twice = 0, 0, 0, 0
    for die in range(1, 7):
        entered[die] = 1 << (HAND - die) & ~closed if on_bar else 0
        moved[die] = (starts >> die & ~closed) if not on_bar else entered[die]
        if on_bar and not entered[die]:
            continue
        landings, onward = entered[die], starts | entered[die]
        for _ in range(on_bar, 4):
            onward = onward >> die & ~closed
            landings |= onward
        hits = landings & blots
        if hits:
            rolls, pips, by_doubles = rolls + 1, pips + highest_bit(hits), by_doubles | hits
            twice += hits & (hits - 1) != 0
    for high in range(2, 7):
        for low in range(1, high):
            landings = moved[high] | moved[low]
            if on_bar < 2:
                landings |= (moved[high] | (starts if entered[high] else 0)) >> low
                landings |= (moved[low] | (starts if entered[low] else 0)) >> high
            # A 1-2 brings a double of the thrower's choosing.
            hits = landings & blots | (by_doubles if high == 2 and moved[1] | moved[2] else 0)
            if hits:
                rolls, pips = rolls + 2, pips + 2 * highest_bit(hits)
                twice += 2 * (hits & (hits - 1) != 0)
    outlook.shots, outlook.pips_in_range, outlook.double_shots = rolls / 18.0, pips / 216.0, twice / 12.0


def measure_timing(outlook: Outlook, side: Any, closed: int) -> None:
    """The hardest block ahead, the checkers behind it, and the pips to be played before the home crumbles."""
    fewest, brink, edges = 36, 0, closed << 1 & ~closed
    while edges:
        edge = highest_bit(edges)
        edges ^= 1 << edge
        if escapes(closed, edge) < fewest:
            fewest, brink = escapes(closed, edge), edge
    trapped, spare = 0, 0
    brink = brink if fewest <= 16 else BAR + 1
    for place in range(7, BAR + 1):
        held = place >= brink
        trapped += held * side[place]
        spare += side[place] * (min(place, HAND) - (max(brink, 6) if held else 6))
    outlook.narrowest_escape, outlook.trapped = 1 - fewest / 36.0, min(trapped, 8) / 4.0
    outlook.spare_pips = min(spare, 120) / 40.0


def look_ahead(outlook: Outlook, side: Any, occupied: int, enemy: int, enemy_made: int, exact: bool) -> None:
    closed, rearmost = mirrored(enemy_made), highest_bit(occupied | 1)
    entered = highest_bit(occupied & ((1 << HAND) - 1) | 1)
    ahead = (1 << min(rearmost, HAND)) - 1
    blots = mirrored(enemy & ~enemy_made) & ahead
    outlook.shots, outlook.pips_in_range, outlook.double_shots = 0, 0, 0
    if blots:
        count_shots(outlook, occupied, side[BAR], closed, blots)
    measure_timing(outlook, side, closed & ahead)
    dead_faces, breaking_faces, pairs = 0, 0, places_with(side, 2) & ~places_with(side, 3) & (1 << HAND) - 1
    for die in range(1, 7):
        sources = movable(occupied, closed, die, exact)
        dead_faces += not sources
        breaking_faces += sources != 0 and not sources & ~pairs
    walls, wall = closed & ahead, 0
    while walls:
        walls, wall = walls & walls << 1, wall + 1
    shut = count_bits(closed >> 19)
    outlook.dead_faces, outlook.wall = dead_faces / 3.0, wall / 4.0
    outlook.breaking_faces = breaking_faces / 2.0
    outlook.entry_blocked = shut * shut / 18.0
    outlook.entry_escapes = 1 - escapes(closed, HAND) / 36.0
    outlook.rear_escapes = 1 - escapes(closed, entered) / 36.0
    outlook.rearmost, outlook.rearmost_entered = min(rearmost, HAND) / 12.0, entered / 12.0


def describe(board: Board, table: BearOffTable, features: Features) -> None:
    mine, yours, rules = places_with(board.mover, 1), places_with(board.opponent, 1), table.rules
    mover, opponent = cython.address(features.mover), cython.address(features.opponent)
    look_ahead(mover, board.mover, mine, yours, places_with(board.opponent, 2), rules.exact_bear_off)
    look_ahead(opponent, board.opponent, yours, mine, places_with(board.mover, 2), rules.exact_bear_off)
    mover.home_turns, opponent.home_turns = table.turns(board.mover) / 8, table.turns(board.opponent) / 8
    features.race = highest_bit(mine | 1) + highest_bit(yours | 1) < 25
    features.doubles_roll_again, features.doubles_in_full = rules.doubles_roll_again, rules.doubles_in_full
    features.exact_bear_off, features.score_checkers = rules.exact_bear_off, rules.score_checkers
