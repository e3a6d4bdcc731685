"""The players, rules and dice that were last asked for, which the next game has too."""

from app.settings import Setting, Settings
from app.words import level_names, side_name, tr
from engine.actions import Side
from engine.errors import InputError
from engine.game import Game
from engine.levels import LEVELS
from engine.limits import MAX_MATCH
from engine.records import Player, Record
from engine.rules import AMERICAN, Rules

MATCH_LENGTHS = range(2, MAX_MATCH + 1)

RULES = Setting("new_game/rules", str(AMERICAN))
OWN_RULES = Setting("new_game/own_rules", str(AMERICAN))
MATCH = Setting("new_game/match", False)
POINTS = Setting("new_game/points", 5, MATCH_LENGTHS)
FRIEND = Setting("new_game/friend", False)
LEVEL = Setting("new_game/level", LEVELS[0], LEVELS)
SIDE = Setting("new_game/side", 0, range(2))
NAMES = Setting("new_game/brass", ""), Setting("new_game/iron", "")
REAL_DICE = Setting("new_game/real_dice", False)


def remembered_game(settings: Settings) -> Record:
    """A new game as it was last asked for; at first, against the gentlest computer."""
    if settings[FRIEND]:
        brass, iron = (Player(settings[NAMES[side]] or side_name(side)) for side in Side)
    else:
        you, computer = Player(tr("You")), Player(level_names()[settings[LEVEL]], settings[LEVEL])
        brass, iron = (you, computer) if settings[SIDE] == Side.BRASS else (computer, you)
    rules, length = remembered_terms(settings)
    return Record.new(Game(rules), (brass, iron), match_length=length, real_dice=settings[REAL_DICE])


def remembered_terms(settings: Settings) -> tuple[Rules, int | None]:
    """The rules, and the length of the match if it is one."""
    return stored_rules(settings[RULES]), settings[POINTS] if settings[MATCH] else None


def stored_rules(text: str) -> Rules:
    try:
        return Rules.parse(text)
    except InputError:
        return AMERICAN
