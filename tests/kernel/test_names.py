import pytest

from mcp_server.kernel import Character, Item, Refusal, Vocabulary
from mcp_server.kernel.names import rough_stem
from mcp_server.words import Reader

NAMES = ["Zoë", "Dr. Mae Blackwood", "Goblin 2", "Goblin 12", "Ann", "Anna", "Jürgen", "The Warden", "🐉"]
CAST = Vocabulary("character", dict.fromkeys(NAMES, ()))


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("ZOE", "Zoë"),
        ("Zoe\u0308", "Zoë"),
        ("blackwood", "Dr. Mae Blackwood"),
        ("Mae", "Dr. Mae Blackwood"),
        ("the goblin_2", "Goblin 2"),
        ("Ann", "Ann"),
        ("Juergen", "Jürgen"),
        ("der Jurgen", "Jürgen"),
        ("ward", "The Warden"),
        ("🐉", "🐉"),
    ],
)
def test_a_name_is_found_however_it_is_spelt(typed, meant):
    assert CAST.resolve(typed) == meant


def test_an_ambiguous_name_gets_its_candidates():
    with pytest.raises(Refusal, match="Goblin 2, Goblin 12"):
        CAST.resolve("goblin")


def test_a_number_is_never_an_abbreviation_of_a_longer_one():
    with pytest.raises(Refusal, match="Unknown"):
        CAST.resolve("Goblin 1")


def test_a_typo_gets_a_suggestion_and_no_guess():
    with pytest.raises(Refusal, match="Did you mean The Warden"):
        CAST.resolve("Wraden")


def refusal_of(vocabulary, name):
    with pytest.raises(Refusal) as refusal:
        vocabulary.resolve(name)
    return refusal.value.reason


def test_a_german_suggestion_has_the_name_beside_the_id_to_pass():
    reason = refusal_of(Vocabulary.of("status"), "sterbnd")
    assert "Meinst du dying (sterbend)?" in Reader.narrator("de").words(reason)
    assert "Did you mean dying?" in Reader.narrator("en").words(reason)


@pytest.mark.parametrize("name", ["poisn vial", "po"])
def test_only_the_gm_learns_an_npcs_gear_from_a_refusal(name):
    gear = [Item(name="poison vial"), Item(name="pouch")]
    spy = Character(id="s", name="Spy", kind="npc", rules="", side="foes", hp=1, max_hp=1, gear=gear)
    reason = refusal_of(spy.carried(), name)

    assert "poison vial" in Reader.narrator().words(reason)
    for_a_player = Reader(advised=True).words(reason)
    assert name in for_a_player and "poison" not in for_a_player and "pouch" not in for_a_player


def test_an_option_is_found_by_some_of_its_words():
    options = Vocabulary("option", {"more": ["+1d4 on their next damage"], "heal": ["heal 1d8 damage"]})
    assert (options.having_words("+1d4 damage"), options.having_words("damage")) == (
        ["more"],
        ["more", "heal"],
    )


@pytest.mark.parametrize(
    ("one", "many"),
    [
        ("Pfeil", "Pfeile"),
        ("ruby", "rubies"),
        ("knife", "knives"),
        ("loaf", "loaves"),
        ("chessman", "chessmen"),
        ("jar of honey", "jars of honey"),
    ],
)
def test_a_name_and_its_plural_have_one_rough_stem(one, many):
    assert rough_stem(one) == rough_stem(many) != rough_stem("torch")
