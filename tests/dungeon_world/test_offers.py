import random

import pytest

from mcp_server.referee import Refusal
from mcp_server.referee.engine import look_at
from mcp_server.referee.offers import offered
from mcp_server.referee.seats import LOCAL_OWNER, Seat
from mcp_server.rules.dungeon_world.content import library
from mcp_server.words import Reader
from tests.dungeon_world.adventurers import FULL, OGRE, PARTIAL, Party, hero
from tests.sweeps import sampled
from tests.words.source import ID_IN_WORDS

GM = Seat(LOCAL_OWNER, "gm", "test")
PLAYERS = {key: Seat(LOCAL_OWNER, "player", "test", {key}) for key in ("c1", "c2", "c3")}
REACTIONS = [
    key
    for name in library.CLASSES
    for key, move in library.book(f"classes/{name}").moves.items()
    if move.reaction
]


def offers(game, *ids):
    """Dungeon World's own, for the given characters or for all."""
    rulebook = game.referee.rulebook
    with game.referee.store.read(LOCAL_OWNER, "test") as journal:
        table = look_at(journal, rulebook)
        found = offered(rulebook, table, GM, ids or list(table.roster.names))
    return [offer for offer, _ in found if offer.tool in ("trigger_move", "choose")]


def labels(game, character_id, *kinds):
    return [Reader().words(offer.label) for offer in offers(game, character_id) if offer.kind in kinds]


def take(game, character_id, label, **inputs):
    (offer,) = [offer for offer in offers(game, character_id) if Reader().words(offer.label) == label]
    return game.referee.call(offer.tool, offer.arguments | inputs, seat=PLAYERS.get(character_id, GM)).data


def test_a_defender_is_offered_each_use_of_hold_once_when_the_ward_is_hit():
    game = Party(hero(), hero(name="Bo"), OGRE)
    game.move("defend", FULL, actor="Bo", target="Ada")
    game.hurt("Ada", 8, source="Ogre")
    assert labels(game, "c2", "react", "hold") == ["Redirect", "Halve", "Opening", "Strike back"]
    take(game, "c2", "Halve")
    assert game.lost("Ada") == 4
    assert labels(game, "c2", "react", "hold") == ["Redirect", "Opening", "Strike back"]


@pytest.mark.parametrize(("dice", "expected"), [(PARTIAL, ["Burns Twice as Bright"]), (FULL, [])])
def test_asking_for_the_urgent_offers_alone_misses_none(dice, expected):
    game = Party(hero("immolator")).teach("burns_twice_as_bright")
    game.move("spout_lore", dice)
    rulebook = game.referee.rulebook
    with game.referee.store.read(LOCAL_OWNER, "test") as journal:
        urgent = offered(rulebook, look_at(journal, rulebook), GM, ["c1"], only_urgent=True)
    moves = [Reader().words(offer.label) for offer, _ in urgent if offer.tool == "trigger_move"]
    assert [label for label in moves if "Twice" in label] == expected
    assert moves == labels(game, "c1", "react")


def test_a_reaction_is_offered_with_its_cost_and_what_can_pay_it():
    game = Party(hero(gear=["chainmail", "shield"]), OGRE).teach("armor_mastery")
    game.hurt("Ada", 8, source="Ogre")
    (offer,) = [offer for offer in offers(game, "c1") if offer.kind == "react"]
    assert Reader().words(offer.cost) == "1 point of armor"
    assert [option.id for option in offer.inputs[0].options] == ["chainmail", "shield"]
    take(game, "c1", "Armor Mastery", choices=["shield"])
    assert game.lost("Ada") == 0 and "shield" not in game.gear()


def test_aid_is_offered_on_a_companions_open_roll_unless_it_is_a_full_success():
    game = Party(hero(), hero(name="Bo"))
    game.move("parley", PARTIAL)
    assert (labels(game, "c1", "aid"), labels(game, "c2", "aid")) == ([], ["Aid Ada"])
    game.move("parley", FULL)
    assert labels(game, "c2", "aid") == []


