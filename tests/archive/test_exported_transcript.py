"""An exported transcript shows its calls and results, and carries the journal that they are held to."""

import pytest

from mcp_server.archive.json_lines import as_line
from mcp_server.referee import Referee
from tests.archive.saga import SEAL, SECOND_SEED, statuses


@pytest.mark.parametrize(
    "change",
    [
        lambda lines: lines[4].update(tool="note"),
        lambda lines: lines[4].update(strict=True),
        lambda lines: lines[4].update(seat={"role": "player", "characters": ["c1"]}),
        lambda lines: lines[4].update(error="No."),
        lambda lines: lines[4].pop("result"),
        lambda lines: lines[4].pop("stored"),
        lambda lines: lines[1].pop("stored") and lines[4]["arguments"].update(reason="portents"),
        lambda lines: lines[4]["arguments"].pop("reason"),
        lambda lines: lines[4]["result"].pop("rolls"),
        lambda lines: lines[4]["result"].update(entry=9),
        lambda lines: lines[4]["result"]["rolls"][0].pop("total"),
        lambda lines: lines[7]["result"].pop("changes"),
        lambda lines: lines[-2]["arguments"].pop("ruling"),
        lambda lines: lines[1]["arguments"].update(seed="another"),
        lambda lines: lines[SEAL].update(seed="another"),
        lambda lines: lines.pop(SEAL),
        lambda lines: lines.insert(5, {"tool": "roll_dice", "arguments": {"dice": "1d6"}}),
        lambda lines: lines[4]["stored"].update(body=lines[4]["stored"]["body"].replace("omens", "signs")),
    ],
)
def test_an_edited_line_neither_verifies_nor_imports(saga, change):
    lines = saga.export()
    change(lines)
    path = saga.save(lines)
    output = saga.run("verify", path, code=1) + saga.run("import", path, "--name", "again", code=1)
    assert SECOND_SEED not in output
    assert saga.store.names("local") == ["saga"]


def test_other_words_added_fields_and_table_talk_change_nothing(saga):
    lines = saga.export()
    lines[4]["result"] |= {"tell": ["Other words."], "added": 1}
    lines[4]["result"]["rolls"][0]["math"] = "three dice"
    lines.insert(3, {"speaker": "Ada", "text": "Onward."})
    path = saga.save(lines)
    assert statuses(saga.findings(path)) == ("ok", "ok", "ok")
    assert "12 calls, no difference" in saga.run("replay", path)


def test_it_serves_as_the_earlier_export_that_a_game_must_continue(saga):
    kept = saga.save(saga.export())
    saga.call("roll_dice", dice="1d6")
    assert statuses(saga.findings("--against", kept)) == ("ok", "ok", "ok")
    saga.call("open_campaign", campaign="other")
    assert "From entry 1 on" in saga.run("verify", "other", "--against", kept, code=1)


def test_update_puts_todays_words_in_and_drops_the_journal(saga):
    lines = saga.export()
    lines[4]["result"]["rolls"][0]["math"] = "three dice"
    path = saga.save(lines)
    assert "1 result recorded anew" in saga.run("replay", "--update", path)
    assert [word for word in ("three dice", '"stored"', '"hash"') if word in path.read_text()] == []
    assert statuses(saga.findings(path)) == ("not checked", "ok", "ok")


def test_each_result_is_in_the_language_of_its_time(shell):
    referee = Referee(shell.store)
    for language in ("en", "de", "en"):
        referee.call("open_campaign", {"campaign": "saga", "language": language})
        referee.call("tick_clock", {"name": "Flood", "size": 4})
        referee.call("tick_clock", {"name": "Flood", "remove": True})
    removals = [line for line in shell.export() if "remove" in line.get("arguments", ())]
    assert [line["result"]["tell"] for line in removals] == [
        ["The clock Flood is gone."],
        ["Die Uhr Flood ist fort."],
        ["The clock Flood is gone."],
    ]


@pytest.mark.parametrize("unsafe", ["\x7f", "\x85", "\u2028"])
def test_a_character_that_editors_or_terminals_obey_is_escaped(unsafe):
    assert as_line({"text": unsafe}) == f'{{"text": "\\u{ord(unsafe):04x}"}}\n'
