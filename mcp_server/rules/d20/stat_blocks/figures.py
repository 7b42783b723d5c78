"""Reads a d20 block's figures, each by its own label, wherever it stands."""

import re

from mcp_server.kit import HIGHEST_LEVEL, Refusal, msg, public
from mcp_server.rules.common.abilities import ABILITIES
from mcp_server.rules.common.pasted.marks import ARMOR_CLASS
from mcp_server.rules.common.pasted.marks import BEFORE_VALUE as IS
from mcp_server.rules.d20.arguments import MOST_SKILLS, Figures, read_loss
from mcp_server.rules.d20.catalogue import SKILLS, Opponent
from mcp_server.rules.d20.stat_blocks.attacks import read_attacks
from mcp_server.rules.d20.stat_blocks.block import DICE, Block

MAX_BLOCK_LENGTH = 10_000
METRES_PER_FOOT = 0.3

_HP = r"(?:hp|hit[ _]?points|tp|trefferpunkte)"
_WHOLE = r"(?![0-9dw]|[.,/][0-9])"
_HIT_DICE = rf"\b(?:hd|hit[ _]?dice|tw|trefferwürfel){IS}"
_SAVES = {"fortitude": "fort(?:itude)?|zäh(?:igkeit)?", "reflex": "ref(?:lex)?", "will": "wil(?:le?)?"}
_SCORES = {
    "str": "str(?:ength)?|(?-i:ST|Stä?)|stärke",
    "dex": "dex(?:terity)?|(?-i:GE|Ges?)|geschicklichkeit",
    "con": "con(?:stitution)?|(?-i:KO|Kon?)|konstitution",
    "int": "int(?:elligence)?|(?-i:IN)|(?<=, )(?-i:In)|intelligenz",
    "wis": "wis(?:dom)?|(?-i:WE|Wei?)|weisheit",
    "cha": "cha(?:risma)?|(?-i:CH|Ch)",
}
_SIZES = {
    "tiny": "fine|diminutive|tiny|winzig",
    "small": "small|klein",
    "large": "large|groß",
    "huge": "huge|gargantuan|colossal|riesig",
}
_TYPES = (
    "aberration|animal|beast|construct|dragon|elemental|fey|giant|humanoid|magical|monstrous|ooze|outsider"
    "|plant|undead|vermin"
)
_SKILL = r"(?<=[,;\s])([^\W\d][a-zäöüß/' \n]{1,30}?)(?:\s\(([^()0-9]{1,25})\))?\s([-+][0-9]{1,2})\b"
_MODIFIER = r"(?: ?\([-+][0-9]{1,2}\)| ?\(0\))?"
_LOSS = rf"(?:{DICE}|[0-9]{{0,2}}[dw]%|[0-9]{{1,3}})"


def read_block(text: str) -> tuple[Opponent, list[str]]:
    """The monster, and the words around each number that has no effect."""
    if len(text) > MAX_BLOCK_LENGTH:
        raise Refusal(msg("pasted-too-long", limit=public(MAX_BLOCK_LENGTH)))
    block = Block(text)
    hp, level = _hit_points(block), _level(block)
    loss = _loss(block)
    tags = _tags(block, costs_sanity=bool(loss))
    gear, attacks = read_attacks(block, is_monster="monster" in tags)
    given = {
        "ac": _armor_class(block),
        **_saves(block),
        **attacks,
        "speed": _speed(block),
        "reduction": _reduction(block),
        "loss": loss,
        "sanity": _number(block.take(rf"\bsan(?:ity)?{IS}([1-9][0-9]?){_WHOLE}")),
        "skills": _skills(block),
    }
    figures = Figures.model_validate({key: value for key, value in given.items() if value is not None})
    scores = _scores(block)
    opponent = Opponent.model_construct(
        name=("",), text=("", ""), hp=hp, level=level, tags=tags, scores=scores, gear=gear, d20=figures
    )
    return opponent, block.noted()


def _number(found: re.Match[str] | None) -> int | None:
    return int(found[1]) if found else None


def _only_one(found: list[re.Match[str]]) -> None:
    if len(found) > 1:
        raise Refusal(msg("d20-block-two-monsters", text=public(" ".join(found[1][0].split())[:60])))


