"""The state of a training run, one round of it, and its checkpoint."""

from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import partial
from io import BytesIO
from pathlib import Path
from typing import Any
from zipfile import BadZipFile

import numpy as np
from numpy.typing import NDArray

from engine.bot.weights import Weights
from engine.errors import InputError
from engine.training import experience, model
from engine.training.model import Floats, Layers
from engine.training.optimizer import Soap

GAMES_PER_ROUND = 48
_BATCH, _WAITING = 1700, 80_000
_LESSON = np.dtype([("board", model.BOARD), ("target", np.float32, 2)])
_VERSION = 2


@dataclass(frozen=True)
class Plan:
    """The learning rate falls in a straight line over the planned games."""

    games: int
    seed: int = 1
    rate: float = 0.0014
    from_scratch: bool = True
    thorough: bool = False
    """Judge each position by all 21 rolls. That is slow, but leaves no luck in the targets."""

    @property
    def passes(self) -> int:
        """How often each position is learnt. A lucky target would teach its luck again."""
        return 4 if self.thorough else 1

    def decay(self, games: int) -> float:
        """A long lambda spreads news of the finish quickly; a short one lets less luck in."""
        if self.thorough:
            return 0.55
        return max(0.3, 0.75 - games / 200_000) if self.from_scratch else 0.3


class Learner:
    def __init__(self, layers: Layers, cores: int = 1) -> None:
        self.games = 0
        self.layers = layers
        # A running mean of the weights is steadier than the weights, so it is what plays.
        self.averaged = [layer.copy() for layer in layers]
        self._optimizers = [Soap(layer.shape) for layer in layers]
        self._luck = experience.LuckGuesser(layers[0].shape[1])
        self._cores, self._sparring = cores, experience.Sparring()
        self._waiting = self._due = np.empty(0, _LESSON)

    @property
    def weights(self) -> Weights:
        return model.to_weights(self.averaged)

    def round(self, plan: Plan) -> float:
        """Play some games while learning from earlier ones. Returns the surprise not explained by luck."""
        sequence = np.random.SeedSequence([plan.seed, self.games])
        # Copies, since learning changes the mean while the games go on.
        playing, weights = [layer.copy() for layer in self.averaged], self.weights
        with ThreadPoolExecutor(self._cores) as pool:
            learning = pool.submit(self._learn_what_is_due, plan)
            play = partial(self._sparring.play, weights, plan.thorough)
            samples = np.concatenate(list(pool.map(play, sequence.spawn(GAMES_PER_ROUND))))
            learning.result()
        luck = None if plan.thorough else self._luck
        targets, surprise = experience.targets(playing, luck, samples, plan.decay(self.games))
        self.games += GAMES_PER_ROUND
        lessons = np.empty(len(samples), _LESSON)
        lessons["board"], lessons["target"] = samples["board"], targets
        # A young net soon outgrows its targets, so fewer of them wait.
        room = min(_WAITING, 4 * self.games) if plan.from_scratch else _WAITING * plan.passes**2
        self._due = self._shuffled(np.tile(lessons, plan.passes), room, np.random.default_rng(sequence))
        return surprise

    def _shuffled(self, fresh: NDArray[Any], room: int, rng: np.random.Generator) -> NDArray[Any]:
        """Trade new lessons for waiting ones, so that batches mix many games and each is used once."""
        spare = max(room - len(self._waiting), 0)
        kept, traded = np.split(fresh[rng.permutation(len(fresh))], [min(spare, len(fresh) * 7 // 8)])
        if len(kept):
            self._waiting = np.concatenate([self._waiting, kept])
        slots = rng.choice(len(self._waiting), min(len(traded), len(self._waiting)), replace=False)
        self._waiting[slots], traded[: len(slots)] = traded[: len(slots)].copy(), self._waiting[slots]
        return traded

    def _learn_what_is_due(self, plan: Plan) -> None:
        left = max(1 - self.games / plan.games, 0)
        for batch in np.array_split(self._due, max(round(len(self._due) / _BATCH), 1)):
            if len(batch):
                self._learn(batch, plan.rate * (0.02 + 0.98 * left))

    def _learn(self, batch: NDArray[Any], rate: float) -> None:
        steps = self._optimizers[0].steps + 1
        rate, blend = rate * min(steps / 60, 1), max(0.002, 10 / (10 + steps))
        slopes = model.gradients(self.layers, batch["board"], batch["target"])
        for layer, mean, optimizer, slope in zip(
            self.layers, self.averaged, self._optimizers, slopes, strict=True
        ):
            optimizer.step(layer, slope, rate)
            layer *= 1 - 0.02 * rate
            mean += blend * (layer - mean)

    def _arrays(self) -> dict[str, Floats]:
        arrays = {"luck": self._luck.matrix}
        for number, (layer, mean) in enumerate(zip(self.layers, self.averaged, strict=True)):
            arrays |= {f"layer{number}": layer, f"mean{number}": mean}
        for number, optimizer in enumerate([*self._optimizers, self._luck.optimizer]):
            arrays |= {f"{name}{number}": array for name, array in optimizer.state.items()}
        return arrays

    def checkpoint(self) -> bytes:
        """Everything but the recent games, which are soon played again."""
        data = BytesIO()
        np.savez(data, allow_pickle=False, version=_VERSION, games=self.games, **self._arrays())
        return data.getvalue()

    @classmethod
    def resume(cls, path: Path, cores: int) -> "Learner":
        try:
            with np.load(path) as saved:
                if saved["version"] != _VERSION:
                    raise ValueError(f"it is in format {saved['version']}")
                learner = cls([saved[f"layer{number}"] for number in range(4)], cores)
                learner.games = int(saved["games"])
                for name, array in learner._arrays().items():
                    array[...] = saved[name]
        except (OSError, ValueError, KeyError, EOFError, BadZipFile) as error:
            raise InputError(f"cannot resume from {path}: {error}") from error
        return learner
