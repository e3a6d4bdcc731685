"""A page with a board of its own, and its cards beside it."""

from typing import TYPE_CHECKING

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QVBoxLayout, QWidget

from app.board import BoardView
from app.coach.views.page import Page
from app.look import Look
from app.settings import FAR_SIDE
from app.table.voice import Voice
from engine.actions import Side
from engine.records import Record

if TYPE_CHECKING:
    from app.window import MainWindow


class BoardPage(Page):
    record: Record
    """Whose game the board shows."""

    def __init__(self, window: "MainWindow", title: str) -> None:
        super().__init__(window, title)
        self.record = window.controller.record
        self.board = BoardView(self)
        self._left = QVBoxLayout()
        self.board.cursor_moved.connect(self.announce)
        window.settings.changed.connect(self._follow_preferences)

    @property
    def voice(self) -> Voice:
        """As it was at the table when this game was played."""
        people = [side for side in Side if not self.record.players[side].level]
        you = people[0] if len(people) == 1 else None
        near = Side.BRASS if you is None else you
        names = tuple(player.name for player in self.record.players)
        return Voice(names, you, near.other if self.main_window.settings[FAR_SIDE] else near)

    def arrange(self, below: QWidget, *cards: QWidget, stretch: QWidget | None = None) -> None:
        self.side = self.column(*cards, stretch=stretch)
        self._left.addWidget(self.board, 1)
        self._left.addWidget(below)
        self.body.addLayout(self._left, 1)
        self.body.addWidget(self.side)

    def redraw(self) -> None:
        """Show everything afresh: the look, or the side at the bottom, may have changed."""

    def restyle(self, look: Look) -> None:
        self.side.setFixedWidth(self.side_width)
        self._left.setSpacing(self.body.spacing())
        self._follow_preferences()

    def showEvent(self, event: QShowEvent) -> None:
        self._follow_preferences()

    def _follow_preferences(self) -> None:
        if self.isVisible():
            look, options = self.look, self.main_window.table.board.options
            own = options._replace(theme=look.theme, text_scale=look.text_scale, bottom=self.voice.bottom)
            self.board.set_options(own._replace(one_click=False))
            self.redraw()
