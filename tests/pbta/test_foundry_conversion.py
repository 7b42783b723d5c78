"""What Foundry's files become. Expected values follow the system's own reading of them."""

import json
import tomllib

import pytest
import yaml

from mcp_server.kernel import Refusal
from mcp_server.rules.pbta.format import Book
from mcp_server.rules.pbta.foundry.conversion import convert
from mcp_server.rules.pbta.foundry.prose import prose
from mcp_server.rules.pbta.foundry.report import Report
from mcp_server.rules.pbta.foundry.sources import read_sources
from mcp_server.words import Reader
from tests.pbta.foundry_files import CONFIG, CROSS, MANIFEST, SCRIPT, STRINGS, move, playbook


def converted(files):
    """All packs as one, and the report."""
    report, whole = Report(), {}
    texts = {path: each if isinstance(each, str) else json.dumps(each) for path, each in files.items()}
    for pack in convert(read_sources(texts, report), report).packs:
        section = tomllib.loads(pack)["pbta"]
        Book.model_validate(section)
        whole |= section
    return whole, "\n".join(map(Reader.narrator().words, report.lines()))


def with_results(**ranges):
    tables = "".join(f"[rollResults.{key}]\nrange = {json.dumps(each)}\n" for key, each in ranges.items())
    return converted({"sheet.toml": f'rollFormula = "2d6"\n{tables}'})


def test_a_config_gives_stats_tracks_and_conditions_and_names_the_rest():
    game, report = converted({"sheet.toml": CONFIG})
    assert game["stats"] == {"ner": {"name": "Nerve"}, "sealegs": {"name": "Sea Legs"}}
    assert game["tracks"] == {
        "harm": {"name": "Harm", "max": 4, "npc": True},
        "fare_money": {"name": "Fare money", "min": -1000, "start": 2},
    }
    assert {key: (each.get("modifier"), each.get("on")) for key, each in game["conditions"].items()} == {
        "strained_nerve": (-1, ["ner"]),
        "strained_sea_legs": (-1, ["sealegs"]),
        "soaked": (-1, ["sealegs"]),
        "spooked": (-2, ["cross"]),
        "weary": (-1, None),
        "homesick": (None, None),
    }
    assert report.split("\n") == ["Sheet fields not used: Look", "Settings not used: rollShifting"]


@pytest.mark.parametrize(
    ("given", "bands", "widened"),
    [
        ({"failure": "6-", "success": "7-12", "critical": False}, {"miss": "6-", "full": "7+"}, True),
        ({"failure": "2-5", "success": "8+"}, {"miss": "7-", "full": "8+"}, True),
        ({"bad": "9-", "good": "10-12", "best": "12+"}, {"bad": "9-", "good": "10-12", "best": "13+"}, False),
        ({"best": "12+", "good": "10+", "bad": "9-"}, {"bad": "9-", "good": "10-11", "best": "12+"}, False),
    ],
)
def test_the_first_range_with_a_total_wins_and_gaps_are_closed(given, bands, widened):
    game, report = with_results(**given)
    assert {key: each["range"] for key, each in game["results"].items()} == bands
    assert ("widened" in report) == widened


@pytest.mark.parametrize(
    ("ranges", "words"),
    [
        ({"failure": "low"}, 'range "low" of the result failure'),
        ({"odd": "7-9", "rest": "2-12"}, "two separate ranges"),
        ({"failure": "6-"}, "at least two"),
        ({}, "at least two"),
    ],
)
def test_unclear_results_are_refused(ranges, words):
    with pytest.raises(Refusal, match=words):
        with_results(**ranges)


def test_rows_of_boxes_checkboxes_and_scales_are_read():
    game, report = converted(
        {
            "sheet.toml": CONFIG
            + """
            [character.attributes]
            rows = { type = "ListMany", options = ["FATIGUE|0", "|4", "Grit|5", "Take a new move|3"] }
            sunk = { type = "Checkbox", label = "Sinking" }
            omens = { type = "Clock", max = 3, playbook = "the-mourner" }
            level = { type = "Xp", max = 3 }
            hitPoints = { type = "Resource", max = 8 }
            standing = { type = "Track", negative = { max = 2 } }
            """
        }
    )
    bounds = {
        key: (each.get("min"), each.get("max"), each.get("start")) for key, each in game["tracks"].items()
    }
    assert (
        bounds.items()
        >= {
            "fatigue": (None, 4, None),
            "grit": (None, 5, None),
            "level_track": (None, 3, None),
            "hp": (None, 8, 8),
            "standing": (-2, 5, None),
        }.items()
    )
    assert len(bounds) == 7
    assert "sinking" in game["conditions"]
    assert '"doom 0/5": Omens' in report


