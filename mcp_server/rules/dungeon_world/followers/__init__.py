"""Hirelings and the ranger's animal companion. Described in docs/games/dungeon-world.md."""
