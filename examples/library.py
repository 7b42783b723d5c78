"""The referee as a Python library: no server and no MCP. Run it with `python examples/library.py`."""

from mcp_server.referee import Referee, Refusal, open_store

# A folder in place of ":memory:" keeps the game. With no argument, the saves are those of the server.
referee = Referee(open_store(":memory:"))

# A chosen seed makes the dice repeatable. Leave it out in a real game.
referee.call("open_campaign", {"campaign": "crypt", "rules": ["dungeon_world"], "seed": "example"})
ada = {"name": "Ada", "kind": "pc", "class": "fighter"}
ghoul = {"name": "Ghoul", "kind": "npc", "hp": 20, "armor": 1, "damage": "d8"}
referee.call("add_characters", {"characters": [ada, ghoul]})

attack = {"actor": "Ada", "move": "hack_and_slash", "target": "Ghoul"}
print(referee.call("trigger_move", attack | {"odds_only": True}).text)

response = referee.call("trigger_move", attack)
print(response.text)

# A rule that needs a decision pauses and lists the options.
while question := response.data.get("pending"):
    response = referee.call("choose", {"choices": [question["options"][0]["id"]]})
    print(response.text)

try:
    referee.call("trigger_move", attack | {"target": "Dragon"})
except Refusal as refusal:
    print(f"Refused, and nothing has changed: {refusal}")

for sheet in referee.call("get_state", {"name": "Ada, Ghoul"}).data["characters"]:
    print(f"{sheet['name']} has {sheet['hp']} of {sheet['max_hp']} hit points.")
