"""The inviter's two steps: the terms, then the link to send."""

from PySide6.QtCore import Signal, Slot
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QLineEdit, QPushButton, QWidget

from app.dialogs.dialog import Button, heading
from app.dialogs.terms import TermsDialog
from app.link.addresses import own_addresses
from app.link.link import Link
from app.link.listener import Listener
from app.link.own_name import OwnName
from app.link.waiting import WaitingDialog
from app.link.words import explain, where_it_works
from app.look import label
from app.next_game import remembered_terms
from app.settings import Setting, Settings
from app.words import cause, tr
from engine.errors import InputError
from engine.link.journal import HOST
from engine.link.messages import Offer

FORWARDED = Setting("link/forwarded_address", "")


class InviteDialog(TermsDialog):
    offered = Signal(object)

    def __init__(self, parent: QWidget, settings: Settings) -> None:
        super().__init__(parent, tr("Invite a Friend"), tr("Make the Link"), settings)
        self._name = OwnName(settings, HOST)
        self.form.addRow(label(where_it_works(), wrap=True))
        self.form.addRow(self.tr("Your &name:"), self._name)
        self.add_match()
        self.add_rules()

    def accept(self) -> None:
        name = self._name.take()
        super().accept()
        rules, match_length = remembered_terms(self.settings)
        self.offered.emit(Offer(name, str(rules), match_length or 0))


class InvitationDialog(WaitingDialog):
    """It also gives a friend who has lost touch a link with the present addresses."""

    def __init__(self, parent: QWidget, settings: Settings, link: Link) -> None:
        begun = bool(link.standing.games)
        super().__init__(parent, tr("Your Invitation"), Button.Close if begun else Button.Cancel)
        self._settings, self._link = settings, link
        self._text = QLineEdit()
        self._text.setObjectName("link-text")
        self._text.setAccessibleName(self.tr("The link"))
        self._text.setReadOnly(True)
        self._copy = QPushButton(self.tr("&Copy the Link"))
        self._copy.setObjectName("link-copy")
        self._copy.setDefault(True)
        self._copy.clicked.connect(self._put_on_clipboard)
        self._status, self._routing = label(wrap=True), label(wrap=True)
        self._status.setObjectName("link-status")
        self._forwarded = QLineEdit(settings[FORWARDED])
        self._forwarded.setObjectName("link-forwarded")
        self._forwarded.setPlaceholderText(self.tr("Public address, if any"))
        self._forwarded.setAccessibleName(self._forwarded.placeholderText())
        self._forwarded.editingFinished.connect(self._readdress)
        self._forwarded.textEdited.connect(lambda: self._copy.setText(self.tr("&Copy the Link")))
        how = self.tr(
            "Paste it into a message or an email. Your friend clicks it, or chooses Game, Join a Friend. "
            "Whoever has the link can take the seat, so send it to one person only."
        )
        widget: QWidget
        for widget in (heading(self.tr("Send this link to your friend")), label(how, wrap=True)):
            self.body.addWidget(widget)
        for widget in (self._text, self._copy, self._status):
            self.body.addWidget(widget)
        self.body.addSpacing(self.fontMetrics().height())
        for widget in (heading(self.tr("If your friend is far away")), self._routing, self._forwarded):
            self.body.addWidget(widget)
        self.body.addStretch()
        link.changed.connect(self._show_status)
        self._readdress()

    @Slot()
    def _readdress(self) -> bool:
        journal, door = self._link.journal, self._link.door
        assert isinstance(door, Listener)
        door.start(any_port=True)
        port, forwarded = door.port or journal.invitation.port, self._forwarded.text().strip()
        routing = self.tr(
            "The link works as it is on one home network or one VPN. Otherwise, have your router forward "
            "TCP port {port} to this computer, and give its public address here before you copy the link."
        )
        self._routing.setText(routing.format(port=port))
        try:
            journal.readdress(own_addresses(forwarded), port)
        except (InputError, OSError) as error:
            self._status.setText(cause(error))
            return False
        self._settings[FORWARDED] = forwarded
        self._text.setText(journal.invitation.link)
        self._text.setCursorPosition(0)
        self._show_status()
        return True

    @Slot()
    def _show_status(self) -> None:
        if self._link.connected and self._link.standing.games:
            self.accept()
        waiting = self.tr("Waiting for your friend. Keep this open, and allow it if a firewall asks.")
        self._status.setText(explain(self._link.trouble) or waiting)

    @Slot()
    def _put_on_clipboard(self) -> None:
        if self._readdress():
            QGuiApplication.clipboard().setText(self._text.text())
            self._copy.setText(self.tr("Copied. &Copy It Again"))
