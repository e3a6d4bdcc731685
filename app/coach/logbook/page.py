"""The logbook: the list of games, what can be done with one, and the cards that sum them up."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import Slot
from PySide6.QtGui import QShowEvent

from app.coach.job import Job, Trouble
from app.coach.logbook.cards import LevelCard, ResultsCard, SkillCard
from app.coach.logbook.games import GamesView, opponent, result
from app.coach.logbook.skill_chart import charted
from app.coach.views.page import Page
from app.coach.views.parts import Button, Card, paragraph, say
from app.coach.words import when
from app.dialogs.messages import ask_first, tell
from app.look import Look
from app.next_game import FRIEND, LEVEL, remembered_game
from app.words import cause, counted, tr
from engine.logbook import Entry, Logbook, Results, Suggestion, results_by_opponent, suggest_level
from engine.records import Record

if TYPE_CHECKING:
    from app.coach.coach import Coach
    from app.window import MainWindow

ROOM_FOR_BOTH = 56
"""In heights of text. With less, the list and the cards take turns."""


class Contents(NamedTuple):
    entries: list[Entry]
    results: list[Results]
    suggestion: Suggestion | None

    @classmethod
    def of(cls, logbook: Logbook) -> "Contents":
        entries = logbook.entries()
        return cls(entries, results_by_opponent(entries), suggest_level(entries))


class LogbookPage(Page):
    def __init__(self, window: "MainWindow", coach: "Coach") -> None:
        super().__init__(window, tr("Logbook"))
        self._logbook, self._reviewer = window.store.logbook, coach.reviewer
        self._reading, self._fetching, self._deleting = (Job(window.worker) for _ in range(3))
        self.view, self._list, self._empty = GamesView(), Card(self.stage), paragraph(tone="muted")
        review = partial(self._fetch, lambda record: coach.review.open(record, self))
        check = partial(self._fetch, lambda record: coach.dice.open(record, self))
        self._buttons = (
            Button("review-game", self.tr("Review"), review, primary=True),
            Button("open-game", self.tr("Open"), self._open_on_table),
            Button("check-game", self.tr("Dice"), check, spoken=self.tr("Check the dice")),
            Button("export-game", self.tr("Export…"), partial(self._fetch, window.games.save_as)),
            Button("delete-game", self.tr("Delete…"), self._ask_to_delete),
        )
        self._list.add(self._empty)
        self._list.column.addWidget(self.view, 1)
        self._list.add_row(*self._buttons)
        self._level, self._skill = LevelCard(self.stage, self._play), SkillCard(self.stage)
        self._results = ResultsCard(self.stage)
        self._side = self.column(self._level, self._skill, self._results)
        self._turn = Button("show-progress", self.tr("My progress"), lambda: self.restyle(self.look))
        self._turn.setCheckable(True)
        self.heading.addWidget(self._turn)
        self.body.addWidget(self._list, 1)
        self.body.addWidget(self._side)
        self.setFocusProxy(self.view)
        self.view.chosen.connect(review)
        self.view.delete_pressed.connect(self._ask_to_delete)
        self._skill.progress.stopped.connect(self._reviewer.stop)
        self._reviewer.progressed.connect(self._skill.report)
        self._reviewer.reviewed.connect(self._revise)
        window.store.filed.connect(self._read)
        self._show(Contents([], [], None))
        self._empty.setText(self.tr("Opening the logbook…"))
        self.set_subtitle("")

    def open(self) -> None:
        self.present()

    def restyle(self, look: Look) -> None:
        both, width = self.stage.width() >= look.em(ROOM_FOR_BOTH), self.stage.width() - look.px(1.5)
        side = max(self.side_width, width * 3 // 10)
        self._turn.setVisible(not both)
        self._list.setVisible(both or not self._turn.isChecked())
        self._side.setVisible(both or self._turn.isChecked())
        self._side.setMaximumWidth(side if both else width)
        self._side.setMinimumWidth(side if both else 0)
        self._skill.chart.setFixedHeight(look.em(1.3) + look.px(10 if width < look.px(85) else 15))
        self.view.fit(look, width - side * both - look.px(3))

    def showEvent(self, event: QShowEvent) -> None:
        self._read()

    @Slot()
    def _read(self) -> None:
        if self.isVisible():
            logbook, failed = self._logbook, partial(self._failed, self.tr("The logbook could not be read."))
            self._reading.run(lambda *_: Contents.of(logbook), self._arrived, failed)

    def _arrived(self, contents: Contents) -> None:
        self._show(contents)
        games = counted(len(contents.entries), self.tr("1 game"), self.tr("{n:,} games"))
        self.set_subtitle(games)
        self.announce(f"{games}. {self._level.why.text()}")
        self._reviewer.catch_up(charted(contents.entries))

    def _show(self, contents: Contents) -> None:
        row, entries = self.view.currentIndex().row(), contents.entries
        self.view.games.reset(entries)
        self.view.selectRow(min(max(row, 0), len(entries) - 1))
        say(self._empty, "" if entries else self.tr("Every game that you finish is kept here."))
        for button in self._buttons:
            button.setEnabled(bool(entries))
        self._level.suggest(contents.suggestion)
        self._skill.show_games(entries)
        self._results.show_results(contents.results)

    @Slot(object)
    def _revise(self, entry: Entry) -> None:
        if self.isVisible():
            self.view.games.revise(entry)
            self._skill.show_games(self.view.games.entries)
            self._level.suggest(suggest_level(self.view.games.entries))

    def _fetch(self, then: Callable[[Record], None]) -> None:
        if entry := self.view.entry:
            logbook, failed = self._logbook, partial(self._failed, self.tr("The game could not be opened."))
            self._fetching.run(lambda *_: logbook.load(entry), then, failed)

    def _open_on_table(self) -> None:
        if entry := self.view.entry:
            self.main_window.games.open_file(self._logbook.path(entry))

    def _ask_to_delete(self) -> None:
        if entry := self.view.entry:
            detail = f"{when(entry.started)} · {opponent(entry)} · {result(entry)}"
            question = self.tr("Delete this game for good?")
            ask_first(self.main_window, question, detail, self.tr("Delete"), partial(self._delete, entry))

    def _delete(self, entry: Entry) -> None:
        logbook, failed = self._logbook, partial(self._failed, self.tr("The game could not be deleted."))
        self._deleting.run(lambda *_: logbook.delete(entry), lambda _: self._read(), failed)

    def _play(self, level: str) -> None:
        settings = self.main_window.settings
        settings[FRIEND], settings[LEVEL] = False, level
        self.main_window.games.begin(remembered_game(settings))

    def _failed(self, what: str, error: Trouble) -> None:
        tell(self.main_window, what, cause(error))
