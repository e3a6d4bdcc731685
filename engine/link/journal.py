"""All that one side keeps of a link: its secrets and both sides' entries, in files only its user can read.

An entry is on disk before it is sent, so a program that is killed comes back bound by all it ever said.
"""

import os
import re
import secrets
import time
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path
from threading import Lock
from typing import BinaryIO

from engine.actions import Side
from engine.errors import InputError, MalformedError
from engine.game import Game
from engine.limits import MAX_MATCH
from engine.link.invitation import SECRET_BYTES, Invitation
from engine.link.ledger import Ledger
from engine.link.messages import Entry, Hello, Offer, Reason, RefusedError, check_name, decode, encode
from engine.link.referee import Verb
from engine.link.tls import make_identity
from engine.records import Player, Record
from engine.rules import Rules

HOST, GUEST = Side.BRASS, Side.IRON
SUFFIX = ".journal-1"
"""It carries the format's version."""
KEPT_DAYS = 30


@dataclass(frozen=True)
class Papers:
    """The first line of a journal. A later line of this kind replaces it."""

    side: int
    link: str = field(repr=False)
    dice_secret: str = field(repr=False)
    host: str
    rules: str
    match_length: int
    guest: str = ""
    token: str = field(default="", repr=False)


@dataclass(frozen=True)
class Said:
    deed: str


@dataclass(frozen=True)
class Heard:
    seen: int
    deed: str


Line = Papers | Said | Heard
_LINES: list[type[Line]] = [Said, Heard, Papers]


def terms_of(offer: Offer, guest: str = "") -> Record:
    """Raises `InputError` for an offer or a name that no honest program would send."""
    if not 0 <= offer.match_length <= MAX_MATCH:
        raise MalformedError("the length of the match makes no sense")
    players = Player(check_name(offer.name)), Player(guest and check_name(guest))
    return Record(Game(Rules.parse(offer.rules)), players, match_length=offer.match_length or None)


