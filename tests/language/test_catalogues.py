"""Every catalogue has just the messages that the source asks for."""

import ast
import re
from functools import cache
from pathlib import Path
from typing import NamedTuple

import pytest
from fluent.syntax import FluentParser
from fluent.syntax import ast as ftl
from fluent.syntax.visitor import Visitor

import assistant
from assistant.language import Message, catalogue
from assistant.language.catalogue import Catalogue, languages, source

PACKAGE = Path(assistant.__file__).parent
CALL = re.compile(r"""\bt\((?:"([\w-]+)"|`([\w-]+)\$\{[^`]*`)""")


class Use(NamedTuple):
    keys: re.Pattern
    place: str
    variables: set | None = None  # if they can be told
    by_page: bool = False


def keys_of(node):
    if isinstance(node, ast.IfExp):
        return [*keys_of(node.body), *keys_of(node.orelse)]
    if isinstance(node, ast.Constant):
        return [node.value]
    assert isinstance(node, ast.JoinedStr) and isinstance(node.values[0], ast.Constant), ast.unparse(node)
    return ["".join(part.value if isinstance(part, ast.Constant) else r"[\w-]+" for part in node.values)]


@cache
def uses():
    found = []
    for path in PACKAGE.rglob("*.py"):
        if "Message(" in (text := path.read_text(encoding="utf-8")):
            for call in ast.walk(ast.parse(text)):
                if isinstance(call, ast.Call) and getattr(call.func, "id", "") == "Message":
                    given = {keyword.arg for keyword in call.keywords}
                    place, given = f"{path.name}:{call.lineno}", None if None in given else given
                    found += [Use(re.compile(key), place, given) for key in keys_of(call.args[0])]
    for path in (*PACKAGE.glob("web/static/**/*.js"), *PACKAGE.glob("web/templates/*")):
        if "vendor" not in path.parts:
            for key, start in CALL.findall(path.read_text(encoding="utf-8")):
                found.append(Use(re.compile(key or rf"{start}[\w-]+"), path.name, None, path.suffix == ".js"))
    return found


class Entry(Visitor):
    """What a message or a term refers to."""

    def __init__(self, node):
        self.variables, self.references, self.functions, self.forms = set(), set(), set(), set()
        self.attributes = {attribute.id.name for attribute in node.attributes}
        self.visit(node)

    def visit_VariableReference(self, node):
        self.variables.add(node.id.name)

    def visit_MessageReference(self, node):
        self.references.add(node.id.name)

    def visit_TermReference(self, node):
        self.references.add(f"-{node.id.name}")

    def visit_FunctionReference(self, node):
        self.functions.add(node.id.name)
        if node.id.name == "FORM":
            self.forms.add(node.arguments.positional[1].value)
        self.generic_visit(node)


@cache
def entries(language):
    body = FluentParser(with_spans=False).parse(source(language)).body
    assert [node.content for node in body if isinstance(node, ftl.Junk)] == []
    nodes = [node for node in body if isinstance(node, ftl.Message | ftl.Term)]
    keys = ["-" * isinstance(node, ftl.Term) + node.id.name for node in nodes]
    assert sorted({key for key in keys if keys.count(key) > 1}) == []
    return dict(zip(keys, map(Entry, nodes), strict=True))


@cache
def asked_for():
    """The uses of each English message."""
    found = {}
    for use in uses():
        whole = use.keys.pattern in entries("en")
        for key in [use.keys.pattern] if whole else filter(use.keys.fullmatch, entries("en")):
            found.setdefault(key, []).append(use)
    return found


def test_we_ship_three_languages():
    assert {"en", "de", "es"} <= set(languages())


def test_english_has_every_message_that_is_asked_for():
    met = {use.keys for found in asked_for().values() for use in found}
    assert [(use.keys.pattern, use.place) for use in uses() if use.keys not in met] == []


@pytest.mark.parametrize("language", languages())
def test_no_message_is_missing_or_unused(language):
    own = entries(language)
    wanted = asked_for().keys() | {key for entry in own.values() for key in entry.references}
    assert {"missing": sorted(wanted - own.keys()), "unused": sorted(own.keys() - wanted)} == {
        "missing": [],
        "unused": [],
    }


@pytest.mark.parametrize("language", languages())
def test_a_message_uses_only_what_it_is_given(language):
    own, english, wrong = entries(language), entries("en"), []
    forms = {form for entry in own.values() for form in entry.attributes}
    for key in own.keys() & asked_for().keys():
        named = [use for use in asked_for()[key] if use.keys.pattern == key]
        for use in named or asked_for()[key]:
            # A key that is put together may be meant for another message, which has other variables.
            sure = named and use.variables is not None
            given = (
                use.variables
                if sure
                else english[key].variables.union(*(u.variables or () for u in asked_for()[key]))
            )
            functions = {"NUMBER"} if use.by_page else {"NUMBER", "FORM", "GENDER", "CAPITAL"}
            unknown = (
                (own[key].variables - given) | (own[key].functions - functions) | (own[key].forms - forms)
            )
            wrong += [(key, use.place, unknown)] * bool(unknown)
    assert wrong == []


@pytest.mark.parametrize("language", languages())
def test_a_message_that_is_parsed_alone_is_as_in_the_whole_file(language):
    alone = Catalogue(language)
    for whole in FluentParser(with_spans=False).parse(source(language)).body:
        if isinstance(whole, ftl.Message):
            alone.has_form(whole.id.name, "")
            assert alone._bundle._messages[whole.id.name].equals(whole, ["comment", "span"])


def test_a_message_brings_what_it_refers_to_and_a_broken_one_gives_way_to_english(tmp_path, monkeypatch):
    (tmp_path / "en.ftl").write_text("end = the end\nstop = .\n")
    (tmp_path / "it.ftl").write_text(
        "whole = { -toy }, { CAPITAL(end) }{\n  stop }\n-toy = soldatino\nend = { never closed\n"
    )
    monkeypatch.setattr(catalogue, "FOLDER", tmp_path)
    monkeypatch.setattr(catalogue, "_entries", catalogue._entries.__wrapped__)
    assert Catalogue("it").format(Message("whole")) == "soldatino, The end."
