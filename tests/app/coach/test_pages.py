"""The help, and what holds for all of the coach's pages."""

import subprocess
import sys

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QAbstractButton, QApplication

from app.coach.help import markdown, topics
from app.settings import TEXT_PERCENT, THEME
from app.theme import THEMES
from engine.bot import Judge
from engine.position import Position
from engine.rules import AMERICAN, CLUB
from tests.app.coach.games import resigned, thrown_away


def test_the_help_states_the_rules_in_force(player):
    player.start(rules=CLUB)
    player.key(Qt.Key.Key_F1)
    text = player.find("help-text").toPlainText()
    assert "In force in this game: Club" in text and "a higher die takes your rearmost checker" in text


def test_every_topic_of_the_help_is_filled_in(player):
    player.menu("help")
    texts = set()
    for topic in topics():
        player.click(f"help-{topic}")
        texts.add(player.find("help-text").toPlainText())
    assert len(texts) == len(topics())
    assert all(len(text) > 500 and "$" not in text and "**" not in text for text in texts)


@pytest.mark.parametrize("theme", THEMES)
def test_every_page_fits_the_smallest_screen_with_the_largest_text(player, theme):
    window, coach = player.window, player.window.coach
    player.settings[TEXT_PERCENT], player.settings[THEME] = 200, theme
    window.store.logbook.add(resigned())
    player.controller.start(thrown_away())
    ready = {"review": lambda: coach.review.review, "logbook": lambda: coach.logbook.view.entry}
    for name in ("review", "logbook", "dice", "study", "help"):
        player.menu(name)
        player.wait(ready.get(name, lambda: True))
        QApplication.processEvents()
        page = window.stage.currentWidget()
        assert page is getattr(coach, name) and (window.width(), window.height()) == (1024, 640)
        for button in filter(QAbstractButton.isVisible, page.findChildren(QAbstractButton)):
            assert button.text() or button.accessibleName()
            assert button.width() >= button.minimumSizeHint().width(), button.objectName()
            assert button.mapTo(window, QPoint(button.width(), 0)).x() <= 1024, button.objectName()
        player.key(Qt.Key.Key_Escape)
        assert window.at_table


def test_launching_loads_no_page_and_no_analysis():
    code = "import sys, app.window; print(*sys.modules)"
    modules = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout
    assert "app.coach.coach" in modules.split()
    later = (".page", ".hints", "analysis.review", "concurrent.futures")
    assert not [name for name in modules.split() if name.endswith(later)]


@pytest.mark.parametrize(
    ("home", "words"),
    [
        ("6:2,5:2,4:2,3:2,2:2,1:2", "two on each point"),
        ("2:6,1:6", "six each on the 1 and 2 points"),
        ("1:12", "all twelve on the 1 point"),
    ],
)
def test_the_strategy_page_gives_the_exact_tables_figures(home, words):
    turns = Judge.of(AMERICAN).turns_to_bear_off(Position.parse(f"{home}/1:1").mover)
    assert f"**{turns:.0f} turns** with {words}" in markdown("strategy", resigned())
