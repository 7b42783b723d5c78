"""`add_characters`: from a few words to a playable sheet."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import ClassVar

from pydantic import Field

from mcp_server.dice import Dice
from mcp_server.kernel import Character, Refusal, RuleSet, Table, Tool
from mcp_server.kernel.adjusting import adjusted
from mcp_server.kernel.arguments import Action
from mcp_server.kernel.commands import NewCharacter
from mcp_server.kernel.faults import Faults
from mcp_server.rules.common import rescue
from mcp_server.rules.common.followers import follow
from mcp_server.rules.common.gear.coins import MOST_COINS, set_coins
from mcp_server.rules.common.gear.new_items import as_counted, everyday_sum, new_item
from mcp_server.rules.common.groups import Group, parts_of, perhaps_counted, read_group, without_number
from mcp_server.rules.common.new_names import check_name_is_free, free_numbered_names, singular
from mcp_server.rules.common.sheets import brief
from mcp_server.words import Fields, Phrase, msg, public

MOST_CHARACTERS = 2000
MOST_AT_ONCE = 100


class AddCharacters(Action):
    characters: list[NewCharacter] = Field(min_length=1, max_length=MOST_AT_ONCE, description="Sheets")

    when_to_call: ClassVar[str] = (
        "Only for a newcomer: a new player joins the game, or a new monster appears."
    )
    common: ClassVar[Mapping[str, str]] = {
        "characters": 'A line for each newcomer, the rest is derived: "3 goblins"'
    }
    examples: ClassVar[Mapping[str, Fields]] = {"Cy joins as a new player.": {"characters": ["Cy, pc, hp 9"]}}


@dataclass
class _Arrivals:
    """Those whom one entry of the call adds."""

    rules: RuleSet
    new: NewCharacter
    stem: str
    dice: Dice | None
    added: list[Character]

    def add(self, table: Table, count: int) -> None:
        names = free_numbered_names(table, self.stem, count)
        self.added += [_create(table, self.rules, self.new, name) for name in names]


def _add_characters(table: Table, command: AddCharacters) -> None:
    entries = [(at, part) for at, new in enumerate(command.characters) for part in one_by_one(table, new)]
    groups = [group_of(table, new) for _, new in entries]
    total = sum(group.count or 1 for group in groups)
    if total > MOST_AT_ONCE:
        raise Refusal(msg("too-many-at-once", limit=public(MOST_AT_ONCE)))
    if len(table.roster.names) + total > MOST_CHARACTERS:
        raise Refusal(msg("too-many-characters", limit=public(MOST_CHARACTERS)))
    arrivals = []
    with Faults() as faults:
        for (at, new), group in zip(entries, groups, strict=True):
            _check_entry(table, new, group, faults, f"characters[{at}]")
            with faults.of(f"characters[{at}]"):
                arrivals.append(_arrive(table, new, group))
    # The first of each rolled group stands already, so nothing can be refused after these dice.
    for each in arrivals:
        if each.dice:
            _add_the_rest(table, each, each.dice)
    names = [", ".join(character.name for character in each.added) for each in arrivals]
    table.name_deed("", target=", ".join(names))
    table.report.fields["characters"] = [
        brief(table, each.added[0]) | {"name": name} for each, name in zip(arrivals, names, strict=True)
    ]


def _add_the_rest(table: Table, arrivals: _Arrivals, dice: Dice) -> None:
    count, events = table.roll(None, "headcount", dice, boostable=False), table.report.effects.events
    told = [event.what for event in events]
    arrivals.add(table, max(1, count) - 1)
    events[len(told) :] = [event for event in events[len(told) :] if event.what not in told]


def is_ready(table: Table, name: str | None) -> bool:
    return bool(name and any(rules.book.ready_opponent(table, name) for rules in table.rules_in_use()))


def one_by_one(table: Table, new: NewCharacter) -> list[NewCharacter]:
    """ "3 goblins and an ogre" as two entries, if each part is a ready opponent."""
    names = parts_of(new.name)
    if len(names) == 1 or new.kind == "pc" or is_ready(table, new.name):
        return [new]
    parts = [new.model_copy(update={"name": name}) for name in names]
    return parts if all(names_ready_opponents(table, name) for name in names) else [new]


def names_ready_opponents(table: Table, name: str) -> bool:
    """As "ogre", "3 goblins" and "Goblin 2" do."""
    stems = (group_of(table, NewCharacter.model_construct(name=name)).name, without_number(name))
    return bool(name) and any(is_ready(table, stem) for stem in stems)


def group_of(table: Table, new: NewCharacter) -> Group:
    if new.kind == "pc":
        return Group(new.name)
    counted = perhaps_counted(new.name)
    if counted and is_ready(table, counted.name):
        return counted
    group = read_group(new.name)
    # "D6 Sentry" is a name, where "d6 sentries" and "1d6 sentry" are a number of them.
    may_be_a_name = group.dice and not new.name[0].isdigit() and not group.name.endswith(("s", "en"))
    return Group(new.name) if may_be_a_name and not is_ready(table, group.name) else group


def _check_entry(table: Table, new: NewCharacter, group: Group, faults: Faults, path: str) -> None:
    if group.count is None:
        with faults.of(f"{path}.name"):
            check_name_is_free(table, new.name)
    if new.hp and new.max_hp and new.hp > new.max_hp:
        faults.add(f"{path}.hp", msg("hp-above-maximum", name=public(new.name)))
    if new.hp is not None and new.hp < 1 and not new.max_hp:
        faults.add(f"{path}.hp", msg("hp-needs-maximum"))


def _arrive(table: Table, new: NewCharacter, group: Group) -> _Arrivals:
    rules, template = home_of(table, new, new.template or group.name)
    if template is None and group.count is None:
        rules, template = numbered_opponent(table, new) or (rules, None)
    stem = (None if new.template else template) or singular(table, group.name, group.count or 1)
    is_opponent = template is not None or group.count is not None or new.damage is not None or new.follows
    new = new.model_copy(update={"template": template, "kind": new.kind or ("npc" if is_opponent else "pc")})
    arrivals = _Arrivals(rules, new, stem, group.dice, [])
    if group.count is None:
        arrivals.added.append(_create(table, rules, new, group.name))
    else:
        arrivals.add(table, 1 if group.dice else group.count)
    return arrivals


def numbered_opponent(table: Table, new: NewCharacter) -> tuple[RuleSet, str] | None:
    """The ready opponent that "Goblin 2" is one of, unless the call makes an NPC of its own."""
    is_own_npc = vars(new).get("stat_block") or ((new.hp or new.max_hp) and (new.kind or new.damage))
    if new.kind == "pc" or new.template or is_own_npc or not (stem := without_number(new.name)):
        return None
    rules, template = home_of(table, new, stem)
    return (rules, template) if template else None


def _claims(rules: RuleSet, new: NewCharacter) -> bool:
    """Whether the new character has a field that only these rules use."""
    for path in rules.sheet_fields:
        within, _, name = path.rpartition(".")
        if name == "stat_block" and not _is_block_of(rules, getattr(new, name, None)):
            continue
        if any(getattr(part, name, None) for part in ((getattr(new, within) or ()) if within else [new])):
            return True
    return False


def _is_block_of(rules: RuleSet, block: str | None) -> bool:
    if not block:
        return False
    from mcp_server.rules.common.pasted.block_kinds import rules_of_block

    return rules_of_block(block) == rules.id


def home_of(table: Table, new: NewCharacter, looked_up: str) -> tuple[RuleSet, str | None]:
    """The rule set that makes the sheet, and the ready opponent that it starts from."""
    claimants = [rules for rules in reversed(list(table.rule_sets.values())) if _claims(rules, new)]
    for rules in claimants:
        if rules.id not in table.settings.rules:
            raise Refusal(not_in_use(rules.id))
    running = [table.rule_sets[table.scene.rules]] if table.scene.rules and new.hp is None else []
    candidates = claimants[:1] or [*running, *_by_party(table, new), *table.rules_in_use()]
    is_pasted = _is_block_of(candidates[0], vars(new).get("stat_block"))
    if new.template or (new.kind != "pc" and not is_pasted):
        # A sheet with its own hit points is the narrator's invention, whatever other catalogues call so.
        for rules in candidates if new.template or new.hp is None else candidates[:1]:
            if template := rules.book.ready_opponent(table, looked_up):
                return rules, template
    if new.template:
        raise Refusal(msg("no-ready-opponent", name=public(new.template)))
    return candidates[0], None


def _by_party(table: Table, new: NewCharacter) -> list[RuleSet]:
    """A bare name joins the game that the party is playing, and a follower that of its leader."""
    if new.follows and (leaders := table.roster.vocabulary.matches(new.follows)):
        return [table.rules_of(table.by_id(leaders[0]))]
    first = table.roster.players[:1]
    return [table.rules_of(table.by_id(first[0]))] if first and new.hp is None else []


def not_in_use(rules: str) -> Phrase:
    return msg("rules-not-in-use", rules=public(rules))


def _scores(table: Table, home: RuleSet, new: NewCharacter) -> dict[str, int]:
    scores = new.scores.given() if new.scores else {}
    declared = [rules.stats for rules in table.rules_in_use(first=home.id) if rules.stats]
    with Faults() as faults:
        for stat, score in scores.items():
            with faults.of(""):
                stats = next((each for each in declared if stat in each.names.ids), None)
                if stats is None:
                    raise Refusal(msg("stat-not-in-use", stat=public(stat)))
                adjusted(score, f"={score}", stat, stats.lowest, stats.highest)
    return scores


def _follow(table: Table, follower: Character, leader_name: str) -> None:
    """Only a player leads followers, so an NPC's horse or dog just takes its side."""
    found = table.roster.vocabulary.matches(leader_name)
    owner = table.by_id(found[0]) if len(found) == 1 else None
    if owner is None or owner is follower or owner.is_pc or follower.is_pc:
        follow(table, follower, leader_name)
        return
    follower.side = owner.side
    table.enrol(follower)
    table.advise(msg("follows-an-npc", name=owner))


