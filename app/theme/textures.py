"""Grain for the board's surfaces: grey tiles, laid over any colour as light and shade."""

from functools import cache, lru_cache
from threading import Thread

from PySide6.QtCore import Qt
from PySide6.QtGui import QBrush, QImage, QTransform, qRgba

from resources import FOLDER

_TILES = FOLDER / "textures"
_DRAWN_FOR = 128
"""The checker's diameter, in pixels, at which a tile is used at its own size."""


@lru_cache(maxsize=6)
def grain(name: str, checker: float, ratio: float, upright: bool = False) -> QBrush:
    """A brush of the named tile, in proportion to the checkers and one to one with the screen's pixels."""
    tile = _tile(name)
    width = round(tile.width() * checker * ratio / _DRAWN_FOR)
    tile = tile.scaledToWidth(width, Qt.TransformationMode.SmoothTransformation)
    brush = QBrush(tile.transformed(QTransform().rotate(90)) if upright else tile)
    brush.setTransform(QTransform.fromScale(1 / ratio, 1 / ratio))
    return brush


def load_tiles_ahead() -> None:
    """Decodes them on another core, for a launch that has the board to paint."""
    Thread(target=lambda: [_tile(file.stem) for file in _TILES.glob("*.png")]).start()


@cache
def _tile(name: str) -> QImage:
    tile = QImage(str(_TILES / f"{name}.png"))
    tile.reinterpretAsFormat(QImage.Format.Format_Indexed8)
    shade = [qRgba(10, 4, 0, 128 - level) for level in range(128)]
    tile.setColorTable(shade + [qRgba(255, 226, 180, level // 2) for level in range(128)])
    return tile.convertToFormat(QImage.Format.Format_ARGB32_Premultiplied)