class Journal:
    """Every method raises `OSError` if the disk fails."""

    def __init__(self, path: Path) -> None:
        """Raises `InputError` if the file is damaged."""
        self.path = path
        # A line without its end was being written when the program died, so nobody was ever sent it.
        content = b"".join(path.read_bytes().rpartition(b"\n")[:2])
        self._size = len(content)
        self._lines = [decode(line, _LINES) for line in content.splitlines()]
        papers = [line for line in self._lines if isinstance(line, Papers)]
        if not papers or papers[-1].side not in tuple(Side):
            raise MalformedError("the file that keeps this link is damaged")
        self.papers = papers[-1]
        self.said = sum(isinstance(line, Said) for line in self._lines)
        """How many entries this side had made when the journal was opened."""
        self._lock = Lock()
        self.side, self.invitation = Side(self.papers.side), Invitation.parse(self.papers.link)

    @classmethod
    def invite(cls, folder: Path, addresses: Sequence[str], port: int, offer: Offer) -> "Journal":
        identity, fingerprint = make_identity()
        invitation = Invitation(tuple(addresses), port, fingerprint, secrets.token_bytes(SECRET_BYTES))
        journal = cls._create(folder, HOST, invitation, offer)
        _append(journal.identity, 0, identity)
        return journal

    @classmethod
    def accept(cls, folder: Path, invitation: Invitation, offer: Offer, name: str) -> "Journal":
        return cls._create(folder, GUEST, invitation, offer, name)

    @classmethod
    def _create(
        cls, folder: Path, side: Side, invitation: Invitation, offer: Offer, guest: str = ""
    ) -> "Journal":
        terms, token = (offer.name, offer.rules, offer.match_length), secrets.token_hex(SECRET_BYTES)
        papers = Papers(int(side), invitation.link, secrets.token_hex(32), *terms, guest, guest and token)
        folder.parent.mkdir(parents=True, exist_ok=True)
        folder.mkdir(0o700, exist_ok=True)
        _append(path_for(folder, invitation), 0, encode(papers))
        return cls(path_for(folder, invitation))

    @property
    def identity(self) -> Path:
        """The host's private key and certificate."""
        return self.path.with_suffix(".pem")

    @property
    def offer(self) -> Offer:
        return Offer(self.papers.host, self.papers.rules, self.papers.match_length)

    @property
    def hello(self) -> Hello:
        return Hello(self.invitation.secret.hex(), self.papers.token, self.papers.guest)

    def admit(self, hello: Hello) -> bool:
        """True for the one guest, seated now if need be; False for one who only asks. Else `InputError`."""
        if not _same(hello.secret, self.invitation.secret.hex()):
            raise RefusedError(Reason.SECRET, "the secret is wrong")
        if self.papers.token and not _same(hello.token, self.papers.token):
            raise RefusedError(Reason.TAKEN, "the seat is taken")
        if hello.token and not self.papers.token:
            self._amend(replace(self.papers, guest=check_name(hello.name), token=hello.token))
        return bool(hello.token)

    def readdress(self, addresses: Sequence[str], port: int) -> None:
        """The host has moved."""
        invitation = replace(self.invitation, addresses=tuple(addresses), port=port)
        if invitation != self.invitation:
            self._amend(replace(self.papers, link=invitation.link))
            self.invitation = invitation

    def replay(self) -> Ledger:
        """As it stood when this journal was opened. Raises `InputError` if the file is damaged."""
        ledger = Ledger(self.side, terms_of(self.offer, self.papers.guest), self.papers.dice_secret)
        for line in self._lines:
            if isinstance(line, Said):
                ledger.say(line.deed)
            elif isinstance(line, Heard):
                ledger.hear(Entry(len(ledger.theirs), line.seen, line.deed))
        return ledger

    def append(self, lines: Sequence[Line]) -> None:
        """Returns once they are on the disk. After a failure the same lines may be appended again."""
        with self._lock:
            self._size = _append(self.path, self._size, b"".join(map(encode, lines)))

    def delete(self) -> None:
        self.identity.unlink(missing_ok=True)
        self.path.unlink(missing_ok=True)

    def _amend(self, papers: Papers) -> None:
        self.append([papers])
        self.papers = papers


def path_for(folder: Path, invitation: Invitation) -> Path:
    return folder / f"{invitation.fingerprint.hex()}{SUFFIX}"


def journal_of(folder: Path, record: Record) -> Path | None:
    """The one that holds this game, if it was played here."""
    seals = [seal.encode() for seal in record.joint.seals] if record.joint else []
    found = (path for path, content in _contents(folder) if seals and all(seal in content for seal in seals))
    return next(found, None)


def forget_old(folder: Path) -> None:
    """The secrets of an unused link go, unless it is in mid-game. Its games stay in the logbook."""
    for path, content in _contents(folder):
        said = re.findall(r'"said", "deed": "(\w+)', content.decode(errors="replace"))
        old = time.time() - path.stat().st_mtime > KEPT_DAYS * 24 * 3600
        if old and (not said or said[-1] in (Verb.NOTED, Verb.READY)):
            with suppress(InputError):
                Journal(path).delete()


def _contents(folder: Path) -> Iterator[tuple[Path, bytes]]:
    """Newest first."""
    paths = sorted(folder.glob(f"*{SUFFIX}"), key=lambda path: path.stat().st_mtime_ns, reverse=True)
    return ((path, path.read_bytes()) for path in paths)


def _append(path: Path, size: int, content: bytes) -> int:
    """After the first `size` bytes, in place of whatever a failed write left there. Returns the new size."""
    file: BinaryIO
    with open(path, "r+b" if size else "wb", opener=partial(os.open, mode=0o600)) as file:
        file.truncate(file.seek(size))
        file.write(content)
        file.flush()
        os.fsync(file.fileno())
    return size + len(content)


def _same(given: str, secret: str) -> bool:
    return given.isascii() and secrets.compare_digest(given, secret)
