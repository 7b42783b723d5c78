import pytest

from mcp_server.archive import told_story
from mcp_server.archive.told_story import Line
from mcp_server.referee.seats import LOCAL_OWNER
from tests.archive.saga import statuses

SAID = [
    Line(kind="words", speaker="Ada", text="I knock.", entry=1),
    Line(kind="go_on", speaker="Ada", entry=2),
    Line(kind="narrator", text="Nobody opens.", entry=1, answers=1),
]


@pytest.fixture
def told(shell):
    shell.call("open_campaign", campaign="any")
    shell.call("roll_dice", dice="d6")
    with shell.referee.store.write(LOCAL_OWNER, "any") as journal:
        for line in SAID:
            told_story.add(journal, line)
    return shell


def test_a_transcript_has_what_was_said_between_its_calls(told):
    lines = told.export()
    order = [line.get("tool") or (line["speaker"], line["text"]) for line in lines[1:]]
    assert order == ["open_campaign", ("Ada", "I knock."), "roll_dice", ("gm", "Nobody opens.")]
    assert "Nobody opens." in str(told.export("--players"))


@pytest.mark.parametrize("form", [[], ["--archive"]])
def test_the_story_comes_back_with_an_import(told, form):
    path = told.save(told.export(*form))
    assert statuses(told.findings(path)) == ("ok", "ok", "ok")
    told.run("import", path, "--name", "moved")
    with told.referee.store.read(LOCAL_OWNER, "moved") as journal:
        assert told_story.lines_after(journal, 0) == [
            line.model_copy(update={"number": number}) for number, line in enumerate(SAID, 1)
        ]
