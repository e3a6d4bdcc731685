"""Who may do what, and when. Both programs put every deed of both sides to this same test.

A roll takes three deeds. The mover asks for it, which confirms the play before it; the other side gives
its share; the mover gives its own. So nobody knows a roll while still free to change a play, call or curse.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from enum import StrEnum
from typing import NamedTuple

from engine.actions import Action, Done, Mark, NameDouble, Resign, Roll, Side
from engine.errors import IllegalError, MalformedError, quoted
from engine.game import Game, Phase
from engine.link.dice import MAX_ROLLS, JointDice, joint_roll, preceding
from engine.plays import FACES, Step
from engine.records import Record
from engine.wording import Phrase

_YEARS = range(1971, 3000)
_OTHER_ACTIONS: Sequence[Action] = (Done(), *map(NameDouble, FACES), Mark.CALL, Mark.AUTOMATIC)


class Verb(StrEnum):
    """The first word of each deed that is not an action of the game."""

    READY = "ready"
    """With a seal and the time. A game begins when both sides are."""
    ROLL = "roll"
    SHARE = "share"
    UNDO = "undo"
    NOTED = "noted"
    """The sender has seen the game end."""


class Ready(NamedTuple):
    seal: str
    time: datetime


def deed_for(action: Action) -> str:
    match action:
        case Step(source, target, die, _):
            return f"step {source} {target} {die}"
        case NameDouble(die):
            return f"name {die}"
        case Done():
            return "done"
        case Resign():
            return "resign"
        case Mark():
            return action.value
    raise IllegalError("no side may choose a roll")


@dataclass(frozen=True)
class Standing:
    """How things stand between the two sides: an immutable value that returns the next one for each deed."""

    record: Record
    """Before the first game, only the players and the terms."""
    games: int = 0
    """How many have begun."""
    ready: tuple[Ready | None, Ready | None] = (None, None)
    asked: bool = False
    """The mover has asked for a roll."""
    answer: str = ""
    """The other side's share of that roll, once given."""
    action: Action | None = None
    """What the latest deed did in the game, if anything."""

    @property
    def playing(self) -> bool:
        return self.games > 0 and not self.record.game.outcome

    @property
    def owes_share(self) -> Side | None:
        mover = self.record.game.side
        return None if not (self.asked and self.playing) else mover if self.answer else mover.other

    def awaits_dice(self, side: Side) -> bool:
        """The side has done its part of a roll, and can do nothing more but resign until that is thrown."""
        return self.playing and self.asked and (side is self.record.game.side or bool(self.answer))

    def after(self, side: Side, deed: str) -> "Standing":
        """Raises `InputError` for a deed that makes no sense or is not allowed."""
        now = replace(self, action=None)
        match deed.split(" "):
            case [Verb.READY, seal, time]:
                return now._get_ready(side, Ready(_read_digest(seal), _read_time(time)))
            case [Verb.NOTED] if self.record.game.outcome:
                return now
            case _ if not self.playing:
                raise IllegalError("no game is being played")
            case [Verb.SHARE, share]:
                return now._reveal(side, _read_digest(share))
            case [Verb.ROLL]:
                game = self._game_of(side)
                if game.phase not in (Phase.OPENING, Phase.ROLL) or len(game.throws) == MAX_ROLLS:
                    raise IllegalError("no roll is due")
                return replace(now, asked=True)
            case [Verb.UNDO]:
                return replace(now, record=replace(self.record, game=self._game_of(side).undo()))
        action = self._action_for(side, deed)
        return replace(self, record=self.record.apply(action), action=action)

    def _game_of(self, mover: Side) -> Game:
        if mover is not self.record.game.side:
            raise IllegalError("a move was made out of turn")
        if self.asked:
            raise IllegalError("a play was changed after it had been confirmed")
        return self.record.game

    def _action_for(self, side: Side, deed: str) -> Action:
        if deed == deed_for(Resign(side)):
            return Resign(side)
        if deed == deed_for(Mark.CURSE) and side is not self.record.game.side and not self.answer:
            return Mark.CURSE
        game, source = self._game_of(side), re.match("step ([0-9]{1,2}) ", deed)
        actions: Sequence[Action] = game.steps_from(int(source[1])) if source else _OTHER_ACTIONS
        for action in actions:
            if deed_for(action) == deed:
                return action
        raise IllegalError(Phrase("{deed} is not a legal play", deed=quoted(deed)))

    def _reveal(self, side: Side, share: str) -> "Standing":
        record, dice = self.record, self.record.joint
        if not dice or side is not self.owes_share:
            raise IllegalError("no share of a roll is due")
        if preceding(side, share) != dice.shares[side]:
            raise IllegalError("a share of a roll is not the one that was sealed")
        if not self.answer:
            return replace(self, answer=share)
        shares = (share, self.answer) if side is Side.BRASS else (self.answer, share)
        roll = Roll(joint_roll(shares, len(record.game.throws)))
        record = replace(record.apply(roll), joint=JointDice(dice.seals, shares))
        return Standing(record, self.games, action=roll)

    def _get_ready(self, side: Side, ready: Ready) -> "Standing":
        if self.playing or self.ready[side]:
            raise IllegalError("another game cannot be offered now")
        brass, iron = (ready if each is side else self.ready[each] for each in Side)
        if not (brass and iron):
            return replace(self, ready=(brass, iron))
        seals, started = (brass.seal, iron.seal), max(brass.time, iron.time)
        dice = JointDice(seals, seals)
        record = replace(self.record.rematch(), started=started, seed=None, seed_hash=None, joint=dice)
        return Standing(record, self.games + 1)


def _read_digest(text: str) -> str:
    if not re.fullmatch("[0-9a-f]{64}", text):
        raise MalformedError("a seal or a share is 64 hex digits")
    return text


def _read_time(text: str) -> datetime:
    try:
        time = datetime.strptime(text, "%Y-%m-%dT%H:%M:%S%z")
    except ValueError:
        time = None
    if not time or time.year not in _YEARS:
        raise MalformedError("the time of a game makes no sense")
    return time
