# cython: annotation_typing=False, infer_types=True, cdivision=True, boundscheck=False
"""The one move generator. Board, bot, review and trainer all come here to learn what is legal.

Sets of places are bit masks in the mover's numbering: bit 0 is off, 25 the hand, 26 the bar.
"""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

import cython
from cython.cimports.cpython.mem import PyMem_Free, PyMem_Malloc
from cython.cimports.engine.core.types import (
    BAR,
    BAR_FIRST,
    CHECKERS,
    CLEAR,
    CLOSED,
    GATHER,
    HAND,
    NAME,
    NO_CHECKER,
    NOT_ALL_HOME,
    NOT_EXACT,
    NOT_REARMOST,
    OFF,
    PASS,
    PLACES,
    ROLL,
    Board,
    Play,
    Plays,
    Switches,
    Walk,
    highest_bit,
)
from cython.cimports.libc.string import memcmp, memcpy, memset

if TYPE_CHECKING:
    from engine.rules import Rules

Sides = tuple[bytes, bytes]
Moves = tuple[tuple[int, int], ...]

EACH_BYTE = 0x0101010101010101


def places_with(side: Any, least: int) -> int:
    """The places, other than off, where a side has at least so many checkers."""
    mask, counts = 0, 0
    for word in range(4):
        # Eight counts at once: carry each into its byte's top bit, then gather those bits.
        memcpy(cython.address(counts), side + 8 * word, 8)
        enough = (counts + (128 - least) * EACH_BYTE) >> 7 & EACH_BYTE
        mask |= enough * GATHER >> 56 << 8 * word
    return mask & ~1


def mirrored(points: int) -> int:
    """The same points in the other side's numbering. Other places are dropped."""
    points = points >> 1 & 0x55555555 | (points & 0x55555555) << 1
    points = points >> 2 & 0x33333333 | (points & 0x33333333) << 2
    points = points >> 4 & 0x0F0F0F0F | (points & 0x0F0F0F0F) << 4
    points = points >> 8 & 0x00FF00FF | (points & 0x00FF00FF) << 8
    return (points >> 16 | points << 16) >> 6 & 0x1FFFFFE


def closed_by(side: Any) -> int:
    """The points that a side has closed, in the other side's numbering."""
    return mirrored(places_with(side, 2))


def movable(occupied: int, closed: int, die: int, exact: bool) -> int:
    """The places from which one checker may move by `die`."""
    if occupied >> BAR:
        return 0 if closed >> (HAND - die) & 1 else 1 << BAR
    sources = occupied & ~(closed << die) & ~((2 << die) - 1)
    if occupied and not occupied >> 7:
        sources |= occupied & (1 << die)
        if not exact and not occupied >> die:
            sources |= 1 << highest_bit(occupied)
    return sources


def target_of(source: int, die: int) -> int:
    return max(min(source, HAND) - die, OFF)


def move(board: Board, source: int, die: int) -> None:
    target = target_of(source, die)
    board.mover[source] -= 1
    board.mover[target] += 1
    if target != OFF and board.opponent[25 - target]:
        board.opponent[25 - target] = 0
        board.opponent[BAR] += 1


def flip(board: Board, flipped: Board) -> None:
    memcpy(flipped.mover, board.opponent, 32)
    memcpy(flipped.opponent, board.mover, 32)


def keep(walk: Walk, play: Play, won: bool) -> None:
    """List a finished play if it uses as many dice, and then as many pips, as any other."""
    found = walk.found
    pips = play.dice[0] + play.dice[1] + play.dice[2] + play.dice[3]
    if play.length > found.length or (play.length == found.length and pips > found.pips):
        found.length, found.pips = play.length, pips
        listed, found.count = found.count, 0
        for index in range(listed):
            if found.items[index].after.mover[OFF] == CHECKERS:
                found.items[0], found.count = found.items[index], 1
    elif (play.length != found.length or pips != found.pips) and not won:
        return
    if not walk.is_double:
        for index in range(found.count):
            other = cython.address(found.items[index])
            if other.key == play.key and not memcmp(
                cython.address(other.after), cython.address(play.after), 64
            ):
                return
    found.items[found.count] = play[0]
    found.count += 1


def extend(walk: Walk, play: Play, occupied: int, limit: int) -> None:
    """Try each next step. A double takes its sources in falling order, so it meets no play twice."""
    die = walk.dice[play.length & 3]
    sources = movable(occupied, walk.closed, die, walk.exact) if play.length < walk.length else 0
    if not sources:
        keep(walk, play, not occupied)
    sources &= (2 << limit) - 1
    following = cython.declare(Play)
    while sources:
        source = highest_bit(sources)
        sources ^= 1 << source
        target = target_of(source, die)
        following = play[0]
        move(cython.address(following.after), source, die)
        following.sources[play.length], following.dice[play.length] = source, die
        following.length += 1
        # A cheap checksum of the mover's checkers, so that most duplicate checks end at once.
        following.key += target * target * target - source * source * source
        still = (occupied | 1 << target) & ~(1 | (following.after.mover[source] == 0) << source)
        extend(walk, cython.address(following), still, source if walk.is_double else BAR)


