"""Turns the files of Foundry VTT's PbtA system and its modules into packs. See docs/games/pbta.md."""
