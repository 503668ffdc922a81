"""Which language a screen gets, and that every word it is sent is in it."""

import html
import re
import shutil
from random import Random

import pytest
from typer.testing import CliRunner

from assistant.cli import app as command
from assistant.errors import UserError
from assistant.language import catalogue
from assistant.presentation.phrases import COLOURS
from assistant.web import create_app
from tests.language.pseudo import CODE, stray
from tests.test_formats import V1, V2

GAMES = ("ed", "monkey", "yazan", "measure", "example:giants", "example:squads")
# These hold names that only the scripts read.
CODES = {"action", "reset", "version", "key", "keys", "icon", "signs", "kind", "tone", "sound", "source"}
CODES |= {"field", "tags", "tag", "otherwise", "group", "colour", "computer", "units", "audience", "value"}


def language_of(answer):
    return re.search(r'<html lang="(\w+)" data-locale="([\w-]+)"( data-metric)?', answer.text).groups("")


@pytest.mark.parametrize(
    ("accepted", "language"),
    [
        ("", ("en", "en", "")),
        ("de-AT,de;q=0.9,en;q=0.8", ("de", "de-AT", " data-metric")),
        ("fr-FR, es-419;q=0.8, en;q=0.5", ("es", "es-419", " data-metric")),
        ("en;q=0.2, DE", ("de", "de", " data-metric")),
        ("en-AU", ("en", "en-AU", " data-metric")),
        ("es-US", ("es", "es-US", "")),
        ("ja, *", ("en", "en", "")),
        ("de-<b>, ../en", ("de", "de", " data-metric")),
    ],
)
def test_the_browser_chooses(accepted, language, client):
    assert language_of(client.get("/", headers={"Accept-Language": accepted})) == language


def test_the_flag_overrules_the_browser_and_each_screen_overrules_that(room):
    client, english = create_app(room, language="de").test_client(), {"Accept-Language": "en-US"}
    client.set_cookie("language-projector", "es")
    assert language_of(client.get("/", headers=english)) == ("de", "de", " data-metric")
    assert language_of(client.get("/projector", headers=english))[0] == "es"
    assert client.get("/api/view", headers=english).json["sides"][0]["label"] == "Rot"
    assert client.get("/api/view", headers={"X-Language": "es"}).json["sides"][0]["label"] == "Rojo"


@pytest.mark.parametrize("words", [[], ["demo"], ["play"]])
def test_the_flag_names_the_languages_that_there_are(words, tmp_path):
    error = CliRunner().invoke(command, [*words, "--language", "xx", "--data-dir", str(tmp_path)]).exception
    assert isinstance(error, UserError) and "no language called xx; choose from de, en, es" in str(error)


@pytest.mark.parametrize(("code", "encoding"), [("fr", "utf-8-sig"), ("it", "cp1252")])
def test_a_language_that_is_half_done_in_notepad_works_and_spoils_no_other(code, encoding, client, pseudo):
    begun = "language-name = Français\r\ncolour-red = Rouge\r\ncolour-blue = { Bleu\r\n".encode(encoding)
    for name in (f"{code}.ftl", f"{code} - Copy.ftl", f"._{code}.ftl"):
        (catalogue.FOLDER / name).write_bytes(begun)
    sides = client.get("/api/view", headers={"Accept-Language": code}).json["sides"]
    assert [side["label"] for side in sides] == ["Rouge", "Blue"]
    assert language_of(client.get("/"))[0] == "en"


def act(client, action):
    return client.post(
        "/api/act", json={"revision": client.get("/api/view").json["revision"], "action": action}
    )


@pytest.mark.parametrize(
    ("tag", "distance"),
    [
        ("en-US", "10.0 inches"),
        ("en-AU", "25.4 cm"),
        ("de", "25,4 cm"),
        ("es", "25,4 cm"),
        ("es-MX", "25.4 cm"),
    ],
)
def test_units_and_decimals_are_those_of_the_place(tag, distance, client):
    act(client, {"do": "add", "side": 0, "at": [[100, 100], [376, 100]]})  # a base is 22 mm across
    view = client.get("/api/view?chosen=1&chosen=2", headers={"X-Language": tag}).json
    assert view["chosen"]["distance"]["text"] == distance


def words_in(sent, within=""):
    if isinstance(sent, dict):
        stored = {"name"} if within == "sides" else {"terrain"} if within == "game" else set()
        return [each for key in sent.keys() - CODES - stored for each in words_in(sent[key], key)]
    if isinstance(sent, list):
        return [each for part in sent for each in words_in(part, within)]
    return [sent] * isinstance(sent, str)


def play(client, game, language, steps):
    """Everything that is sent in a game of random presses, among figures of every kind."""
    random, sent, asking = Random(game), [], {"X-Language": language}
    client.post("/api/games/new", json={"name": game})
    kinds = client.get("/api/view").json["game"]
    parts = [preset["tags"] for preset in kinds["presets"]] or [[tag["key"]] for tag in kinds["tags"]] or [[]]
    for side in range(2):
        for number in range(6):
            at = [[520 + side * (40 + 60 * (number % 3)), 100 + 90 * number]]
            assert (
                act(client, {"do": "add", "side": side, "at": at, "tags": random.choice(parts)}).status_code
                == 200
            )
    for _ in range(steps):
        chosen = [("chosen", figure) for figure in random.sample(range(1, 13), random.randint(1, 2))]
        view = client.get(
            "/api/view", query_string=[*chosen, *[("hint", "")] * (random.random() < 0.1)], headers=asking
        ).json
        sent.append(view)
        offers = [offer for offer in view["offers"] if offer["primary"]] * 4 + view["chosen"]["offers"]
        if not offers:
            break
        asked = {"revision": view["revision"], "action": random.choice(offers)["action"]}
        sent.append(client.post("/api/act", json=asked, headers=asking).json)
    return [*words_in(sent), *report_in(client, language)]


def report_in(client, language):
    report = client.get(f"/api/report.html?language={language}").text
    lines = re.sub(r"<style>.*</style>|<[^>]*>", "\n", report, flags=re.S).splitlines()
    assert f'<html lang="{language}"' in report
    return map(html.unescape, lines)


@pytest.mark.parametrize("game", GAMES)
def test_a_made_up_language_is_sent_no_english(game, client, pseudo):
    words = play(client, game, CODE, 80)
    assert len(set(words)) > 40 and stray(words) == []


@pytest.mark.parametrize("language", ["de", pytest.param("es", marks=pytest.mark.long)])
@pytest.mark.parametrize("game", GAMES)
def test_a_translation_words_a_whole_game(game, language, client):
    assert [words for words in play(client, game, language, 60) if re.search(r"[{}]|\?\?\?", words)] == []


@pytest.mark.parametrize("sample", [V1 / "ed.sqlite", V1 / "monkey.sqlite", V2 / "yazan.sqlite"])
def test_a_game_that_an_earlier_release_saved_is_read_in_another_language(sample, client, pseudo, tmp_path):
    shutil.copyfile(sample, tmp_path / "games" / "old.sqlite")
    asking = {"X-Language": CODE}
    (listed,) = client.get("/api/games", headers=asking).json["saves"]
    assert client.post("/api/games/resume", json={"name": "old"}).status_code == 200
    view = client.get("/api/view", headers=asking).json
    words = " ".join([listed["title"], listed["summary"], *words_in(view), *report_in(client, CODE)])
    typed = [side["name"] for side in view["sides"] if side["name"] not in COLOURS] + re.findall(
        "“.*?”", words
    )
    assert view["log"] and stray(re.sub("|".join(map(re.escape, typed)) or "$", "", words).split()) == []
