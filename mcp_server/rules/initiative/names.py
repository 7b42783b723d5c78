"""What callers may call things, in English and German."""

from mcp_server.kernel import Vocabulary

COLOURS = Vocabulary(
    "colour",
    {
        "blue": ("blau", "blaue"),
        "black": ("schwarz", "schwarze"),
        "yellow": ("gelb", "gelbe"),
        "white": ("weiß", "weiße"),
        "orange": (),
        "red": ("rot", "rote"),
        "advantage": ("plain", "advantages", "Vorteil", "Vorteile"),
    },
)
SKILL_NAMES = {
    "athletics": ("Athletik", "Kraftakt", "feat of strength"),
    "agility": ("Gewandtheit", "Wendigkeit"),
    "stealth": ("Heimlichkeit",),
    "wits": ("Scharfsinn", "perception", "Wahrnehmung"),
    "toughness": ("Zähigkeit", "toughness check", "Zähigkeitsprobe", "endure"),
}
VALUES = Vocabulary(
    "field",
    {
        "attack": ("Attacke", "Angriff", "AT"),
        "parry": ("Parade", "PA"),
        "dodge": ("Ausweichen",),
        "block": ("Blocken",),
        "speed": ("Geschwindigkeit", "GS"),
        "initiative": ("INI", "value"),
        **SKILL_NAMES,
    },
)
DEFENCE_NAMES = {
    "parry": ("Parade", "parieren"),
    "dodge": ("Ausweichen",),
    "block": ("blocken", "Schild"),
    "none": ("keine", "nichts", "no", "nein"),
}
REACTIONS = Vocabulary("reaction", DEFENCE_NAMES | {"best": ("beste",), "ask": ("fragen",)})
MANOEUVRE_NAMES = {
    "sprint": ("Sprinten", "Spurt", "run", "rennen"),
    "jump": ("Springen", "Sprung", "leap", "vault"),
    "climb": ("Klettern",),
    "change_level": ("Ebene wechseln", "Ebenenwechsel"),
    "duck_under": ("Durchtauchen", "ducken", "duck"),
    "balance": ("Balancieren",),
    "throw_obstacle": ("Hindernis werfen",),
    "weave": ("Durchschlängeln", "schlängeln"),
    "blend_in": ("In der Menge untertauchen", "untertauchen"),
    "hide": ("Verstecken",),
    "shortcut": ("Abkürzung",),
    "feint_direction": ("Richtungsfinte", "Haken schlagen"),
    "shake_off": ("Abschütteln",),
    "disguise": ("Verkleiden",),
    "read_trail": ("Spur lesen", "search", "suchen"),
    "cut_off": ("Weg abschneiden", "abschneiden"),
    "call_reinforcements": ("Verstärkung rufen",),
    "wear_down": ("Zermürben",),
}
MANOEUVRES = Vocabulary("manoeuvre", MANOEUVRE_NAMES)
ACTION_NAMES = {
    "attack": ("Attacke", "Angriff", "angreifen"),
    "melee": ("strike", "melee attack", "Nahkampf", "zuschlagen"),
    "shoot": ("schießen", "Schuss", "fire", "ranged attack", "Fernkampf"),
    "throw": ("werfen", "Wurf"),
    "cast": ("spell", "zaubern", "Zauber"),
    "move": ("Bewegung", "bewegen", "approach", "simple move", "einfache Bewegung"),
    "max_move": ("maximal move", "maximum move", "maximale Bewegung"),
    "wait": ("warten", "abwarten", "hold", "delay", "ready"),
    "other": ("improvise", "improvised", "improvisieren", "andere"),
}
SHORTHANDS = {
    "charge": ("Sturmangriff", "anstürmen"),
    "flee": ("retreat", "withdraw", "run away", "fliehen", "Rückzug"),
    "feint": ("Finte",),
}
ACTIONS = Vocabulary("action", ACTION_NAMES | MANOEUVRE_NAMES | SKILL_NAMES | SHORTHANDS)
SITUATIONS = Vocabulary(
    "situation",
    {
        "unnoticed": ("unaware", "unseen", "unbemerkt"),
        "no_room": ("cramped", "kein Platz", "beengt"),
        "local": ("local knowledge", "Ortskenntnis", "ortskundig"),
        "shout": ("Ruf", "rufen"),
        "allies": ("allies in earshot", "Verbündete"),
        "loose": ("something loose", "Loses"),
        "striking": ("auffällig",),
    },
)
ROLES = Vocabulary(
    "role",
    {
        "quarry": (
            "runner",
            "racer",
            "Läufer",
            "fleeing",
            "prey",
            "fugitive",
            "Flüchtender",
            "Flüchtende",
            "Gejagter",
            "Beute",
        ),
        "pursuer": ("chaser", "hunter", "Verfolger", "Verfolgerin"),
    },
)
SETTINGS = Vocabulary(
    "setting",
    {
        "town": ("street", "streets", "docks", "city", "urban", "village", "Stadt", "Dorf"),
        "wild": ("wilderness", "forest", "Wildnis", "Wald"),
    },
)
FEATURES = Vocabulary(
    "feature",
    {
        "ditch": ("gap", "stream", "canal", "Graben", "Bach"),
        "hurdle": (
            "cart",
            "stall",
            "Karren",
            "fence",
            "hedge",
            "table",
            "obstacle",
            "Hürde",
            "Zaun",
            "Hecke",
            "Hindernis",
        ),
        "wall": ("Mauer", "Wand"),
        "slope": ("Hang", "Böschung"),
        "barrier": ("low barrier", "Schranke"),
        "narrow": ("narrow way", "ledge", "log", "Steg", "Sims"),
        "crowd": ("market", "Menge", "Menschenmenge"),
        "cover": ("corner", "Deckung"),
        "side_route": ("alley", "Seitenweg", "Gasse"),
        "way_up": ("roof", "ladder", "Aufstieg"),
        "loose": ("barrels", "crates", "Loses", "Gerümpel"),
        "rough": ("rough ground", "mud", "schweres Gelände"),
    },
)
