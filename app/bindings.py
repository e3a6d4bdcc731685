"""Loads PySide, without the parts of its start that the game would only wait for."""

import builtins
import gc
import sys
from importlib.machinery import ModuleSpec
from importlib.util import module_from_spec
from types import ModuleType
from typing import Any

from app.quick_enums import speed_up_enums

_BUILD_TOOLS = "shibokensupport.signature.lib"
_STUB_WRITER = (f"{_BUILD_TOOLS}.pyi_generator", f"{_BUILD_TOOLS}.enum_sig")
_plain_import = builtins.__import__


def load_bindings() -> None:
    speed_up_enums()
    gc.disable()
    builtins.__import__ = _import_without_stub_writer
    try:
        from app.overrides import guard_overrides
    finally:
        # This also ends PySide's watch for `from __feature__`, which reads each module's source.
        builtins.__import__ = _plain_import
    gc.freeze()
    gc.enable()
    guard_overrides()


def _import_without_stub_writer(name: str, *details: Any, **named: Any) -> ModuleType:
    """PySide compiles its writer of .pyi files at every start, and only its own build calls it."""
    if name == _BUILD_TOOLS:
        for part in _STUB_WRITER:
            sys.modules.setdefault(part, module_from_spec(ModuleSpec(part, None)))
    return _plain_import(name, *details, **named)
