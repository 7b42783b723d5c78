"""Each phase of an action has a table of its own, so one could be forgotten for a new action."""

from typing import get_args

import pytest

from mcp_server.rules.initiative import idle_arguments, lookup, names, rulings
from mcp_server.rules.initiative.chase.completing import COMPLETIONS
from mcp_server.rules.initiative.chase.manoeuvre_checks import MANOEUVRES
from mcp_server.rules.initiative.chase.manoeuvre_effects import EFFECTS
from mcp_server.rules.initiative.performing import RULES_BY_ACTION


@pytest.mark.parametrize(
    "table", [EFFECTS, lookup.MANOEUVRE_TEXTS, names.MANOEUVRES.ids, get_args(rulings.ManoeuvreId)]
)
def test_every_table_has_every_manoeuvre(table):
    assert set(table) == set(MANOEUVRES)


def test_just_the_manoeuvres_whose_effect_undertakes_something_are_completed():
    undertaking = {name for name, effect in EFFECTS.items() if "undertake" in effect.__code__.co_names}
    assert undertaking == set(COMPLETIONS)


def test_arguments_are_idle_only_in_actions_that_exist():
    listed = idle_arguments._WITHOUT_A_DISTANCE.union(*idle_arguments._IDLE_IN.values())
    assert listed <= {*RULES_BY_ACTION, "step"}
