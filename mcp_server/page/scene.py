"""The scene by its shape: an order, perhaps with counters, and runners on a line with features."""

from itertools import islice

from mcp_server.page.person import Person, capital, dotted
from mcp_server.rules.common.scene_setting import describe_scene
from mcp_server.rules.common.sheets import without_empties
from mcp_server.words import Fields, msg, public

MOST_OTHERS = 8
OTHERS_LOOKED_AT = 24

_DOWN = ("dying", "stable", "out", "dead")
_DRAWN_OF_A_FIGURE = ("name", "side", "counter", "initiative", "at")


def scene(person: Person) -> Fields:
    table = person.table
    seen = person.reader.fields(describe_scene(table))
    if table.scene.rules is None:
        return without_empties(
            {"kind": seen["kind"], "title": person.words(msg("page-others-phrase")), "order": _others(person)}
        )
    scenes, track = table.scene_rules.scenes, seen.get("track", {})
    standing = scenes.standing(table) if "time" in seen else None
    number = seen.get("round") or (standing and int(standing.rounds) + 1)
    setting = "setting" in track and capital(person.value("setting", track["setting"]))
    is_over = track and standing and standing.winner
    return without_empties(
        {
            "kind": seen["kind"],
            "title": capital(person.name("scene", seen["kind"])),
            "subtitle": dotted(
                [number and person.words(msg("page-round-phrase", round=public(number))), setting]
            ),
            "ending": is_over and person.words(scenes.up_next(table)),
            "up": not is_over and seen.get("up"),
            "clock": standing
            and {
                "name": person.name("page_clock", table.scene.rules),
                "unit": person.name("page_time_unit", table.scene.rules),
                "time": seen["time"],
                "share_of_round": standing.rounds % 1,
            },
            "order": [_figure(person, each) for each in seen.get("order", ())],
            "runners": [_figure(person, each) for each in seen.get("runners", ())],
            "track": track and _track(person, track),
        }
    )


def _others(person: Person) -> list[Fields]:
    """Without a scene, the latest NPCs who are on their feet. Some games fight without one."""
    roster = person.table.roster
    latest = islice((key for key in reversed(roster.names) if key not in roster.open), OTHERS_LOOKED_AT)
    standing = (each for each in map(person.table.by_id, latest) if each.is_standing)
    return [{"name": each.name} for each in islice(standing, MOST_OTHERS)][::-1]


def _figure(person: Person, figure: Fields) -> Fields:
    status = figure.get("status")
    notes = [
        _note(person, *field) for field in figure.items() if field[0] not in (*_DRAWN_OF_A_FIGURE, "status")
    ]
    return {key: figure[key] for key in _DRAWN_OF_A_FIGURE if key in figure} | without_empties(
        {"status": status and person.value("status", status), "is_down": status in _DOWN, "notes": notes}
    )


def _note(person: Person, field: str, value: object) -> str:
    if field == "position":
        return person.words(msg("page-metres-phrase", metres=public(value)))
    if field == "level":
        return person.words(msg("page-aloft-phrase"))
    return person.value(field, value) if isinstance(value, str) else person.labelled(field, value)


def _track(person: Person, track: Fields) -> Fields:
    features = [
        {"at": each["at"], "kind": each["kind"], "name": person.name("kind", each["kind"])}
        for each in track.get("features", ())
    ]
    if length := track.get("length"):
        features.append({"at": length, "kind": "finish", "name": person.words(msg("page-finish-phrase"))})
    return {"length": length, "features": features}
