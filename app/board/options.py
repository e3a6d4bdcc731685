"""The player's preferences, as far as they concern the board."""

from typing import NamedTuple

from app.theme.themes import FANTAIL, Theme
from engine.actions import Side


class BoardOptions(NamedTuple):
    theme: Theme = FANTAIL
    bottom: Side = Side.BRASS
    """The side whose home is at the bottom, and whose numbering the labels use."""
    clockwise: bool = False
    """The bottom side's home is on the left instead of the right."""
    one_click: bool = False
    step_ms: int = 420
    """One checker's journey. Everything else that moves takes its time from this."""
    reduced_motion: bool = False
    text_scale: float = 1.0
