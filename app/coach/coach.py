"""The Coach menu. Each part is imported and built when it is first wanted, so that launch stays quick."""

from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Slot
from PySide6.QtGui import QAction

from app.coach.detour import Detour
from app.coach.dice.seal import Seal
from app.preferences import Preference
from app.settings import Setting
from engine.game import Game, Phase

if TYPE_CHECKING:
    from app.coach.advice.hints import HintCard
    from app.coach.advice.tutor import Tutor
    from app.coach.advice.win_bar import WinBar
    from app.coach.dice.page import DicePage
    from app.coach.help import HelpPage
    from app.coach.lesson.lesson import Lesson
    from app.coach.logbook.page import LogbookPage
    from app.coach.review.page import ReviewPage
    from app.coach.review.reviewer import Reviewer
    from app.coach.study.page import StudyPage
    from app.window import MainWindow
    from engine.logbook import Entry

TUTOR = Setting("coach/tutor", False)
WIN_BAR = Setting("coach/win_bar", False)
LESSON_TAKEN = Setting("coach/lesson_taken", False)


class Coach(QObject):
    def __init__(self, window: "MainWindow") -> None:
        super().__init__(window)
        self._window, self._controller, self._settings = window, window.controller, window.settings
        self.detour: Detour = Detour(window)
        self._tools: dict[QAction, Callable[[], object]] = {}
        self._seal = Seal(window, self._check_dice)
        self._fill_menus()
        window.preferences += [
            Preference(self.tr("Coach"), self.tr("Tutor: warn me before a costly play"), TUTOR),
            Preference(self.tr("Coach"), self.tr("Show each side’s chance to win"), WIN_BAR),
        ]
        self._controller.gate = self._gate
        self._controller.changed.connect(self._follow)
        window.store.filed.connect(self._filed)

    @property
    def may_help(self) -> bool:
        """False while a friend plays from another machine: no analysis then, and the table is not lent."""
        return all(seat.allows_help for seat in self._controller.seats)

    @cached_property
    def hints(self) -> "HintCard":
        from app.coach.advice.hints import HintCard

        return HintCard(self._window)

    @cached_property
    def tutor(self) -> "Tutor":
        from app.coach.advice.tutor import Tutor

        return Tutor(self._window, lambda: self.hints.ask())

    @cached_property
    def win_bar(self) -> "WinBar":
        from app.coach.advice.win_bar import WinBar

        return WinBar(self._window)

    @cached_property
    def lesson(self) -> "Lesson":
        from app.coach.lesson.lesson import Lesson

        return Lesson(self._window, self.detour)

    @cached_property
    def reviewer(self) -> "Reviewer":
        from app.coach.review.reviewer import Reviewer

        return Reviewer(self._window)

    @cached_property
    def review(self) -> "ReviewPage":
        from app.coach.review.page import ReviewPage

        return ReviewPage(self._window, self)

    @cached_property
    def logbook(self) -> "LogbookPage":
        from app.coach.logbook.page import LogbookPage

        return LogbookPage(self._window, self)

    @cached_property
    def dice(self) -> "DicePage":
        from app.coach.dice.page import DicePage

        return DicePage(self._window)

    @cached_property
    def study(self) -> "StudyPage":
        from app.coach.study.page import StudyPage

        return StudyPage(self._window)

    @cached_property
    def help(self) -> "HelpPage":
        from app.coach.help import HelpPage

        return HelpPage(self._window)

    def _fill_menus(self) -> None:
        menus, controller, detour = self._window.menus, self._controller, self.detour
        menu = menus.add_menu(self.tr("&Coach"))

        def helps() -> bool:
            return self.may_help

        hint = menus.add(menu, "hint", self.tr("&Hint"), lambda: self.hints.ask(), "H", when=self._can_hint)
        menus.add_toggle(menu, self.tr("&Tutor"), TUTOR)
        menus.add_toggle(menu, self.tr("Chance to &Win"), WIN_BAR)
        menu.addSeparator()
        review = menus.add(
            menu,
            "review",
            self.tr("&Review This Game"),
            lambda: self.review.open(detour.real_game),
            "Ctrl+E",
            when=lambda: self.may_help and detour.real_game.game.parts,
        )
        menus.add(menu, "dice", self.tr("Check the &Dice"), self._check_dice, "Ctrl+D")
        menus.add(menu, "logbook", self.tr("&Logbook"), lambda: self.logbook.open(), "Ctrl+G", when=helps)
        study = self.tr("&Study a Position")
        menus.add(menu, "study", study, lambda: self.study.open(detour.real_game), "Ctrl+U", when=helps)
        menu.addSeparator()
        lesson = menus.add(menu, "lesson", self.tr("&Five-Minute Lesson"), self._take_lesson, when=helps)
        text, first = self.tr("&How to Play"), menus.help.actions()[0]
        manual = menus.add(menus.help, "help", text, lambda: self.help.open(controller.record), "F1")
        menus.help.insertActions(first, [manual, lesson])

        self._add_tool(hint, self.tr("Hint"), self._offers_hint)
        self._add_tool(review, self.tr("Review"), lambda: controller.kept and controller.game.outcome)
        self._add_tool(lesson, self.tr("Learn to play"), self._offers_lesson)

    def _add_tool(self, command: QAction, text: str, offered: Callable[[], object]) -> None:
        """A button on the action bar, which comes and goes while the command stays in its menu."""
        tool = QAction(text, self)
        tool.setObjectName(f"{command.objectName()}-button")
        tool.setEnabled(command.isEnabled())
        tool.triggered.connect(command.trigger)
        command.enabledChanged.connect(tool.setEnabled)
        self._tools[tool] = offered
        self._window.table.bar.add_tool(tool)

    def _can_hint(self) -> bool:
        game = self._controller.game
        undecided = game.phase in (Phase.MOVE, Phase.NAME) or game.can_undo
        offered = self.may_help and self._window.at_table and self._offers_hint()
        return offered and self._controller.by_hand and undecided

    def _offers_hint(self) -> bool:
        game = self._controller.game
        return self._controller.kept and game.phase not in (Phase.OPENING, Phase.OVER)

    def _offers_lesson(self) -> bool:
        game = self._controller.game
        return game.phase is Phase.OPENING and not game.openings and not self._settings[LESSON_TAKEN]

    def _take_lesson(self) -> None:
        self._settings[LESSON_TAKEN] = True
        self.lesson.begin()

    def _check_dice(self) -> None:
        self.dice.open(self.detour.real_game)

    def _gate(self, game: Game, proceed: Callable[[], None]) -> None:
        if self._settings[TUTOR] and self.may_help and self._controller.kept:
            self.tutor.check(game, proceed)
        else:
            proceed()

    @Slot()
    def _follow(self) -> None:
        for tool, offered in self._tools.items():
            tool.setVisible(self.may_help and bool(offered()))
        wanted = self._settings[WIN_BAR] and self.may_help and self._controller.kept
        if wanted or "win_bar" in vars(self):
            self.win_bar.follow(self._controller.game if wanted else None)

    @Slot(object)
    def _filed(self, entry: "Entry") -> None:
        self.reviewer.catch_up([entry])
