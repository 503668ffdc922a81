"""A browser with no voice, as Chrome on Linux is, and the laptop's real one."""

import pytest
from playwright.sync_api import expect

from tests.published_voice import ENGLISH, published_voice

pytestmark = pytest.mark.long

# Notes each line that is really played: how long and how loud it is, and whether it was cut short.
LISTEN = """
    speechSynthesis.getVoices = () => [{ lang: "en", localService: false }];
    window.played = [];
    const { start, stop } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function (when) {
        if (when === undefined) {
            const peak = this.buffer.getChannelData(0).reduce((a, b) => Math.max(a, b));
            played.push(this.note = { seconds: this.buffer.duration, peak, end: null });
            this.addEventListener("ended", () => (this.note.end ??= "whole"));
        }
        start.call(this, when);
    };
    AudioBufferSourceNode.prototype.stop = function (when) {
        if (this.note) this.note.end ??= "cut";
        stop.call(this, when);
    };
"""
SAY = "(text) => import('/static/voice/speech.js').then((speech) => speech.sayNow(text))"


def wait(page, condition):
    page.wait_for_function(f"() => {condition}", timeout=90_000)


def test_the_voice_is_asked_for_then_speaks_and_is_interrupted(visit, tmp_path, monkeypatch):
    published, models = published_voice(), tmp_path / "models"
    monkeypatch.setenv("TABLETOP_MODELS", str(models))
    player = visit("none", script=LISTEN)
    page, asked = player.page, []
    page.on("request", lambda sent: "/api/voice/" in sent.url and asked.append(sent.post_data_json))
    player.press("Speak", "#screen")
    expect(page.locator("#dialog")).to_contain_text("huggingface.co")
    player.press("Not now", "#dialog")
    expect(player.button("Speak")).to_have_attribute("aria-pressed", "false")
    assert not asked and not models.exists()

    models.mkdir()
    (models / ENGLISH.model.name).write_text("junk")
    expect(player.button("Speak")).to_have_attribute("aria-pressed", "true")
    page.evaluate(SAY, "Hello.")
    expect(page.locator("#toast")).to_contain_text("checksum is wrong")
    player.press("Speak", "#screen")
    page.get_by_text("No internet here?").click()
    page.get_by_label("Folder").fill(str(published))
    player.press("Use this folder", "#dialog")
    wait(page, "played[0]?.end === 'whole'")
    player.press("Got it", "#dialog")
    assert {"text": "The voice is ready."} in asked
    assert page.evaluate("played[0].seconds > 1 && played[0].peak > 0.5")

    # Whatever changes the game cuts the line short, on whichever screen it is done.
    page.evaluate(SAY, "This is a long line, and it will go on until somebody presses a button. " * 3)
    wait(page, "played[1]")
    action = {"do": "set_units", "units": "cm"}
    address = page.url.rstrip("/") + "/api/act"
    assert page.request.post(
        address, data={"revision": player.room.session.now.revision, "action": action}
    ).ok
    wait(page, "played[1].end")
    assert page.evaluate("played[1].end") == "cut"
