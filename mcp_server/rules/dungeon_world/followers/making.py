"""Making a follower a hireling or an animal companion, from the words of a call."""

from collections.abc import Sequence

from mcp_server.kit import (
    Character,
    NewCharacter,
    Refusal,
    Table,
    adjusted,
    fold,
    glossary,
    msg,
    public,
    term,
)
from mcp_server.rules.common.fights.options import is_on
from mcp_server.rules.dungeon_world.arguments import NewAdventurer
from mcp_server.rules.dungeon_world.followers import companion, showing
from mcp_server.rules.dungeon_world.followers.figures import figures
from mcp_server.rules.dungeon_world.followers.reading import (
    FIGURES,
    OF_A_HIRELING,
    TRAITS,
    Fact,
    described,
    employer_in,
    known,
    read,
)
from mcp_server.rules.dungeon_world.followers.records import Awaited, Companion, Hireling
from mcp_server.rules.dungeon_world.sheet import sheet_of

LARGEST_FIGURE = 10
MOST_TRAITS = 12


def take_words(table: Table, follower: Character, new: NewAdventurer) -> NewAdventurer:
    """Applies what the call says of a new follower, and gives the call without those words."""
    assert follower.leader
    leader = table.by_id(follower.leader)
    given = [*filter(None, [new.class_, new.template, new.race]), *new.picks, *follower.tags]
    awaited = sheet_of(leader).awaited_companion
    is_nameless = awaited and not awaited.name and not given
    if awaited and (is_nameless or fold(awaited.name) == fold(follower.name)):
        given = [companion.AT_WORK, *awaited.words, *given]
    if species := known("dw_species").find(follower.name):
        given = [species, *given]
    taken = _absorb(table, follower, given)
    if sheet_of(follower).companion and new.armor is not None:
        follower.armor = new.armor
    showing.introduce(table, follower)
    left = {key: None for key in ("class_", "template", "race") if getattr(new, key) in taken}
    picks = [pick for pick in new.picks if pick not in taken]
    return new.model_copy(update=left | {"picks": picks, "tags": follower.tags})


def take_tags(table: Table, follower: Character) -> None:
    """Of someone who has just begun to follow, or was given new tags."""
    if _absorb(table, follower, follower.tags):
        showing.introduce(table, follower)


def _absorb(table: Table, follower: Character, given: Sequence[str]) -> list[str]:
    """Gives the words that were applied. They do not stay as tags, which would go stale."""
    sheet, said = sheet_of(follower), {text: facts for text in given if (facts := read(text))}
    fields = {fact.field for facts in said.values() for fact in facts}
    is_hired = bool(sheet.hireling or (fields & OF_A_HIRELING and not sheet.companion))
    if not (is_hired or sheet.companion or _becomes_companion(table, follower, fields)):
        return []
    said = {text: facts for text, facts in said.items() if all(_fits(each, is_hired) for each in facts)}
    facts = [fact for each in said.values() for fact in each]
    (hire if is_hired else bond)(table, follower, facts)
    follower.tags = [tag for tag in follower.tags if tag not in said]
    return list(said)


def _fits(fact: Fact, is_hired: bool) -> bool:
    return (fact.field in OF_A_HIRELING) == is_hired


def _becomes_companion(table: Table, animal: Character, fields: set[str]) -> bool:
    """A second animal, or that of someone who is no ranger, is a plain follower."""
    ranger = table.by_id(animal.leader or "")
    other = companion.of(table, ranger)
    is_free = companion.MOVE in sheet_of(ranger).moves and (other is None or other.status == "dead")
    if not is_free and fields & {"companion", *FIGURES}:
        raise Refusal(msg("dw-no-room-for-companion", name=ranger))
    return is_free and bool(fields & {"companion", "species", "base", *FIGURES})


def _within(number: int, field: str, lowest: int, highest: int) -> int:
    return adjusted(0, f"={number}", field, lowest, highest)


def hire(table: Table, follower: Character, facts: Sequence[Fact]) -> None:
    sheet = sheet_of(follower)
    hireling = sheet.hireling = sheet.hireling or Hireling()
    for field, value, number in facts:
        if field == "skills":
            rank = hireling.skills.get(value, 1) if number is None else number
            hireling.skills[value] = _within(rank, value, 0, figures().highest_skill)
        elif field == "loyalty":
            hireling.loyalty = _within(number or 0, field, -LARGEST_FIGURE, LARGEST_FIGURE)
        elif field == "cost":
            hireling.cost = value
    hireling.skills = {skill: rank for skill, rank in hireling.skills.items() if rank}


