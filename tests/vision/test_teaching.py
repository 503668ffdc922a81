import json
import shutil

import numpy as np
import pytest
from typer.testing import CliRunner

from assistant.cli import app
from assistant.errors import UserError
from assistant.practice.scene import draw
from assistant.table import Box, Pose
from assistant.vision.capture.pictures import write_picture
from assistant.vision.detection.figures import Example
from assistant.vision.teaching.collection import MOST_LEARNT, MOST_TAPS, Collection, Shelf
from assistant.vision.teaching.lesson import fallen_toys, standing_toys
from assistant.vision.teaching.taught_model import TaughtModel
from assistant.workshop.evaluation import Score
from tests.benchmarks.strange_tables import StrangeTable
from tests.scenes import SMALL, battle, with_hand
from tests.test_formats import V1


def small_table(seed):
    return StrangeTable(seed, (704, 416), toys=8, things=10)


def three_steps(table):
    return table.empty(), table.laid_out(0, apart=60), table.laid_out(1, apart=60)


def teach(shown, folder):
    pictures = [folder / f"{step}.png" for step in range(3)]
    for path, picture in zip(pictures, (shown[0], shown[1][0], shown[2][0]), strict=True):
        write_picture(path, picture)
    said = CliRunner().invoke(app, ["teach", *map(str, pictures), "--out", str(folder / "Odd toys")]).stdout
    return Collection(folder / "Odd toys"), said


@pytest.fixture(scope="module")
def table():
    return small_table(200)


@pytest.fixture(scope="module")
def shown(table):
    return three_steps(table)


@pytest.fixture(scope="module")
def collection(shown, tmp_path_factory):
    collection, said = teach(shown, tmp_path_factory.mktemp("teaching"))
    assert "8 toys standing and 8 fallen" in said
    return collection


def test_the_three_steps_are_the_labels(shown, collection):
    score = Score()
    for pose, (_, labels) in zip(Pose, shown[1:], strict=True):
        score.add(list(labels.values()), collection.index.toys(pose))
    assert (score.errors, collection.index.name) == (0, "Odd toys")


@pytest.mark.long
def test_teaching_halves_the_mistakes_on_layouts_that_it_was_not_shown(
    table, collection, detector, tmp_path_factory
):
    """Over three tables, since a few dozen toys on one say little."""
    lessons, before, after = [(table, collection)], Score(), Score()
    for other in map(small_table, (201, 202)):
        lessons.append((other, teach(three_steps(other), tmp_path_factory.mktemp("teaching"))[0]))
    for where, toys in lessons:
        taught = TaughtModel(detector.model, toys).detector()
        for _ in range(3):
            picture, labels = where.laid_out(0.4, dice=1)
            before.add(list(labels.values()), detector.detect(picture))
            after.add(list(labels.values()), taught.detect(picture))
        assert taught.detect(np.roll(where.empty(), 5, axis=1)) == []  # the scenery, with the camera nudged
    assert after.errors <= before.errors / 2 and before.errors >= 18


def test_toys_that_were_not_taught_are_still_found_on_another_table(collection, detector):
    toys, picture = battle()
    found = TaughtModel(detector.model, collection).detector().detect(picture)
    assert sorted(figure.pose is Pose.FALLEN for figure in found) == sorted(toy.fallen for toy in toys)


def test_a_step_that_went_wrong_says_how(shown, detector):
    empty, (standing, _), _ = shown
    with pytest.raises(UserError, match="No toy has been put"):
        standing_toys(empty, empty, detector)
    with pytest.raises(UserError, match="not been tipped over"):
        fallen_toys(empty, standing, standing, detector, 1)
    with pytest.raises(UserError, match="not the size"):
        standing_toys(empty, standing[1:], detector)
    with pytest.raises(UserError, match="whole picture has changed"):
        standing_toys(empty, battle()[1][:416, :704], detector)


