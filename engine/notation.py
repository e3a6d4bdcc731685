"""Plays and dice in backgammon notation, with `hand` as a source."""

import re
from collections.abc import Iterable
from itertools import groupby
from typing import NamedTuple

from engine.errors import MalformedError, quoted
from engine.plays import Dice, Step, Steps
from engine.position import HAND, OFF, mirrored, place_name
from engine.wording import Phrase, Translate

NO_MOVE = "no move"


class Place(NamedTuple):
    """A place in the mover's numbering, as a value of a `Phrase`."""

    place: int

    def render(self, translate: Translate = str, mirror: bool = False) -> str:
        return _name(self.place, mirror)


class Moves(NamedTuple):
    """A play, as a value of a `Phrase`."""

    steps: Steps

    def render(self, translate: Translate = str, mirror: bool = False) -> str:
        return write_play(self.steps, mirror) or translate(NO_MOVE)


def write_play(steps: Iterable[Step], mirror: bool = False) -> str:
    """The shortest form: each checker's journey, rearmost first, with a stop only where it hits."""
    steps = tuple(steps)
    journeys: list[list[Step]] = []
    for step in sorted(steps, key=lambda step: (-step.source, step.target)):
        journey = next((journey for journey in journeys if journey[-1].target == step.source), None)
        if journey:
            journey.append(step._replace(hit=False))
        else:
            journeys.append([step._replace(hit=False)])
    hits = {step.target for step in steps if step.hit}
    # A checker that stays on a point takes its star, so that none is stopped on the way for nothing.
    on_the_way = hits - {journey[-1].target for journey in journeys}
    paths = [_stops(journey, on_the_way) for journey in journeys]
    return _join(sorted(paths, key=lambda path: (-path[0], path[-1], -len(path))), hits, mirror)


def write_steps(steps: Iterable[Step], mirror: bool = False) -> str:
    """Every step in the order made, so that reading it gives the same steps."""
    paths: list[list[int]] = []
    hits = set()
    for step in steps:
        if not paths or paths[-1][-1] != step.source:
            paths.append([step.source])
        paths[-1].append(step.target)
        if step.hit:
            hits.add(step.target)
    return _join(paths, hits, mirror)


def write_dice(dice: Dice) -> str:
    return f"{dice[0]}-{dice[1]}"


def read_dice(text: str) -> Dice:
    match = re.fullmatch(r"\s*([1-6])\s*(?:[-–,/:+&]|and)?\s*([1-6])\s*", text[:100], re.IGNORECASE)
    if not match:
        raise MalformedError(Phrase("{text} is not a roll: give two dice, like 3-1", text=quoted(text)))
    return int(match[1]), int(match[2])


def _name(place: int, mirror: bool) -> str:
    return place_name(mirrored(place) if mirror else place)


def _stops(journey: list[Step], to_hit: set[int]) -> list[int]:
    """The places to write for one checker. The hits that it accounts for leave `to_hit`."""
    source, target = journey[0].source, journey[-1].target
    # "6/off" would read as one die where two were spent.
    overshoots = target == OFF and sum(step.die for step in journey) > min(source, HAND)
    stops = [step.target for step in journey[:-1] if overshoots or step.target in to_hit]
    to_hit.difference_update(stops)
    return [source, *stops, target]


def _join(paths: list[list[int]], hits: set[int], mirror: bool) -> str:
    """The first arrival on each point of `hits` gets the star."""
    moves, unstarred = [], set(hits)
    for path, same in groupby(paths):
        landings = (_name(place, mirror) + "*" * (place in unstarred) for place in path[1:])
        move, count = "/".join([_name(path[0], mirror), *landings]), len(list(same))
        moves.append(f"{move}({count})" if count > 1 else move)
        unstarred.difference_update(path[1:])
    return " ".join(moves)
