"""The real English voice, which is downloaded once for all tests."""

import platformdirs
import pytest

from assistant.errors import UserError
from assistant.voice.voices import REVISION, VOICES
from tests.tools import lacking

ENGLISH = VOICES["en"]


def published_voice():
    """The folder that holds its files."""
    folder = platformdirs.user_cache_path("tabletop-assistant", appauthor=False) / "tests" / REVISION
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("TABLETOP_MODELS", str(folder))
        try:
            return folder if ENGLISH.is_fetched() else ENGLISH.fetch().parent
        except UserError as error:
            return lacking(f"{error}: {folder}")