def test_a_stat_may_be_called_like_a_field_of_every_sheet():
    game, report = converted(
        {"a.toml": CONFIG.replace("ner =", "status ="), "b.json": move("Boast", "status")}
    )
    assert game["stats"][game["moves"]["boast"]["roll"]] == {"name": "Nerve"}
    assert "Boast" not in report


def test_a_scripts_config_is_read_with_the_modules_own_strings():
    files = {"module.json": MANIFEST, "lang/en.json": STRINGS, "code/sheet.mjs": SCRIPT}
    game, report = converted(files | {"a.json": move("Pole", moveType="river"), "b.json": move("Hail")})
    assert (game["name"], game["roll"], game["stats"]) == ("Night Ferry", "2d10", {"ner": {"name": "Nerve"}})
    assert game["tracks"] == {"harm": {"name": "The boat's leaks", "max": 5}}
    assert [each["range"] for each in game["results"].values()] == ["9-", "10-14", "15+"]
    assert report == "Settings not used: minMod"
    assert {key: each["basic"] for key, each in game["moves"].items()} == {"pole": True, "hail": False}


@pytest.mark.parametrize(
    "code",
    [
        "build();",
        "{ rollFormula: '2d6', ",
        "{a:" * 5000,
        "{ rollFormula: dice(), rollResults: bands };",
        "{ ...game.pbta.sheetConfig, minMod: -2 };",
    ],
    ids=lambda code: code[:20],
)
def test_a_computed_config_is_reported_and_the_moves_still_load(code):
    game, report = converted({"sheet.js": f"game.pbta.sheetConfig = {code}", "a.json": CROSS})
    assert list(game) == ["moves"]
    assert "Write the config as TOML and load that too: sheet.js" in report


def test_of_the_configs_of_two_games_none_is_guessed():
    game, report = converted({"a.toml": CONFIG, "b.toml": CONFIG.replace("ner =", "wit ="), "c.json": CROSS})
    assert list(game) == ["moves"]
    assert "Load one by itself: a.toml, b.toml" in report


@pytest.mark.parametrize(
    ("kind", "more", "roll"),
    [
        ("ner", {"rollMod": 1, "rollFormula": "1d4"}, {"roll": "ner", "modifier": 1}),
        ("ask", {}, {"roll": "any"}),
        ("prompt", {}, {"roll": "amount"}),
        ("formula", {"rollFormula": "1d6+1"}, {"roll": "nothing", "dice": "1d6+1"}),
        ("formula", {"rollFormula": "2d8 + @stats.ner.value"}, {"roll": "ner", "dice": "2d8"}),
        (
            "formula",
            {"rollFormula": "2d6+@attrTop.fareMoney.value-1"},
            {"roll": "fare_money", "dice": "2d6-1"},
        ),
        ("", {"rollFormula": "2d6", "rollMod": 2}, {}),
    ],
)
def test_a_roll_is_read_by_its_type(kind, more, roll):
    game, report = converted({"a.json": move("Row", kind, **more)})
    assert game["moves"]["row"] == {"name": "Row", "text": "About Row.", "basic": True} | roll
    assert not report


@pytest.mark.parametrize("formula", ["2d6-@stats.ner.value", "2d6+max(@a,@b)", "2d6+@a+@b", "2d6+@a*2"])
def test_a_move_whose_formula_is_beyond_us_keeps_its_text(formula):
    game, report = converted(
        {"a.json": move("Row", "formula", rollFormula=formula, results={"success": "Go."})}
    )
    assert game["moves"]["row"] == {"name": "Row", "text": "About Row. Success: Go.", "basic": True}
    assert report.startswith("Loaded without their roll")


def test_a_move_without_a_name_or_with_an_unclear_modifier_is_reported():
    game, report = converted({"a.json": [move("", key="x1"), move("Row", "ner", rollMod="two")]})
    assert game["moves"] == {"row": {"name": "Row", "text": "About Row.", "basic": True}}
    assert [line.rpartition(": ")[2] for line in report.split("\n")] == ["x1", "Row"]


def test_every_format_gives_the_same_move():
    old = {"data" if key == "system" else key: value for key, value in CROSS.items()}
    lines = [move("Stale", key=CROSS["_id"]), move("Gone"), old, {"$$deleted": True, "_id": "Gone"}]
    forms = [{"a.json": [CROSS]}, {"a.yml": yaml.dump(CROSS)}, {"a.db": "\n".join(map(json.dumps, lines))}]
    for files in (*forms, forms[0] | forms[1] | forms[2]):
        game, report = converted(files)
        assert (list(game["moves"]), report) == (["cross_the_current"], "")
        assert game["moves"]["cross_the_current"]["outcomes"] == {
            "full": "You land dry & early.",
            "partial": "You drift; take 1 harm.",
            "miss": "The river decides.",
        }


