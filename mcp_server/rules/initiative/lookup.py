"""What `look_up` explains."""

from collections.abc import Iterator

from mcp_server.kit import Joined, Localised, Phrase, Table, Term, Topic, glossary, msg, public, term
from mcp_server.rules.common.fights import options
from mcp_server.rules.common.gear.tags import tag_name
from mcp_server.rules.initiative import names
from mcp_server.rules.initiative.catalogue import GEAR_SHELF, OPPONENT_SHELF
from mcp_server.rules.initiative.chase import manoeuvre_checks
from mcp_server.rules.initiative.chase.manoeuvre_checks import MANOEUVRES
from mcp_server.rules.initiative.combat.aiming import KINDS_BY_ACTION
from mcp_server.rules.initiative.rulings import rulings

MANOEUVRE_TEXTS: dict[str, Phrase] = {
    "sprint": msg("ini-about-sprint"),
    "jump": msg("ini-about-jump"),
    "climb": msg("ini-about-climb"),
    "change_level": msg("ini-about-change-level"),
    "duck_under": msg("ini-about-duck-under"),
    "balance": msg("ini-about-balance"),
    "weave": msg("ini-about-weave"),
    "throw_obstacle": msg("ini-about-throw-obstacle"),
    "blend_in": msg("ini-about-blend-in"),
    "hide": msg("ini-about-hide"),
    "shortcut": msg("ini-about-shortcut"),
    "feint_direction": msg("ini-about-feint-direction"),
    "shake_off": msg("ini-about-shake-off"),
    "disguise": msg("ini-about-disguise"),
    "read_trail": msg("ini-about-read-trail"),
    "cut_off": msg("ini-about-cut-off"),
    "call_reinforcements": msg("ini-about-call-reinforcements"),
    "wear_down": msg("ini-about-wear-down"),
}
ATTEMPT_TEXTS: dict[str, Phrase] = {
    "disarm": msg("ini-about-disarm"),
    "trip": msg("ini-about-trip"),
    "shove": msg("ini-about-shove"),
    "grapple": msg("ini-about-grapple"),
    "escape": msg("ini-about-escape"),
    "shield": msg("ini-about-shield"),
    "take_cover": msg("ini-about-take-cover"),
    "surrender": msg("ini-about-surrender"),
    "drink": msg("ini-about-drink"),
    "rest": msg("ini-about-rest"),
    "reload": msg("ini-about-reload"),
    "stand_up": msg("ini-about-stand-up"),
    "pick_up": msg("ini-about-pick-up"),
}
HANDLING_TEXTS: dict[str, Phrase] = {
    "aim": msg("ini-about-aim"),
    "drop_prone": msg("ini-about-drop-prone"),
    "carry": msg("ini-about-carry"),
    "put_down": msg("ini-about-put-down"),
    "tie_up": msg("ini-about-tie-up"),
    "mount": msg("ini-about-mount"),
    "dismount": msg("ini-about-dismount"),
}


def all_topics(table: Table) -> list[Topic]:
    return [
        *_rules(),
        *_actions(table),
        *_attempts(table),
        *_manoeuvres(table),
        *_left_to_the_gm(table),
        *_gear(table),
        *_opponents(table),
    ]


def _topic(kind: str, key: str, text: Phrase, *more_names: str) -> Topic:
    return Topic(term(kind, key), text, [*glossary(kind)[key], *more_names])


def _rules() -> Iterator[Topic]:
    defences = [name for key in names.DEFENCES for name in glossary("ini_reaction")[key]]
    yield _topic("ini_topic", "initiative", msg("ini-about-initiative"))
    yield _topic("ini_topic", "check", msg("ini-about-checks"), *names.SKILLS)
    yield _topic("ini_topic", "combat_dice", msg("ini-about-combat-dice"))
    yield _topic("ini_topic", "feint", msg("ini-about-feints"))
    yield _topic("ini_topic", "defences", msg("ini-about-defences"), *defences)
    yield _topic("ini_topic", "npc_turns", msg("ini-about-npc-turns"))
    yield _topic("ini_topic", "conditions", msg("ini-about-conditions"))
    yield _topic("ini_topic", "distance", msg("ini-about-distance"))
    yield _topic(
        "ini_topic", "chase", Joined([msg("ini-about-chases"), msg("ini-about-shoving-runners")], " ")
    )


