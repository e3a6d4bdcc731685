"""Message boxes, which never block the event loop."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMessageBox, QWidget

from app.words import TITLE


def tell(parent: QWidget, text: str, detail: str = "", small_print: str = "") -> QMessageBox:
    """Bad news."""
    box = _message(parent, QMessageBox.Icon.Warning, text, detail)
    box.setDetailedText(small_print)
    box.addButton(QMessageBox.StandardButton.Ok)
    box.open()
    return box


def ask_first(parent: QWidget, text: str, detail: str, verb: str, then: Callable[[], object]) -> None:
    """A question before something that cannot be undone. Enter and Esc both say no."""
    box = _message(parent, QMessageBox.Icon.Question, text, detail)
    box.addButton(verb, QMessageBox.ButtonRole.AcceptRole).clicked.connect(lambda: then())
    box.setDefaultButton(box.addButton(QMessageBox.StandardButton.Cancel))
    box.open()


def _message(parent: QWidget, icon: QMessageBox.Icon, text: str, detail: str) -> QMessageBox:
    # One plain text, since the informative text would be read as markup.
    box = QMessageBox(icon, TITLE, f"{text}\n\n{detail}".strip(), parent=parent)
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    return box
