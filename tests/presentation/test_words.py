"""The rules have no words, and the presenters have words for everything that the rules can say."""

import ast
from enum import Enum
from importlib import import_module
from pathlib import Path

import pytest

import assistant.rules
from assistant.presentation import PRESENTERS
from assistant.presentation.narrator import REASONS
from assistant.rules import GAMES
from assistant.rules.core.objections import Why
from assistant.rules.core.options import Choice


def members(module, suffix):
    kinds = (kind for name, kind in vars(import_module(module)).items() if name.endswith(suffix))
    return {member for kind in kinds if issubclass(kind, Enum) for member in kind}


@pytest.mark.parametrize("key", GAMES)
def test_every_tag_and_house_rule_has_a_name(key):
    rules, about = GAMES[key], PRESENTERS[key].about
    assert list(about.tags) == [tag.key for tag in rules.tags]
    for option in rules.options:
        assert tuple(about.option(option.key).choices or ()) == (
            option.choices if isinstance(option, Choice) else ()
        )


@pytest.mark.parametrize("key", ["ed", "monkey", "yazan"])
def test_every_reason_and_result_has_words(key):
    narrator = PRESENTERS[key].narrator
    assert REASONS.keys() == set(Why)
    assert narrator.reasons.keys() == members(f"assistant.rules.{key}.events", "Why")
    assert narrator.about.results.keys() == members(f"assistant.rules.{key}.contests", "Result")


def test_the_rules_hold_no_sentence():
    for path in Path(assistant.rules.__file__).parent.rglob("*.py"):
        nodes = list(ast.walk(ast.parse(path.read_text())))
        docstrings = {node.value for node in nodes if isinstance(node, ast.Expr)}
        texts = [n.value for n in nodes if isinstance(n, ast.Constant) and n not in docstrings]
        sentences = [text for text in texts if isinstance(text, str) and " " in text.strip()]
        assert not sentences or path.name == "frozen.py", path  # whose error is for programmers
