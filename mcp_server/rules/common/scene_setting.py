"""`set_scene`: what kind of scene it is, who takes part, and under which rules."""

from collections import Counter

from mcp_server.kernel import Character, Refusal, RuleSet, Table, Tool, fold
from mcp_server.kernel.campaign import FREE
from mcp_server.kernel.commands import Participant, SetScene
from mcp_server.kernel.news import FreePlay
from mcp_server.kernel.scenes import begin_scene, end_scene, join_scene
from mcp_server.rules.common.adding import not_in_use
from mcp_server.rules.common.fights import conditions, danger, options, peril
from mcp_server.rules.common.groups import without_number
from mcp_server.words import Fields, Joined, msg, public, term

MOST_IN_A_SCENE = 100
RUNS = ("chase", "race")
"""The kinds of scene that any game may come to."""


def describe_scene(table: Table) -> Fields:
    scene = table.scene
    if scene.rules is None:
        return {"kind": term("scene", scene.kind)}
    return {"kind": term("scene", scene.kind), "rules": scene.rules} | table.scene_rules.scenes.describe(
        table
    )


def _set_scene(table: Table, command: SetScene) -> None:
    table.name_deed(term("scene", command.scene))
    if command.scene == FREE:
        if table.scene.rules is None or peril.ask_first(table, None):
            end_scene(table)
            table.announce(FreePlay())
    elif not command.rules and _is_told_freely(table, command.scene):
        table.claim("participants")
        table.advise(msg("scene-is-told-freely", scene=term("scene", command.scene)))
    else:
        players = _cast(table, command)
        rules = _rules_for(table, command, [character for character, _ in players])
        is_new = command.scene != table.scene.kind
        begin_scene(table, command.scene, rules.id, {character.id for character, _ in players})
        for character, entry in players:
            if is_new or command.participants:
                conditions.enter_scene(character, is_new=is_new)
            character.side = entry.side or character.side
            join_scene(table, character)
        if command.participants and not is_new:
            _part_with_the_unnamed(table, rules, [character for character, _ in players])
        if len(table.scene.participants) > MOST_IN_A_SCENE:
            raise Refusal(msg("too-many-participants", limit=public(MOST_IN_A_SCENE)))
        rules.scenes.start(table, command, players)
        if command.scene == "fight" and rules.has_turns:
            danger.tell_the_gm(table)
    table.report.fields["scene"] = describe_scene(table)


def _is_told_freely(table: Table, kind: str) -> bool:
    """A game without turns has no use for another's."""
    in_use = table.rules_in_use()
    return kind in RUNS and not any(rules.has_turns or kind in rules.scene_kinds for rules in in_use)


def lender_of(table: Table, kind: str) -> str | None:
    """The rules that a game with turns takes up for a kind of scene that it lacks."""
    is_own = any(kind in rules.scene_kinds for rules in table.rules_in_use())
    if is_own or kind not in RUNS or _is_told_freely(table, kind):
        return None
    return next((rules.id for rules in table.rule_sets.values() if kind in rules.scene_kinds), None)


def _part_with_the_unnamed(table: Table, rules: RuleSet, named: list[Character]) -> None:
    """A list that repeats both sides is the whole cast. Any other only brings latecomers."""
    unnamed = [each for each in table.participants() if each not in named and each.is_standing]
    has_players = any(each.is_pc for each in named) and not any(each.is_pc for each in unnamed)
    if not (
        unnamed and has_players and len({each.side for each in named}) > 1 and table.scene.kind == "fight"
    ):
        return
    if rules.has_turns or not options.is_on(table, "common_sense"):
        table.advise(msg("still-in-the-scene", names=unnamed))
    else:
        table.scene.participants = [each.id for each in table.participants() if each not in unnamed]


def _taking_part(table: Table, name: str) -> list[Character]:
    """ "Ruderer" are all those with that name and a number."""
    numbered = [
        key for key, full in table.roster.names.items() if fold(without_number(full) or "-") == fold(name)
    ]
    if len(numbered) < 2 or table.roster.vocabulary.find(name):
        return table.several(name)
    return [each for each in map(table.by_id, numbered) if each.status != "dead"]


def _cast(table: Table, command: SetScene) -> list[tuple[Character, Participant]]:
    if command.participants:
        named = {c.id: (c, entry) for entry in command.participants for c in _taking_part(table, entry.name)}
        return list(named.values())
    standing = [character for character in table.participants() or table.everyone() if character.is_standing]
    if command.scene == "fight" and not table.scene.participants and options.is_on(table, "common_sense"):
        # Who ran from an earlier fight comes back only by name.
        standing = [each for each in standing if each.is_pc or not conditions.has(each, conditions.FLED)]
    if not standing:
        raise Refusal(msg("nobody-takes-part"))
    # Through the command, so that each entry has the fields that rule sets add.
    entries = type(command).read({"scene": command.scene, "participants": ["-"]}).participants
    return [(character, entries[0].model_copy(update={"name": character.name})) for character in standing]


def _rules_for(table: Table, command: SetScene, characters: list[Character]) -> RuleSet:
    able = [rules.id for rules in table.rule_sets.values() if command.scene in rules.scene_kinds]
    if command.rules:
        chosen = table.rule_set_named(command.rules).id
        if chosen not in able:
            raise Refusal(
                msg("scene-needs-rules", scene=term("scene", command.scene), rules=Joined(able, " | "))
            )
    else:
        homes = Counter(character.rules for character in characters if character.is_pc)
        homes = homes or Counter(character.rules for character in characters)
        likely = [table.scene.rules, *(home for home, _ in homes.most_common()), *table.settings.rules, *able]
        if table.scene.kind != command.scene and _fight_their_own_way(table, list(homes)):
            likely.pop(0)
        chosen = next(rules for rules in likely if rules in able)
    if chosen not in table.settings.rules:
        raise Refusal(not_in_use(chosen))
    return table.rule_sets[chosen]


def _fight_their_own_way(table: Table, homes: list[str]) -> bool:
    """After a chase under rules that they only borrowed."""
    is_theirs = homes == table.settings.rules[:1] and table.rule_sets[homes[0]].has_turns
    return is_theirs and options.is_on(table, "common_sense")


SET_SCENE = Tool(
    "set_scene",
    "Start a fight, chase or race with its turn order, add latecomers to it, or end it. "
    "An attack outside a fight starts one by itself.",
    SetScene,
    _set_scene,
    rehearsed=lambda command: command.scene != FREE,
)
