"""Plays to click through, each with its figure, and the hint that is made of them."""

import re
from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QSize, Signal
from PySide6.QtWidgets import QButtonGroup, QHBoxLayout, QSizePolicy, QVBoxLayout, QWidget

from app.coach.views.parts import Button, paragraph, say
from app.look import label, set_style
from app.words import tr, translated
from engine.analysis.hints import Choice, Hint
from engine.analysis.measure import Measure
from engine.bot import Option
from engine.notation import write_dice, write_play
from engine.plays import FACES

_NO_BREAK = "\N{WORD JOINER}"


def play_in_words(option: Option, mirror: bool) -> str:
    """A double is named first, as that is the decision; after a 1-2 it is only what would follow."""
    double = write_dice((option.double, option.double))
    if option.double and not option.steps:
        return tr("Name {double}").format(double=double)
    play = write_play(option.steps, mirror) or tr("no move")
    return tr("{play}, then {double}").format(play=play, double=double) if option.double else play


def play_in_full(option: Option, mirror: bool) -> str:
    """With a named double's moves, since the same double may have been played worse."""
    words = play_in_words(option, mirror)
    moves = "" if option.steps else write_play(option.double_steps, mirror)
    return f"{words}, {moves}" if moves else words


class PlayRow(Button):
    def __init__(self, name: str, run: Callable[[], object]) -> None:
        super().__init__(name, "", run)
        self.setCheckable(True)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)
        self.setStyleSheet(
            "QPushButton:!checked:!focus:!hover { background: none; border-color: transparent }"
        )
        self._play, self._figure = paragraph(), label()
        self._row = QHBoxLayout(self)
        self._row.setContentsMargins(8, 4, 8, 4)
        self._row.addWidget(self._play, 1)
        self._row.addWidget(self._figure)

    def show_play(self, play: str, figure: str, best: bool) -> None:
        # Qt would end a line in the middle of "hand/21" or "6/off". A long journey may still break later on.
        self._play.setText(re.sub(r"(?<!\S)\w+/", f"\\g<0>{_NO_BREAK}", play))
        self._figure.setText(figure)
        for part in (self._play, self._figure):
            set_style(part, "type", "title" if best else "")
        set_style(self._figure, "tone", "good" if best else "muted")
        self.setAccessibleName(f"{play}, {figure}")
        self.show()

    def sizeHint(self) -> QSize:
        return self._row.sizeHint()

    def minimumSizeHint(self) -> QSize:
        return self._row.minimumSize()


class HintList(QWidget):
    """The best play, why, and the next best."""

    chosen = Signal(object)
    """The `Choice` that the player has clicked."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self._choices: tuple[Choice, ...] = ()
        self._rows = [PlayRow(f"{name}-{rank}", partial(self._clicked, rank - 1)) for rank in FACES]
        self._group = QButtonGroup(self)
        self._reason, self._others = paragraph(), paragraph(self.tr("Next best"), tone="muted")
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(0)
        for words in (self._reason, self._others):
            words.setContentsMargins(8, 5, 0, 2)
        for widget in (self._rows[0], self._reason, self._others, *self._rows[1:]):
            column.addWidget(widget)
        for index, row in enumerate(self._rows):
            self._group.addButton(row, index)

    @property
    def choice(self) -> Choice:
        return self._choices[self._group.checkedId()]

    @property
    def spoken(self) -> str:
        index = self._group.checkedId()
        rank = self.tr("Choice {n}:").format(n=index + 1) if index else self.tr("Best:")
        return f"{rank} {self._rows[index].accessibleName()}. {'' if index else self._reason.text()}".strip()

    def show_hint(self, hint: Hint, measure: Measure, mirror: bool, selected: int = 0) -> None:
        self._choices = hint.choices
        for row, choice in zip(self._rows, hint.choices, strict=False):
            figure = translated(measure.figure(choice.option.value))
            row.show_play(play_in_words(choice.option, mirror), figure, best=row is self._rows[0])
        for row in self._rows[len(hint.choices) :]:
            row.hide()
        reason = translated(hint.reason.phrase, mirror) if hint.reason else ""
        say(self._reason, reason if len(hint.choices) > 1 else self.tr("There is no other way to play it."))
        self._others.setVisible(len(hint.choices) > 1)
        self._rows[selected].setChecked(True)
        self.show()

    def choose_next(self) -> QWidget:
        row = self._rows[(self._group.checkedId() + 1) % len(self._choices)]
        row.click()
        return row

    def _clicked(self, index: int) -> None:
        self.chosen.emit(self._choices[index])
