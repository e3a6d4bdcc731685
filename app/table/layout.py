"""Where the parts of the table go, at any size of window and of text."""

from PySide6.QtCore import Signal, Slot
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from app.board import BoardView
from app.look import Look
from app.play.pace import Pace
from app.settings import SIDE_PANEL
from app.stage import Stage
from app.table.action_bar import ActionBar, BarButton
from app.table.banner import Banner
from app.table.move_entry import MoveEntry
from app.table.side_panel import PlayerCard, SidePanel

# Widths, in heights of text.
PANEL = 18
ROOM_FOR_PANEL = 62
ROOM_FOR_ONE_ROW = 50


class TableLayout(QWidget):
    """With too little room the side panel folds away, and the player cards lie above the board."""

    restyled = Signal()

    def __init__(self, pace: Pace, stage: Stage) -> None:
        super().__init__(stage)
        self._stage, self._settings = stage, pace.settings
        self._arranged: tuple[Look, bool, bool, bool] | None = None
        self._opened = False
        self.folded = False
        self.board = BoardView(self)
        self.banner = Banner(self.board)
        self.bar = ActionBar(pace, stage.look, self.board)
        self.entry = MoveEntry()
        self.bar.words.insertWidget(self.bar.words.count() - 1, self.entry)
        self.panel, self.far_card, self.near_card = SidePanel(), PlayerCard(), PlayerCard()
        self.rules_button = BarButton(self)
        self.rules_button.setObjectName("rules")
        self._strip, self._beside, self._column = QHBoxLayout(), QHBoxLayout(), QVBoxLayout()
        self._beside.addWidget(self.board, 1)
        self._main = QVBoxLayout()
        self._main.addLayout(self._strip)
        self._main.addLayout(self._beside, 1)
        self._main.addWidget(self.bar)
        self._whole = QHBoxLayout(self)
        self._whole.addLayout(self._main, 1)
        self._whole.addLayout(self._column)
        self.setFocusProxy(self.board)
        self.entry.dismissed.connect(self.board.setFocus)
        for signal in (stage.restyled, self.panel.cards_changed, self._settings.changed):
            signal.connect(self._arrange)
        self._arrange()

    @property
    def look(self) -> Look:
        return self._stage.look

    def add_gauge(self, gauge: QWidget) -> None:
        """A thin strip between the board and the action bar. It starts hidden."""
        self._main.insertWidget(self._main.indexOf(self.bar), gauge)
        gauge.hide()

    @Slot()
    def toggle_panel(self) -> None:
        if self._cramped:
            self._opened = not self._opened
            self._arrange()
        else:
            self._settings[SIDE_PANEL] = not self._settings[SIDE_PANEL]

    @Slot()
    def type_a_move(self) -> None:
        self.entry.show()
        self.entry.setFocus()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    @property
    def _cramped(self) -> bool:
        return self._stage.width() < self.look.em(ROOM_FOR_PANEL)

    @Slot()
    def _arrange(self) -> None:
        look = self.look
        self.folded = self._cramped or not self._settings[SIDE_PANEL]
        shows_panel = not self.folded or self.panel.shows_a_card or (self._cramped and self._opened)
        wrapped = self._stage.width() < look.em(ROOM_FOR_ONE_ROW + (0 if self.folded else PANEL))
        if self._arranged == (look, self.folded, shows_panel, wrapped):
            return
        self._arranged = look, self.folded, shows_panel, wrapped
        self._place()
        gap = look.px(0.4 if self.folded else 0.75)
        self._whole.setContentsMargins(gap, gap, gap, gap)
        for layout in (self._whole, self._main, self._strip, self._beside, self._column, self.panel.column):
            layout.setSpacing(gap)
        self.panel.setFixedWidth(min(look.em(PANEL), self._stage.width() * 2 // 5))
        self.panel.setVisible(shows_panel)
        self.bar.restyle(look, wrapped)
        self.banner.restyle(look)
        self.restyled.emit()

    def _place(self) -> None:
        for layout in (self._strip, self._column, self._beside, self.panel.log.heading):
            for widget in (self.near_card, self.far_card, self.panel, self.rules_button):
                layout.removeWidget(widget)
        if self.folded:
            self._strip.addWidget(self.near_card, 1)
            self._strip.addWidget(self.far_card, 1)
            self._strip.addWidget(self.rules_button)
            self._beside.addWidget(self.panel)
        else:
            self._column.addWidget(self.far_card)
            self._column.addWidget(self.panel, 1)
            self._column.addWidget(self.near_card)
            self.panel.log.heading.addWidget(self.rules_button)
