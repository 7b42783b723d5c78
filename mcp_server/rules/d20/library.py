"""Tomes and spells, with those that a table's packs have added."""

from mcp_server.kit import Fields, Pack, Table
from mcp_server.rules.common import packs
from mcp_server.rules.d20.catalogue import OPPONENT_SHELF, OWN_GEAR, SPELLS, TOMES
from mcp_server.rules.d20.sheet import RULES

_TOMES, _SPELLS = packs.Shelf(RULES, "tomes", TOMES), packs.Shelf(RULES, "spells", SPELLS)
tomes, spells = _TOMES.of, _SPELLS.of


def load_pack(table: Table, pack: Pack, sections: Fields) -> None:
    packs.loader(OWN_GEAR, OPPONENT_SHELF, _TOMES, _SPELLS)(table, pack, sections)
    for key in sections.get("tomes", ()):
        for spell in tomes(table)[key].spells:
            if not spells(table).find(spell):
                raise pack.refusal((RULES, "tomes", key, "spells"), spells(table).names.unknown(spell))
