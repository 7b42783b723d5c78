"""An option that stands before the command is obeyed or refused, never passed over."""

import pytest

from mcp_server.referee import Referee, open_store


@pytest.fixture
def typed(home, monkeypatch):
    """A folder to name on the command line, while the environment names another."""
    for name in ("typed", "inherited"):
        with open_store(str(home / name)) as store:
            Referee(store).call("open_campaign", {"campaign": name})
    monkeypatch.setenv("RULEKEEPER_DATABASE", str(home / "inherited"))
    return home / "typed"


@pytest.mark.parametrize("place", range(3))
def test_a_typed_database_goes_before_the_environments_wherever_it_stands(rulekeeper, typed, place):
    words = ["campaigns", "list"]
    words[place:place] = ["--database", typed]
    assert rulekeeper(*words).stdout.split()[-1] == "typed"


def test_the_environment_names_the_database_when_none_is_typed(rulekeeper, typed):
    assert rulekeeper("campaigns", "list").stdout.split()[-1] == "inherited"


@pytest.mark.parametrize("command", ["seats add gm", "campaigns end --yes", "export", "verify"])
def test_a_campaign_before_a_command_that_would_not_heed_it_is_refused(rulekeeper, typed, command):
    result = rulekeeper("--campaign", "another", *command.split())
    assert result.exit_code == 2 and "--campaign after" in result.stderr


def test_a_campaign_before_call_ties_it(rulekeeper, typed):
    assert "[another," in rulekeeper("--campaign", "another", "call", "roll_dice", '{"dice": "d6"}').stdout


@pytest.mark.parametrize("command", ["campaigns end --yes", "campaigns seal --yes", "export"])
def test_two_names_for_one_campaign_are_refused(rulekeeper, typed, command):
    result = rulekeeper(*command.split(), "inherited", "--campaign", "another")
    assert result.exit_code == 2 and "Name one campaign: inherited or another." in result.stderr
