import contextlib

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mcp_server.dice import parse
from mcp_server.kernel import Refusal
from mcp_server.rules.dungeon_world.monsters import MAX_BLOCK_LENGTH, Monster, read_stat_block

PEAT_HAG = Monster(
    id="peat_hag",
    name="Peat Hag",
    hp=14,
    armor=2,
    damage="b[2d8]+1",
    attack="Rusty ladle",
    attack_tags=("1 piercing", "close", "messy"),
    tags=("solitary", "large"),
    qualities=("Breathes mud", "Smells of smoke"),
    instinct="To pickle guests",
    moves=("Offer a bowl of something grey", "Pull the path away"),
)
BOOK = """Peat Hag\tSolitary, Large
Rusty ladle (b[2d8]+1 damage, 1 piercing)\t14 HP\t2 Armor
Close, Messy
Special Qualities: Breathes mud, Smells of smoke
Her stew heals 3 HP and costs a year. Few ask for seconds. Instinct: To pickle guests
Offer a bowl of something grey
Pull the path away
"""
BULLETS = BOOK.replace("\nOffer", "\n• Offer").replace("\nPull", "\n• Pull")
LAYOUTS = {
    "book": BOOK,
    "windows": "\ufeff" + BOOK.replace("\n", "\r\n").replace(" ", "\xa0"),
    "double spaced": BULLETS.replace("\n", "\n\n"),
    "terminal": BOOK.replace("14 HP", "\x1b[1;31m14 HP\x1b[0m"),
    "no comma": BOOK.replace("damage,", "damage"),
    "numbers last": BOOK.replace("14 HP\t2 Armor", "HP 14 Armour 2"),
    "boxes run together": BOOK.replace("\t", ""),
    "one line": " ".join(BULLETS.split()),
    "wrapped": """Peat Hag Solitary, Large
Rusty ladle (b[2d8]+1 damage,
1 piercing) 14 HP 2 Armor
Close, Messy
Special Qualities: Breathes mud,
Smells of smoke
Her stew is famous in three shires and heals
3 HP to whoever eats it. Instinct: To pickle
guests
\uf0b7 Offer a bowl of some\u00adthing
grey
\uf0b7 Pull the path away""",
    "markdown": """> ## Peat Hag
> *Solitary, Large*
> **Rusty ladle** (b\\[2d8\\]+1 damage, 1 piercing); **14 HP**; **2 Armor**
> _[Close](#close), Messy_
>
> **Special Qualities:** Breathes mud, Smells of smoke
> **Instinct**: To pickle guests
> * Offer a bowl of something grey
> * Pull the path away""",
    "table with headings": """# Peat Hag (Solitary, Large)
| Attack | Damage | HP | Armor |
|:--|--|--|--:|
| Rusty ladle | b[2d8]+1, 1 piercing, close, messy | 14 | 2 |

### Special Qualities
- Breathes mud
- Smells of smoke
### Instinct
To pickle guests
### Moves
1. Offer a bowl of something grey
2. Pull the path away""",
    "table of pairs": """| Name | Peat Hag |
|---|---|
| Tags | Solitary, Large |
| HP | 14 |
| Armor | 2 |
| Attack | Rusty ladle (b[2d8]+1, 1 piercing) |
| Range | Close, Messy |
| Qualities | Breathes mud, Smells of smoke |
| Instinct | To pickle guests |
| Moves | Offer a bowl of something grey; Pull the path away |""",
    "list": """Peat Hag
- Solitary, Large
- Instinct: To pickle guests
- Hit Points: 14
- Armor: 2
- Damage: Rusty ladle b[2d8]+1 (1 piercing, close, messy)
- Special qualities: Breathes mud; Smells of smoke
- Moves:
  - Offer a bowl of something grey
  - Pull the path away""",
    "html": "<h3>Peat Hag</h3><p><i>Solitary, Large</i></p><p>Rusty ladle (b[2d8]+1 damage, 1 piercing) "
    "14&nbsp;HP 2 Armor<br>Close, Messy</p><p>Special Qualities: Breathes mud, Smells of smoke</p>"
    "<p>Instinct: To pickle guests</p>"
    "<ul><li>Offer a bowl of something grey</li><li>Pull the path away</li></ul>",
    "german": """Peat Hag\tEinzelgänger, Groß
Rusty ladle (b[2W8]+1 Schaden, 1 durchdringend)\t14 TP\tRüstung 2
Kurz, Brutal
Besondere Eigenschaften: Breathes mud, Smells of smoke
Instinkt: To pickle guests
Züge:
– Offer a bowl of something grey
– Pull the path away""",
}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_every_layout_gives_the_same_monster(layout):
    assert read_stat_block(LAYOUTS[layout]) == PEAT_HAG


