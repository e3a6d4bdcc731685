"""Self-play games, and the targets that the net learns from them."""

from itertools import product
from typing import Any

import numpy as np
from numpy.typing import NDArray

from engine.bot.weights import Weights
from engine.core.bearoff import BearOffTable
from engine.core.network import Network
from engine.core.search import Search
from engine.core.selfplay import play_game
from engine.rules import AMERICAN, CLUB, FANTAIL, Rules
from engine.training import model
from engine.training.model import Floats, Layers
from engine.training.optimizer import Soap

SAMPLE = np.dtype(
    [
        ("board", model.BOARD),
        ("win", np.float32),
        ("points", np.float32),
        ("roll", np.int32),
        ("follows", np.int32),
    ]
)
_LONGEST_GAME = 600
# Openings are slow to study and seldom decide a game, so a thorough game skips a number of its first rolls.
_SKIPPED = range(-10, 55)
_WHIMS = (0.0, 0.0, 0.01, 0.03, 0.15)
_ROLL_CHANCES = np.array(
    [(1 if high == low else 2) / 36 for high in range(1, 7) for low in range(1, high + 1)], np.float32
)

# The opening and the call do not change what a position is worth, which leaves four switches.
_FAMILIES = [Rules(True, *switches) for switches in product((False, True), repeat=4)]
_MIX = [AMERICAN] * 98 + [FANTAIL] * 6 + [CLUB] * 12 + _FAMILIES


class Sparring:
    """Plays games for any number of threads."""

    def __init__(self) -> None:
        self._idle: dict[Rules, list[Search]] = {rules: [] for rules in _MIX}

    def play(self, weights: Weights, thorough: bool, seed: np.random.SeedSequence) -> NDArray[Any]:
        """One game's samples. A thorough game judges each position by all 21 rolls."""
        rng = np.random.default_rng(seed)
        rules = _MIX[rng.integers(len(_MIX))]
        try:
            search = self._idle[rules].pop()
        except IndexError:
            search = Search(Network(BearOffTable(rules)))
        search.evaluator.load(*weights)
        samples, chance = np.zeros(_LONGEST_GAME, SAMPLE), rng.random((_LONGEST_GAME, 4))
        skipped = rng.choice(_SKIPPED) if thorough else 0
        count = play_game(search, chance, samples.view(np.uint8), rng.choice(_WHIMS), thorough, skipped)
        self._idle[rules].append(search)
        return samples[:count]


class LuckGuesser:
    """Predicts what each roll adds to a position, from the net's wide layer.

    Its guesses for a position average zero over the 21 rolls, so subtracting them removes noise from
    the targets and cannot bias them, however poor they are.
    """

    def __init__(self, width: int) -> None:
        self.matrix = np.zeros((width + 1, 2 * 21), np.float32)
        self.optimizer = Soap(self.matrix.shape)

    def unexplained(self, surprise: Floats, reach: Floats, wide: Floats, rolls: NDArray[np.int32]) -> Floats:
        """The surprise less the guessed luck. It then learns from the same samples."""
        each = np.arange(len(rolls))
        guesses = (wide @ self.matrix[:-1] + self.matrix[-1]).reshape(-1, 2, 21)
        rest: Floats = surprise - reach * (guesses[each, :, rolls] - guesses @ _ROLL_CHANCES)
        picked = np.eye(21, dtype=np.float32)[rolls] - _ROLL_CHANCES
        blame = (-(rest * reach)[:, :, None] * picked[:, None, :]).reshape(len(rolls), -1) / len(rolls)
        self.optimizer.step(self.matrix, np.vstack([wide.T @ blame, blame.sum(axis=0)]), 5e-4)
        return rest


def targets(
    layers: Layers, luck: LuckGuesser | None, samples: NDArray[Any], decay: float
) -> tuple[Floats, float]:
    """TD(lambda) targets, less any luck in the samples, and the typical surprise that remains in one roll."""
    signals = model.forward(layers, samples["board"])
    surprise = model.scaled(samples["win"], samples["points"]) - signals[-1]
    surprise[:, 1] *= model.scores_checkers(samples["board"])
    if luck:
        # Luck moves a close game further than a decided one.
        reach = (4 * signals[-1] * (1 - signals[-1])) ** 0.8
        reach[:, 1] *= model.scores_checkers(samples["board"])
        surprise = luck.unexplained(surprise, reach, signals[1], samples["roll"])
    carried, carry = surprise.copy(), (decay * samples["follows"]).astype(np.float32)[:, None]
    # Each pass doubles the number of later rolls whose surprise has been carried back.
    for span in (1, 2, 4, 8, 16):
        carried[:-span] += carry[:-span] * carried[span:]
        carry[:-span] = carry[:-span] * carry[span:]
    return signals[-1] + carried, float(np.sqrt(np.mean(np.square(surprise[:, 0]))))
