"""A training run in a folder: rounds of learning, checkpoints, and matches for promotion."""

import time
from collections.abc import Callable
from pathlib import Path
from statistics import fmean

import numpy as np

from engine.bot.judge import Judge
from engine.bot.match import match
from engine.bot.playout import glancing
from engine.bot.weights import Weights
from engine.files import write_atomically
from engine.rules import AMERICAN
from engine.training import model
from engine.training.learner import Learner, Plan

CHECKPOINT, LATEST, CHAMPION = "checkpoint.npz", "latest.net", "champion.net"
_ROUNDS_PER_CHECKPOINT = 50


def open_run(folder: Path, start: Weights | int, seed: int, cores: int) -> Learner:
    """Resume the folder's run, or begin one from a net or from random weights of some width."""
    folder.mkdir(parents=True, exist_ok=True)
    if (folder / CHECKPOINT).exists():
        return Learner.resume(folder / CHECKPOINT, cores)
    if isinstance(start, int):
        return Learner(model.random_layers(start, np.random.default_rng(seed)), cores)
    if not (folder / CHAMPION).exists():
        write_atomically(folder / CHAMPION, start.to_bytes())
    return Learner(model.from_weights(start), cores)


def train(
    folder: Path,
    learner: Learner,
    plan: Plan,
    match_every: int,
    match_games: int,
    report: Callable[[str], object],
) -> None:
    while learner.games < plan.games:
        began, games_before, surprises = time.perf_counter(), learner.games, list[float]()
        while learner.games < plan.games and len(surprises) < _ROUNDS_PER_CHECKPOINT:
            surprises.append(learner.round(plan))
        # The last round is played whole, and may go past the plan.
        planned = max(plan.games, learner.games)
        pace = (learner.games - games_before) / (time.perf_counter() - began)
        write_atomically(folder / LATEST, learner.weights.to_bytes())
        report(
            f"{learner.games:,} of {planned:,} games, {pace:.0f} a second, surprise {fmean(surprises):.4f}"
        )
        if learner.games >= plan.games or learner.games // match_every > games_before // match_every:
            report(challenge(folder / CHAMPION, learner.weights, match_games, seed=learner.games))
        write_atomically(folder / CHECKPOINT, learner.checkpoint())


def challenge(title: Path, challenger: Weights, games: int, seed: int) -> str:
    """Promote a net only if it beats the champion; with no champion yet, the hand-written score."""
    judge = Judge(AMERICAN, challenger)
    holder = Judge(AMERICAN, Weights.read(title)) if title.exists() else Judge(AMERICAN, by_hand=True)
    result = match(judge, glancing(judge), glancing(holder), games, seed=seed).fair
    if result.win > 0.5:
        write_atomically(title, challenger.to_bytes())
    verdict = "promoted" if result.win > 0.5 else "not promoted"
    return f"won {result.win:.1%} ± {result.win_margin:.1%} of {games} games: {verdict}"