def _hit_points(block: Block) -> int:
    bracketed = block.find(rf"\(([0-9]{{1,4}}) ?{_HP}\)")
    labelled = block.find(
        rf"(?<![0-9] )(?<![0-9])\b{_HP}{IS}([0-9]{{1,4}}){_WHOLE}"
        rf"|(?<=[0-9] ){_HP}:? ([0-9]{{1,4}}){_WHOLE}(?! AC)"
    )
    after_dice = [
        each
        for each in bracketed
        if re.search(r"[dw][0-9]", block.text[max(0, each.start() - 20) : each.start()])
    ]
    _only_one(after_dice)
    plain = block.find(rf"(?:^|[,;:\t(]) ?([0-9]{{1,4}}) ?{_HP}\b")
    averaged = block.find(rf"{_HIT_DICE}{DICE} ?\(([0-9]{{1,4}})\)")
    if found := min([*bracketed, *labelled, *plain, *averaged], key=re.Match.start, default=None):
        if not (hp := int(found[1] or found[2])):
            raise block.unreadable(found.start())
        block.place(*(found.span(1) if found in averaged else found.span()))
        return hp
    if written := block.find(rf"\b{_HP}\b{IS}[-0-9]"):
        raise block.unreadable(written[0].start())
    dice = block.take(
        rf"{_HIT_DICE}([1-9][0-9]?)[dw]([0-9]{{1,2}})\b ?([-+] ?[0-9]{{1,3}}\b)?(?![0-9]| ?(?:plus|[-+(]))"
    )
    if not dice:
        raise Refusal(msg("d20-block-lacks-hp"))
    return max(1, int(dice[1]) * (int(dice[2]) + 1) // 2 + int((dice[3] or "0").replace(" ", "")))


def _level(block: Block) -> int:
    dice = block.take(
        rf"(?:{_HIT_DICE}|(?<=[0-9] )\()(?=[1-9][0-9]?[dw])(?<![-+][0-9] \()(?<![-+][0-9]{{2}} \()"
        r"([0-9]+)[dw][0-9]+(?: ?[-+] ?[0-9]+\b)?"
    )
    return min(_number(dice) or 1, HIGHEST_LEVEL)


def _armor_class(block: Block) -> int:
    value = rf"([1-9][0-9]?){_WHOLE}"
    found = block.take(rf"(?<!touch )(?<!footed )\b{ARMOR_CLASS}{IS}{value}") or block.take(
        rf"\b{value} AC\b"
    )
    if not found:
        raise block.unreadable(next((each.start() for each in block.find(rf"\b{ARMOR_CLASS}\b")), 0))
    return int(found[1])


def _saves(block: Block) -> dict[str, int | None]:
    _only_one(
        block.find(rf"\b(?:{_SAVES['fortitude']}){IS}[-+][0-9]+\W{{1,4}}(?:{_SAVES['reflex']}){IS}[-+][0-9]+")
    )
    total = rf"(\+ ?[0-9]{{1,2}}|-1?[0-9]|(?<=[:=] )[0-9]{{1,2}}){_WHOLE}"
    found = {save: block.take(rf"\b(?:{names}){IS}{total}") for save, names in _SAVES.items()}
    return {save: int(each[1].replace(" ", "")) for save, each in found.items() if each}


def _speed(block: Block) -> int | None:
    found = block.take(
        rf"\b(?:speed|spd|bewegung(?:srate)?){IS}(?:(?:fly|swim|burrow|climb):? )?"
        rf"([1-9][0-9]{{0,2}}(?:[.,]5)?)(?![0-9]) ?(m\b|ft\b\.?|feet)?"
    )
    if not found:
        return None
    length = float(found[1].replace(",", "."))
    return max(1, int(length * (1 if (found[2] or "").lower() == "m" else METRES_PER_FOOT) + 0.5))


def _reduction(block: Block) -> int | None:
    """What passes it, such as silver, is left with the number, to be noted."""
    found = block.find(
        rf"\b(?:damage reduction|dr|schadensreduzierung|sr(?= [0-9]+/)){IS}"
        r"([1-9][0-9]?)\b(?P<but> ?/ ?[+\w])?"
    )
    if found and not found[0]["but"]:
        block.place(*found[0].span())
    return _number(found[0]) if found else None


def _loss(block: Block) -> str | None:
    label = rf"\b(?:san(?:ity)?(?: loss)?|stabilität(?:sverlust)?){IS}"
    found = block.take(rf"{label}({_LOSS} ?/ ?{_LOSS})")
    if not found:
        return None
    loss = found[1].replace(" ", "")
    read_loss(loss)
    return loss


def _scores(block: Block) -> dict[str, int]:
    score = rf"([0-9]{{1,2}}|[-–—]){_MODIFIER}"
    if table := block.take(r"\s+".join([*(f"(?:{names})" for names in _SCORES.values()), *[score] * 6])):
        written = dict(zip(_SCORES, table.groups(), strict=True))
        if all(_is_score(value) for value in written.values() if value.isdecimal()):
            return {key: int(value) for key, value in written.items() if value.isdecimal()}
        raise block.unreadable(table.start())
    scores = {}
    for key, names in _SCORES.items():
        # "1d6 Con" and "+2 Dex" are no scores.
        found = block.find(
            rf"(?<![-+dw][0-9] )\b(?:{names})[:= \t]{{1,4}}([0-9]{{1,2}})(?![0-9dw]){_MODIFIER}"
        )
        if found and _is_score(found[0][1]):
            block.place(*found[0].span())
            scores[key] = int(found[0][1])
    return scores


def _is_score(written: str) -> bool:
    return ABILITIES.lowest <= int(written) <= ABILITIES.highest


def _skills(block: Block) -> str | None:
    skills: dict[str, str] = {}
    for start, end in list(block.fields("skills"))[:1]:
        for found in block.find(_SKILL, start, end):
            name = " ".join(found[1].split())
            special = " ".join(re.findall(r"[^\W_]+", found[2] or ""))
            key = SKILLS.names.find(special) if special and name.lower() == "knowledge" else None
            name = key or (f"{name} {special}" if special and name.lower() in skills else name)
            is_aside = block.text.count("(", start, found.start()) > block.text.count(
                ")", start, found.start()
            )
            listed = SKILLS.names.find(name) or name.lower()
            if not is_aside and listed not in skills and len(skills) < MOST_SKILLS // 2:
                skills[listed] = found[3]
                block.place(*found.span())
    return ", ".join(f"{name} {total}" for name, total in skills.items()) or None


def _tags(block: Block, *, costs_sanity: bool) -> list[str]:
    """People and animals are no monsters, which massive damage spares."""
    size = [
        tag for tag, names in _SIZES.items() if block.find(rf"\b(?:{names})(?:-size)? (?:{_TYPES})\b", 0, 400)
    ]
    is_mundane = block.find(
        r"(?<!monstrous )\b(?:human|humanoid|animal|mensch|tier)\b(?<!handle animal)", 0, 300
    )
    return size[:1] + ["monster"] * (costs_sanity or not is_mundane)
