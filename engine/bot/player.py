"""A computer player's decisions. It is shown a position and a roll, never where the dice come from."""

from collections.abc import Collection
from random import Random

from engine.actions import Action, NameDouble
from engine.bot.judge import Judge
from engine.bot.options import Option
from engine.bot.temperament import TEMPERAMENTS
from engine.bot.tiebreak import settle
from engine.core.stop import Stop
from engine.game import Game, Phase
from engine.plays import Dice, Then, completions
from engine.position import Position
from engine.rules import Rules


def choose(
    level: str,
    rules: Rules,
    position: Position,
    dice: Dice,
    *,
    named: bool = False,
    owed: int = 0,
    among: Collection[Position] | None = None,
    stop: Stop | None = None,
) -> Option:
    """The level's play of a roll, with its double after a 1-2. The same question gets the same answer."""
    temperament = TEMPERAMENTS[level]
    options = Judge.of(rules).rank(
        position, dice, named=named, owed=owed, effort=temperament.effort, among=among, stop=stop
    )
    if not temperament.worst:
        return settle(Judge.of(rules), options, stop)
    option = temperament.pick(options, rules, Random(f"{position} {sorted(dice)}"))
    if option.then is Then.NAME:
        double = choose_double(level, rules, option.position, owed=owed, stop=stop)
        return double._replace(steps=option.steps)
    return option


def choose_double(
    level: str, rules: Rules, position: Position, *, owed: int = 0, stop: Stop | None = None
) -> Option:
    temperament = TEMPERAMENTS[level]
    options = Judge.of(rules).rank_doubles(position, owed=owed, effort=temperament.effort, stop=stop)
    if not temperament.worst:
        return settle(Judge.of(rules), options, stop)
    return temperament.pick(options, rules, Random(str(position)))


def actions_for(level: str, game: Game, stop: Stop | None = None) -> list[Action]:
    """What the level does with the dice on the board, even half played, up to the next roll or Done."""
    part = game.part
    if not part or game.phase not in (Phase.MOVE, Phase.NAME):
        return []
    actions: list[Action] = []
    if game.phase is Phase.NAME:
        option = choose_double(level, game.rules, game.position, owed=part.owed, stop=stop)
    else:
        endings = completions(game.rules, game.position, part.unused)
        option = choose(
            level,
            game.rules,
            part.before,
            part.dice,
            named=part.named,
            owed=part.owed,
            among=endings,
            stop=stop,
        )
        actions += endings[option.position]
    if option.double:
        actions += [NameDouble(option.double), *option.double_steps]
    return actions
