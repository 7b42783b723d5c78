"""What `look_up` says of steadings."""

from collections.abc import Iterator

from mcp_server.kit import Joined, Localised, Phrase, Secret, Table, Topic, glossary, msg, term
from mcp_server.rules.dungeon_world.world.steadings.steading import (
    SCALES,
    data,
    levels,
    map_of,
    where_the_party_is,
)
from mcp_server.rules.dungeon_world.world.steadings.wares import on_offer


def topics(table: Table) -> Iterator[Topic]:
    world = map_of(table)
    names = Joined([Secret(each.name) if each.secret else each.name for each in world.steadings])
    scales = [
        Joined([term("dw_scale", scale), Joined([term(f"dw_{scale}", each) for each in levels(scale)])], ": ")
        for scale in SCALES
    ]
    tags = [term("dw_steading_tag", key) for key in glossary("dw_steading_tag")]
    about = msg("dw-about-steadings", scales=Joined(scales, "; "), tags=tags)
    own = Secret(msg("dw-steadings-known", names=names)) if world.steadings else None
    yield Topic(term("dw_topic", "steadings"), Joined([about, own], " "))
    yield Topic(term("dw_topic", "steading_changes"), msg("dw-about-steading-changes"))
    yield Topic(term("dw_topic", "steading_options"), _options())
    party_is_in = where_the_party_is(table)
    meant = world.called(getattr(table.command, "query", ""))
    for steading in world.steadings:
        here = msg("dw-party-is-here") if steading is party_is_in else None
        text = Joined([steading.described(whole=True), on_offer(steading), here], " ")
        # Its notes are found by a word of its name, and its tags must come with them.
        aliases = steading.name.split() if steading is meant else ()
        yield Topic(steading.name, text, aliases, secret=steading.secret)


def _options() -> Phrase:
    sizes = []
    for size, options in data()["options"].items():
        names = [Localised(tuple(each["name"])) for each in options]
        half = len(names) // 2
        sizes.append(
            msg("dw-steading-options", size=term("dw_steading", size), good=names[:half], bad=names[half:])
        )
    return Joined([msg("dw-about-steading-options"), *sizes], " ")
