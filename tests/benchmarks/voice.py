"""python -m tests.benchmarks.voice: how much of three whole games Whisper gets from our English voice.

Each different line is said once, on one core. Whisper hears them in order, half a minute at a time, and is
never told the text. It needs `tabletop fetch --voice en` and `pip install torch transformers`.
"""

import io
import re
import time
import wave
from argparse import ArgumentParser
from collections import Counter
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import numpy as np
from scipy.signal import resample_poly

from tests.spoken_games import spoken_in

GAMES = {"ed": "inches", "monkey": "hands", "yazan": "cm"}
RATE, WINDOW_S, GAP_S, BATCH = 16_000, 29, 0.4, 6


def samples_of(content):
    with wave.open(io.BytesIO(content)) as sound:
        samples = np.frombuffer(sound.readframes(sound.getnframes()), "<i2") / 32768
        return resample_poly(samples, RATE, sound.getframerate())


def windows(lines, sounds):
    """The text and the sound of as many whole lines as Whisper takes at once."""
    texts, parts = [], []
    for line, sound in zip(lines, sounds, strict=True):
        if parts and sum(map(len, parts)) + len(sound) > WINDOW_S * RATE:
            yield " ".join(texts), np.concatenate(parts)
            texts, parts = [], []
        texts.append(line)
        parts += [sound, np.zeros(round(GAP_S * RATE))]
    yield " ".join(texts), np.concatenate(parts)


class Whisper:
    def __init__(self, name):
        from transformers import WhisperForConditionalGeneration, WhisperProcessor, logging

        logging.set_verbosity_error()
        self._processor = WhisperProcessor.from_pretrained(name)
        self._model = WhisperForConditionalGeneration.from_pretrained(name)

    def hear(self, sounds):
        for start in range(0, len(sounds), BATCH):
            heard = self._processor(sounds[start : start + BATCH], sampling_rate=RATE, return_tensors="pt")
            tokens = self._model.generate(**heard, language="en", task="transcribe", max_new_tokens=200)
            yield from self._processor.batch_decode(tokens, skip_special_tokens=True)

    def words(self, text):
        """By Whisper's own normaliser. It would take "Red's" for "Red is", and "two. Three" for 23."""
        clauses = re.split(r"[.,:;!?](?:\s|$)", text.replace("'", ""))
        normal = " ".join(map(self._processor.tokenizer.normalize, clauses))
        return ["1" if word == "one" else word for word in normal.split()]  # the one that it leaves a word


def aligned(said, heard):
    """Pairs of words, by the fewest edits. One that was dropped or added is paired with an empty one."""
    cost = np.add.outer(np.arange(len(said) + 1), np.arange(len(heard) + 1))
    for i, j in np.ndindex(len(said), len(heard)):
        cost[i + 1, j + 1] = min(cost[i, j] + (said[i] != heard[j]), cost[i, j + 1] + 1, cost[i + 1, j] + 1)
    i, j = len(said), len(heard)
    while i or j:
        if i and j and cost[i, j] == cost[i - 1, j - 1] + (said[i - 1] != heard[j - 1]):
            i, j = i - 1, j - 1
            yield said[i], heard[j]
        elif i and cost[i, j] == cost[i - 1, j] + 1:
            yield said[i := i - 1], ""
        else:
            yield "", heard[j := j - 1]


def listen(whisper, lines, sounds, show):
    texts, parts = zip(*windows(lines, sounds), strict=True)
    pairs = Counter()
    for text, heard in zip(texts, whisper.hear(list(parts)), strict=True):
        pairs.update(aligned(whisper.words(text), whisper.words(heard)))
        if show:
            print(f"said:  {text}\nheard: {heard.strip()}", flush=True)
    return pairs


def verdict(pairs):
    """A word that Whisper adds counts against it too."""
    words = sum(n for (said, _), n in pairs.items() if said)
    wrong = Counter({pair: n for pair, n in pairs.items() if pair[0] != pair[1]})
    numbers = sum(n for (said, _), n in pairs.items() if re.search(r"\d", said))
    missed = Counter({pair: n for pair, n in wrong.items() if re.search(r"\d", pair[0])})
    return (
        f"{1 - wrong.total() / words:.1%} of {words} words, {numbers - missed.total()} of {numbers} numbers"
        f"\n  most misheard: {dict(wrong.most_common(8))}\n  numbers missed: {dict(missed)}"
    )


def main():
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--whisper", default="openai/whisper-small")
    parser.add_argument("--show", action="store_true", help="print what was said and what was heard")
    options, began = parser.parse_args(), time.process_time()
    from assistant.voice import synthesis
    from assistant.voice.voices import VOICES

    piper = synthesis.load(VOICES["en"].checked())
    print(f"loading the voice took {time.process_time() - began:.1f} s", flush=True)
    whisper, every = Whisper(options.whisper), Counter()
    for game, units in GAMES.items():
        with TemporaryDirectory() as folder:
            lines = list(dict.fromkeys(spoken_in(game, options.seed, units, Path(folder))))
        sounds, seconds = [], []
        for line in lines:
            began = time.process_time()
            content = synthesis.say(piper, line)
            seconds.append(time.process_time() - began)
            sounds.append(samples_of(content))
        ratios = [s * RATE / len(sound) for s, sound in zip(seconds, sounds, strict=True)]
        print(
            f"{game}: {len(lines)} lines, ready in {median(seconds):.1f} s, at worst {max(seconds):.1f};"
            f" that is {median(ratios):.2f} of the time it takes to say, at worst {max(ratios):.2f}",
            flush=True,
        )
        every += (pairs := listen(whisper, lines, sounds, options.show))
        print(f"{game}: {verdict(pairs)}", flush=True)
    print(f"all: {verdict(every)}")


if __name__ == "__main__":
    main()
