"""Getting a voice, finding it, and the real one speaking."""

import io
import os
import shutil
import wave
from importlib.util import find_spec
from pathlib import Path

import numpy as np
import pytest
from typer.testing import CliRunner

from assistant import downloads
from assistant.cli import app
from assistant.errors import UserError
from assistant.language.catalogue import languages
from assistant.voice.process import VoiceProcess
from assistant.voice.voices import VOICES
from tests.published_voice import ENGLISH, published_voice


@pytest.fixture
def models(tmp_path, monkeypatch):
    monkeypatch.setenv("TABLETOP_MODELS", str(tmp_path / "models"))
    monkeypatch.setattr(downloads, "PACKAGED", tmp_path / "packaged")
    return tmp_path / "models"


def test_each_voice_is_of_its_language():
    assert all(code in languages() and voice.name.startswith(f"{code}_") for code, voice in VOICES.items())
    assert VOICES["de"].config.path == "de/de_DE/thorsten/medium/de_DE-thorsten-medium.onnx.json"


def test_a_language_with_no_voice_is_refused(models):
    done = CliRunner().invoke(app, ["fetch", "--voice", "fr"])
    assert done.exit_code == 2 and "en, de, es" in done.output and not models.exists()


def test_a_failed_download_names_what_to_get_by_hand(models, monkeypatch):
    monkeypatch.setenv("HF_HUB_OFFLINE", "1")
    with pytest.raises(UserError, match=f"rhasspy/piper-voices could not .* its {ENGLISH.model.name}"):
        ENGLISH.fetch()


@pytest.mark.parametrize("language", VOICES)
def test_files_that_are_not_the_published_ones_are_refused(language, models, tmp_path):
    (tmp_path / VOICES[language].model.name).write_text("junk")
    with pytest.raises(UserError, match="checksum is wrong"):
        VOICES[language].fetch(tmp_path)
    assert not models.exists()


@pytest.mark.long
def test_a_bundles_voice_comes_first_and_a_download_mends_it(models):
    shutil.copytree(published_voice(), downloads.PACKAGED)
    done = CliRunner().invoke(app, ["fetch", "--voice", "en", "--from", str(downloads.PACKAGED)])
    assert done.exit_code == 0 and ENGLISH.checked().parent == downloads.PACKAGED
    (downloads.PACKAGED / ENGLISH.config.name).unlink()
    assert ENGLISH.checked().parent == models
    with (models / ENGLISH.model.name).open("r+b") as file:
        file.seek(30_000_000)
        file.write(b"damage")
    with pytest.raises(UserError, match="checksum is wrong"):
        ENGLISH.checked()


@pytest.mark.long
def test_it_speaks_from_a_long_path_with_accents_and_takes_text_as_text(tmp_path, monkeypatch):
    far = tmp_path.joinpath("Spiele für Zoë", *["ñ" * 30] * (1 if os.name == "nt" else 5))
    shutil.copytree(Path(find_spec("piper").origin).parent, far / "piper")
    monkeypatch.setenv("PYTHONPATH", str(far))
    model = shutil.copytree(published_voice(), far / "voice") / ENGLISH.model.name
    voice = VoiceProcess(model)

    def seconds(text):
        with wave.open(io.BytesIO(voice.say(text))) as sound:
            samples = np.frombuffer(sound.readframes(sound.getnframes()), np.int16)
            assert not samples.size or samples.std() > 1000
            return samples.size / sound.getframerate()

    try:
        assert 1.5 < seconds("Red rolls six dice. Blue loses two.") < 5 and seconds("") == 0
        # As phonemes these would be three sounds, and as text they are a number of many words.
        assert seconds("[[777]]") > 1.2 and seconds("\x00777\x01") > 1.2
        assert seconds("Tip Иван, 小龍 and <b>🐉</b>.") > 1
    finally:
        voice.close()
    (far / "piper" / "espeak-ng-data" / "phontab").unlink()
    with pytest.raises(UserError, match="phontab"):
        VoiceProcess(model)
