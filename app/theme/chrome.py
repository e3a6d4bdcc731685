"""The look of the panels and buttons around the board. Menus and dialogs are left to the platform."""

from functools import cache
from threading import Thread

from PySide6.QtGui import QColor, QFont, QFontDatabase, QGuiApplication, QIcon, QImage, QPalette

from app.theme.themes import Craft, Theme
from resources import FOLDER


def app_icon() -> QIcon:
    icon = QIcon()
    for file in sorted((FOLDER / "icons").glob("*.png")):
        icon.addFile(str(file))
    return icon


def interface_font() -> QFont:
    """The bundled typeface, at the size that the platform asks for."""
    load_fonts().join()
    font = QGuiApplication.font()
    font.setFamilies(["Inter", font.family()])
    font.setHintingPreference(QFont.HintingPreference.PreferVerticalHinting)
    return font


@cache
def load_fonts() -> Thread:
    """On a thread, which Qt allows, since the system's own fonts have to be listed first."""
    thread = Thread(target=_add_fonts)
    thread.start()
    return thread


def _add_fonts() -> None:
    # A picture of text makes Qt list them without holding Python's lock, which QFontDatabase would hold.
    QImage(str(FOLDER / "fonts" / "letter.svg"))
    for file in (FOLDER / "fonts").glob("*.otf"):
        QFontDatabase.addApplicationFont(str(file))


def palette(theme: Theme) -> QPalette:
    chrome, role = theme.chrome, QPalette.ColorRole
    made = QPalette(QColor(chrome.button), QColor(chrome.window))
    for colour, roles in (
        (chrome.text, (role.WindowText, role.Text, role.ButtonText, role.HighlightedText)),
        (chrome.panel, (role.Base,)),
        (chrome.button, (role.AlternateBase,)),
        (chrome.selected, (role.Highlight,)),
        (chrome.muted, (role.PlaceholderText,)),
        (chrome.accent, (role.Link, role.LinkVisited, role.Accent)),
    ):
        for each in roles:
            made.setColor(each, QColor(colour))
    return made


def style_sheet(theme: Theme) -> str:
    """Set it on the central widget, not on the window or the application."""
    c = theme.chrome
    line = 2 if theme.craft is Craft.FLAT else 1
    faded = QColor(c.muted).darker(150).name()
    return f"""
    QLabel, QCheckBox, QRadioButton {{ color: {c.text}; background: transparent; }}
    QLabel[tone="accent"] {{ color: {c.accent}; }}
    QLabel[tone="muted"] {{ color: {c.muted}; }}
    QLabel[tone="good"] {{ color: {c.good}; }}
    QLabel[tone="bad"] {{ color: {c.bad}; }}
    QToolTip {{ color: {c.text}; background: {c.button}; border: 1px solid {c.border}; padding: 4px; }}

    QFrame[panel="true"] {{
        background: {c.panel}; border: {line}px solid {c.border}; border-radius: 12px; padding: {3 - line}px;
    }}
    QFrame[panel="true"][active="true"] {{
        background: {c.button}; border: 3px solid {c.accent}; padding: 0;
    }}

    QPushButton, QToolButton {{
        color: {c.text}; background: {c.button}; border: 2px solid {c.border}; border-radius: 10px;
        padding: 7px 14px; outline: none;
    }}
    QToolButton {{ padding: 4px; }}
    QPushButton:hover, QToolButton:hover {{ background: {c.selected}; }}
    QPushButton:pressed, QToolButton:pressed {{ background: {c.window}; }}
    QPushButton:checked, QToolButton:checked, QPushButton[active="true"], QToolButton[active="true"] {{
        background: {c.selected}; border-color: {c.accent};
    }}
    QPushButton[primary="true"], QToolButton[primary="true"] {{
        color: {c.on_accent}; background: {c.accent}; border-color: {c.accent}; font-weight: 600;
    }}
    QPushButton[primary="true"]:hover, QToolButton[primary="true"]:hover {{
        background: {QColor(c.accent).lighter(112).name()};
    }}
    QPushButton[primary="true"]:pressed, QToolButton[primary="true"]:pressed {{
        background: {QColor(c.accent).darker(115).name()};
    }}
    QPushButton:focus, QToolButton:focus {{ border: 3px solid {c.text}; padding: 6px 13px; }}
    QToolButton:focus {{ padding: 3px; }}
    QPushButton[primary="true"]:focus, QToolButton[primary="true"]:focus {{
        border: 4px double {c.on_accent}; padding: 5px 12px;
    }}
    QPushButton:disabled, QToolButton:disabled,
    QPushButton[primary="true"]:disabled, QToolButton[primary="true"]:disabled {{
        color: {faded}; background: {c.panel}; border-color: {c.button};
    }}
    QCheckBox, QRadioButton {{ border: 2px solid transparent; border-radius: 6px; outline: none; }}
    QCheckBox:focus, QRadioButton:focus {{ border-color: {c.text}; }}

    QListView, QTreeView, QTableView, QTextBrowser {{
        color: {c.text}; background: {c.panel}; border: 2px solid transparent; border-radius: 8px;
        selection-color: {c.text}; selection-background-color: {c.selected}; outline: none;
    }}
    QListView::item:selected {{ color: {c.text}; background: {c.selected}; border-radius: 6px; }}
    QHeaderView::section {{ color: {c.muted}; background: {c.panel}; border: none; padding: 4px; }}
    QLineEdit {{
        color: {c.text}; background: {c.window}; border: 2px solid {c.border}; border-radius: 8px;
        padding: 5px 8px; selection-color: {c.on_accent}; selection-background-color: {c.accent};
    }}
    QListView:focus, QTreeView:focus, QTableView:focus, QTextBrowser:focus, QLineEdit:focus {{
        border-color: {c.text};
    }}

    QProgressBar {{
        color: {c.text}; background: {c.window}; border: 1px solid {c.border}; border-radius: 5px;
        text-align: center;
    }}
    QProgressBar::chunk {{ background: {c.accent}; border-radius: 4px; }}

    QScrollBar {{ background: {c.panel}; border: none; }}
    QScrollBar:vertical {{ width: 12px; }}
    QScrollBar:horizontal {{ height: 12px; }}
    QScrollBar::handle {{ background: {faded}; border-radius: 4px; margin: 2px; }}
    QScrollBar::handle:vertical {{ min-height: 28px; }}
    QScrollBar::handle:horizontal {{ min-width: 28px; }}
    QScrollBar::handle:hover {{ background: {c.muted}; }}
    QScrollBar::add-line, QScrollBar::sub-line {{ width: 0; height: 0; }}
    QScrollBar::add-page, QScrollBar::sub-page {{ background: none; }}
    """
