"""The d20 rolls as `Check` values. Their tags are what conditions and modifiers attach to."""

from dataclasses import replace

from mcp_server.kit import (
    Bonus,
    Boost,
    Character,
    Check,
    Joined,
    Phrase,
    Rolled,
    Table,
    Term,
    contest_odds,
    msg,
    parse,
    public,
    term,
)
from mcp_server.rules.d20.catalogue import SKILLS
from mcp_server.rules.d20.health import body, hampering
from mcp_server.rules.d20.health.body import Part
from mcp_server.rules.d20.health.conditions import BLINDED, DEAFENED, WOUND_PENALTY
from mcp_server.rules.d20.sheet import SAVE_ABILITIES, modifier, save_bonus, skill_bonus

D20, PERCENTILE = parse("1d20"), parse("1d100")
SENSES = {"spot": BLINDED, "listen": DEAFENED}
HOPELESS = 1000
"""A lead that no boost makes up: the blind spot nothing."""


def against_dc(check: Check, dc: int) -> Check:
    return replace(check, bands=[("success", dc)])


def _label(what: Term, why: Phrase | None = None) -> Phrase:
    """Not the bare term, since a roll's `for` has always held words."""
    return msg("d20-roll-for-phrase", what=what, why=public(why)) if why else Joined([what])


def name_of(kind: str, which: str) -> Term:
    """Of a skill, save or ability."""
    return SKILLS.term(which) if kind == "skill" else term("d20_save" if kind == "save" else "stat", which)


def save(table: Table, character: Character, which: str, dc: int, why: Phrase | None = None) -> Check:
    return Check(
        character,
        "save",
        D20,
        [Bonus(save_bonus(table, character, which), "")],
        [("success", dc)],
        naturals={1: "failure", 20: "success"},
        tags=[which, SAVE_ABILITIES[which]],
        label=_label(name_of("save", which), why),
    )


def ability(character: Character, which: str, hand: str | None = None, why: Phrase | None = None) -> Check:
    tags = [which, Part("hand", hand).tag] if hand else [which]
    label = _label(name_of("ability", which), why) if why else name_of("ability", which)
    return Check(character, "ability", D20, [Bonus(modifier(character, which), "")], tags=tags, label=label)


def hands_for(character: Character, which: str, hand: str | None) -> list[Part]:
    needed = SKILLS[which].hands if which in SKILLS else 0
    if needed == 2:
        return [Part("hand", side) for side in body.sides_of(character)]
    return [body.leading_hand(character, hand)] if needed or hand else []


def skill(character: Character, which: str, hand: str | None = None) -> Check:
    tags = [which, *(part.tag for part in hands_for(character, which, hand))]
    if which in SKILLS:
        tags += filter(None, [SKILLS[which].ability, "feet" if SKILLS[which].feet else None])
    bonuses, hampered = [Bonus(skill_bonus(character, which), "")], hampering.of(character)
    if BLINDED in hampered and not {"search", "str", "dex"}.isdisjoint(tags):
        bonuses.append(Bonus(WOUND_PENALTY, term("condition", BLINDED)))
    weapon_hand, other = (Part("hand", side) for side in body.sides_of(character))
    if hands_for(character, which, hand) == [other] and not body.is_usable(character, weapon_hand):
        bonuses.append(Bonus(WOUND_PENALTY, term("bonus", "off_hand")))
    lacks_the_sense = SENSES.get(which) in hampered or (which == "listen" and character.condition(DEAFENED))
    naturals = dict.fromkeys(range(1, 21), "failure") if lacks_the_sense else {}
    label = _label(SKILLS.term(which), term("condition", SENSES[which]) if lacks_the_sense else None)
    return Check(character, "skill", D20, bonuses, naturals=naturals, tags=tags, label=label)


def percentile(character: Character, name: str, at_most: int, label: Phrase = "") -> Check:
    return Check(character, name, PERCENTILE, bands=[("success", at_most)], under=True, label=label)


def conclude(table: Table, actors: list[Character], passed: list[bool]) -> None:
    """A group with mixed results has no outcome, until a boost singles out one member's."""
    boosted = [boost.actor_id for boost in table.posted(Boost)][-1:]
    verdicts = {won for actor, won in zip(actors, passed, strict=True) if actor.id in boosted} or set(passed)
    if len(verdicts) == 1:
        table.conclude("success" if verdicts.pop() else "failure")


def _lead(mine: Rolled, theirs: Rolled) -> int:
    """Positive if the challenger wins. A tie goes to the higher modifier, and then to the other side."""
    if senseless := [each for each in (mine, theirs) if each.check.name == "skill" and each.check.naturals]:
        return -HOPELESS if senseless[0] is mine else HOPELESS
    breaks_ties = mine.check.bonuses[0].value > theirs.check.bonuses[0].value
    return mine.total - theirs.total + breaks_ties


def contest(table: Table, challengers: list[Check], defence: Check) -> list[bool]:
    """Whether each challenger beats the one defending roll."""
    if table.odds_only:
        for check in challengers:
            odds = contest_odds(
                table.complete(check),
                table.complete(defence),
                lambda mine, theirs: "success" if _lead(mine, theirs) > 0 else "failure",
            )
            table.give_odds(check, odds, sheets=[each.actor for each in (check, defence) if each.actor])
        return [False] * len(challengers)
    mine = [table.check(check) for check in challengers]
    theirs = table.check(defence)
    leads = [_lead(rolled, theirs) for rolled in mine]
    # Neither roll has a number to reach until both have fallen, so their verdicts are filled in now.
    shortfalls = [*(1 - lead for lead in leads), max(leads)]
    is_secret = any(check.is_secret for check in (*challengers, defence))
    for reported, shortfall in zip(table.report.rolls[-len(shortfalls) :], shortfalls, strict=True):
        reported.secret_goal = is_secret
        reported.failed = shortfall > 0
        reported.outcome = "failure" if reported.failed else "success"
        reported.shortfall = shortfall if reported.failed else None
    return [lead > 0 for lead in leads]
