import enum
import pickle

import pytest
from PySide6.QtCore import QDir, QEvent, QIODeviceBase, Qt
from PySide6.QtGui import QFont, QImage
from PySide6.QtWidgets import QStyle

from app.quick_enums import create_quickly, create_slowly

Pair = enum.Enum("Pair", [("ONE", 1), ("TWO", 2)])
Worded = enum.Enum("Worded", "ONE TWO")


def described(made):
    """Everything about an enum and its members, as text, since two enums share no member."""
    return {name: repr(getattr(made, name)) for name in vars(made)}, [
        (name, repr(vars(member))) for name, member in made.__members__.items()
    ]


@pytest.mark.parametrize("holder", [Qt, QDir, QEvent, QFont, QImage, QIODeviceBase, QStyle])
def test_qts_enums_are_made_exactly_as_python_would_make_them(holder):
    enums = [part for part in vars(holder).values() if isinstance(part, enum.EnumType)]
    assert enums
    for made in enums:
        recipe = made.__base__, made.__name__, [(name, one.value) for name, one in made.__members__.items()]
        quick, slow = (
            make(*recipe, module="m", boundary=enum.KEEP) for make in (create_quickly, create_slowly)
        )
        assert described(quick) == described(slow)


def test_flags_combine():
    both = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignTop
    assert list(both) == [Qt.AlignmentFlag.AlignLeft, Qt.AlignmentFlag.AlignTop]
    assert both & ~Qt.AlignmentFlag.AlignTop is Qt.AlignmentFlag.AlignLeft


@pytest.mark.parametrize("made", [Pair, Worded])
def test_other_enums_still_know_their_module(made):
    assert pickle.loads(pickle.dumps(made.TWO)) is made(2)
