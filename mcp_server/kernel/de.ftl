## Names

name-unknown = Unbekannt ({ $what }): „{ $text }“.
name-ambiguous = „{ $text }“ ist mehrdeutig: { $names }. Nenne eins davon.
    .hidden = „{ $text }“ ist mehrdeutig. Nenne es genauer.
name-suggested =
    .advice = Meinst du { $names }?
names-known =
    .advice = Bekannt: { $names }.
no-names-phrase = keine

## The form of arguments and content

argument-bad-json =
    .advice = Das ist kein gültiges JSON: { $text }
argument-empty =
    .advice = `{ $name }` darf nicht leer sein.
argument-invalid =
    .advice = `{ $name }`: { $cause }
argument-not-a-field =
    .advice = `{ $name }` ist kein bekanntes Feld.
argument-not-a-number =
    .advice = `{ $name }` muss eine Zahl sein, nicht { $value }.
argument-out-of-bounds =
    .advice = `{ $name }` wäre { $value }; erlaubt ist { $low } bis { $high }.
argument-required =
    .advice = `{ $name }` fehlt.
argument-too-large =
    .advice = `{ $name }` darf höchstens { $limit } sein.
argument-too-long =
    .advice = `{ $name }` darf höchstens { $limit } Zeichen haben.
argument-too-many =
    .advice = `{ $name }` darf höchstens { $limit } Einträge haben.
argument-too-small =
    .advice = `{ $name }` muss mindestens { $limit } sein.
argument-twice =
    .advice = `{ $name }` steht zweimal da, unter zwei Namen. Gib es einmal an.
argument-unknown =
    .advice = Unbekannt (Argument): „{ $text }“.
argument-wrong-type =
    .advice = `{ $name }` muss { $expected ->
        [int] eine ganze Zahl
        [float] eine Zahl
        [bool] true oder false
        [string] Text
        [list] eine Liste
       *[other] ein Objekt
    } sein.
fault-field-phrase =
    .advice = `{ $name }`:
more-faults =
    .advice = Weitere Fehler: { $count }.
more-faults-uncounted =
    .advice = Es gibt weitere Fehler. Prüfe den Rest des Aufrufs auf ähnliche.
zeros-names-nothing =
    .advice = `zeros`: Kein Feld „{ $text }“ ist als 0, false oder [] angegeben. Gib es so an und nenne es wie in „armor“ oder „Bo.armor“.
content-bad-toml =
    .advice = Der Inhalt ist kein gültiges TOML: { $cause }
content-other-kind =
    .advice = Das ist { $kind }. Inhalte stehen in TOML, in Rulekeepers eigenem Format.
content-from-foundry =
    .advice = Der Befehl `rulekeeper load` wandelt Bogenkonfigurationen, Spielzüge und Spielbücher aus Foundrys PbtA-System um.
content-too-much =
    .advice = { $bound ->
        [parts] Ein Schlüssel hat höchstens { $limit } Teile.
        [dots] Die Schlüssel haben zusammen höchstens { $limit } Punkte. Lade das Paket in Teilen.
        [digits] Eine Zahl hat höchstens { $limit } Ziffern.
       *[depth] Klammern sind höchstens { $limit } Ebenen tief verschachtelt.
    }
content-fault =
    .advice = Inhalt, Zeile { $line }: { $cause }

no-characters-yet = Es gibt noch keine Figuren.
    .advice = Lege „{ $name }“ mit add_characters an.
no-damage-roll = Für { $name } ist kein einzelner Schadenswurf bekannt.
    .advice = Gib `amount` an.
scene-has-no-turns = Diese Szene hat keine Züge oder Runden.
    .advice = Gib minutes, hours oder days an.
