import pytest

from app.board import backdrop, backdrop_file
from app.board.backdrop_file import recall
from app.board.layout import Layout
from app.board.options import BoardOptions
from app.theme import THEMES

LAYOUT = Layout(640, 420, 1.5, BoardOptions())


@pytest.fixture
def file(qtbot, tmp_path):
    file = tmp_path / "new" / "backdrop.cache"
    recall(file, LAYOUT)
    qtbot.waitUntil(file.exists)
    return file


def test_the_kept_backdrop_is_the_painted_one_and_is_not_painted_again(file, monkeypatch):
    painted = backdrop.backdrop(LAYOUT)
    monkeypatch.delattr(backdrop, "backdrop")
    recalled = recall(file, LAYOUT)
    assert (recalled.toImage(), recalled.devicePixelRatio()) == (painted.toImage(), 1.5)


@pytest.mark.parametrize(
    "options",
    [BoardOptions(clockwise=True), BoardOptions(text_scale=2), BoardOptions([*THEMES.values()][-1])],
)
def test_another_look_of_the_same_size_is_painted_afresh(file, options):
    other = Layout(640, 420, 1.5, options)
    assert (
        recall(file, other).toImage()
        == backdrop.backdrop(other).toImage()
        != backdrop.backdrop(LAYOUT).toImage()
    )


def test_it_is_replaced_when_the_artwork_changes(qtbot, file, tmp_path, monkeypatch):
    kept = file.read_bytes()
    (tmp_path / "textures").mkdir()
    monkeypatch.setattr(backdrop_file, "FOLDER", tmp_path)
    for grain in ("oak", "walnut"):
        (tmp_path / "textures" / "wood.png").write_text(grain)
        recall(file, LAYOUT)
        qtbot.waitUntil(lambda old=kept: file.read_bytes() != old)
        kept = file.read_bytes()


def test_a_file_that_is_cut_short_is_replaced(qtbot, file):
    whole = file.read_bytes()
    file.write_bytes(whole[:-4000])
    assert recall(file, LAYOUT).toImage() == backdrop.backdrop(LAYOUT).toImage()
    qtbot.waitUntil(lambda: file.read_bytes() == whole)


def test_a_folder_that_cannot_be_written_costs_only_time(file):
    assert recall(file / "beneath", LAYOUT).toImage() == backdrop.backdrop(LAYOUT).toImage()
