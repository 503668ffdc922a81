"""The Piper voice for each language, and getting it. docs/voice.md has their licences."""

import os
from dataclasses import dataclass
from functools import cache
from importlib.util import find_spec
from pathlib import Path

from assistant.downloads import HubFile, Progress, copies, keep, load_first
from assistant.errors import UserError
from assistant.language import Message

REPOSITORY, REVISION = "rhasspy/piper-voices", "787e2bde51f316fdd6727dbe37b765f37c766413"


@dataclass(frozen=True)
class Voice:
    model: HubFile
    config: HubFile

    @property
    def name(self) -> str:
        return self.model.name.removesuffix(".onnx")

    def is_fetched(self) -> bool:
        return bool(copies(self.model.name))

    def checked(self) -> Path:
        """Its model, once both files are known to be whole: a damaged model may load, and then only hiss."""
        if not (models := copies(self.model.name)):
            raise UserError(Message("voice-missing"))
        return load_first(models, self._check)

    def _check(self, model: Path) -> Path:
        self.model.read(model)
        self.config.read(model.with_name(self.config.name))
        return model

    def fetch(self, folder: Path | None = None, progress: Progress = lambda _: None) -> Path:
        """From a folder that holds both published files, or else from Hugging Face."""
        if folder and os.path.isfile(folder):
            folder = folder.parent
        model = self.model.get(folder, progress)
        # The model is put in place last, since it is what shows that the voice is there.
        _, path = keep({self.config.name: self.config.get(folder), self.model.name: model})
        progress(1)
        return path


@cache
def can_speak() -> bool:
    """Piper has no wheel for some systems."""
    return find_spec("piper") is not None


def _voice(name: str, algorithm: str, model: tuple[int, str], config: tuple[int, str]) -> Voice:
    """Each file is given by its size and its checksum."""
    path = f"{name[:2]}/{name.replace('-', '/')}/{name}.onnx"
    return Voice(
        HubFile(REPOSITORY, REVISION, path, *model, algorithm),
        HubFile(REPOSITORY, REVISION, f"{path}.json", *config, algorithm),
    )


# MD5 is all that the repository's own list, voices.json, gives.
VOICES = {
    "en": _voice(
        "en_US-ljspeech-medium",
        "sha256",
        (63_531_379, "6f52a751e2349abe7a76735eb09dc1875298c77ea2342ffd2fef79ff81b87f22"),
        (4972, "141d612cc0a95ed7efc1ca936b845c2364967f2e9217c5dbfcf69fc4d6c65860"),
    ),
    "de": _voice(
        "de_DE-thorsten-medium",
        "md5",
        (63_221_984, "e2fe077168bfe802e951e717dfa85873"),
        (6455, "dac4f7530c978753aeb40f214245659f"),
    ),
    "es": _voice(
        "es_ES-davefx-medium",
        "md5",
        (63_221_984, "0e0aa6d60c4cf692f86c27ee31801e01"),
        (6175, "8e9cb5395dc87dea98b87406b407c963"),
    ),
}
