import ast
import string
import tomllib
from pathlib import Path

import pytest

import mcp_server
from mcp_server.language import translations

PACKAGE = Path(mcp_server.__file__).parent


def templates(path):
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Call) and getattr(node.func, "id", None) == "tr":
            assert isinstance(node.args[0], ast.Constant), f"{path}:{node.lineno}: tr() takes a literal"
            yield node.args[0].value, {keyword.arg for keyword in node.keywords}


def placeholders(template):
    return {name for _, name, _, _ in string.Formatter().parse(template) if name}


@pytest.mark.parametrize(
    "folder", sorted({str(p.parent.relative_to(PACKAGE)) for p in PACKAGE.rglob("*.py")})
)
def test_every_message_has_a_german_form_with_the_same_blanks(folder):
    german = translations("de")
    used = [template for path in (PACKAGE / folder).glob("*.py") for template in templates(path)]
    assert [english for english, _ in used if english not in german] == []
    for english, values in used:
        assert placeholders(english) == placeholders(german[english]) == values, english


def test_no_two_folders_translate_one_text_differently():
    merged = translations("de")
    for path in PACKAGE.rglob("de.toml"):
        own = tomllib.loads(path.read_text(encoding="utf-8"))
        assert {english for english, german in own.items() if merged[english] != german} == set(), path
