"""Which link is open, if any: it is the one whose invitation is on show or whose game is on the table."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from ssl import SSLError
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Slot

from app.dialogs.dialog import Dialog
from app.dialogs.messages import tell
from app.link.addresses import USUAL_PORT, own_addresses
from app.link.friend import Friend
from app.link.invite_dialogs import InvitationDialog, InviteDialog
from app.link.join_dialogs import JoinDialog, JoiningDialog
from app.link.link import Link
from app.link.menu import OPEN_LINK
from app.link.waiting import WaitingDialog
from app.play.seats import Person, seats_for
from app.words import cause
from engine.actions import Action
from engine.errors import InputError
from engine.link.invitation import Invitation
from engine.link.journal import HOST, Journal, forget_old, journal_of, path_for
from engine.link.messages import Offer
from engine.link.referee import Standing
from engine.records import Record

if TYPE_CHECKING:
    from app.window import MainWindow


class Links(QObject):
    def __init__(self, window: "MainWindow") -> None:
        super().__init__(window)
        self._window, self._controller, self._settings = window, window.controller, window.settings
        self._folder = window.store.links
        self.link: Link | None = None
        self._controller.started.connect(self._leave_for)
        with suppress(OSError):
            forget_old(self._folder)

    def invite(self) -> None:
        dialog = InviteDialog(self._window, self._settings)
        dialog.offered.connect(self._offer)
        dialog.open()

    def join(self, text: str = "") -> None:
        earlier: JoinDialog
        for earlier in self._window.findChildren(JoinDialog):
            earlier.reject()
        dialog = JoinDialog(self._window, self._settings, text, self._rejoin)
        dialog.agreed.connect(self._accept)
        dialog.open()

    def resume(self, name: str) -> None:
        """After a restart. A link that has nothing left to do stays shut."""
        self._remember("")
        with self._explained():
            link = self._load(self._folder / Path(name).name)
            if not link.ledger.at_rest:
                self._open(link)
                return
            link.close()
            if link.standing.record != self._controller.record:
                self._window.games.take_up(link.standing.record)

    def follow_table(self) -> None:
        """A finished game opens its link only if the friend has yet to hear of its end, or of a rematch."""
        record = self._controller.record
        if self.link and self._is_on_table:
            self._seat(self.link)
            return
        with self._explained():
            if link := self._link_of(record):
                latest = link.standing.record.dice_hash == record.dice_hash
                if record.game.outcome and (link.ledger.at_rest or not latest):
                    link.close()
                else:
                    self._open(link)

    def rematch(self) -> None:
        record = self._controller.record
        with self._explained():
            if not (link := self.link if self._is_on_table else self._link_of(record)):
                # It was played elsewhere, so the two names can only meet at this window.
                self._window.games.begin(record.rematch())
                return
            if link is not self.link:
                self._open(link)
            if not (link.standing.playing or link.standing.ready[link.side]):
                link.say(link.ledger.ready_deed())
                self._show(link.standing)

    def close(self) -> None:
        """The next launch opens the same link."""
        link, on_table = self.link, self._is_on_table
        if not link:
            return
        self.link = None
        link.close()
        dialog: WaitingDialog
        for dialog in self._window.findChildren(WaitingDialog):
            dialog.accept()
        if on_table:
            self._controller.awaiting_dice = False
            self._controller.reseat(*seats_for(self._controller.record, self._controller))

    @property
    def _is_on_table(self) -> bool:
        dice_hash = self._controller.kept and self._controller.record.dice_hash
        return bool(self.link and dice_hash and self.link.standing.record.dice_hash == dice_hash)

    @Slot(object)
    def _offer(self, offer: Offer) -> None:
        with self._explained():
            self._open(Link(Journal.invite(self._folder, own_addresses(), USUAL_PORT, offer), self))

    @Slot(object, object, str)
    def _accept(self, invitation: Invitation, offer: Offer, name: str) -> None:
        with self._explained():
            self._open(Link(Journal.accept(self._folder, invitation, offer, name), self))

    def _rejoin(self, invitation: Invitation) -> bool:
        """For a link that has been accepted before, perhaps now with other addresses."""
        path = path_for(self._folder, invitation)
        if not path.exists():
            return False
        if Journal(path).side is HOST:
            raise InputError(self.tr("that is your own invitation: send it to your friend"))
        self._leave()
        Journal(path).readdress(invitation.addresses, invitation.port)
        self._open(self._load(path))
        return True

    def _link_of(self, record: Record) -> Link | None:
        """None if this computer has no part in the game."""
        path = journal_of(self._folder, record)
        return self._load(path) if path else None

    def _load(self, path: Path) -> Link:
        damaged = InputError(
            self.tr("its files are damaged, out of date or missing: {path}").format(path=path)
        )
        try:
            link = Link(Journal(path), self)
        except (InputError, SSLError, FileNotFoundError):
            raise damaged from None
        ours, shown = link.standing.record, self._controller.record
        # The autosave can be a roll ahead. Any more, and to follow the journal would wipe out real moves.
        if ours.dice_hash == shown.dice_hash and len(ours.game.throws) + 1 < len(shown.game.throws):
            link.close()
            raise damaged
        return link

    def _open(self, link: Link) -> None:
        self._leave()
        self.link = link
        self._remember(link.journal.path.name)
        link.advanced.connect(self._show)
        link.changed.connect(self._controller.refresh)
        if self._is_on_table:
            self._seat(link)
        elif link.standing.games:
            self._window.games.take_up(link.standing.record)
        else:
            self._wait(link).rejected.connect(self._withdraw)
        link.start()

    def _wait(self, link: Link) -> Dialog:
        dialog: Dialog
        if link.side is HOST:
            dialog = InvitationDialog(self._window, self._settings, link)
        else:
            dialog = JoiningDialog(self._window, link)
        link.advanced.connect(dialog.accept)
        dialog.open()
        return dialog

    @Slot()
    def _withdraw(self) -> None:
        link = self.link
        self._leave()
        if link and link.side is HOST:
            with suppress(OSError):
                link.journal.delete()
        if self._controller.record.joint:
            self.follow_table()

    def _seat(self, link: Link) -> None:
        controller = self._controller
        controller.reseat(Friend(controller, link, lambda: self._wait(link)), Person(link.side, controller))
        self._show(link.standing)

    @Slot(object, object)
    def _show(self, standing: Standing, actions: tuple[Action, ...] = ()) -> None:
        if not (self.link and standing.games):
            return
        record, controller = standing.record, self._controller
        if record.dice_hash != controller.record.dice_hash:
            self._window.games.take_up(record)
        elif record == controller.record:
            controller.awaiting_dice = standing.awaits_dice(self.link.side)
            controller.refresh()
        else:
            # After a crossing, the action is not always the last thing that happened.
            followed = _leads_to(controller.record, actions, record)
            controller.adopt(record, actions if followed else (), standing.awaits_dice(self.link.side))

    @Slot()
    def _leave_for(self) -> None:
        if self.link and self.link.standing.games and not self._is_on_table:
            self._leave()

    def _leave(self) -> None:
        self.close()
        self._remember("")

    def _remember(self, name: str) -> None:
        self._settings[OPEN_LINK] = name
        self._settings.flush()

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except (InputError, OSError) as error:
            tell(self._window, self.tr("The private link could not be opened."), cause(error))


def _leads_to(before: Record, actions: tuple[Action, ...], after: Record) -> bool:
    try:
        return before.game.apply(*actions) == after.game
    except InputError:
        return False
