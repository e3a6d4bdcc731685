"""Teach a net by self-play."""

import argparse
import os
from functools import partial
from pathlib import Path

from engine.bot.weights import Weights
from engine.cli.options import at_least

# The cores go to self-play, and matrix threads that wait by spinning would fight it for them.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add(
        "folder",
        metavar="FOLDER",
        type=Path,
        help="holds the checkpoint and champion.net; run again to resume",
    )
    add("--games", type=at_least(1), default=500_000, help="games in the whole run (default: %(default)s)")
    add("--cores", type=at_least(1), default=1, help="threads that play (default: %(default)s)")
    add("--seed", type=at_least(0), default=1, help="(default: %(default)s)")
    add("--from", dest="start", metavar="NET", type=Path, help="begin from this net, not from random weights")
    add(
        "--width",
        type=int,
        choices=range(32, 2049, 32),
        default=512,
        metavar="N",
        help="a new net's first layer, a multiple of 32 (default: %(default)s)",
    )
    add("--rate", type=float, default=0.0014, help="the learning rate at the start (default: %(default)s)")
    add(
        "--thorough",
        action="store_true",
        help="judge each position by all 21 rolls: slow, but best for a net that is already good",
    )
    add(
        "--match-every",
        type=at_least(1),
        default=100_000,
        metavar="N",
        help="games between matches for promotion (default: %(default)s)",
    )
    add(
        "--match-games",
        type=at_least(2),
        default=300,
        metavar="N",
        help="their length (default: %(default)s)",
    )


def run(args: argparse.Namespace) -> int:
    from engine.training.learner import Plan
    from engine.training.run import open_run, train

    learner = open_run(
        args.folder, Weights.read(args.start) if args.start else args.width, args.seed, args.cores
    )
    plan = Plan(args.games, args.seed, args.rate, args.start is None, args.thorough)
    train(args.folder, learner, plan, args.match_every, args.match_games, partial(print, flush=True))
    return 0
