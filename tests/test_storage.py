"""What is said of a damaged file."""

import json
import re
from pathlib import Path
from typing import Annotated, Literal

import pytest
from pydantic import BaseModel, ConfigDict, Field, ValidationError

from assistant.errors import UserError
from assistant.game.settings import Settings, SettingsFile
from assistant.geometry import Point
from assistant.practice.table import PracticeTable
from assistant.storage import first_problem
from assistant.vision.calibration.optics import load_optics
from assistant.vision.calibration.profiles import load_profile
from assistant.vision.detection.manifest import checked_manifest
from assistant.vision.teaching.collection import Collection

V1 = Path(__file__).parent / "samples" / "v1"
FILES = {
    "settings.json": (SettingsFile, "delete it to go back to the usual settings"),
    "profile.json": (load_profile, "delete it and calibrate again"),
    "lens.json": (load_optics, "measure the lens again with tabletop lens"),
    "collection/collection.json": (Collection, "teach the toys again in a new collection"),
    "manifest.json": (lambda path: checked_manifest(path, b""), "reinstall or export the model again"),
    "toys.json": (PracticeTable, "delete it to set the toys out afresh"),
}


def complaint(sample, text, folder):
    """What is said between the file's name and its remedy."""
    path, (load, remedy) = folder / Path(sample).name, FILES[sample]
    path.write_text(text)
    with pytest.raises(UserError) as caught:
        load(path)
    assert path.read_text() == text
    return re.fullmatch(f"{re.escape(str(path))}: (.*); (mend it, or )?{remedy}", str(caught.value))[1]


@pytest.mark.parametrize("sample", FILES)
def test_a_damaged_file_gets_its_name_the_cause_and_a_remedy(sample, tmp_path):
    good = (V1 / sample).read_text().strip()
    for text in (good[:1], good[: len(good) // 2], good[:-1]):
        assert complaint(sample, text, tmp_path) == "is cut short"
    for text in ('{\n"version": 1,\nname: 2\n}', '{\n"version": 1,\n"name": "Ed\n}'):
        assert complaint(sample, text, tmp_path) == "is not JSON: something is wrong at line 3"
    assert complaint(sample, "{}", tmp_path).endswith("(version is missing)")
    assert complaint(sample, "[]", tmp_path).endswith("(it should be a set of named fields)")


@pytest.mark.parametrize("sample", [sample for sample in FILES if sample != "settings.json"])
def test_an_empty_file_says_so(sample, tmp_path):
    assert complaint(sample, "", tmp_path) == complaint(sample, " \n", tmp_path) == "is empty"


@pytest.mark.parametrize("content", [b"", b" \r\n\t", b"\xef\xbb\xbf"])
def test_empty_settings_are_the_usual_ones(content, tmp_path):
    path = tmp_path / "settings.json"
    path.write_bytes(content)
    settings = SettingsFile(path)
    assert settings.now == Settings(version=1)
    settings.change(d6=9)
    assert SettingsFile(path).now.d6 == 9


@pytest.mark.parametrize(
    ("sample", "changes", "cause"),
    [
        ("settings.json", {"d6": 0}, "d6 should be a whole number from 1 to 50"),
        ("settings.json", {"d10": "many"}, "d10 should be a whole number from 1 to 50"),
        ("settings.json", {"tray": [0, 1]}, "tray should be four numbers from 0 to 1"),
        ("settings.json", {"webcam": 0}, "webcam should be text"),
        ("settings.json", {"version": 0}, "version should be 1)"),
        ("settings.json", {"version": "1"}, "version should be 1, with no quotation marks"),
        ("profile.json", {"calibration": {}}, "calibration.width is missing"),
        ("lens.json", {"focal": [-1, 900]}, "focal.0 should be more than 0"),
        ("lens.json", {"centre": [1, 2, 3]}, "centre should be a list of 2 or fewer"),
        ("manifest.json", {"classes": "standing"}, "classes should be a list"),
        ("toys.json", {"toys": []}, "toys should be a list of 2 or more"),
        ("collection/collection.json", {"colour": "red"}, "colour does not belong there"),
        ("collection/collection.json", {"scale": None}, "scale is missing"),
        (
            "collection/collection.json",
            {"fallen": [{"box": [9, 9, 0, 0]}]},
            "fallen.0.box: a box is its left",
        ),
    ],
)
def test_a_wrong_field_is_named(sample, changes, cause, tmp_path):
    text = json.dumps(json.loads((V1 / sample).read_text()) | changes)
    assert f"({cause}" in complaint(sample, text, tmp_path)


class Request(BaseModel):
    model_config = ConfigDict(allow_inf_nan=False)

    to: Point = Point(0, 0)
    options: dict[str, str | float] = {}
    by: Literal["colour", "end"] = "end"
    picture: Annotated[str, Field(pattern="^snap")] = "snap"


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        ("", "it is empty"),
        ('{"to": [1', "it is cut short"),
        ("to=1", "it is not JSON: something is wrong at line 1"),
        ('{"to": 3}', "to should be a list"),
        ('{"to": [1, NaN]}', "to.1 should be a number"),
        ('{"options": {"hand": []}}', "options.hand should be text or a number"),
        ('{"by": "size"}', "by should be 'colour' or 'end'"),
        ('{"picture": "x"}', "picture is not in the right form"),
    ],
)
def test_a_problem_is_told_in_plain_words(text, problem):
    with pytest.raises(ValidationError) as caught:
        Request.model_validate_json(text.encode())
    assert str(first_problem(caught.value)) == problem
