"""Who sits on each side. Every seat sees each change, and acts through the controller when it is ready."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer, Slot

from app.settings import AUTO_FORCED, AUTO_ROLL
from app.worker import Priority
from engine.actions import Action, Mark, Side
from engine.game import Forfeit, Game, Phase
from engine.levels import LEVELS
from engine.plays import is_acey_deucey
from engine.records import Record

if TYPE_CHECKING:
    from app.play.controller import Change, Controller
    from app.table.prompt import Prompt


def shout_due(game: Game, side: Side) -> Mark | None:
    """The thrower's call or the opponent's curse, while it can still change the number of extra rolls."""
    mark = Mark.CALL if side is game.side else Mark.CURSE
    in_time = (
        game.phase in (Phase.MOVE, Phase.NAME) or game.rolls_earned or game.forfeit is Forfeit.NOT_CALLED
    )
    return mark if mark in game.unspoken and in_time else None


class Seat(QObject):
    here = False
    """A person at this window plays this side."""
    by_hand = False
    """The board and the buttons work for this side."""

    def __init__(self, side: Side, controller: "Controller") -> None:
        super().__init__(controller)
        self.side, self.controller = side, controller
        self._due: Callable[[], None] | None = None
        self._timer = QTimer(self)
        self._timer.setSingleShot(True)
        self._timer.timeout.connect(self._run)

    @property
    def allows_help(self) -> bool:
        """This side lets its opponent take hints and take turns back."""
        return True

    def witness(self, actions: tuple[Action, ...]) -> None:
        """These are about to be done at this window. None at all is an undo."""

    def witness_request(self) -> None:
        """A roll is being asked for that this window cannot make by itself."""

    def amend(self, prompt: "Prompt") -> "Prompt":
        """With whatever this seat has to add."""
        return prompt

    def follow(self, change: "Change") -> None:
        self.stop()
        controller, game = self.controller, self.controller.game
        if controller.paused or game.outcome or controller.awaiting_dice:
            return
        if game.phase is not Phase.OPENING:
            self.consider(change)
        elif game.openings and game.side is self.side:
            self.later(controller.pace.reading_ms, controller.go_on)

    def consider(self, change: "Change") -> None:
        """Decide what to do next, if anything, and do it `later`. Whatever was due before is forgotten."""
        raise NotImplementedError

    def later(self, ms: int, act: Callable[[], None]) -> None:
        self._due = act
        self._timer.start(ms)

    def stop(self) -> None:
        self._timer.stop()
        self._due = None

    def leave(self) -> None:
        self.stop()
        self.deleteLater()

    @Slot()
    def _run(self) -> None:
        due, self._due = self._due, None
        if due:
            due()


class Person(Seat):
    """Plays through the board and the buttons. Here is only what happens without being asked for."""

    here = by_hand = True

    def __init__(self, side: Side, controller: "Controller") -> None:
        super().__init__(side, controller)
        self._undone = False

    def consider(self, change: "Change") -> None:
        controller, game, pace = self.controller, self.controller.game, self.controller.pace
        if change.before is not change.game:
            self._undone = not change.actions
        if game.side is not self.side or controller.held:
            return
        if not game.in_turn:
            if pace.settings[AUTO_ROLL] or controller.record.real_dice:
                self.later(pace.beat_ms, controller.go_on)
        elif game.phase in (Phase.ROLL, Phase.DONE) and not game.can_undo:
            self.later(pace.reading_ms, controller.go_on)
        elif pace.settings[AUTO_FORCED] and not self._undone:
            self._play_if_forced(game)

    def _play_if_forced(self, game: Game) -> None:
        controller, part = self.controller, game.parts[-1]
        automatic = Mark.AUTOMATIC in part.marks
        if game.is_forced:
            # Only a roll that was forced from its start is none of the player's doing.
            marks = () if part.steps or part.named or is_acey_deucey(part.dice) else (Mark.AUTOMATIC,)
            self.later(controller.pace.beat_ms, partial(controller.act, *marks, game.legal_steps[0]))
        elif automatic and game.phase in (Phase.ROLL, Phase.DONE):
            self.later(controller.pace.reading_ms, controller.go_on)


class Computer(Seat):
    """Thinks on the worker, and is shown the game alone: never the record, which holds the dice."""

    def __init__(self, side: Side, controller: "Controller", level: str) -> None:
        super().__init__(side, controller)
        self.level = level
        self._job = 0
        self._plan: list[Action] = []
        self._planned_for: Game | None = None

    def consider(self, change: "Change") -> None:
        controller, game, pace = self.controller, self.controller.game, self.controller.pace
        if mark := shout_due(game, self.side):
            self.later(0, partial(controller.act, mark))
        elif game.side is not self.side:
            return
        elif game.phase in (Phase.ROLL, Phase.DONE):
            stuck = game.in_turn and not game.can_undo
            self.later(pace.reading_ms if stuck else pace.beat_ms, controller.go_on)
        elif game == self._planned_for:
            self.later(pace.beat_ms, self._play_next)
        else:
            # Imported when first needed, so that launch stays quick.
            from engine.bot import actions_for

            level = self.level
            self._job = controller.worker.submit(
                Priority.BOT, lambda stop, _: actions_for(level, game, stop), self._decided
            )

    def stop(self) -> None:
        super().stop()
        self.controller.worker.cancel(self._job)

    def _decided(self, plan: list[Action]) -> None:
        self._plan = plan
        self.later(self.controller.pace.beat_ms, self._play_next)

    def _play_next(self) -> None:
        action = self._plan.pop(0)
        self._planned_for = self.controller.game.apply(action) if self._plan else None
        self.controller.act(action)


class StandIn(Computer):
    """Finishes a race for a person, with best play."""

    here = True

    def __init__(self, side: Side, controller: "Controller") -> None:
        super().__init__(side, controller, LEVELS[-1])

    def consider(self, change: "Change") -> None:
        game = self.controller.game
        if change.before is not change.game and not change.actions:
            # A turn was taken back, so the person wants to play it.
            self.later(0, lambda: self.controller.reseat(Person(self.side, self.controller)))
        elif game.side is self.side and game.rolled and Mark.AUTOMATIC not in game.rolled.marks:
            self.later(0, partial(self.controller.act, Mark.AUTOMATIC))
        else:
            super().consider(change)


class Absent(Seat):
    """Either side of a game that is played by a private link, while that link is not open."""

    @property
    def allows_help(self) -> bool:
        return False

    def follow(self, change: "Change") -> None:
        pass

    def amend(self, prompt: "Prompt") -> "Prompt":
        detail = self.tr("It can go on only between the two computers that began it.")
        return replace(
            prompt, text=self.tr("This game is played by private link."), detail=detail, choices=()
        )


def seats_for(record: Record, controller: "Controller") -> list[Seat]:
    if record.joint and not record.game.outcome:
        return [Absent(side, controller) for side in Side]
    return [
        Computer(side, controller, player.level) if player.level else Person(side, controller)
        for side, player in zip(Side, record.players, strict=True)
    ]
