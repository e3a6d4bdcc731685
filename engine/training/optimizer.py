"""SOAP (Vyas and others, 2024): Adam, run along the principal axes of each matrix's gradients.

The net's inputs overlap heavily (three checkers on a point are also two), which slows plain Adam.
"""

import numpy as np

from engine.training.model import Floats

_MOMENTUM, _VARIANCE, _AXES = 0.9, 0.99, 0.98
_STEPS_PER_SURVEY, _STEPS_PER_TURN = 4, 64


class Soap:
    """Updates one matrix. `state` is all that it remembers."""

    def __init__(self, shape: tuple[int, ...]) -> None:
        rows, columns = shape
        self.state: dict[str, Floats] = {
            "steps": np.zeros(1, np.float32),
            "momentum": np.zeros(shape, np.float32),
            "variance": np.zeros(shape, np.float32),
            "row_spread": np.zeros((rows, rows), np.float32),
            "column_spread": np.zeros((columns, columns), np.float32),
            "row_axes": np.eye(rows, dtype=np.float32),
            "column_axes": np.eye(columns, dtype=np.float32),
        }

    @property
    def steps(self) -> int:
        return int(self.state["steps"][0])

    def step(self, matrix: Floats, gradient: Floats, rate: float) -> None:
        state = self.state
        state["steps"] += 1
        steps = self.steps
        if steps % _STEPS_PER_SURVEY == 1:
            state["row_spread"] += (1 - _AXES) * (gradient @ gradient.T - state["row_spread"])
            state["column_spread"] += (1 - _AXES) * (gradient.T @ gradient - state["column_spread"])
        if steps % _STEPS_PER_TURN == 1:
            self._turn_axes()
        turned = state["row_axes"].T @ gradient @ state["column_axes"]
        state["momentum"] += (1 - _MOMENTUM) * (turned - state["momentum"])
        state["variance"] += (1 - _VARIANCE) * (turned * turned - state["variance"])
        spread = np.sqrt(state["variance"] / (1 - _VARIANCE**steps)) + 1e-7
        update = state["momentum"] / spread * (rate / (1 - _MOMENTUM**steps))
        matrix -= state["row_axes"] @ update @ state["column_axes"].T

    def _turn_axes(self) -> None:
        state = self.state
        rows, columns = (np.linalg.eigh(state[name])[1] for name in ("row_spread", "column_spread"))
        left, right = rows.T @ state["row_axes"], state["column_axes"].T @ columns
        state["momentum"] = left @ state["momentum"] @ right
        state["variance"] = np.square(left) @ state["variance"] @ np.square(right)
        state["row_axes"], state["column_axes"] = rows, columns