def generate(board: Board, first: int, second: int, length: int, exact: bool, found: Plays) -> None:
    """List one play for each position that `length` dice can legally reach. No move is a play too."""
    walk, start = cython.declare(Walk), cython.declare(Play)
    memset(cython.address(start), 0, cython.sizeof(Play))
    start.after = board[0]
    found.count, found.length, found.pips = 0, 0, 0
    walk.found, walk.closed, walk.exact = found, closed_by(board.opponent), exact
    walk.is_double, walk.length = first == second, length
    occupied = places_with(board.mover, 1)
    memset(walk.dice, max(first, second), 4)
    walk.dice[1] = min(first, second)
    extend(cython.address(walk), cython.address(start), occupied, BAR)
    if first != second:
        walk.dice[0], walk.dice[1] = walk.dice[1], walk.dice[0]
        extend(cython.address(walk), cython.address(start), occupied, BAR)


def sequel(rules: Switches, first: int, second: int, named: bool, played: int) -> int:
    """What a roll earns when `played` of its dice were used and the game goes on."""
    if first * second == 2:
        return NAME if played == 2 else PASS
    if first == second and (named or rules.doubles_roll_again) and (played == 4 or not rules.doubles_in_full):
        return ROLL
    return PASS


def to_board(position: Sides) -> Board:
    board = cython.declare(Board)
    memset(cython.address(board), 0, cython.sizeof(Board))
    mover, opponent = position
    if sum(mover) != CHECKERS or sum(opponent) != CHECKERS:
        raise ValueError("each side must account for 15 checkers")
    for place in range(PLACES):
        board.mover[place], board.opponent[place] = mover[place], opponent[place]
    return board


def from_board(board: Board) -> Sides:
    return board.mover[:PLACES], board.opponent[:PLACES]


def to_switches(rules: "Rules") -> Switches:
    switches = cython.declare(Switches)
    switches.doubles_roll_again, switches.doubles_in_full = rules.doubles_roll_again, rules.doubles_in_full
    switches.exact_bear_off, switches.score_checkers = rules.exact_bear_off, rules.score_checkers
    return switches


def steps_of(play: Play) -> Moves:
    steps = []
    for index in range(play.length):
        steps.append((play.sources[index], play.dice[index]))
    return tuple(steps)


def listed_plays(position: Sides, dice: Sequence[int], exact: bool) -> Plays:
    """The caller frees the result."""
    if not 1 <= len(dice) <= 4 or min(dice) < 1 or max(dice) > 6:
        raise ValueError(f"not dice: {dice}")
    board, first, second, length = to_board(position), min(dice), max(dice), len(dice)
    found = cython.cast(cython.pointer[Plays], PyMem_Malloc(cython.sizeof(Plays)))
    if not found:
        raise MemoryError
    with cython.nogil:
        generate(cython.address(board), first, second, length, exact, found)
    return found


def legal_plays(position: Sides, dice: Sequence[int], exact: bool) -> list[tuple[Moves, Sides]]:
    """Each play of the dice still to be used: its (source, die) steps and where it leads."""
    found, plays = listed_plays(position, dice, exact), []
    for index in range(found.count):
        play = cython.address(found.items[index])
        plays.append((steps_of(play), from_board(cython.address(play.after))))
    PyMem_Free(found)
    return plays


def fullest(position: Sides, dice: Sequence[int], exact: bool) -> tuple[int, int]:
    """How many of the dice must be played, and their sum."""
    if not dice:
        return 0, 0
    found = listed_plays(position, dice, exact)
    size = found.length, found.pips
    PyMem_Free(found)
    return size


def after_step(position: Sides, source: int, die: int) -> tuple[int, Sides]:
    """Where a step with no obstacle lands, and the position it leaves."""
    board = to_board(position)
    move(cython.address(board), source, die)
    return target_of(source, die), from_board(cython.address(board))


def obstacle(position: Sides, source: int, die: int, exact: bool) -> int:
    """What stands in the way of one step, taken by itself."""
    board = to_board(position)
    occupied = places_with(board.mover, 1)
    if not OFF < source <= BAR or not board.mover[source]:
        return NO_CHECKER
    if movable(occupied, closed_by(board.opponent), die, exact) >> source & 1:
        return CLEAR
    if board.mover[BAR] and source != BAR:
        return BAR_FIRST
    if source > die:
        return CLOSED
    if occupied >> 7:
        return NOT_ALL_HOME
    return NOT_EXACT if exact else NOT_REARMOST


def what_follows(rules: "Rules", dice: tuple[int, int], named: bool, played: int) -> int:
    switches = to_switches(rules)
    return sequel(cython.address(switches), dice[0], dice[1], named, played)
