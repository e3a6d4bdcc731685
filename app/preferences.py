"""Which settings the Preferences dialog offers, and in what words."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from app import settings as keys
from app.settings import Setting
from app.theme import THEMES
from app.words import tr


class Preference(NamedTuple):
    """A list if it has `choices`; otherwise a check box or a slider, as suits the setting."""

    section: str
    caption: str
    setting: Setting[Any]
    choices: Mapping[Any, str] | None = None


def usual_preferences() -> list[Preference]:
    look, play, sound = tr("Look"), tr("Play"), tr("Sound")
    speeds = {900: tr("Very slow"), 650: tr("Slow"), 420: tr("Normal"), 240: tr("Fast"), 120: tr("Very fast")}
    pauses = {seconds: tr("{n} seconds").format(n=seconds) for seconds in (3, 6, 10, 20)}
    return [
        Preference(look, tr("Theme:"), keys.THEME, {key: theme.title for key, theme in THEMES.items()}),
        Preference(look, tr("Text size:"), keys.TEXT_PERCENT, {size: f"{size}%" for size in keys.TEXT_SIZES}),
        Preference(look, tr("Reduce motion"), keys.REDUCED_MOTION),
        Preference(play, tr("Speed:"), keys.STEP_MS, speeds),
        Preference(play, tr("Time to call or curse:"), keys.CALL_SECONDS, pauses),
        Preference(play, tr("Roll for me"), keys.AUTO_ROLL),
        Preference(play, tr("Play forced moves for me"), keys.AUTO_FORCED),
        Preference(play, tr("One click moves a checker"), keys.ONE_CLICK),
        Preference(play, tr("Offer to finish a pure race"), keys.OFFER_RACE),
        Preference(sound, tr("Volume:"), keys.VOLUME),
        Preference(sound, tr("Mute"), keys.MUTED),
    ]
