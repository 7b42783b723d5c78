"""Turns the files of Foundry VTT's PbtA system and its modules into packs. Described in docs/foundry.md."""
