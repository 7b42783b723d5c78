import pytest

from mcp_server.kernel import Refusal, Vocabulary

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