def bond(table: Table, animal: Character, facts: Sequence[Fact]) -> None:
    sheet, ranger = sheet_of(animal), sheet_of(table.by_id(animal.leader)) if animal.leader else None
    bases = [fact.value for fact in facts if fact.field == "base"]
    if ranger and bases and companion.MOVE in ranger.moves:
        ranger.picks[companion.MOVE] = bases[-1:]
    if ranger and sheet.companion is None:
        bases = [key for key in ranger.picks.get(companion.MOVE, ()) if key in figures().bases] or ["sturdy"]
        ranger.awaited_companion = None
    record = sheet.companion = sheet.companion or Companion()
    if bases:
        base = figures().bases[bases[-1]]
        record.figures, animal.armor = {key: base[key] for key in FIGURES}, base["armor"]
    for field, value, number in facts:
        if field == "species":
            record.species = value
        elif field == "armor":
            animal.armor = _within(number or 0, field, 0, LARGEST_FIGURE)
        elif field in FIGURES:
            record.figures[field] = _within(number or 0, field, 0, LARGEST_FIGURE)
        elif field in TRAITS:
            record.traits[field] = list(dict.fromkeys([*record.traits.get(field, ()), value]))[-MOST_TRAITS:]
    more = sum(key in ranger.moves for key in companion.TRAINING_MOVES) if ranger else 0
    for trait, figure in zip(TRAITS, FIGURES, strict=True):
        due, chosen = record.figures[figure] + more * (trait == "trainings"), record.traits.get(trait, [])
        if len(chosen) > due:
            what = term("dw_follower_field", trait)
            table.advise(msg("dw-more-traits-than-due", name=animal, what=what, count=public(due)))
        record.traits[trait] = chosen + open_traits(record, trait)[: max(0, due - len(chosen))]


def open_traits(record: Companion, trait: str) -> list[str]:
    """Those that it lacks, the likeliest for its species first."""
    listed = glossary(f"dw_{trait}")
    ordered = dict.fromkeys([*figures().usual.get(record.species, ()), *listed])
    return [key for key in ordered if key in listed and key not in record.traits.get(trait, ())]


def companion_out_of_gear(table: Table, ranger: Character, new: NewAdventurer) -> NewAdventurer:
    """In a line, "animal companion wolf Ash" runs on from the bow before it. It is a pick, not an item."""
    for item in ranger.gear if is_on(table, "common_sense") else ():
        said = item.name.replace(":", " ").split()
        for size in (2, 1):
            if said[size:] and known("dw_follower_field").find(" ".join(said[:size])) == "companion":
                what = said[size:]
                if len(what) == 2 and known("dw_species").find(what[0]):
                    what.insert(1, "named")
                ranger.gear.remove(item)
                pick = f"{' '.join(said[:size])}: {' '.join(what)}"
                return new.model_copy(update={"picks": [*new.picks, pick]})
    bare = [*ranger.tags, *(item.name for item in ranger.gear if not (item.tags or item.damage))]
    is_picked = any(":" in pick or any(map(known("dw_species").find, pick.split())) for pick in new.picks)
    for text in bare if is_on(table, "common_sense") and not is_picked else ():
        if animal := _named_animal(table, text):
            ranger.tags = [tag for tag in ranger.tags if tag != text]
            ranger.gear = [item for item in ranger.gear if item.name != text]
            return new.model_copy(update={"picks": [*new.picks, animal]})
    return new


def _named_animal(table: Table, text: str) -> str | None:
    """Such as "wolf Ash" and "Hündin Distel", but neither "wolf pelt" nor "Bear Trap"."""
    species, _, name = text.partition(" ")
    if not known("dw_species").find(species):
        return None
    if described(text)[0]:
        return text
    stands_out = species.islower() or table.settings.language == "de"
    return f"{species} named {name}" if stands_out and name.istitle() and " " not in name else None


def await_companion(table: Table, ranger: Character, new: NewAdventurer) -> NewAdventurer:
    """Keeps a pick such as "animal companion: wolf named Ash" until that follower is added."""
    for pick in new.picks:
        label, colon, rest = pick.partition(":")
        is_labelled = colon and known("dw_follower_field").find(label) == "companion"
        name, words = described(rest if is_labelled else pick)
        if not (is_labelled or any(map(known("dw_species").find, words))):
            continue
        bases = list(filter(known("dw_base").find, words))
        # Release 1.0 took the base out of such a pick, and kept nothing else.
        if bases == words or (bases and table.settings.begun_under < 2):
            continue
        sheet_of(ranger).awaited_companion = Awaited(name=name, words=words)
        entries: list[NewCharacter] = getattr(table.command, "characters", [])
        if not any(vars(each)["follows"] for each in entries):
            table.advise(msg("dw-add-the-companion", name=public(name or "…"), leader=ranger))
        return new.model_copy(update={"picks": [*(each for each in new.picks if each != pick), *bases]})
    return new


def is_a_kind_of_follower(table: Table, template: str) -> bool:
    """A `template` that is a species or a skill needs no ready opponent."""
    entries: list[NewCharacter] = getattr(table.command, "characters", [])
    is_meant = any(vars(new)["follows"] and vars(new)["template"] == template for new in entries)
    return is_meant and any(fact.field in ("species", "skills") for fact in read(template))


def was_applied(table: Table, tag: str) -> bool:
    """Whether a tag went into a follower's record, and did not stay with whoever was added last."""
    facts = read(tag)
    if not (facts or employer_in(tag)) or tag in table.by_id(next(reversed(table.roster.names))).tags:
        return False
    sheets = (sheet_of(each) for each in map(table.by_id, table.roster.leaders) if tag not in each.tags)
    recorded = (sheet for sheet in sheets if sheet.hireling or sheet.companion)
    return any(all(_fits(fact, bool(sheet.hireling)) for fact in facts) for sheet in recorded)
