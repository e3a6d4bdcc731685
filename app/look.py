"""The theme and the size of text, which every panel measures itself by."""

from functools import lru_cache
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter, QPixmap
from PySide6.QtWidgets import QFrame, QLabel, QWidget

from app.theme import Theme, checker_pixmap, die_pixmap, interface_font, style_sheet
from engine.actions import Side


class Look(NamedTuple):
    theme: Theme
    unit: int
    """The height in pixels of ordinary text at 100%. It grows with the window, as do pictures and gaps."""
    text_scale: float
    ratio: float

    def px(self, units: float) -> int:
        return round(self.unit * units)

    def em(self, size: float = 1) -> int:
        return round(self.unit * self.text_scale * size)

    @property
    def style_sheet(self) -> str:
        # Text that is already enlarged needs less emphasis, and has less room.
        headline = self.em(1.3 if self.text_scale < 1.5 else 1.05)
        return f"""{style_sheet(self.theme)}
            * {{ font-family: "{interface_font().family()}"; font-size: {self.em()}px; }}
            *[type="headline"] {{ font-size: {headline}px; font-weight: 700; }}
            QToolButton[type="dice"] {{ padding-top: {self.px(0.7)}px; }}
            *[type="title"] {{ font-weight: 700; }}
            *[type="figure"] {{ font-size: {max(headline, self.px(1.9))}px; font-weight: 700; }}
        """

    @lru_cache(maxsize=128)  # noqa: B019
    def picture(self, size: int, side: Side | None = None, dice: tuple[int, ...] = ()) -> QPixmap:
        """A checker, dice, or both, in a row."""
        pieces = [] if side is None else [checker_pixmap(self.theme, side, size, self.ratio)]
        pieces += [die_pixmap(self.theme, face, size, self.ratio) for face in dice]
        stride = size + size // 10
        row = QPixmap(round((stride * (len(pieces) - 1) + size) * self.ratio), round(size * self.ratio))
        row.setDevicePixelRatio(self.ratio)
        row.fill(Qt.GlobalColor.transparent)
        with QPainter(row) as painter:
            for index, piece in enumerate(pieces):
                painter.drawPixmap(index * stride, 0, piece)
        return row


class Panel(QFrame):
    """A rounded card."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setProperty("panel", True)


def label(text: str = "", *, tone: str = "", type: str = "", wrap: bool = False) -> QLabel:
    """A label that never reads markup, since it may show a player's name."""
    widget = QLabel(text)
    widget.setTextFormat(Qt.TextFormat.PlainText)
    widget.setWordWrap(wrap)
    widget.setProperty("tone", tone)
    widget.setProperty("type", type)
    return widget


def set_style(widget: QWidget, name: str, value: object) -> None:
    """Change a property that the style sheet looks at."""
    if widget.property(name) != value:
        widget.setProperty(name, value)
        if widget.testAttribute(Qt.WidgetAttribute.WA_WState_Polished):
            widget.style().unpolish(widget)
            widget.style().polish(widget)
            widget.update()
