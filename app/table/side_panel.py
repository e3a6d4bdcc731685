"""The player cards, and the column beside the board."""

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtWidgets import (
    QBoxLayout,
    QFrame,
    QHBoxLayout,
    QScrollArea,
    QSizePolicy,
    QVBoxLayout,
    QWidget,
)

from app.look import Look, Panel, label, set_style
from app.table.log import Log
from app.table.voice import pips_to_go
from app.words import counted, player_title
from engine.actions import Side
from engine.game import Phase
from engine.records import Record


class PlayerCard(Panel):
    def __init__(self) -> None:
        super().__init__()
        self._checker, self._score = label(), label(type="figure")
        self._name, self._status = label(type="title"), label()
        self._title = ""
        self._name.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self._words = QBoxLayout(QBoxLayout.Direction.TopToBottom)
        self._words.addWidget(self._name, 1)
        self._words.addWidget(self._status)
        self._row = QHBoxLayout(self)
        self._row.addWidget(self._checker)
        self._row.addLayout(self._words, 1)
        self._row.addWidget(self._score)
        self._name.installEventFilter(self)

    def show_player(self, record: Record, side: Side, look: Look, in_one_line: bool) -> None:
        game = record.game
        on_turn = game.side is side and game.phase not in (Phase.OPENING, Phase.OVER)
        won = bool(game.outcome and game.outcome.winner is side)
        player, pips = record.players[side], game.pips(side)
        if won:
            status = self.tr("Winner")
        elif in_one_line:
            status = counted(pips, self.tr("1 pip"), self.tr("{n} pips"))
        elif on_turn:
            status = counted(pips, self.tr("To play · 1 pip"), self.tr("To play · {n} pips"))
        else:
            status = pips_to_go(game, side)
        score = str(record.score[side]) + (f"/{record.match_length}" if record.match_length else "")
        self._title = "▸ " * (on_turn and in_one_line) + (
            player.name if in_one_line else player_title(player)
        )
        self._elide()
        self._status.setText(status)
        self._score.setText(score)
        self._checker.setPixmap(look.picture(look.px(2 if in_one_line else 2.9), side))
        self._words.setDirection(
            QBoxLayout.Direction.LeftToRight if in_one_line else QBoxLayout.Direction.TopToBottom
        )
        self._words.setSpacing(look.px(0.2))
        self._words.setContentsMargins(0, 0, look.px(1.2) if in_one_line else 0, 0)
        margin = look.px(0.25 if in_one_line else 0.85)
        self._row.setContentsMargins(look.px(0.8), margin, look.px(1), margin)
        self._row.setSpacing(look.px(0.6))
        set_style(self, "active", on_turn or won)
        set_style(self._status, "tone", "accent" if on_turn or won else "muted")
        self._score.setAccessibleName(self.tr("Score {score}").format(score=score))
        self.setAccessibleName(player_title(player))

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Resize, QEvent.Type.FontChange):
            self._elide()
        return False

    def _elide(self) -> None:
        width = self._name.width()
        self._name.setText(
            self._name.fontMetrics().elidedText(self._title, Qt.TextElideMode.ElideRight, width)
        )


class SidePanel(QScrollArea):
    """The log, and above it whatever cards have been added. It scrolls only when they do not fit."""

    cards_changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.setWidgetResizable(True)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.log = Log()
        self._cards: list[QWidget] = []
        self.setViewport(QWidget())
        self.setWidget(content := QWidget())
        content.setAutoFillBackground(False)
        self.column = QVBoxLayout(content)
        self.column.setContentsMargins(0, 0, 0, 0)
        self.column.addWidget(self.log, 1)

    @property
    def shows_a_card(self) -> bool:
        return any(not card.isHidden() for card in self._cards)

    def add_card(self, card: QWidget) -> None:
        """It starts hidden. While it is shown, a folded panel opens for it."""
        self.column.insertWidget(len(self._cards), card)
        self._cards.append(card)
        card.hide()
        card.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.ShowToParent, QEvent.Type.HideToParent):
            self.cards_changed.emit()
        return super().eventFilter(watched, event)
