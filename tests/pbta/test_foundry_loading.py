"""`rulekeeper load` with Foundry's files, and the game that it makes."""

import json
import os

import pytest
from click.testing import CliRunner

from mcp_server.cli import folders, main
from mcp_server.referee import Referee, open_store
from tests.game import Game
from tests.pbta.foundry_files import CONFIG, CROSS, MANIFEST, move, playbook, write


class Loaded(Game):
    """The campaign "ferry", with Ada on board."""

    def __init__(self, store, **sheet):
        self.referee = Referee(store)
        self.call("open_campaign", campaign="ferry", options={"table_dice": "all"})
        self.add({"name": "Ada", "stats": "ner +2, sea legs -1"} | sheet)

    def cross(self, *faces):
        return self.play("trigger_move", {6: faces}, actor="Ada", move="cross the current")["outcome"]


@pytest.fixture
def run(tmp_path):
    def run(*words, fails=False):
        runner = CliRunner(env={"RULEKEEPER_HOME": str(tmp_path / "home")})
        result = runner.invoke(main, list(map(str, words)), catch_exceptions=False, color=True)
        assert result.exit_code == fails, result.output
        return result.output

    return run


@pytest.fixture
def load(run):
    return lambda path, fails=False: run("load", path, "--campaign", "ferry", fails=fails)


@pytest.fixture
def store(tmp_path):
    with open_store(tmp_path / "home") as store:
        yield store


@pytest.fixture
def module(tmp_path):
    whistle = move("Whistle", moveType="own")
    files = {"module.json": MANIFEST, "src/cross.json": CROSS, "src/whistle.json": whistle}
    return write(tmp_path / "module", files | {"src/pilot.json": playbook("The Pilot", granted=["Whistle"])})


@pytest.fixture
def config(tmp_path):
    return write(tmp_path, {"sheet.toml": CONFIG}) / "sheet.toml"


def entries(store):
    return sum(each.entries for each in store.campaigns("local"))


@pytest.mark.parametrize("order", [(0, 1), (1, 0)])
def test_config_and_moves_make_one_game_in_either_order(load, store, config, module, order):
    for which in order:
        load((config, module)[which])
    game = Loaded(store, playbook="pilot")
    assert game["Ada"]["moves"] == ["whistle"]
    assert [game.cross(*faces) for faces in ((2, 2), (3, 4), (4, 4), (5, 5))] == [
        "miss",
        "partial",
        "full",
        "critical",
    ]
    assert "You land dry & early." in game.text
    game.update("Ada", add_conditions=["spooked"])
    assert game.cross(4, 4) == "partial"


def test_prose_is_told_and_said_not_to_be_applied(load, store, config, module):
    load(config), load(module)
    game = Loaded(store)
    game.cross(3, 4)
    assert "You drift; take 1 harm." in game.text
    assert "Nothing of this text was applied." in game.text
    assert game["Ada"]["harm"] == "0/4"
    game.call("apply_damage", target="Ada", amount="1")
    assert game["Ada"]["harm"] == "1/4"


def test_loading_again_changes_only_what_changed_in_the_files(load, store, config, module):
    load(config), load(module)
    before = entries(store)
    load(config), load(module)
    assert entries(store) == before
    (module / "src/whistle.json").unlink()
    load(write(module, {"src/cross.json": move("Cross the Current", "sealegs")}))
    game = Loaded(store)
    assert game.cross(4, 4) == "partial"
    assert game.call("look_up", query="whistle")["found"] == []


def test_a_loaded_game_is_exported_imported_and_verified(run, load, store, config, module, tmp_path):
    load(config), load(module)
    Loaded(store).cross(4, 4)
    run("verify", "--campaign", "ferry")
    for name, flags in {"told": (), "kept": ("--archive",)}.items():
        run("export", "--campaign", "ferry", *flags, "--output", tmp_path / name)
        run("import", tmp_path / name, "--name", name)
        assert "You drift" in run(
            "call", "look_up", json.dumps({"campaign": name, "query": "cross the current"})
        )


def test_a_module_longer_than_one_pack_loads_whole_or_not_at_all(load, store, tmp_path):
    def many(name, count, text):
        return write(
            tmp_path / name, {"all.json": [move(f"{name} {n}", description=text) for n in range(count)]}
        )

    load(many("Old", 950, "Short."))
    before = entries(store)
    assert "1000" in load(many("New", 51, "Long. " * 900), fails=True).replace(",", "")
    assert entries(store) == before
    assert "Moves: 50," in load(many("New", 50, "Long. " * 900))
    assert entries(store) == before + 2
    game = Loaded(store)
    game.call("trigger_move", actor="Ada", move="New 49")
    assert "Long. " * 899 in game.text
    game.call("open_campaign", campaign="ferry")
    assert "Old 900" not in game.text


