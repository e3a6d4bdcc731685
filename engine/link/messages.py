"""What the two programs say to each other: one line of JSON for each message."""

import json
import unicodedata
from collections.abc import Sequence
from dataclasses import asdict, dataclass, field, fields
from enum import StrEnum
from typing import Any, TypeVar

from engine.errors import InputError, MalformedError
from engine.limits import MAX_NAME
from engine.wording import Phrase

VERSION = 1
MAX_MESSAGE = 1024
T = TypeVar("T")


@dataclass(frozen=True)
class Hello:
    """The guest's first message. Without a `token` it only asks for the `Offer`."""

    secret: str = field(repr=False)
    token: str = field(default="", repr=False)
    """Drawn by the guest. The first to arrive takes the seat, and no other is let in afterwards."""
    name: str = ""
    version: int = VERSION


@dataclass(frozen=True)
class Offer:
    name: str
    rules: str
    match_length: int
    """0 for single games."""


@dataclass(frozen=True)
class Resume:
    """Each side's first word once the guest is seated: how many of the other's entries it has."""

    have: int
    digest: str


@dataclass(frozen=True)
class Entry:
    """The next thing that the sender did, and how many of the other side's entries it had by then."""

    number: int
    seen: int
    deed: str


@dataclass(frozen=True)
class Ping:
    pass


class Reason(StrEnum):
    VERSION = "version"
    SECRET = "secret"
    TAKEN = "taken"
    REPLACED = "replaced"
    OUT_OF_STEP = "out-of-step"
    FOUL = "foul"


@dataclass(frozen=True)
class Refusal:
    """The last message on a connection. Its form, like the `version` of a `Hello`, is for all versions."""

    reason: str
    version: int = VERSION


Message = Hello | Offer | Resume | Entry | Ping | Refusal
_MESSAGES: list[type[Message]] = [Hello, Offer, Resume, Entry, Ping, Refusal]


class RefusedError(InputError):
    """The other side is to be turned away, and told the reason."""

    def __init__(self, reason: Reason, cause: str | Phrase) -> None:
        super().__init__(cause)
        self.reason = reason


def encode(message: Any) -> bytes:
    """Any dataclass of strings and whole numbers."""
    return json.dumps({"type": type(message).__name__.lower(), **asdict(message)}).encode() + b"\n"


def decode(line: bytes, kinds: Sequence[type[T]]) -> T:
    match _parse(line):
        case {"type": "hello", "version": int(version)} if version != VERSION:
            raise RefusedError(Reason.VERSION, "it speaks another version of the protocol")
        case {"type": name, **values}:
            contents: dict[Any, Any] = values
            given = {key: type(value) for key, value in contents.items()}
            kind: Any
            for kind in kinds:
                if name == kind.__name__.lower() and given == {f.name: f.type for f in fields(kind)}:
                    message: T = kind(**contents)
                    return message
    raise MalformedError("a message makes no sense")


class Reader:
    """Cuts a stream into messages, and never holds more than one of them unread."""

    def __init__(self) -> None:
        self._rest = b""

    def feed(self, data: bytes) -> list[Message]:
        *lines, self._rest = (self._rest + data).split(b"\n")
        if max(map(len, [*lines, self._rest])) > MAX_MESSAGE:
            raise MalformedError(Phrase("a message is over {limit} bytes long", limit=MAX_MESSAGE))
        return [decode(line, _MESSAGES) for line in lines]


def clean_name(name: str) -> str:
    """On one short line, without the control characters that could disguise it or what stands beside it."""
    visible = (
        char for char in name if char.isspace() or unicodedata.category(char) not in ("Cc", "Cf", "Cs")
    )
    return " ".join("".join(visible).split())[:MAX_NAME].rstrip()


def check_name(name: str) -> str:
    if not name or name != clean_name(name):
        raise MalformedError(Phrase("a name is 1 to {limit} plain characters", limit=MAX_NAME))
    return name


def _parse(line: bytes) -> object:
    try:
        return json.loads(line.decode())
    except (ValueError, RecursionError):
        return None
