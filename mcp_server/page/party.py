"""The party's sheets as gauges and chips, by what their rule sets declare and by the shape of each value."""

from collections.abc import Iterator
from typing import Any

from mcp_server.kernel import Character
from mcp_server.page.person import Person, capital, dotted
from mcp_server.referee.text import time_left
from mcp_server.rules.common.sheets import has_hit_points, sheet, without_empties
from mcp_server.words import Fields, msg, public

_IN_THE_HEADING = ("level", "xp", "armor")


def party(person: Person) -> list[Fields]:
    roster = person.table.roster
    return [_member(person, person.table.by_id(key)) for key in roster.played_with(roster.players)]


def _member(person: Person, character: Character) -> Fields:
    table = person.table
    seen = person.reader.fields(sheet(table, character))
    hit_points = {"name": person.name("field", "hp"), "value": character.hp, "most": character.max_hp}
    own = {each.name.id: each for each in table.rules_of(character).sheets.gauges(table, character)}
    gauges = [hit_points] if has_hit_points(table, character) else []
    gauges += [
        {"name": capital(person.words(name)), "value": value, "most": most, "better": better or "neither"}
        for name, value, most, better in own.values()
    ]
    seen = {key: value for key, value in seen.items() if key not in own}
    facts = [capital(person.value("class", seen["class"]))] if "class" in seen else []
    facts += [capital(person.labelled(key, seen[key])) for key in _IN_THE_HEADING if seen.get(key)]
    if "follows" in seen:
        facts.append(person.words(msg("page-follows-phrase", name=public(seen["follows"]))))
    chips = [*_chips(person, "coins", seen["coins"])] if character.coins and "coins" in seen else []
    for rules in table.rules_in_use():
        tracks = {track.id: track for track in rules.tracks}
        for key in map(person.reader.field, rules.sheets.vitals(table, character)):
            track = tracks.get(key)
            if key in _IN_THE_HEADING or key not in seen or (track and not track.is_drawn):
                continue
            if track and (most := (seen | seen.get(rules.id, {})).get(track.maximum)):
                gauges.append({"name": capital(person.name("field", key)), "value": seen[key], "most": most})
            elif track or not isinstance(seen[key], int):
                chips += _chips(person, key, seen[key])
            else:
                facts.append(capital(person.labelled(key, seen[key])))
    return without_empties(
        {
            "name": character.name,
            "status": character.status != "ok" and person.name("status", character.status),
            "facts": facts,
            "gauges": [gauge for gauge in gauges if gauge["most"]],
            "conditions": [_condition(person, each) for each in seen.get("conditions", ())],
            "chips": [*chips, *(person.value("modifiers", each) for each in seen.get("modifiers", ()))],
            "rescue_dice": seen.get("rescue_dice"),
        }
    )


def _chips(person: Person, field: str, value: Any) -> Iterator[str]:
    name = capital(person.name("field", field))
    if isinstance(value, list) and all(isinstance(each, dict) and "count" in each for each in value):
        for held in value:
            rest = (person.value(key, each) for key, each in held.items() if key != "count")
            yield dotted([f"{name} {held['count']}", *rest])
    else:
        yield f"{name}: {person.value(field, value)}"


def _condition(person: Person, condition: Fields) -> Fields:
    left = None
    if "rounds" in condition:
        left = msg("time-left-phrase", count=public(condition["rounds"]), unit=public("round"))
    elif seconds := condition.get("seconds"):
        left = time_left(seconds)
    name = dotted([person.value("conditions", condition["name"]), person.words(left)])
    return without_empties({"name": name, "note": condition.get("note")})
