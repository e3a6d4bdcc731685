"""The admiral's error rate: the win chance that its plays give away, as rollouts see it.

Its play and the closest rivals are rolled out on the same dice, and a rival is dropped once it is
clearly behind. Taking the highest of several noisy results overstates the loss, so there is a second
figure: the rival picked on half of the games is measured on the other half, which understates it.
"""

from random import Random
from statistics import fmean

from engine.benchmarks import Figure
from engine.benchmarks.games import self_play
from engine.bot import LEVELS, Judge, Option, choose
from engine.bot.playout import margin
from engine.bot.rollout import all_home, trial
from engine.game import Game, Part
from engine.plays import Then, moves_of, reachable
from engine.rules import AMERICAN

_RIVALS, _WITHIN = 3, 0.02
_BATCH, _MOST_GAMES, _HORIZON = 12, 72, 15
_PER_GAME = 10


def run(positions: int = 300) -> list[Figure]:
    losses = [_losses(part, str(number)) for number, part in enumerate(_decisions(positions))]
    figures = []
    for name, values in zip(("upper", "lower"), zip(*losses, strict=True), strict=True):
        figures += [
            Figure(
                f"admiral's loss a decision in {positions} positions, {name} estimate",
                100 * fmean(values),
                "points",
            ),
            Figure("  its 95% margin", 100 * margin(values), "points"),
        ]
    return figures


def _decisions(count: int) -> list[Part]:
    """Unforced rolls from whole games, outside the bear-offs that the table answers."""
    chosen: list[Part] = []
    while len(chosen) < count:
        game = self_play(Game(AMERICAN), ("captain", "captain"), len(chosen)).game
        open_ones = [
            part
            for part in game.parts
            if not part.named
            and not all_home(part.before)
            and len(reachable(AMERICAN, part.before, moves_of(part.dice))) > 1
        ]
        chosen += Random(len(chosen)).sample(open_ones, _PER_GAME)
    return chosen[:count]


def _losses(part: Part, seed: str) -> tuple[float, float]:
    played = choose(LEVELS[-1], AMERICAN, part.before, part.dice)
    others = Judge.of(AMERICAN).rank(part.before, part.dice)
    rivals = [
        other for other in others if other.end != played.end and played.value.win - other.value.win < _WITHIN
    ]
    gains: dict[Option, list[float]] = {rival: [] for rival in rivals[:_RIVALS]}
    for number in range(_MOST_GAMES):
        if not gains:
            return 0, 0
        own = _result(played, f"{seed} {number}")
        for rival, results in gains.items():
            results.append(_result(rival, f"{seed} {number}") - own)
        if (number + 1) % _BATCH == 0:
            gains = {
                rival: results for rival, results in gains.items() if fmean(results) + margin(results) > 0
            }
    columns = [[0.0] * _MOST_GAMES, *gains.values()]
    halves = [fmean(max(columns, key=lambda column: sum(column[half::2]))[1 - half :: 2]) for half in (0, 1)]
    return max(map(fmean, columns)), fmean(halves)


def _result(option: Option, seed: str) -> float:
    if option.after_all is Then.PASS:
        return 1 - trial(AMERICAN, option.end.flipped(), seed, horizon=_HORIZON).win
    return trial(AMERICAN, option.end, seed, horizon=_HORIZON).win
