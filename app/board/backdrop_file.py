"""The backdrop of the last launch, kept on disk: reading it takes a tenth of the time of painting it."""

import hashlib
import sys
from contextlib import suppress
from pathlib import Path
from threading import Thread

from PySide6.QtGui import QImage, QPixmap

from app.board import backdrop
from app.board.layout import Layout
from engine.files import write_atomically

_FORMAT = QImage.Format.Format_RGB32


def recall(file: Path, layout: Layout) -> QPixmap:
    """The backdrop from the file, if it is the very same; otherwise painted, and kept there for next time."""
    stamp, size = _stamp(layout), backdrop.pixel_size(layout)
    image = QImage(size, _FORMAT)
    with suppress(OSError), file.open("rb") as stored:
        if stored.read(len(stamp)) == stamp and stored.readinto(image.bits()) == image.sizeInBytes():
            image.setDevicePixelRatio(layout.ratio)
            return QPixmap.fromImage(image)
    pixmap = backdrop.backdrop(layout)
    image = pixmap.toImage().convertToFormat(_FORMAT)
    Thread(target=_keep, args=(file, stamp + image.constBits())).start()
    return pixmap


def _stamp(layout: Layout) -> bytes:
    """Differs for another size or look, and for another edition of the program."""
    painter = Path(sys.executable if getattr(sys, "frozen", False) else backdrop.__file__).stat()
    return hashlib.sha256(f"{layout} {painter.st_mtime_ns} {painter.st_size}".encode()).digest()


def _keep(file: Path, content: bytes) -> None:
    with suppress(OSError):
        file.parent.mkdir(parents=True, exist_ok=True)
        write_atomically(file, content)
