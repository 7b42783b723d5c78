"""The goblin ritual from the book's chapter "Example of Play", with the totals that it reports."""

from tests.dungeon_world.adventurers import Party


def test_the_books_example_is_followed_call_for_call_without_a_ruling():
    game = Party(
        {"name": "Omar", "class": "thief", "picks": ["goldenroot"]},
        {"name": "Brianne", "class": "fighter"},
        {"name": "Nora", "class": "ranger"},
        {
            "name": "Rath",
            "class": "wizard",
            "level": 3,
            "picks": ["sleep", "logical", "enchanter"],
            "scores": {"int": 16},
        },
        {"name": "3 warriors", "template": "goblin"},
        {"name": "2 archers", "template": "goblin"},
        {"name": "Priest", "template": "goblin orkaster"},
        {"name": "Acolyte", "template": "goblin"},
    )

    assert game.move("defy_danger", [1, 2], actor="Omar", stat="dex")["rolls"][0]["total"] == 5
    assert game["Omar"]["xp"] == 1

    cast = game.move("cast_a_spell", [3, 3], actor="Rath", spell="sleep", target="Priest, Acolyte")
    assert cast["rolls"][0]["total"] == 8
    game.choose("danger", dice={4: [1]})
    assert (game.conditions("Priest"), game.conditions("Acolyte")) == (["asleep"], [])

    game.move("defend", [3, 3], actor="Brianne", target="Rath")
    assert game.hold("Brianne") == {"defend": 1}

    assert (
        game.all_thrown("apply_damage", {6: [3]}, target="Rath", source="warriors")["rolls"][0]["total"] == 5
    )
    game.choose("redirect", actor="Brianne", move="defend")
    assert (game.lost("Rath"), game.lost("Brianne"), game.hold("Brianne")) == (0, 5 - 2, {})

    game.move(
        "called_shot",
        [4, 4],
        {8: [4]},
        actor="Nora",
        target="Archer 1",
        choices=["arms"],
        situation=["surprised"],
    )
    assert game["Archer 1"]["status"] == "dead"

    game.all_thrown("apply_damage", {6: [2]}, target="Rath", source="Archer 2")
    assert game.lost("Rath") == 2 - 1

    assert "Pick 1" in game.move("discern_realities", [3, 4], actor="Omar")["next"]
    game.update("Omar", use="goldenroot")
    assert game.gear("Omar")["Goldenroot"] == 2
