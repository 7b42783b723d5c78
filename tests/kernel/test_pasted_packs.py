"""A pack copied from a chat loads like a clean one, and one past a bound is refused before it is parsed."""

import re
import textwrap
import tomllib
import tracemalloc
from pathlib import Path

import pytest

from mcp_server.kernel.pack import Pack
from mcp_server.referee import Referee, Refusal, open_store

EXAMPLE = (Path(__file__).parents[2] / "examples/content/lamplighter.toml").read_text(encoding="utf-8")
SMALL = '''[dungeon_world.moves.zap]
name = ["Zap", "Blitz"]
text = """
Say “zap”, and don’t blink.
  Then roll."""
hit = "Ask “why”, then go: it’s yours."
perks = [{ on = ["volley"], bonus = -1 }]
'''


def curled(pack, opening="“", closing="”"):
    return re.sub(r'"([^"\n]+)"', rf"{opening}\1{closing}", pack).replace('"""', opening + closing * 2)


PASTED = {
    "fence": lambda pack: f"```toml\n{pack}```\n",
    "tildes": lambda pack: f"~~~\n{pack}~~~",
    "talk around a fence": lambda pack: f"Sure! Here it is:\n\n```TOML\n{pack}```\nWant more [y/n]",
    "a command after it": lambda pack: f"```toml\n{pack}```\nThen:\n```sh\nrulekeeper load a.toml\n```",
    "no closing fence": lambda pack: f"```toml\n{pack}",
    "no opening fence": lambda pack: f"{pack}```\nHave fun!",
    "talk without a fence": lambda pack: f"Here is your pack:\ntoml\nCopy code\n{pack}\nHave fun!",
    "in a list item": lambda pack: "1. Save this:\n" + textwrap.indent(f"```toml\n{pack}```", "   "),
    "quoted": lambda pack: textwrap.indent(pack, "> ", lambda _: True),
    "byte order mark and CRLF": lambda pack: "\ufeff" + pack.replace("\n", "\r\n"),
    "no-break spaces": lambda pack: pack.replace(" ", "\xa0"),
    "zero-width spaces": lambda pack: pack.replace("\n[", "\n\u200b["),
    "typographic quotes": curled,
    "German quotes": lambda pack: curled(pack, "„", "“"),
    "minus signs": lambda pack: pack.replace("= -1", "= −1"),
    "all at once": lambda pack: f"\ufeffHi:\n```\n{curled(pack)}```".replace("\n", "\r\n").replace(
        " =", "\xa0="
    ),
}


def load(content):
    with open_store(":memory:") as store:
        return Referee(store).call("open_campaign", {"content": content})


@pytest.mark.parametrize("pack", [EXAMPLE, SMALL], ids=["example", "small"])
@pytest.mark.parametrize("way", PASTED)
def test_a_pasted_pack_reads_like_the_clean_one(way, pack):
    assert Pack.parse(PASTED[way](pack)).data == tomllib.loads(pack)


def test_a_valid_pack_is_never_repaired():
    pack = 'a = "x\xa0“y”"\nb = """\n```\n  z\n```"""\n'
    assert Pack.parse(pack).data == Pack.parse(f"```toml\n{pack}```").data == tomllib.loads(pack)


def test_every_fence_counts_and_so_does_toml_between_them():
    assert Pack.parse("```\na = 1\n```\nAnd:\nb = 2\n```toml\nc = 3\n```").data == {"a": 1, "b": 2, "c": 3}


@pytest.mark.parametrize(
    "pack", ["a = 1\nb 2", "a = 1\nhit: You win.", "a = 1\nYou win.", "Only talk.", "```\n```"]
)
def test_a_slip_is_not_dropped_as_talk(pack):
    with pytest.raises(Refusal):
        Pack.parse(pack)


def test_a_refusal_counts_lines_as_they_were_pasted():
    with pytest.raises(Refusal, match="line 5"):
        load("Here:\n\n```toml\n[dungeon_world.numbers]\nnpc_hp = “many”\n```")


def test_a_fault_is_found_behind_a_long_text():
    with pytest.raises(Refusal, match="line 103"):
        load('[dungeon_world.moves.zap]\ntext = """' + "a\n" * 100 + '"""\nbogus = 1\n')


@pytest.mark.parametrize(
    ("pack", "bound"),
    [
        ("a" + ".a" * 20_000 + "=1", "16 parts"),
        ("[" + '"a" . ' * 20_000 + "a]", "16 parts"),
        ("x = {a" + ".a" * 20_000 + "=1}", "16 parts"),
        ("```\na" + "\xa0.a" * 20_000 + "=1\n```", "16 parts"),
        ("".join(f"k{n}{'.a' * 15}=1\n" for n in range(2500)), "dots"),
        ("a=" + "[" * 50_000, "100 deep"),
        ("a=" + "9" * 5000, "digits"),
        ("a=0x" + "f" * 5000, "digits"),
        ("a=-" + "9_" * 5000 + "9", "digits"),
    ],
    ids=range(9),
)
def test_a_pack_past_a_bound_is_refused_in_little_memory(pack, bound):
    load("")
    tracemalloc.start()
    try:
        with pytest.raises(Refusal, match=bound):
            load(pack)
        assert tracemalloc.get_traced_memory()[1] < 10e6
    finally:
        tracemalloc.stop()


def test_texts_and_comments_count_towards_no_bound():
    filler = "a." * 50 + "[" * 200 + "9" * 1100
    assert Pack.parse(f"# {filler}\na = '{filler}'").data == {"a": filler}


@pytest.mark.parametrize(
    ("text", "kind"),
    [
        ('{"dungeon_world": {"numbers": {"npc_hp": 7}}}', "JSON"),
        ('Here:\n```json\n[\n  {"a": 1}\n]\n```', "JSON"),
        ("# mine\ndungeon_world:\n  numbers:\n    npc_hp: 7", "YAML"),
        ('_id: classic\ndatasworn_version: "0.1.0"', "a Datasworn file"),
        ('{"_id": "x", "img": "a.png", "system": {}}', "a Foundry VTT file"),
        ('rollFormula = "2d6"\n[character.stats]\ncool = "Cool"', "a Foundry VTT file"),
        ('{"format": "rulekeeper-transcript", "version": 2}\n{"tool": "undo"}', "a transcript"),
        ("<!DOCTYPE html>", "HTML"),
    ],
)
def test_a_file_of_another_kind_is_named_as_that(text, kind):
    with pytest.raises(Refusal, match=f"This is {kind}"):
        load(text)


def test_a_broken_pack_is_not_taken_for_another_kind():
    with pytest.raises(Refusal, match=r"not valid TOML.*line 3"):
        load('[dungeon_world.moves.zap]\ntext = "AC 13, 7 hp"\nroll: dex')