def _create(table: Table, home: RuleSet, new: NewCharacter, name: str) -> Character:
    carried = [(entry, everyday_sum(table, entry) or 0) for entry in new.gear or []]
    character = Character(
        id=table.next_character_id(),
        name=name,
        kind="pc" if new.kind == "pc" else "npc",
        rules=home.id,
        side=new.side or ("party" if new.kind == "pc" else "foes"),
        level=new.level,
        hp=new.hp or new.max_hp or 0,
        max_hp=new.max_hp or new.hp or 0,
        armor=new.armor,
        damage=new.damage,
        scores=_scores(table, home, new),
        tags=new.tags or [],
        gear=[new_item(as_counted(table, entry)) for entry, coins in carried if not coins],
    )
    table.enrol(character)
    if new.follows:
        _follow(table, character, new.follows)
        character.side = new.side or character.side
    for item in character.gear:
        home.gear.complete(table, character, item)
    for rules in [
        home,
        *(other for other in table.rules_in_use() if other is not home and _claims(other, new)),
    ]:
        rules.sheets.fill(table, character, new)
    if coins := (new.coins or 0) + sum(coins for _, coins in carried):
        set_coins(table, character, min(coins, MOST_COINS))
    if character.max_hp < 1:
        raise Refusal(msg("hp-missing", name=public(name)))
    if new.hp is not None and new.hp < 1:
        character.hp = new.hp
        home.wounds.hp_changed(table, character)
    rescue.renew(table, character)
    return character


ADD_CHARACTERS = Tool(
    "add_characters",
    "Add player characters and NPCs; do this first. A name can be enough: what you leave out is derived "
    "or taken from the ready opponents, and the result says what was chosen.",
    AddCharacters,
    _add_characters,
    mode="bookkeeping",
)
