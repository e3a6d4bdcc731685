"""What the dialogs share: they fit the screen at any size of text, and never block the event loop."""

from PySide6.QtCore import QCoreApplication, QEvent, QRect, QSize, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import (
    QDialog,
    QDialogButtonBox,
    QFrame,
    QLabel,
    QScrollArea,
    QVBoxLayout,
    QWidget,
)

from app.look import label

Button = QDialogButtonBox.StandardButton


class Dialog(QDialog):
    """Fill `body`, then call `open`. What does not fit scrolls, while the buttons stay in view."""

    def __init__(self, parent: QWidget, title: str, buttons: Button = Button.Close, ems: int = 36) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._ems = ems
        self._content = QWidget()
        self.body = QVBoxLayout(self._content)
        self.body.setContentsMargins(0, 0, 4, 4)
        self._scroll = QScrollArea()
        self._scroll.setWidgetResizable(True)
        self._scroll.setFrameShape(QFrame.Shape.NoFrame)
        self._scroll.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._scroll.setWidget(self._content)
        self.buttons = QDialogButtonBox(buttons)
        self.buttons.accepted.connect(self.accept)
        self.buttons.rejected.connect(self.reject)
        column = QVBoxLayout(self)
        column.addWidget(self._scroll, 1)
        column.addWidget(self.buttons)

    def open(self) -> None:
        super().open()
        self.fit()

    def fit(self) -> None:
        """As large as the contents want, but within the window behind and its screen."""
        QCoreApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)
        line = self.fontMetrics().height()
        behind = (self.parentWidget() or self).window()
        room = behind.size().boundedTo(self.screen().availableSize()) - QSize(0, line)
        margins = self._scroll.verticalScrollBar().sizeHint().width() + 30
        width = min(max(self._ems * line, self._content.minimumSizeHint().width() + margins), room.width())
        needed = max(self._content.heightForWidth(width - margins), self._content.minimumSizeHint().height())
        place = QRect(0, 0, width, min(needed + self.height() - self._scroll.height(), room.height()))
        place.moveCenter(behind.geometry().center())
        self.setGeometry(place)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not event.isAutoRepeat():
            super().keyPressEvent(event)


def heading(text: str) -> QLabel:
    widget = label(text, wrap=True)
    widget.setStyleSheet("font-weight: bold")
    return widget
