"""The rules have no words, and the presenters have words for everything that the rules can say."""

import ast
import sys
from enum import Enum
from pathlib import Path

import pytest

import assistant.rules
from assistant.game.designs.library import game_at
from assistant.language import Message, Series
from assistant.language.catalogue import catalogue_for
from assistant.presentation.about import result_name
from assistant.rules.core.objections import Objection, Why
from assistant.rules.core.reading import Reading
from tests.rules.table import Table

# Each, and the package of its rules.
GAMES = {name: name for name in ("ed", "monkey", "yazan", "measure")} | {
    "giants": "custom",
    "squads": "custom",
    "warbands": "custom",
}


def members(package, suffix):
    """Of every enum in it whose name ends so."""
    prefix = f"assistant.rules.{package}"
    modules = [module for name, module in sys.modules.items() if name.startswith(prefix)]
    kinds = {kind for module in modules for name, kind in vars(module).items() if name.endswith(suffix)}
    return [member for kind in kinds if issubclass(kind, Enum) for member in kind]


@pytest.fixture
def assert_worded(caplog):
    """Rendering fails on a missing message, and logs a missing variable."""

    def check(phrases):
        for phrase in phrases:
            assert isinstance(phrase, Message | Series) and phrase.render(catalogue_for("en"))
        assert phrases and not caplog.text

    return check


@pytest.mark.parametrize("name", GAMES)
def test_every_tag_house_rule_and_choice_has_a_message(name, assert_worded):
    game = game_at(name)
    about, options = game.about, [game.about.option(option) for option in game.rules.options]
    assert list(about.tags) == [tag.key for tag in game.rules.tags]
    assert set(about.lengths) <= {option.key for option in game.rules.options}
    assert_worded([about.title, about.credit, about.summary, *about.presets])
    assert_worded([rule.text for rule in Table(game).guide.words.card()])
    labels = [each.label for each in (*options, *about.tags.values())]
    assert_worded([*labels, *(choice for option in options for choice in option.choices.values())])


@pytest.mark.parametrize("name", GAMES)
def test_every_reason_and_result_has_a_message(name, assert_worded):
    words, own = Table(game_at(name)).guide.words, members(GAMES[name], "Why")
    assert set(own) - set(Why)
    objections = [Objection(why, (0,), Reading(7, 0, 0, "measured"), 6) for why in (*Why, *own)]
    results = map(result_name, members(GAMES[name], "Result"))
    assert_worded([*map(words.explain, objections), *map(words.roughly.explain, objections), *results])


def test_the_rules_hold_no_sentence():
    for path in Path(assistant.rules.__file__).parent.rglob("*.py"):
        nodes = list(ast.walk(ast.parse(path.read_text())))
        docstrings = {node.value for node in nodes if isinstance(node, ast.Expr)}
        texts = [n.value for n in nodes if isinstance(n, ast.Constant) and n not in docstrings]
        sentences = [text for text in texts if isinstance(text, str) and " " in text.strip()]
        assert not sentences or path.name == "frozen.py", path  # whose error is for programmers
