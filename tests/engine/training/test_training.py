import numpy as np
import pytest

from engine.bot import Effort, Judge
from engine.bot.weights import Weights, shipped
from engine.cli import main
from engine.position import BAR, Position
from engine.rules import AMERICAN, CLUB
from engine.training import experience, learner, model
from engine.training.learner import Learner, Plan
from engine.training.optimizer import Soap
from engine.training.run import CHAMPION, CHECKPOINT, challenge


@pytest.fixture(autouse=True)
def short_rounds(monkeypatch):
    monkeypatch.setattr(learner, "GAMES_PER_ROUND", 2)
    monkeypatch.setattr(experience, "_MIX", [AMERICAN])


def one_game(weights, thorough=False):
    return experience.Sparring().play(weights, thorough, np.random.SeedSequence(1))


def position_of(counts):
    return Position(*(side[: BAR + 1].tobytes() for side in counts))


@pytest.mark.parametrize("rules", [AMERICAN, CLUB])
def test_the_trainer_and_the_compiled_net_give_the_same_answers(monkeypatch, rules):
    monkeypatch.setattr(experience, "_MIX", [rules])
    boards = one_game(shipped())["board"]
    outputs = model.forward(model.from_weights(shipped()), boards)[-1]
    assert len(boards) > 40
    for counts, output in zip(boards["counts"], outputs, strict=True):
        value = Judge.of(rules).evaluate(position_of(counts), Effort.GLANCE)
        compared = 1 + rules.score_checkers
        assert model.scaled(*np.array([value]).T)[0, :compared] == pytest.approx(output[:compared], abs=1e-4)


def test_a_thorough_game_judges_each_position_by_all_rolls():
    samples = one_game(shipped(), thorough=True)
    averages = [
        Judge.of(AMERICAN).evaluate(position_of(counts), Effort.LOOK).win
        for counts in samples["board"]["counts"]
    ]
    assert len(samples) > 20 and samples["win"] == pytest.approx(averages, abs=1e-4)
    assert list(samples["follows"]).index(0) == len(samples) - 1


def test_the_optimizer_fits_a_game():
    boards = one_game(shipped())["board"]
    targets = model.forward(model.from_weights(shipped()), boards)[-1]
    layers = model.random_layers(32, np.random.default_rng(0))
    optimizers = [Soap(layer.shape) for layer in layers]

    def error():
        return np.abs(model.forward(layers, boards)[-1] - targets)[:, 0].mean()

    before = error()
    for _ in range(60):
        for layer, optimizer, slope in zip(
            layers, optimizers, model.gradients(layers, boards, targets), strict=True
        ):
            optimizer.step(layer, slope, 0.003)
    assert error() < before / 3


@pytest.mark.parametrize("thorough", [False, True])
def test_a_seed_fixes_the_result_on_any_number_of_cores(thorough):
    def trained(seed, cores):
        run = Learner(model.from_weights(shipped()), cores)
        for _ in range(3):
            run.round(Plan(100, seed, thorough=thorough))
        return run.weights

    assert trained(1, cores=1) == trained(1, cores=2) != trained(2, cores=1)


def test_a_run_resumes_from_its_checkpoint(tmp_path, capsys):
    arguments = ["train", str(tmp_path), "--width", "32", "--match-games", "2", "--games"]
    assert main([*arguments, "2"]) == 0
    saved = Learner.resume(tmp_path / CHECKPOINT, 1)
    assert (saved.games, saved.weights) == (2, Weights.read(tmp_path / "latest.net"))
    assert main([*arguments, "4"]) == 0
    assert [line[:6] for line in capsys.readouterr().out.splitlines()[::2]] == ["2 of 2", "4 of 4"]


def test_a_damaged_checkpoint_is_reported_and_kept(tmp_path, capsys):
    (tmp_path / CHECKPOINT).write_bytes(b"PK\x03\x04 and no more")
    assert main(["train", str(tmp_path)]) == 2
    assert "cannot resume" in capsys.readouterr().err
    assert (tmp_path / CHECKPOINT).read_bytes().endswith(b"no more")


def test_only_a_winner_is_promoted(tmp_path):
    novice = model.to_weights(model.random_layers(32, np.random.default_rng(0)))
    title = tmp_path / CHAMPION
    title.write_bytes(novice.to_bytes())
    challenge(title, shipped(), 4, seed=0)
    assert Weights.read(title) == shipped()
    assert "not promoted" in challenge(title, novice, 4, seed=0)
    assert Weights.read(title) == shipped()
