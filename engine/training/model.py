"""The net as NumPy matrices, for learning. A test holds it to the same answers as the compiled one."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from engine.bot.weights import Weights
from engine.core.network import layer_shapes
from engine.position import BAR, CHECKERS

Floats = NDArray[np.float32]
Layers = list[Floats]

FEATURES = 35
BOARD = np.dtype([("counts", np.uint8, (2, 32)), ("features", np.float32, FEATURES)])
_COUNTS = np.arange(CHECKERS + 1)[:, None]
_PLACE_INPUTS = np.hstack([np.arange(7) < _COUNTS, np.maximum(_COUNTS - 7, 0)]).astype(np.float32)
_SPARSITY = 8e-7


def random_layers(width: int, rng: np.random.Generator) -> Layers:
    gains = (1.0, 1.4, 1.4, 0.1)
    return [
        (rng.standard_normal(shape) * gain / np.sqrt(shape[0])).astype(np.float32)
        for shape, gain in zip(layer_shapes(width), gains, strict=True)
    ]


def to_weights(layers: Layers) -> Weights:
    return Weights(layers[0].shape[1], b"".join(layer.tobytes() for layer in layers))


def from_weights(weights: Weights) -> Layers:
    shapes = layer_shapes(weights.width)
    ends = np.cumsum([rows * columns for rows, columns in shapes])
    parts = np.split(np.frombuffer(weights.floats, np.float32).copy(), ends[:-1])
    return [part.reshape(shape) for part, shape in zip(parts, shapes, strict=True)]


def scores_checkers(boards: NDArray[Any]) -> Floats:
    switch: Floats = boards["features"][:, -1]
    return switch


def forward(layers: Layers, boards: NDArray[Any]) -> Layers:
    """The inputs, each hidden layer, and last the outputs: the win chance and the scaled points."""
    places = _PLACE_INPUTS.take(boards["counts"][:, :, : BAR + 1], axis=0).reshape(len(boards), -1)
    signals = [np.hstack([places, boards["features"]])]
    for layer in layers:
        sums = signals[-1] @ layer[:-1]
        sums += layer[-1]
        signals.append(sums if layer is layers[-1] else np.maximum(sums, 0, out=sums))
    signals[-1] = 0.5 + 0.5 * np.tanh(0.5 * signals[-1])
    return signals


def scaled(win: Floats, points: Floats) -> Floats:
    """Values in the units of the net's outputs, which both run from 0 to 1."""
    return np.stack([win, 0.5 + points / (2 * CHECKERS)], axis=1)


def gradients(layers: Layers, boards: NDArray[Any], targets: Floats) -> Layers:
    """Of the cross-entropy. The points are learnt only where checkers are scored."""
    *signals, outputs = forward(layers, boards)
    blame = (outputs - targets) / len(boards)
    blame[:, 1] *= scores_checkers(boards)
    slopes: Layers = []
    for depth in reversed(range(len(layers))):
        slopes.insert(0, np.vstack([signals[depth].T @ blame, blame.sum(axis=0)]))
        if depth:
            blame = blame @ layers[depth][:-1].T
            if depth == 1:
                # Idle units in the wide layer cost nothing in play, so activity is taxed a little.
                blame += _SPARSITY / len(boards)
            blame *= signals[depth] > 0
    return slopes
