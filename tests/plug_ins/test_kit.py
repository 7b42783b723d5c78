"""The kit is what docs/rule-sets.md says. `lint-imports` holds that the games that ship need no more."""

import ast
import re
from dataclasses import fields
from pathlib import Path

from mcp_server import kit
from mcp_server.referee.scratch import ScratchGame
from mcp_server.rules.registry import BUILT_IN

ROOT = Path(__file__).parents[2]
EXAMPLE = ROOT / "examples/heist"
GUIDE, KIT = (ROOT / "docs/rule-sets.md").read_text(encoding="utf-8").split("\n## The kit\n")


def documented(text):
    """The names in the first column of its tables."""
    cells = re.findall(r"^\| (`.*?) \|", text, re.MULTILINE)
    return {name for cell in cells for name in re.findall(r"`([\w.]+)`", cell)}


def nodes(folder):
    return (node for path in folder.rglob("*.py") for node in ast.walk(ast.parse(path.read_bytes())))


def test_the_documented_names_are_those_of_the_kit():
    exported = {name for name in vars(kit) if not name.startswith("_")}
    assert {name for name in documented(KIT) if "." not in name} == set(kit.__all__) == exported


def test_every_member_of_a_rule_set_is_documented():
    assert {each.name for each in fields(kit.RuleSet)} <= documented(GUIDE)


def test_the_games_use_only_documented_members_of_the_table():
    members = {name.removeprefix("table.") for name in documented(KIT) if "." in name}
    existing = set(dir(ScratchGame("").table))
    assert members <= existing
    used = {
        node.attr
        for folder in (EXAMPLE, *(ROOT / "mcp_server/rules" / key for key in BUILT_IN))
        for node in nodes(folder)
        if isinstance(node, ast.Attribute) and ast.unparse(node.value).rpartition(".")[2] == "table"
    }
    assert "check" in used and used & existing <= members


def test_the_example_imports_only_the_kit():
    imports = (ast.unparse(node) for node in nodes(EXAMPLE) if isinstance(node, ast.Import | ast.ImportFrom))
    assert [line for line in imports if "mcp_server" in line] == ["from mcp_server import kit"]
