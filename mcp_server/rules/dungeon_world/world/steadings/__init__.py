"""Villages, towns, keeps and cities. Described in docs/games/dungeon-world.md."""
