"""Makes Qt's enums several times faster than `enum` does, which is a fifth of the time to launch.

PySide turns every enum of every class that is touched into a Python one: over 300 of them and 4,600
members before the board appears. `enum` checks each member for a dozen things that cannot occur in
Qt's. This fills in the same tables directly, and a test holds the result equal to `enum`'s own.
"""

import enum
import sys
from functools import cache
from typing import Any

_PLAIN_BASES = (enum.Enum, enum.IntEnum, enum.Flag, enum.IntFlag)
create_slowly = vars(enum.EnumType)["_create_"]


def speed_up_enums() -> None:
    """Call it before PySide is imported."""
    enum.EnumType._create_ = _create  # type: ignore[attr-defined]


def _create(base: Any, class_name: str, names: Any, **options: Any) -> Any:
    """PySide asks for a plain enum with a list of (name, number), and for nothing else."""
    options["module"] = options.get("module") or sys._getframe(2).f_globals.get("__name__")
    plain = base in _PLAIN_BASES and type(names) is list and not (options["qualname"] or options["type"])
    if plain and all(type(pair) is tuple and type(pair[1]) is int for pair in names):
        return create_quickly(base, class_name, names, module=options["module"], boundary=options["boundary"])
    return create_slowly(base, class_name, names, **options)


@cache
def _blank(base: Any, boundary: object) -> dict[str, Any]:
    """The namespace of an enum with no members."""
    namespace = vars(create_slowly(base, "Blank", [], boundary=boundary))
    return {name: part for name, part in namespace.items() if name not in ("__dict__", "__weakref__")}


def create_quickly(
    base: Any, class_name: str, pairs: list[tuple[str, int]], *, module: str, boundary: object
) -> Any:
    blank = _blank(base, boundary)
    namespace = {name: part.copy() if type(part) in (list, dict) else part for name, part in blank.items()}
    made: Any = type.__new__(enum.EnumType, class_name, (base,), namespace | {"__module__": module})
    listed, by_name, by_value = made._member_names_, made._member_map_, made._value2member_map_
    is_flag, is_int = issubclass(base, enum.Flag), issubclass(base, int)
    for name, value in pairs:
        if value not in by_value:
            member = by_value[value] = int.__new__(made, value) if is_int else object.__new__(made)
            member._value_, member._name_ = value, name
            member.__objclass__, member._sort_order_ = made, len(listed)
            if not is_flag or (value > 0 and value.bit_count() == 1):
                listed.append(name)
        by_name[name] = by_value[value]
    # Apart from the loop above, since each of these empties Python's cache of the class's attributes.
    for name, member in by_name.items():
        type.__setattr__(made, name, member)
    if sys.version_info >= (3, 13):
        made._hashable_values_.extend(by_value)
    if is_flag:
        _set_masks(made)
    return made


def _set_masks(flags: Any) -> None:
    singles = [flags._member_map_[name]._value_ for name in flags._member_names_]
    every = 0
    for value in flags._value2member_map_:
        every |= value
    flags._flag_mask_, flags._singles_mask_, flags._all_bits_ = (
        every,
        sum(singles),
        2 ** every.bit_length() - 1,
    )
    if singles != sorted(singles):
        flags._iter_member_ = flags._iter_member_by_def_