def test_a_pack_of_our_own_format_chooses_the_rules_too(load, store, tmp_path):
    pack = '[pbta]\nstats = ["ner", "sea legs"]\nmoves."Cross the Current".roll = "ner"'
    load(write(tmp_path, {"pack.toml": pack}) / "pack.toml")
    assert Loaded(store).cross(4, 4) == "full"


def test_a_campaign_with_characters_of_another_game_is_left_alone(run, config):
    run("call", "add_characters", '{"characters": [{"name": "Bo", "class": "ranger"}]}')
    assert "Give --campaign a new name" in run("load", config, fails=True)
    run("load", config, "--campaign", "ferry")
    assert "several campaigns: ferry, main" in run("load", config, fails=True)


@pytest.mark.parametrize(
    ("name", "content", "words"),
    [
        ("page.md", f"# Ferry\n\nIts sheet:\n\n```toml{CONFIG}```\n", "Stats: 2."),
        ("fvtt-Item-cross.json", CROSS, "Moves: 1, of which 1 roll."),
        ("moves.db", json.dumps(CROSS), "Moves: 1,"),
    ],
    ids=["page", "item", "nedb"],
)
def test_a_single_file_loads(load, tmp_path, name, content, words):
    assert words in load(write(tmp_path, {name: content}) / name)


@pytest.mark.parametrize(
    ("name", "content", "words"),
    [
        ("sheet.toml", CONFIG.replace('"Nerve"', '"Nerve'), "line 25"),
        ("sheet.toml", CONFIG.replace('"2d6"', '"cards"'), 'rollFormula "cards"'),
        ("cross.json", json.dumps(CROSS)[:-9], "cross.json:1"),
        ("module.json", MANIFEST, "Give the folder"),
        ("module.zip", "PK", "Unzip it"),
    ],
    ids=["toml", "formula", "json", "manifest", "zip"],
)
def test_a_file_that_cannot_load_says_why_and_makes_no_campaign(load, store, tmp_path, name, content, words):
    assert words in load(write(tmp_path, {name: content}) / name, fails=True)
    assert store.names("local") == []


def test_a_packed_compendium_is_named_with_the_way_to_unpack_it(load, tmp_path):
    folder = write(tmp_path / "packed", {"packs/moves/CURRENT": "MANIFEST-000002\n"})
    assert "fvtt package unpack" in load(folder, fails=True)
    assert "LevelDB" not in load(write(folder, {"src/moves/cross.json": CROSS}))


@pytest.mark.skipif(os.name == "nt", reason="needs links and pipes")
def test_links_pipes_and_large_files_are_not_read(load, module, tmp_path):
    outside = write(tmp_path / "outside", {"other.json": move("Other")})
    (module / "folder").symlink_to(outside)
    (module / "file.json").symlink_to(outside / "other.json")
    os.mkfifo(module / "pipe.json")
    (module / "binary.json").write_bytes(b"\x80\x81")
    with (module / "large.json").open("wb") as file:
        file.truncate(folders.LARGEST_FILE + 1)
    output = load(module)
    for words in ("Moves: 2,", "followed: file.json, folder", "large: large.json", "opened: binary.json"):
        assert words in output


@pytest.mark.parametrize("limit", ["MOST_ENTRIES", "MOST_LEVELS", "MOST_BYTES"])
def test_a_folder_past_a_limit_is_refused(load, module, monkeypatch, limit):
    monkeypatch.setattr(folders, limit, 0)
    assert "Give the folder of one module" in load(module, fails=True)


def test_no_text_of_a_module_steers_the_terminal(run, load, tmp_path):
    steering = "\x1b]0;x\x07\x9b2J\u202e"
    key = json.dumps(f"a{steering}")
    files = {
        "sheet.toml": f"{key} = true\n{CONFIG}\n[character.attributes.{key}]\ntype = 'Number'",
        "b\u202e.json": "{",
        "all.json": [
            move(f"Row{steering}", f"x{steering}", description=steering),
            CROSS | {"type": steering},
        ],
    }
    output = load(write(tmp_path / "odd", files)) + run("call", "look_up", '{"query": "row"}')
    assert "Moves: 1," in output
    assert not set(output) & set("\x1b\x07\x9b\u202e")
