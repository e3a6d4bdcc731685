"""The backdrop of the last launch, kept on disk: reading it takes a tenth of the time of painting it."""

import hashlib
import sys
from contextlib import suppress
from pathlib import Path
from threading import Timer

from PySide6.QtGui import QImage, QPixmap

from app.board import backdrop
from app.board.layout import Layout
from engine.files import write_atomically
from resources import FOLDER

_FORMAT = QImage.Format.Format_RGB32
_SHOWN_SECONDS = 0.1
"""Writing waits so long, and lets the board be shown first."""


def recall(file: Path, layout: Layout) -> QPixmap:
    """The backdrop from the file, if it is the very same; otherwise painted, and kept there for next time."""
    stamp, size = _stamp(layout), backdrop.pixel_size(layout)
    image = QImage(size, _FORMAT)
    with suppress(OSError), file.open("rb") as stored:
        if stored.read(len(stamp)) == stamp and stored.readinto(image.bits()) == image.sizeInBytes():
            image.setDevicePixelRatio(layout.ratio)
            return QPixmap.fromImage(image)
    pixmap = backdrop.backdrop(layout)
    Timer(_SHOWN_SECONDS, _keep, (file, stamp, pixmap.toImage())).start()
    return pixmap


def _stamp(layout: Layout) -> bytes:
    """Differs for another size or look, and for another edition of the program."""
    edition = [(stat.st_mtime_ns, stat.st_size) for stat in map(Path.stat, _makers())]
    return hashlib.sha256(f"{layout} {edition}".encode()).digest()


def _makers() -> list[Path]:
    """The files that decide how the backdrop looks."""
    if getattr(sys, "frozen", False):
        return [Path(sys.executable)]
    board = Path(backdrop.__file__).parent
    folders = (board, board.with_name("theme"), FOLDER / "textures", FOLDER / "fonts")
    return sorted(file for folder in folders for file in folder.glob("*.*"))


def _keep(file: Path, stamp: bytes, image: QImage) -> None:
    image.convertTo(_FORMAT)
    with suppress(OSError):
        file.parent.mkdir(parents=True, exist_ok=True)
        write_atomically(file, stamp + image.constBits())