def test_playbooks_keep_their_own_moves_of_one_name():
    documents = [
        move("Bond", key="a", moveType="own", description="With the boat."),
        move("Bond", key="b", moveType="own", description="With the dead."),
        move("Whistle", moveType="own", playbook="The Pilot"),
        {"_id": "pole", "name": "Long pole", "type": "equipment", "system": {}},
        playbook("The Pilot", granted=["a", "pole"], ner=2),
        playbook("The Mourner", offered=["b", "elsewhere"]),
    ]
    game, report = converted({"all.json": documents})
    assert game["playbooks"] == {
        "pilot": {
            "name": "The Pilot",
            "stats": {"ner": 2},
            "moves": ["bond_the_pilot"],
            "advanced": ["whistle"],
            "gear": ["Long pole"],
        },
        "mourner": {"name": "The Mourner", "advanced": ["bond_the_mourner"]},
    }
    assert game["moves"]["bond_the_mourner"]["text"] == "With the dead."
    assert "not in these files: The Mourner" in report


@pytest.mark.parametrize(
    ("html", "plain"),
    [
        ("<h3>Tolls</h3><ul><li>a <em>coin</em></li><li><p>a song</p></li></ul>", "Tolls • a coin • a song"),
        ("@UUID[Compendium.a.b.Item.x]{Row} or @UUID[Item.known]", "Row or Bail"),
        ("@Compendium[a.b.Drift], not @UUID[Item.0123456789abcdef]", "Drift, not"),
        ("Take [[/r 1d6 # leak]] or [[2d4]]{two dice}", "Take 1d6 or two dice"),
        ("<script>alert(1)</script><!-- no -->3 < 4 &lt;b&gt;", "3 < 4 <b>"),
        ("a\x1b[2J\u202e&#27;\ud800\nb", "a[2J b"),
        ("a\u200cb\x07", "a\u200cb"),
    ],
)
def test_html_and_links_become_plain_text(html, plain):
    assert prose(html, {"known": "Bail"}) == plain


def test_broken_and_tangled_files_are_named_and_the_rest_loads():
    laughs = "a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(40))
    bad = {
        "laughs.yml": laughs,
        "loop.yml": "&a [*a]",
        "deep.yml": "[" * 100_000,
        "deep.json": "[" * 100_000,
        "cut.json": '{\n"name": ',
        "cut.db": '\n{"name": ',
    }
    game, report = converted(bad | {"code.yml": "!!python/object/apply:sys.exit [1]", "good.json": CROSS})
    assert list(game["moves"]) == ["cross_the_current"]
    assert report.endswith("laughs.yml, loop.yml, deep.yml, deep.json, cut.json:2, cut.db:2")


@pytest.mark.parametrize(
    "odd", [None, 7, True, "", "x", "?", [], [[]], {"a": {}}, "y" * 7000], ids=lambda x: str(x)[:9]
)
def test_no_value_in_any_field_of_an_item_stops_a_module(odd):
    def spoilt(tree):
        for key in tree if isinstance(tree, dict) else range(len(tree)) if isinstance(tree, list) else ():
            for value in (odd, *spoilt(tree[key])):
                copy = tree.copy()
                copy[key] = value
                yield copy

    documents = [*spoilt(CROSS), *spoilt(playbook("Pilot", granted=["Row"], ner=1)), move("Row")]
    assert "row" in converted({"all.json": documents})[0]["moves"]


@pytest.mark.parametrize(
    ("files", "words"),
    [
        ({"a.db": "x\n" * 50_001}, "hold too much"),
        ({"a.json": [playbook(f"Crew {n}") for n in range(101)]}, "100 playbooks"),
        ({"a.toml": CONFIG.replace("maxMod = 3", "maxMod = 99")}, "past the limits.*at most 10"),
    ],
    ids=["lines", "playbooks", "config"],
)
def test_what_no_campaign_could_hold_is_refused(files, words):
    with pytest.raises(Refusal, match=words):
        converted(files)


def test_namesakes_whose_letters_fold_to_many_keep_ids_of_their_own():
    game, _ = converted({"a.json": [move("ß" * 70, key=each, description=each) for each in "ab"]})
    assert [each["text"] for each in game["moves"].values()] == ["a", "b"]
    assert max(map(len, game["moves"])) <= 80
