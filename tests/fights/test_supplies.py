import pytest

from mcp_server.rules.common.gear import ammunition
from tests.cast import BRYN, NELL, SEFA
from tests.fights.tables import table_of
from tests.game import Game


def armed(*gear, sheet=NELL, **options):
    table = table_of(sheet | {"gear": list(gear)}, options=options)
    owner = table.character(sheet["name"])
    return table, owner, owner.gear[0]


def shots(table, owner, weapon):
    """Until it is empty. 99 stands for no end."""
    return next((fired for fired in range(99) if not ammunition.fire(table, owner, weapon)), 99)


@pytest.mark.parametrize(
    ("gear", "expected"),
    [
        (["revolver"], 6),
        ([{"name": "revolver", "tags": ["2 Schuss"]}], 2),
        ([{"name": "shotgun", "tags": ["2 ammo"]}], 2),
        (["bow"], 99),
        (["bow", "arrows"], 99),
        (["bow", {"name": "arrows", "count": 3}], 3),
        (["Bogen", {"name": "Jagdpfeile", "count": 2}], 2),
        (["bow", {"name": "quiver", "tags": ["4 ammo"]}], 4),
        (["bow", {"name": "bolts", "count": 3}], 99),
        (["crossbow", {"name": "bolts", "count": 3}], 3),
        ([{"name": "bow", "tags": ["3 ammo"]}], 3),
    ],
)
def test_what_is_listed_is_counted_and_nothing_else(gear, expected):
    assert shots(*armed(*gear)) == expected


def test_reloading_takes_the_listed_cartridges_until_they_are_gone():
    table, owner, revolver = armed(
        "revolver", {"name": "cartridges", "count": 8}, {"name": "rifle bullets", "count": 9}
    )
    fired = [shots(table, owner, revolver)]
    while ammunition.reload(table, owner, revolver):
        fired.append(shots(table, owner, revolver))
    assert fired == [6, 6, 2]


def test_without_listed_cartridges_a_firearm_can_always_be_reloaded():
    table, owner, revolver = armed("revolver")
    assert not ammunition.reload(table, owner, revolver)
    shots(table, owner, revolver)
    assert ammunition.reload(table, owner, revolver)
    assert shots(table, owner, revolver) == 6


def test_an_initiative_pistol_is_loaded_as_it_is_fired():
    assert shots(*armed("pistol", sheet=SEFA)) == 99
    assert shots(*armed("pistol", {"name": "bullets", "count": 9}, sheet=SEFA)) == 9


def test_nothing_is_counted_without_the_option():
    assert shots(*armed("revolver", count_ammo=False)) == 99


def hurt(sheet, *gear, **settings):
    return Game(sheet | {"hp": 2, "max_hp": 24, "gear": list(gear)}, **settings)


@pytest.mark.parametrize("sheet", [SEFA, NELL])
@pytest.mark.parametrize(
    ("item", "healed"),
    [({"name": "Heiltrank"}, 10), ({"name": "bandages"}, 4), ({"name": "tonic", "tags": ["heal 3"]}, 3)],
)
def test_a_remedy_heals_under_any_rules(sheet, item, healed):
    game = hurt(sheet, item)
    game.update(sheet["name"], use=item["name"])
    assert (game[sheet["name"]]["hp"], game[sheet["name"]].get("gear")) == (2 + healed, None)


def test_a_remedy_may_have_dice_and_several_uses():
    game = hurt(SEFA, {"name": "salve", "tags": ["heal 2d4", "2 uses"]})
    game.play("update_character", {4: [1, 2]}, name="Sefa", use="salve", reason="test")
    assert (game["Sefa"]["hp"], game["Sefa"]["gear"][0]["uses"]) == (5, 1)


def test_a_potion_that_would_heal_nothing_is_kept():
    game = Game(NELL | {"gear": ["healing potion"]})
    game.update("Nell", use="healing potion")
    assert len(game["Nell"]["gear"]) == 1
    assert "not used up" in game.text


def test_an_item_with_no_known_effect_says_so():
    game = hurt(NELL, "flare")
    game.update("Nell", use="flare")
    assert "no effect by the rules" in game.text


def test_under_initiative_48_hours_heal_all_hit_points_however_they_are_split():
    game = hurt(SEFA)
    game.call("advance", hours=8)
    assert game["Sefa"]["hp"] == 6
    assert "Sefa recovers 4 hp" in game.text
    for _ in range(4):
        game.call("advance", minutes=30)
    assert game["Sefa"]["hp"] == 7


def test_a_felled_opponent_does_not_get_up_by_resting():
    game = Game(SEFA | {"kind": "npc"})
    game.call("apply_damage", target="Sefa", amount="40")
    game.call("advance", days=3)
    assert game["Sefa"]["status"] == "out"


def test_d20_says_what_a_day_has_healed_and_dungeon_world_names_its_moves():
    game = Game(NELL | {"hp": 2, "max_hp": 14}, BRYN)
    game.call("apply_damage", target="Bryn", amount="9")
    game.call("advance", days=2)
    assert "Nell recovers 2 hp" in game.text
    assert "make_camp" in game.text
