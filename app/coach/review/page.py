"""The review: a graph to scrub, the board following it, and what each roll and play was worth."""

from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt, QTimer, Slot
from PySide6.QtGui import QHideEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import QWidget

from app.board import BoardState, Move
from app.coach.job import Job, Trouble
from app.coach.review.cards import Mistakes, MomentCard, Summary
from app.coach.review.graph import Graph
from app.coach.review.retry import Retry
from app.coach.unplayed import unplayed
from app.coach.views.board_page import BoardPage
from app.coach.views.parts import Button, Card, Progress, say
from app.coach.words import pairing
from app.dialogs.messages import tell
from app.look import Look
from app.words import cause, tr
from engine.actions import NameDouble
from engine.analysis.review import Review
from engine.records import Record

if TYPE_CHECKING:
    from app.coach.coach import Coach
    from app.window import MainWindow


class ReviewPage(BoardPage):
    def __init__(self, window: "MainWindow", coach: "Coach") -> None:
        super().__init__(window, tr("Review"))
        self.review: Review | None = None
        self._reviewer, self._job = coach.reviewer, Job(window.worker)
        self._retry = Retry(window, coach.detour, lambda: window.show_page(self))
        self.graph, self._progress = Graph(self.stage), Progress("stop-review")
        self._moment, self._summary = MomentCard(self.stage, self._try_again), Summary(self.stage)
        self._mistakes, self._course = Mistakes(self.stage), Card(self.stage)
        self._steps = (
            Button("earlier-mistake", "«", partial(self._to_mistake, -1), spoken=self.tr("Previous mistake")),
            Button("earlier", "‹", partial(self._step, -1), spoken=self.tr("Previous roll")),  # noqa: RUF001
            Button("later", "›", partial(self._step, 1), spoken=self.tr("Next roll")),
            Button("later-mistake", "", partial(self._to_mistake, 1), spoken=self.tr("Next mistake")),
        )
        for button in self._steps:
            self.heading.addWidget(button)
        for key, direction in ((Qt.Key.Key_PageUp, -1), (Qt.Key.Key_PageDown, 1)):
            QShortcut(QKeySequence(key), self).activated.connect(partial(self._to_mistake, direction))
        self._course.add(self.graph)
        self._waiting = Card(self.stage)
        self._waiting.add(self._progress)
        self.arrange(
            self._course, self._waiting, self._summary, self._moment, self._mistakes, stretch=self._mistakes
        )
        self.board.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setFocusProxy(self.graph)
        self.graph.valueChanged.connect(self._scrubbed)
        self._mistakes.chosen.connect(self.graph.setValue)
        self._moment.compared.connect(self._show_board)
        self._progress.stopped.connect(self.go_back)

    def open(self, record: Record, came_from: QWidget | None = None) -> None:
        game, reviewer = unplayed(record.game), self._reviewer
        self.record, self.review = replace(record, game=game), None
        self.set_subtitle(pairing(record))
        self._report(0)
        self.present(came_from)
        self.redraw()
        self._job.run(partial(reviewer.review, game), self._reviewed, self._failed, self._report)

    def restyle(self, look: Look) -> None:
        roomy = self.stage.width() > look.em(45)
        self._steps[-1].setText(self.tr("Next mistake") + " »" if roomy else "»")
        super().restyle(look)

    def redraw(self) -> None:
        review, look = self.review, self.look
        for widget in (self._summary, self._moment, self._mistakes, *self._steps):
            widget.setVisible(review is not None)
        self._waiting.setVisible(not review)
        say(self._course.title, self._graph_title() if self.stage.height() > look.em(30) else "")
        self.graph.setFixedHeight(look.em(2.4) + look.px(5.5))
        self.graph.show_review(review, self.voice.bottom)
        if review:
            self._summary.show_review(review, self.voice)
            self._mistakes.show_review(review, self.voice)
        self._show_moment()

    def hideEvent(self, event: QHideEvent) -> None:
        if not event.spontaneous():
            self._job.cancel()

    def _graph_title(self) -> str:
        voice = self.voice
        if self.record.game.rules.score_checkers:
            return voice.about(voice.bottom, self.tr("Points you expect"), self.tr("Points {name} expects"))
        return voice.about(voice.bottom, self.tr("Your chance to win"), self.tr("{name}’s chance to win"))

    def _report(self, share: float) -> None:
        self._progress.report(self.tr("Going over every roll and play…"), share)

    def _reviewed(self, review: Review) -> None:
        """It opens on the player's costliest mistake."""
        self.review, you = review, self.voice.you
        own = [m.verdict for m in review.mistakes if m.verdict and you in (None, m.part.side)]
        worst = max(own, key=lambda verdict: verdict.loss, default=None)
        self.graph.blockSignals(True)
        self.graph.setMaximum(len(review.moments))
        self.graph.setValue(worst.index if worst else len(review.moments))
        self.graph.blockSignals(False)
        self.redraw()
        # Only once the cards have been laid out is it known where the moment lies.
        QTimer.singleShot(0, self, lambda: self.side.ensureWidgetVisible(self._moment, 0, 0))
        self.announce(f"{self._summary.verdict.text()} {self._moment.spoken}")

    def _failed(self, error: Trouble) -> None:
        self.go_back()
        tell(self.main_window, self.tr("The game could not be reviewed."), cause(error))

    @Slot()
    def _scrubbed(self) -> None:
        self._show_moment()
        self.side.ensureWidgetVisible(self._moment, 0, 0)
        self.announce(self._moment.spoken)

    def _show_moment(self) -> None:
        review, index = self.review, self.graph.value()
        if review and index < len(review.moments):
            self._moment.show_moment(review.moments[index], review.measure, self.voice)
        elif self.record.game.outcome:
            self._moment.show_end(self.tr("The end"), self.voice.victory(self.record))
        else:
            self._moment.show_end(self.tr("So far"), self.tr("The game is not over yet."))
        self._mistakes.follow(index)
        self._steps[0].setEnabled(self._next_mistake(-1) is not None)
        self._steps[-1].setEnabled(self._next_mistake(1) is not None)
        self._show_board(better=True)

    @Slot(bool)
    def _show_board(self, better: bool) -> None:
        game, index = self.record.game, self.graph.value()
        if not self.review or index >= len(self.review.moments):
            self.board.show_state(replace(BoardState.of(game, playable=False), winner=None), animate=False)
            return
        moment = self.review.moments[index]
        steps, shown = moment.part.steps, game.at(index)
        if better and moment.severity and moment.verdict:
            best = moment.verdict.best
            steps = best.double_steps if moment.part.named else best.steps
            if moment.part.named:
                shown = moment.verdict.retry(game).apply(NameDouble(best.double))
        state = replace(BoardState.of(shown, playable=False), arrows=Move.along(moment.part.side, steps))
        self.board.show_state(state, animate=False)

    def _step(self, direction: int) -> None:
        self.graph.setValue(self.graph.value() + direction)

    def _next_mistake(self, direction: int) -> int | None:
        indexes = [moment.index for moment in self.review.mistakes] if self.review else []
        return next((i for i in indexes[::direction] if (i - self.graph.value()) * direction > 0), None)

    def _to_mistake(self, direction: int) -> None:
        if (index := self._next_mistake(direction)) is not None:
            self.graph.setValue(index)

    def _try_again(self) -> None:
        if self.review and (verdict := self.review.moments[self.graph.value()].verdict):
            self._retry.begin(self.record, verdict)
