"""The one owner of the game on the table. Intents come in, the engine answers, and the state goes out."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from PySide6.QtCore import QObject, QTimer, Signal, Slot

from app.play.pace import Pace
from app.play.seats import Seat, seats_for, shout_due
from app.worker import Worker
from engine.actions import Action, Done, Roll, Side
from engine.dice import DiceSource
from engine.game import Game, Phase
from engine.plays import Dice
from engine.records import Record

Gate = Callable[[Game, Callable[[], None]], None]
"""Is shown a person's finished play, and a function that confirms it. It may call that later, or never."""


class Change(NamedTuple):
    before: Game
    game: Game
    actions: tuple[Action, ...] = ()
    """Empty for an undo, a take-back, another game or a mere refresh."""


class Controller(QObject):
    started = Signal(object)
    """The `Record` of another game, before its first `changed`."""
    recorded = Signal(object)
    """The `Record` of a kept game, whenever it differs."""
    changed = Signal(object)
    """A `Change`: the game, or what may be done in it, is different."""
    finished = Signal(object)
    """The `Record` of a game that has just ended."""

    def __init__(self, record: Record, worker: Worker, pace: Pace, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.worker, self.pace = worker, pace
        self.record = record
        self.seats = seats_for(record, self)
        self.kept = True
        self.paused = False
        self.awaiting_dice = False
        """A roll has been asked for, and will come from a person's own dice or a friend's machine."""
        self.gate: Gate | None = None
        self._dice: DiceSource | None = None
        self._call_pause = QTimer(self)
        self._call_pause.setSingleShot(True)
        self._call_pause.timeout.connect(self.refresh)

    @property
    def game(self) -> Game:
        return self.record.game

    @property
    def by_hand(self) -> bool:
        """The game waits for a person at this window."""
        if self.record.joint and (self.awaiting_dice or self.game.phase is Phase.OPENING):
            return False
        if self.game.phase is Phase.OPENING:
            return not self.game.openings or self.awaiting_dice
        return not self.game.outcome and self.seats[self.game.side].by_hand

    @property
    def lone_person(self) -> Side | None:
        """The side of the person at this window, unless two share it."""
        here = [seat.side for seat in self.seats if seat.here]
        return here[0] if len(here) == 1 else None

    @property
    def held(self) -> bool:
        """The game pauses so that a call or a curse can still be made."""
        return self._call_pause.isActive() and any(shout_due(self.game, side) for side in Side)

    @property
    def can_take_back(self) -> bool:
        side = self.lone_person
        if side is None or self.game.outcome or not (self.kept and self.seats[side.other].allows_help):
            return False
        return self.game.take_back(side) is not None

    def start(
        self,
        record: Record,
        *,
        dice: DiceSource | None = None,
        seats: Sequence[Seat] | None = None,
        kept: bool = True,
    ) -> None:
        """Put another game on the table. `dice` stand in for its seed; a game not `kept` is never saved."""
        for seat in self.seats:
            seat.leave()
        self.seats = list(seats or seats_for(record, self))
        self.record, self.kept, self._dice = record, kept, dice
        self.awaiting_dice = False
        self._pause_for_call()
        self.started.emit(record)
        self.refresh()

    def reseat(self, *seats: Seat) -> None:
        for seat in seats:
            self.seats[seat.side].leave()
            self.seats[seat.side] = seat
        self.refresh()

    def set_paused(self, paused: bool) -> None:
        """While paused, no seat acts by itself."""
        if paused != self.paused:
            self.paused = paused
            self._pause_for_call()
            self.refresh()

    def act(self, *actions: Action) -> None:
        """Raises `IllegalError`, and changes nothing, if the engine refuses."""
        self._play(self.record.apply(*actions), actions)

    def confirm(self) -> None:
        """A person presses Roll or Done."""
        game = self.game

        def proceed() -> None:
            if (self.game.position, self.game.throws) == (game.position, game.throws):
                self.go_on()

        if self.gate and game.can_undo:
            self.gate(game, proceed)
        else:
            self.go_on()

    def go_on(self) -> None:
        """End the turn or ask for the next roll, whichever is due."""
        if self.held or self.awaiting_dice:
            return
        if self.game.phase is Phase.DONE:
            self.act(Done())
        elif self.game.phase in (Phase.OPENING, Phase.ROLL):
            if source := self._dice or self.record.seed:
                self.throw(source.roll(len(self.game.throws)))
            else:
                for seat in self.seats:
                    seat.witness_request()
                self.awaiting_dice = True
                self.refresh()

    def throw(self, dice: Dice) -> None:
        self.act(Roll(dice))

    def undo(self) -> None:
        if self.by_hand and self.game.can_undo:
            self._play(self.record.undo())

    def take_back(self) -> None:
        side = self.lone_person
        if side is not None and self.can_take_back and (earlier := self.record.take_back(side)):
            self.adopt(earlier)

    @Slot()
    def refresh(self) -> None:
        self._publish(Change(self.game, self.game))

    def adopt(self, record: Record, actions: tuple[Action, ...] = (), awaiting_dice: bool = False) -> None:
        """Another state of the game on the table, as when a friend has moved."""
        before, self.record, self.awaiting_dice = self.game, record, awaiting_dice
        if before.throws != record.game.throws:
            self._pause_for_call()
        if self.kept:
            self.recorded.emit(record)
        self._publish(Change(before, record.game, actions))
        if record.game.outcome:
            self.finished.emit(record)

    def _play(self, record: Record, actions: tuple[Action, ...] = ()) -> None:
        for seat in self.seats:
            seat.witness(actions)
        before, game = self.game, record.game
        self.adopt(
            record, actions, self.awaiting_dice and (before.throws, before.phase) == (game.throws, game.phase)
        )

    def _pause_for_call(self) -> None:
        if self.game.unspoken:
            self._call_pause.start(self.pace.call_ms)

    def _publish(self, change: Change) -> None:
        self.changed.emit(change)
        for seat in self.seats:
            seat.follow(change)
