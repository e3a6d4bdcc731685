"""The list of the game's plays."""

from typing import Any

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import QColor, QIcon, QResizeEvent, QShowEvent
from PySide6.QtWidgets import (
    QFrame,
    QHBoxLayout,
    QListWidget,
    QListWidgetItem,
    QSizePolicy,
    QStyleOptionViewItem,
    QVBoxLayout,
)

from app.look import Look, Panel, label
from app.table.voice import Voice
from engine.actions import Side
from engine.game import Game, Part, Phase
from engine.notation import write_dice, write_play

_ROW_PADDING = 12


class _Rows(QListWidget):
    """Qt would measure every row after each change, and at a width that cuts off a play that just fits."""

    def __init__(self) -> None:
        super().__init__()
        self._room, self._waiting = 0, False

    def measure(self, first: int = 0) -> None:
        """Rows out of sight wait until they are shown."""
        self._waiting = not self.isVisible()
        if self._waiting or first >= self.count():
            return
        option: Any = QStyleOptionViewItem()
        self.initViewItemOption(option)
        option.rect = QRect(0, 0, self._room - 2 * self.spacing() - _ROW_PADDING, 1)
        for row in range(first, self.count()):
            item = self.item(row)
            item.setSizeHint(QSize())
            item.setSizeHint(self.itemDelegate().sizeHint(option, self.indexFromItem(item)))

    def showEvent(self, event: QShowEvent) -> None:
        if self._waiting:
            self.measure()
            self.scrollToBottom()
        super().showEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        if event.size().width() != self._room:
            self._room = event.size().width()
            self.measure()
        super().resizeEvent(event)


class Log(Panel):
    """One row for each roll or named double."""

    def __init__(self) -> None:
        super().__init__()
        self.rows = _Rows()
        self.rows.setWordWrap(True)
        self.rows.setFrameShape(QFrame.Shape.NoFrame)
        self.rows.setAccessibleName(self.tr("Log"))
        self.rows.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.rows.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.rows.setTextElideMode(Qt.TextElideMode.ElideNone)
        self.rows.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self._shown: list[tuple[Part, bool]] = []
        self._style: tuple[Look, Voice] | None = None
        self._column = QVBoxLayout(self)
        self.heading = QHBoxLayout()
        self.heading.addWidget(label(self.tr("Log"), tone="muted", type="title"), 1)
        self._column.addLayout(self.heading)
        self._column.addWidget(self.rows, 1)

    def show_game(self, game: Game, look: Look, voice: Voice) -> None:
        if self._style != (look, voice):
            self._style, self._shown = (look, voice), []
            self._column.setContentsMargins(look.px(0.7), look.px(0.7), look.px(0.4), look.px(0.5))
            self.rows.setIconSize(
                look.picture(_picture_size(look), Side.BRASS, (1, 1)).deviceIndependentSize().toSize()
            )
            self.rows.setSpacing(look.px(0.12))
            self.setMinimumHeight(look.em(6))
        wanted = [(part, part is game.part and game.phase is Phase.MOVE) for part in game.parts]
        same = 0
        while same < min(len(wanted), len(self._shown)) and wanted[same] == self._shown[same]:
            same += 1
        if same == len(wanted) == self.rows.count():
            return
        while self.rows.count() > same:
            self.rows.takeItem(self.rows.count() - 1)
        for part, open_ in wanted[same:]:
            self.rows.addItem(self._row(part, open_, look, voice))
        self.rows.measure(same)
        self._shown = wanted
        self.rows.setCurrentRow(len(wanted) - 1)
        self.rows.scrollToBottom()

    def _row(self, part: Part, open_: bool, look: Look, voice: Voice) -> QListWidgetItem:
        play = write_play(part.steps, part.side is not voice.bottom) or ("…" if open_ else self.tr("no move"))
        text = self.tr("named: {play}").format(play=play) if part.named else play
        icon, picture = QIcon(), look.picture(_picture_size(look), part.side, part.dice)
        for mode in (QIcon.Mode.Normal, QIcon.Mode.Selected):
            icon.addPixmap(picture, mode)
        row = QListWidgetItem(icon, text)
        row.setData(
            Qt.ItemDataRole.AccessibleTextRole, f"{voice.names[part.side]}, {write_dice(part.dice)}, {text}"
        )
        if not part.steps:
            row.setForeground(QColor(look.theme.chrome.muted))
        return row


def _picture_size(look: Look) -> int:
    return max(look.px(1.6), look.em(1.15))
