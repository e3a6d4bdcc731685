"""The scene: it draws a state and a grip in a layout, and takes no input."""

from PySide6.QtCore import QObject
from PySide6.QtGui import QPixmap
from PySide6.QtWidgets import QGraphicsScene

from app.board.celebration import Celebration
from app.board.checkers import Checkers
from app.board.dice import Dice
from app.board.items import Depth, Sprite
from app.board.layout import Layout
from app.board.marks import Marks
from app.board.motion import Clock
from app.board.state import BoardState


class BoardScene(QGraphicsScene):
    def __init__(self, layout: Layout, parent: QObject) -> None:
        super().__init__(parent)
        self.setItemIndexMethod(QGraphicsScene.ItemIndexMethod.NoIndex)
        self.clock = Clock(self)
        self.checkers = Checkers(self, self.clock, layout)
        self.dice = Dice(self, self.clock, layout)
        self.marks = Marks(self)
        self._celebration = Celebration(self, self.clock, layout)
        self._backdrop = Sprite(self, Depth.BACKDROP)

    def fit(self, layout: Layout, backdrop: QPixmap) -> None:
        self.setSceneRect(0, 0, layout.width, layout.height)
        self._backdrop.setPixmap(backdrop)
        for part in (self.checkers, self.dice, self._celebration):
            part.fit(layout)

    def show(self, state: BoardState, animate: bool) -> None:
        self.dice.show(state, animate)
        self._celebration.show(state.winner is not None, animate)
        self.checkers.show(state, animate)