def _left_to_the_gm(table: Table) -> Iterator[Topic]:
    """What players ask about, and the rules say little of."""
    numbers = rulings(table)
    yield _topic("ini_topic", "aiming", msg("ini-about-aiming"))
    yield _topic("ini_topic", "skills", msg("ini-about-skills"))
    yield _topic("ini_topic", "armor", msg("ini-about-armor", heavy=public(numbers.heavy_armor)))
    yield _topic("ini_topic", "riding", msg("ini-about-riding"))
    yield _topic("ini_topic", "charging", msg("ini-about-charging"))
    yield _topic("ini_topic", "handling", msg("ini-about-handling"))
    yield _topic("ini_topic", "levels", msg("ini-about-levels"))
    yield _topic("ini_topic", "healing", msg("ini-about-healing", hours=public(numbers.hours_to_heal)))


def _handling(table: Table) -> dict[str, Phrase]:
    return HANDLING_TEXTS if options.is_on(table, "common_sense") else {}


def _actions(table: Table) -> Iterator[Topic]:
    actions = names.to_call([*glossary("ini_action"), *ATTEMPT_TEXTS, *_handling(table)])
    manoeuvres = names.to_call(MANOEUVRES)
    yield _topic("ini_topic", "actions", msg("ini-about-actions", actions=actions, manoeuvres=manoeuvres))
    yield _topic("ini_action", "attack", msg("ini-about-attack"), *KINDS_BY_ACTION)
    yield _topic("ini_action", "move", msg("ini-about-move"))
    yield _topic("ini_action", "max_move", msg("ini-about-max-move"))
    yield _topic("ini_action", "wait", msg("ini-about-wait"), *glossary("attempt")["ready"])
    yield _topic("ini_action", "other", msg("ini-about-other"))


def _attempts(table: Table) -> Iterator[Topic]:
    yield _topic("ini_topic", "attempts", msg("ini-about-attempts", attempts=names.to_call(ATTEMPT_TEXTS)))
    handling = _handling(table)
    for key, text in (ATTEMPT_TEXTS | handling).items():
        kind = "ini_handling" if key in handling else "attempt"
        delay = msg("ini-delay-phrase", ip=public(rulings(table).delay_of(key)))
        yield _topic(kind, key, Joined([msg("ini-in-brackets-phrase", facts=Joined([delay])), text], " "))


def _manoeuvres(table: Table) -> Iterator[Topic]:
    for key, rule in MANOEUVRES.items():
        check = Joined([names.value(value) for value in (rule.value, rule.against) if value], " / ")
        delay = msg("ini-delay-phrase", ip=public(manoeuvre_checks.delay(table, key)))
        facts = msg(
            "ini-in-brackets-phrase", facts=Joined([rule.role and names.role(rule.role), check, delay])
        )
        yield _topic("manoeuvre", key, Joined([facts, MANOEUVRE_TEXTS[key]], " "))


def _gear(table: Table) -> Iterator[Topic]:
    gear = GEAR_SHELF.of(table)
    yield _topic("ini_topic", "weapons", _ours(*map(gear.term, gear)))
    for entry in gear.values():
        facts = [
            _figure(term("field", "damage"), Localised(entry.damage)) if entry.damage else None,
            msg("ini-delay-of-phrase", ip=public(entry.delay)) if entry.delay else None,
            msg("ini-range-of-phrase", metres=public(entry.range)) if entry.range else None,
        ]
        yield Topic(_called(entry.name), _ours(*facts, *map(tag_name, entry.tags)), entry.name)


def _opponents(table: Table) -> Iterator[Topic]:
    gear, opponents = GEAR_SHELF.of(table), OPPONENT_SHELF.of(table)
    yield _topic("ini_topic", "opponents", _ours(*map(opponents.term, opponents)))
    for entry in opponents.values():
        figures = {term("field", "hp"): entry.hp, term("field", "armor"): entry.armor}
        figures |= {names.value(key): value for key, value in entry.values.items()}
        facts = [_figure(name, str(figure)) for name, figure in figures.items()]
        text = _ours(*facts, *map(gear.term, entry.gear), *map(tag_name, entry.tags))
        yield Topic(_called(entry.name), text, entry.name, secret=True)


def _called(name: tuple[str, ...]) -> Term:
    return Term(name[0], names=name[:2])


def _figure(name: Term, figure: Phrase) -> Phrase:
    return Joined([name, figure], " ")


def _ours(*facts: Phrase | None) -> Phrase:
    return msg("ini-our-figures", facts=Joined(facts))
