"""Reading a play as people write it: in any order, with or without stars and stops on the way."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from engine.errors import IllegalError, MalformedError, quoted
from engine.notation import NO_MOVE, Moves, Place
from engine.plays import Reason, Refusal, Steps, legal_steps, take_step, without
from engine.position import BAR, HAND, OFF, Position, mirrored, read_place
from engine.refusals import explain
from engine.routes import refuse_route
from engine.rules import Rules
from engine.wording import Phrase

MAX_TEXT = 200

_SHORT_NAMES = {"h": HAND, "b": BAR, "o": OFF}
_TIDYING = [
    (re.compile(pattern), replacement)
    for pattern, replacement in [
        (r"\s*(?:/|-+>|[-–→>]|\bto\b)\s*", "/"),
        (r"\s*(?:\(\s*x?\s*([0-9])\s*\)|[x×]\s*([0-9])\b)", r"(\1\2)"),
        (r"\s+\*", "*"),
        (r"(\([0-9]\))\*", r"*\1"),
        (r"[,;]|\band\b|\.$", " "),
    ]
]
_MOVE = re.compile(r"(\w+(?:/\w+\*?)+)(?:\(([1-4])\))?")


class _Hop(NamedTuple):
    """One slash of the text. It may take several dice."""

    source: int
    target: int
    starred: bool


class _Reading(NamedTuple):
    """The hops followed so far, and what is left."""

    position: Position
    dice: tuple[int, ...]
    hops: tuple[_Hop, ...]
    steps: Steps = ()
    owed_hits: frozenset[int] = frozenset()
    """Starred points whose hop hit nothing. Another checker may have hit there."""

    @property
    def hits(self) -> set[int]:
        return {step.target for step in self.steps if step.hit}


def read_play(
    text: str,
    rules: Rules,
    position: Position,
    dice: tuple[int, ...],
    *,
    mirror: bool = False,
    complete: bool = False,
) -> Steps:
    """The legal steps that `text` means, with `dice` still to play. It hits on the way only if it must.

    `mirror` says that the text is in the other side's numbering; `complete` refuses part of a play.
    """
    start = _Reading(position, dice, _read_hops(text, position, mirror))
    finished: list[_Reading] = []
    stuck = start
    for reading in _readings(rules, start):
        if len(reading.hops) < len(stuck.hops):
            stuck = reading
        if reading.hops or reading.owed_hits - reading.hits:
            continue
        if complete and legal_steps(rules, reading.position, reading.dice):
            stuck = reading
        elif len(reading.steps) == len(start.hops):
            return reading.steps
        else:
            finished.append(reading)
    if not finished:
        raise IllegalError(_why_stuck(rules, stuck))
    return _plainest(finished)


def _read_hops(text: str, position: Position, mirror: bool) -> tuple[_Hop, ...]:
    if len(text) > MAX_TEXT:
        raise MalformedError(Phrase("A play is at most {limit} characters long.", limit=MAX_TEXT))
    text = text.strip().lower()
    for pattern, replacement in _TIDYING:
        text = pattern.sub(replacement, text)
    if text.split() == NO_MOVE.split():
        return ()
    hops: list[_Hop] = []
    for move in text.split():
        match = _MOVE.fullmatch(move)
        if not match:
            raise MalformedError(Phrase("{text} is not a move, like 13/9 or 6/off(2).", text=quoted(move)))
        names = match[1].split("/")
        places = [_read_place(name.rstrip("*"), position, mirror) for name in names]
        stars = [name.endswith("*") for name in names]
        hops += list(map(_Hop, places, places[1:], stars[1:])) * int(match[2] or 1)
    return tuple(hops)


def _read_place(name: str, position: Position, mirror: bool) -> int:
    # Backgammon players also number the two ends of the board.
    entry, off = ("0", "25") if mirror else ("25", "0")
    ends = {entry: BAR if position.mover[BAR] else HAND, off: OFF} | _SHORT_NAMES
    place = ends[name] if name in ends else read_place(name)
    return mirrored(place) if mirror else place


def _readings(rules: Rules, reading: _Reading) -> Iterator[_Reading]:
    """Every way to follow some of the hops, those in the written order first."""
    yield reading
    for hop in dict.fromkeys(reading.hops):
        index = reading.hops.index(hop)
        rest = reading._replace(hops=reading.hops[:index] + reading.hops[index + 1 :])
        for after in _follow(rules, rest, hop.source, hop.target):
            if hop.starred and not any(step.hit for step in after.steps[len(reading.steps) :]):
                after = after._replace(owed_hits=after.owed_hits | {hop.target})
            yield from _readings(rules, after)


def _follow(rules: Rules, reading: _Reading, source: int, target: int) -> Iterator[_Reading]:
    """Every way to take one checker from source to target, the direct one with the smaller die first."""
    steps = [
        step for step in legal_steps(rules, reading.position, reading.dice, source) if step.target >= target
    ]
    for step in sorted(steps, key=lambda step: (step.target, step.die)):
        after = reading._replace(
            position=take_step(reading.position, source, step.die)[1],
            dice=without(reading.dice, step.die),
            steps=(*reading.steps, step),
        )
        yield from [after] if step.target == target else _follow(rules, after, step.target, target)


def _plainest(readings: list[_Reading]) -> Steps:
    readings.sort(key=lambda reading: (len(reading.hits), len(reading.steps)))
    first = readings[0]
    for other in readings:
        if len(other.hits) == len(first.hits) and other.position != first.position:
            raise MalformedError(
                Phrase(
                    "That could mean {one} or {other}: say which.",
                    one=Moves(first.steps),
                    other=Moves(other.steps),
                )
            )
    return first.steps


def _why_stuck(rules: Rules, reading: _Reading) -> Phrase:
    if not reading.hops:
        if missed := reading.owed_hits - reading.hits:
            return Phrase("There is nothing to hit on {point}.", point=Place(max(missed)))
        die = legal_steps(rules, reading.position, reading.dice)[0].die
        return Phrase("The play is not complete: a {die} can still be played.", die=die)
    source, target, _ = reading.hops[0]
    refusal = (
        refuse_route(rules, reading.position, reading.dice, source, target)
        if reading.dice
        else Refusal(Reason.NO_SUCH_DIE)
    )
    return Phrase(
        "{source}/{target} is not legal. {why}",
        source=Place(source),
        target=Place(target),
        why=explain(refusal),
    )
