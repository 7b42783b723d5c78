"""A small game of our own, in the shapes that Foundry's PbtA system and its modules have."""

import json

CONFIG = """
rollFormula = "2d6"
maxMod = 3
rollShifting = true

[statToggle]
  label = "Strained"
  modifier = "-1"

[rollResults]
  [rollResults.failure]
    range = "6-"
    label = "Aground"
  [rollResults.partial]
    range = "7-9"
    label = "Shipping water"
  [rollResults.success]
    range = "10-11"
    label = "Under way"
  [rollResults.critical]
    range = "12+"
    label = "Fair wind"

[character.stats]
  ner = "Nerve"
  sea_legs = "Sea Legs"

[character.attributesTop.harm]
  type = "Clock"
  max = 4
[character.attributesTop.fareMoney]
  type = "Number"
  default = 2

[character.attributesLeft]
  look = "LongText"
  [character.attributesLeft.moods]
    type = "ListMany"
    condition = true
    options = ["Soaked (-1 Sea Legs)", "Spooked (-2 to cross)", "Weary (-1)", "Homesick"]

[character.moveTypes]
  basic = "Basic Moves"

[npc.attributesTop.harm]
  type = "Resource"
"""

SCRIPT = """
export const setUp = () => {
  // game.pbta.sheetConfig = an older one
  game.pbta.sheetConfig = {
    rollFormula: '2d10', /* a comment, with a } in it */
    minMod: lowest(1, [2, 3]),
    "rollResults": {
      failure: { start: null, end: 9, label: "Aground" },
      partial: { start: 10, end: 14, label: `Shipping water` },
      success: { start: 15, end: null, label: "Under way" },
    },
    actorTypes: {
      character: {
        stats: { ner: { label: game.i18n.localize("FERRY.Stats.ner"), value: 0 }, ...more },
        attrTop: { harm: { label: 'The boat\\'s leaks', type: "Clock", max: 5, steps: [false, false] } },
        moveTypes: { river: { label: "River", moves: [], creation: true } },
      },
    },
  };
};
"""
MANIFEST = {"id": "ferry", "title": "Night Ferry", "languages": [{"lang": "en", "path": "lang/en.json"}]}
STRINGS = {"FERRY": {"Stats.ner": "Nerve"}}


def move(name, roll="", *, key=None, results=None, **system):
    results = {band: {"label": band.title(), "value": text} for band, text in (results or {}).items()}
    system = {"description": f"<p>About {name}.</p>", "moveType": "basic", "rollMod": 0} | system
    system |= {"rollType": roll, "moveResults": results}
    return {"_id": key or name.replace(" ", ""), "name": name, "type": "move", "system": system}


def playbook(name, *, granted=(), offered=(), **stats):
    def group(grant_on, keys):
        return {"grantOn": grant_on, "choices": [{"uuid": f"Compendium.ferry.all.Item.{k}"} for k in keys]}

    stats = {key: {"value": value} for key, value in stats.items()}
    system = {"stats": stats, "choiceSets": [group(0, granted), group(1, offered)]}
    return {"_id": name, "name": name, "type": "playbook", "system": system}


CROSS = move(
    "Cross the Current",
    "ner",
    results={
        "success": "<p>You land <b>dry</b> &amp; early.</p>",
        "partial": "<p>You drift; take 1 harm.</p>",
        "failure": "<p>The river decides.</p>",
    },
)


def write(folder, files):
    """Text is written as it is, and anything else as JSON."""
    for path, content in files.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        text = content if isinstance(content, str) else json.dumps(content, indent=1)
        (folder / path).write_text(text, encoding="utf-8")
    return folder