def test_preparation_is_offered_when_one_point_reaches_the_next_tier():
    game = Party(hero())
    game.set("Ada", preparation=1)
    game.move("parley", [4, 4])
    assert labels(game, "c1", "boost") == []
    game.move("parley", [4, 5])
    assert take(game, "c1", "+1 on the roll")["outcome"] == "done"
    assert "preparation" not in game["Ada"] and labels(game, "c1", "boost") == []


def test_the_enemys_move_is_offered_in_the_enemys_name():
    game = Party(hero(), OGRE)
    game.move("hack_and_slash", PARTIAL, {10: [1], 12: [9]})
    (offer,) = offers(game, "c2")
    game.call(offer.tool, **offer.arguments)
    assert game.lost("Ada") == 0


def test_a_caster_is_offered_the_basic_moves_and_each_prepared_spell_but_nothing_of_the_gms():
    acts = labels(Party(hero("wizard"), OGRE), "c1", "act")
    assert {"Hack and Slash", "Defy Danger", "Cast a Spell: Magic Missile"} <= set(acts)
    assert {"Make Camp", "Deal Damage", "Last Breath", "Level Up", "Cast a Spell: Fireball"}.isdisjoint(acts)


def filled(rng, offer):
    arguments = dict(offer.arguments)
    for each in offer.inputs:
        if each.kind == "number":
            arguments[each.argument] = rng.randint(each.least, each.most)
        elif picks := rng.sample(each.options, rng.randint(each.least, min(each.most, len(each.options)))):
            arguments[each.argument] = picks[0].id if each.kind == "one" else [pick.id for pick in picks]
    return arguments


def wordings(offer):
    options = (option.name for each in offer.inputs for option in each.options)
    phrases = [offer.label, offer.text, offer.cost, *(each.label for each in offer.inputs), *options]
    return [Reader(language).words(phrase) for language in ("en", "de") for phrase in phrases]


@pytest.mark.parametrize("seed", sampled(range(8), one_in=4))
def test_every_offer_has_words_without_ids_and_is_accepted_from_its_players_seat(seed):
    rng, classes, names = random.Random(seed), library.CLASSES, ["Ada", "Bo", "Cy"]
    heroes = [
        {"name": name, "class": classes[(seed + 3 * at) % 8], "level": 9, "coins": 250}
        for at, name in enumerate(names)
    ]
    game = Party(*heroes, OGRE | {"hp": 900}, "2 goblins", table_dice="off", seed=str(seed))
    for name in names:
        game.set(name, preparation=3)
        game.teach(rng.choice(REACTIONS), name=name)
    pending, kinds = None, set()
    for _ in range(70):
        found = offers(game)
        assert not [text for offer in found for text in wordings(offer) if ID_IN_WORDS.search(text)]
        rare = [offer for offer in found if offer.kind != "act"]
        if pending and (not rare or rng.random() < 0.6):
            ids = [option["id"] for option in pending["options"]]
            game.call("choose", choices=rng.sample(ids, pending.get("pick", 1)))
        elif not pending and (not found or rng.random() < 0.2):
            name = rng.choice(names)
            game.set(name, status="ok", hp=rng.choice([2, 15]))
            game.call("apply_damage", target=name, source="Ogre")
        else:
            guards = [offer for offer in found if offer.arguments.get("move") == "defend"]
            offer = rng.choice(rng.choice([rare, guards, found]) or found)
            arguments = filled(rng, offer)
            try:
                game.referee.call(offer.tool, arguments, seat=PLAYERS.get(offer.actor_id, GM))
            except Refusal as refusal:
                pytest.fail(f"{offer.tool} {arguments}: {refusal}")
            kinds.add(offer.kind)
        pending = game.call("get_state").get("pending")
    assert {"act", "react"} < kinds
