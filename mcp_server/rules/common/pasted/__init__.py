"""What the readers of pasted stat blocks share. Described in docs/games/dungeon-world.md."""