@pytest.mark.parametrize(
    "text",
    [
        "Mudling, horde, Bite (d6+2 damage), 7 HP, 1 armor",
        "Mudling Horde Bite (d6 + 2 damage) HP 7 Armor 1",
        "Mudling: d6+2 damage, 7hp, armor 1",
        "Mudling. HP: 7/7. Armor: 1 (bark). Damage: 1d6+2.",
        "Mudling\nDamage d6+2 HP 7 Armor 1",
        "Mudling\nHP\n7\nArmor\n1\nDamage\nd6+2",
        "Mudling (Horde) W6+2 Schaden, 7 LP, 1 Rüstung",
        "Mudling - 7 HP - 1 Armor - Bite d6+2",
        "Mudling | 7 HP | 1 Armor | d6+2",
        "Mudling\nBite (d6+2 damage) ignores armor 7 HP 1 Armor",
        "Mudling\nInstinct: to nip, 7 HP, 1 armor, d6+2 damage",
        "Mudling\nInstinct: to nip\nBite (d6+2 damage)\n7 HP\n1 Armor",
        "Mudling\nIt lives under the jetty and hates boots.\nBite (d6+2 damage) 7 HP 1 Armor",
        "MUDLING\nBITE (D6+2 DAMAGE) 7 HP 1 ARMOR\nSPECIAL QUALITIES: WET\nINSTINCT: TO NIP",
    ],
)
def test_a_jotted_block_gives_its_numbers(text):
    monster = read_stat_block(text)
    assert (monster.id, monster.damage, monster.hp, monster.armor) == ("mudling", "1d6+2", 7, 1)


def test_a_block_may_have_no_attack_and_no_hp():
    monster = read_stat_block("Ferryman\nHe has rowed here for years. Instinct: To be paid\nName a fare")
    assert (monster.name, monster.hp, monster.damage, monster.moves) == (
        "Ferryman",
        None,
        None,
        ("Name a fare",),
    )


def test_a_block_may_have_no_name():
    monster = read_stat_block("Huge fists (d8 damage) 6 HP")
    assert (monster.name, monster.attack, monster.tags) == ("Monster", "Huge fists", ())


def test_a_tag_word_in_the_name_stays_in_the_name():
    monster = read_stat_block("Rat Horde\nSolitary, Large\nNibble (d10 damage) 16 HP")
    assert (monster.name, monster.tags) == ("Rat Horde", ("solitary", "large"))


def test_numbers_in_a_move_are_not_the_monsters_own():
    monster = read_stat_block("Leech\n4 HP\nInstinct: To sip\n- Drain 2 HP")
    assert (monster.hp, monster.moves) == (4, ("Drain 2 HP",))


def test_a_second_attack_becomes_a_move():
    monster = read_stat_block("Newt\nBite (d6 damage) 4 HP\nTail (d4 damage, forceful)")
    assert (monster.damage, monster.attack_tags, monster.moves) == (
        "1d6",
        (),
        ("Tail (d4 damage, forceful)",),
    )


