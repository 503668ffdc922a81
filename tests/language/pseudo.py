"""A made-up language: English in other letters, so that any word which no catalogue gave stands out."""

import re
import shutil
from string import ascii_letters

import pytest
from fluent.syntax import FluentParser, FluentSerializer
from fluent.syntax.visitor import Transformer

from assistant.language import catalogue

CODE = "eo"
LETTERS = str.maketrans(ascii_letters, "áƀçđéƒĝĥíĵķļɱñóþǫŕšţúṽŵẋýžÁƁÇĐÉƑĜĤÍĴĶĻṀÑÓÞǪŔŠŢÚṼŴẊÝŽ")
NAMES = re.compile(r"Tabletop Assistant|English|Deutsch|Español|\S+\.safetensors|facebook/\S+|\S+://\S+")


class Disguise(Transformer):
    def visit_Attribute(self, node):
        return node if node.id.name == "gender" else self.generic_visit(node)

    def visit_TextElement(self, node):
        node.value = node.value.translate(LETTERS)
        return node


@pytest.fixture(scope="session")
def pseudo_folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("languages")
    for path in catalogue.FOLDER.glob("*.ftl"):
        shutil.copy(path, folder)
    disguised = Disguise().visit(FluentParser().parse(catalogue.source("en")))
    (folder / f"{CODE}.ftl").write_text(FluentSerializer().serialize(disguised), encoding="utf-8")
    return folder


@pytest.fixture
def pseudo(pseudo_folder, tmp_path_factory, monkeypatch):
    """It is added as any language is: by one file, and no code."""
    monkeypatch.setattr(
        catalogue, "FOLDER", shutil.copytree(pseudo_folder, tmp_path_factory.mktemp("own") / "ftl")
    )
    return CODE


def stray(texts):
    """Those that have a word in plain letters."""
    return sorted({text for text in texts if re.search("[A-Za-z]", NAMES.sub("", text))})
