"""Loads PySide, without the parts of its start that the game would only wait for."""

import builtins
import gc

from app.quick_enums import speed_up_enums


def load_bindings() -> None:
    speed_up_enums()
    gc.disable()
    from app.overrides import guard_overrides

    gc.freeze()
    gc.enable()
    # PySide watches every import for `from __feature__`, reading each module's source. We never use that.
    builtins.__import__ = vars(builtins)["__orig_import__"]
    guard_overrides()