def test_an_arm_is_not_a_toy(detector):
    toys = [toy for toy in battle()[0] if not toy.fallen and toy.at.x < 100]
    found, _ = standing_toys(draw(SMALL, []), with_hand(draw(SMALL, toys), SMALL, (280, 100)), detector)
    assert len(found) == len(toys)


@pytest.mark.parametrize("name", ["../up", "CON", "<b>é🐉</b>", "a" * 60])
def test_any_name_is_kept_as_text_and_stays_on_the_shelf(name, tmp_path):
    shelf = Shelf(tmp_path / "shelf")
    Collection.create(shelf.place_for(name), name, Collection(V1 / "collection").lesson())
    assert [shelf.open(key).index.name for key in shelf.listed()] == [name]
    with pytest.raises(UserError, match="already"):
        shelf.place_for(name.swapcase())


def test_a_folder_that_holds_anything_is_not_written_over(tmp_path):
    (tmp_path / "mine.txt").write_text("mine")
    with pytest.raises(UserError, match="there already"):
        Collection.create(tmp_path, "Toys", Collection(V1 / "collection").lesson())
    assert [path.name for path in tmp_path.iterdir()] == ["mine.txt"]


def test_a_collection_cannot_name_a_picture_outside_its_folder(tmp_path):
    index = shutil.copytree(V1 / "collection", tmp_path / "mine") / "collection.json"
    content = json.loads(index.read_text())
    content["corrections"][0]["picture"] = "../secret.png"
    index.write_text(json.dumps(content))
    with pytest.raises(UserError, match=r"corrections\.0\.picture"):
        Collection(index.parent)


def test_what_is_learnt_in_play_never_pushes_a_tap_out(tmp_path):
    def example(level, toy):
        return Example(np.full((9, 9, 3), level, np.uint8), Box(2, 2, 7, 7), toy)

    collection, taps = Collection.create(tmp_path / "mine", "Toys"), []
    for level in range(MOST_TAPS + 1):
        taps = collection.keep_examples([*taps, new := example(level, True)], new)
    learnt = [example(100 + level, False) for level in range(70)]
    assert collection.keep_examples(taps + learnt, None) == taps + learnt[-MOST_LEARNT:]
    levels = [each.picture.max() for each in Collection(collection.folder).examples()]
    assert levels == [*range(1, MOST_TAPS + 1), *range(170 - MOST_LEARNT, 170)]
    assert len(list(collection.folder.glob("snap-*"))) == len(levels)


@pytest.mark.parametrize(
    "part", ["empty.png", "standing.png", "fallen.png", "table.png", "tuned.onnx", "corrections", "roles"]
)
def test_a_damaged_file_costs_only_itself(part, detector, tmp_path):
    sound = Collection(V1 / "collection")
    name = part if "." in part else getattr(sound.index, part)[0].picture
    (shutil.copytree(sound.folder, tmp_path / "mine") / name).write_text("junk")
    taught = TaughtModel(detector.model, collection := Collection(tmp_path / "mine"))
    assert list(collection.damaged) == [name] and name in str(collection.warning)
    for pose in Pose:
        assert [toy.pose for toy in taught.detector().detect(sound.picture(f"{pose}.png"))] == [pose] * 3
    role = sound.index.roles[-1]
    taught.role_of(sound.picture(role.picture), role.box, role.scale, collection.index.roles)
    collection.forget_damaged()
    assert bool(collection.warning) == (part in ("empty.png", "standing.png", "fallen.png"))


def test_a_command_warns_of_a_damaged_picture_and_goes_on(tmp_path):
    (shutil.copytree(V1 / "collection", tmp_path / "mine") / "empty.png").write_text("junk")
    words = ["detect", tmp_path / "mine/standing.png", "--collection", tmp_path / "mine"]
    done = CliRunner().invoke(app, list(map(str, words)))
    assert done.exit_code == 0 and "empty.png" in done.stderr
