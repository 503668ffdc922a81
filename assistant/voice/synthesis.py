"""The program in which Piper runs. Its argument is a voice's model.

It reads one JSON string a line, and answers each with a line: "wav", and a WAV file in base 64.
"""

import base64
import io
import json
import os
import re
import sys
import wave
from contextlib import chdir
from pathlib import Path

import numpy as np
import onnxruntime
from piper import PiperConfig, PiperVoice, SynthesisConfig
from piper.phonemize_espeak import ESPEAK_DATA_DIR

MANNER = SynthesisConfig(length_scale=1.1, noise_scale=0.333)
PAUSE_S = 0.25  # after each sentence
MOST_PHONEMES = 700  # about 45 seconds. A short text can be many words, since emoji are read by name
# Piper takes what is between double brackets for phonemes, and espeak-ng obeys some control characters.
_NOT_WORDS = re.compile(r"[\[\]\x00-\x1f\x7f-\x9f]")


def load(model: Path) -> PiperVoice:
    """Not by `PiperVoice.load`, which would use every core."""
    onnxruntime.disable_telemetry_events()
    onnxruntime.set_seed(0)  # for the noise that it shapes into speech, so that a fault can be heard again
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    options.enable_cpu_mem_arena = options.enable_mem_pattern = False  # or memory is never given back
    session = onnxruntime.InferenceSession(model, options, providers=["CPUExecutionProvider"])
    config = PiperConfig.from_dict(json.loads(Path(f"{model}.json").read_bytes()))
    return PiperVoice(session, config, espeak_data_dir=Path(ESPEAK_DATA_DIR.name))


def say(piper: PiperVoice, text: str, manner: SynthesisConfig = MANNER) -> bytes:
    """As a WAV file."""
    # espeak-ng cannot open a long path, nor on Windows one with accents, so it is given a relative one.
    with chdir(ESPEAK_DATA_DIR.parent):
        sentences = piper.phonemize(_NOT_WORDS.sub(" ", text))
    rate, content, left = piper.config.sample_rate, io.BytesIO(), MOST_PHONEMES
    with wave.open(content, "wb") as sound:
        sound.setparams((1, 2, rate, 0, "NONE", ""))
        for sentence in sentences:
            if phonemes := sentence[:left]:
                left -= len(phonemes)
                samples = np.asarray(piper.phoneme_ids_to_audio(piper.phonemes_to_ids(phonemes), manner))
                loud = samples * (32_000 / max(np.abs(samples).max(), 0.01))
                sound.writeframes(loud.astype(np.int16).tobytes() + bytes(2 * round(PAUSE_S * rate)))
    return content.getvalue()


def main() -> None:
    if sys.platform != "win32":
        os.nice(5)  # the camera and the game come first
    piper = load(Path(sys.argv[1]))
    for line in sys.stdin:
        # On a line of its own, whatever a library has printed.
        sys.stdout.buffer.write(b"\nwav %b\n" % base64.b64encode(say(piper, json.loads(line))))
        sys.stdout.buffer.flush()


if __name__ == "__main__":
    main()
