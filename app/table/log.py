"""The list of the game's plays."""

from collections.abc import Sequence
from typing import Any

from PySide6.QtCore import QRect, QSize, Qt, QTimer, Slot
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
_AT_ONCE = 25
"""So many rows are written at a time, the latest first, so that a long game opens quickly."""
_SHOWN_MS = 100


class _Rows(QListWidget):
    """Qt would measure every row after each change, and at a width that cuts off a play that just fits."""

    def __init__(self) -> None:
        super().__init__()
        self._room, self._waiting = 0, False

    def measure(self, rows: Sequence[int]) -> None:
        """Rows out of sight wait until they are shown."""
        self._waiting = not self.isVisible()
        if self._waiting or not rows:
            return
        option: Any = QStyleOptionViewItem()
        self.initViewItemOption(option)
        option.rect = QRect(0, 0, self._room - 2 * self.spacing() - _ROW_PADDING, 1)
        for item in map(self.item, rows):
            if item.text():
                item.setSizeHint(QSize())
                item.setSizeHint(self.itemDelegate().sizeHint(option, self.indexFromItem(item)))

    def showEvent(self, event: QShowEvent) -> None:
        if self._waiting:
            self.measure(range(self.count()))
            self.scrollToBottom()
        super().showEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        if event.size().width() != self._room:
            self._room = event.size().width()
            self.measure(range(self.count()))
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
        self._blank: list[int] = []
        self._later = QTimer(self)
        self._later.setSingleShot(True)
        self._later.timeout.connect(self._catch_up)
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
        # Not addItems: a row that Qt made is never freed once it is taken out.
        for _ in wanted[same:]:
            self.rows.addItem(QListWidgetItem())
        self._shown = wanted
        self._blank = [row for row in self._blank if row < same] + list(range(same, len(wanted)))
        self._write_some(_SHOWN_MS)
        self.rows.setCurrentRow(len(wanted) - 1)
        self.rows.scrollToBottom()

    @Slot()
    def _catch_up(self) -> None:
        bar = self.rows.verticalScrollBar()
        at_end = bar.value() == bar.maximum()
        self._write_some(0)
        if at_end:
            self.rows.scrollToBottom()

    def _write_some(self, pause_ms: int) -> None:
        self._blank, due = self._blank[:-_AT_ONCE], self._blank[-_AT_ONCE:]
        for row in due:
            self._write(row)
        self.rows.measure(due)
        if self._blank:
            self._later.start(pause_ms)

    def _write(self, index: int) -> None:
        assert self._style
        (look, voice), (part, open_), row = self._style, self._shown[index], self.rows.item(index)
        play = write_play(part.steps, part.side is not voice.bottom) or ("…" if open_ else self.tr("no move"))
        text = self.tr("named: {play}").format(play=play) if part.named else play
        icon, picture = QIcon(), look.picture(_picture_size(look), part.side, part.dice)
        for mode in (QIcon.Mode.Normal, QIcon.Mode.Selected):
            icon.addPixmap(picture, mode)
        row.setIcon(icon)
        row.setText(text)
        row.setData(
            Qt.ItemDataRole.AccessibleTextRole, f"{voice.names[part.side]}, {write_dice(part.dice)}, {text}"
        )
        if not part.steps:
            row.setForeground(QColor(look.theme.chrome.muted))


def _picture_size(look: Look) -> int:
    return max(look.px(1.6), look.em(1.15))