def test_unknown_tags_are_kept():
    monster = read_stat_block("Newt\nHorde, Slimy\nBite (d6 damage, venomous) 4 HP")
    assert (monster.tags, monster.attack_tags) == (("horde", "slimy"), ("venomous",))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "no HP, no damage and no instinct"),
        ("A big wet thing with far too many teeth.", "no HP, no damage and no instinct"),
        ("Newt\nBite (d6 damage) many HP", "many HP"),
        ("Newt\nBite (d6 damage) -3 HP", "-3 HP"),
        ("Newt\nBite (d6 damage) 1.5 HP", "1.5 HP"),
        ("Newt\nBite (d6 damage) 1,000 HP", "Cannot read"),
        ("Newt\nBite (d6 damage) HP 3/8", "Cannot read"),
        ("Newt\nBite (d6 damage) 6 Wounds 2 AC", "6 Wounds"),
        ("&#" + "9" * 4990 + ";", "no HP, no damage and no instinct"),
        ("Newt\nHP: 2d8\nArmor: 1", "Cannot read"),
        ("Newt\nBite (d6 damage) 0 HP", "at least 1 HP"),
        ("Newt\n4 HP\nArmor: thick", "Armor"),
        ("Newt\n4 HP\nDamage: lots", "lots"),
        ("Newt\nBite (lots of damage) 4 HP", "lots of damage"),
        ("Newt\nBite (d6+STR damage) 4 HP", "damage is unclear"),
        ("Newt\nBite (best of 2d6) 4 HP", "damage is unclear"),
        ("Newt\n4 HP, 2d6 keep highest", "damage is unclear"),
        ("Newt\nThis one is said to have about 4 HP or so.\nInstinct: To bask", "Cannot read"),
        (BOOK + BOOK, "one monster at a time"),
        (BULLETS + BULLETS, "one monster at a time"),
        ("x" * (MAX_BLOCK_LENGTH + 1), "at most 5000 characters"),
    ],
    ids=lambda value: value[:40],
)
def test_what_cannot_be_read_is_refused_with_its_cause(text, message):
    with pytest.raises(Refusal, match=message):
        read_stat_block(text)


PIECES = st.sampled_from(
    [*BULLETS.split(), *"()[]|*_,;:.-•<>#\t\n \0", "\n\n", "d6", "HP", "Moves:", "Damage:", "Name", "&#0;"]
)


@settings(derandomize=True, database=None, deadline=None, max_examples=300)
@given(st.lists(PIECES | st.text(max_size=3), max_size=40), st.sampled_from(["", " "]))
def test_any_text_gives_a_playable_monster_or_a_refusal(pieces, glue):
    with contextlib.suppress(Refusal):
        monster = read_stat_block(glue.join(pieces))
        assert monster.name
        assert monster.hp is None or monster.hp > 0
        assert monster.damage is None or str(parse(monster.damage)) == monster.damage


@pytest.mark.parametrize(
    "piece", [" ", "(", "[", "_", "*", "1", "<a", "a ", "a,", "\n", "|", "d6 ", "Close "]
)
def test_the_longest_repetitive_block_is_refused(piece):
    with pytest.raises(Refusal):
        read_stat_block(f"0 HP {piece * MAX_BLOCK_LENGTH}"[:MAX_BLOCK_LENGTH])


@pytest.mark.parametrize(
    "name", ["Bone Piper", "Ancient Newt", "Crawling Hand", "Odo, Lord of Eels", "Guard 2"]
)
def test_a_name_may_look_like_tags(name):
    monster = read_stat_block(
        f"{name}\tGroup\nBite (d8 damage)\t6 HP\nClose\nSages wonder: why does it hum so much?"
    )
    assert (monster.name, monster.tags, monster.attack_tags) == (name, ("group",), ("close",))


def test_a_number_may_be_given_as_none():
    monster = read_stat_block("Newt, 4 HP, Armor: none, Damage: none")
    assert (monster.name, monster.hp, monster.armor, monster.damage) == ("Newt", 4, 0, None)


def test_a_move_may_start_like_a_label():
    monster = read_stat_block("Newt\nBite (d6 damage) 4 HP\nInstinct: To bask\n- Attack: from below")
    assert (monster.attack, monster.moves) == ("Bite", ("Attack: from below",))
