## Finding the move

dw-define-a-move =
    .advice = Jedes andere Wagnis ist defy_danger mit `stat`. Einen eigenen Spielzug legst du mit `custom` an.
dw-no-move-of-its-own = „{ $said }“ hat keinen eigenen Spielzug, also gilt { $move }.
dw-lacks-move = { $name } hat den Spielzug { $move } nicht. Klassenzüge: { $moves }.
    .hidden = { $name } hat den Spielzug { $move } nicht.
dw-monster-move = Kein Wurf: „{ $move }“ geschieht einfach.
    .hidden = { $name } macht einen Zug.
dw-a-move-phrase = ein Monsterzug

## Why it does not trigger

dw-staggered = { $name } taumelt und muss vor allem anderen der Gefahr trotzen.
dw-parley-with-player = Schachern wirkt nur auf NSCs.
    .advice = Lass die Spieler reden oder nimm interfere.
dw-no-danger = Mit { $item } gibt es keine Gefahr, der zu trotzen wäre: Es gelingt einfach.

## The roll

dw-give-stat = Das Vorgehen bestimmt das Attribut.
    .advice = Gib `stat` an: str (Kraft), dex (Tempo), con (Ausdauer), int (Verstand), wis (Wille) oder cha (Charme).
dw-scores-assumed = Attribute, die auf dem Bogen von { $name } fehlen, zählen +0.
dw-overloaded = Überladen: eines davon fallen lassen und mit -1 würfeln, oder scheitern.
dw-coins-phrase = { $count } Münzen
dw-fail-phrase = scheitern
dw-overloaded-fails = { $name } ist überladen und scheitert ohne Wurf.
dw-no-preparation = { $name } hat keine Vorbereitung.
    .advice = Sie kommt von bolster.
dw-may-prepare =
    .advice = { $name } kann Vorbereitung für +1 ausgeben: choose, move=bolster.
dw-plus-one-phrase = +1 auf den Wurf
dw-one-preparation-phrase = 1 Vorbereitung
dw-no-open-roll = { $name } hat keinen solchen Wurf offen.
    .advice = Gib das in den `choices` des nächsten Spielzugs an.

## Picks and effects

dw-doubled = Verdoppelt, weil zuerst genannt: { $option }.
dw-one-shot-one-target = Ein Schuss hat nur ein Ziel.
    .advice = Nenne eines in `target`.
dw-too-little-ammo = Jedes weitere Ziel kostet 1 Munition, und { $name } hat zu wenig.
dw-name-ally-after-foe =
    .advice = Nenne für { $move } in `target` nach dem Gegner einen Verbündeten.
dw-own-target = { $name } kann hier nicht das eigene Ziel sein.
dw-enemy-answers = { $name } antwortet mit einem Zug: { $moves }.
    .hidden = { $name } antwortet mit einem Zug statt mit Schaden.
dw-may-make-enemy-move =
    .advice = Für einen Monsterzug statt des Schadens: choose enemy_move.
dw-no-counterattack =
    .advice = Kein Gegenangriff ist offen. Gib enemy_move in den `choices` von trigger_move an.
dw-picks-up-thrown = { $name } sammelt die geworfenen Waffen wieder ein.

## A miss

dw-foes-moves =
    .advice = { $name }: { $moves }.
dw-complications =
    .advice = Aus den Schlagwörtern: { $ideas }.

## Hold


## Aid


## What an offer asks for

dw-spell-phrase = Zauber
dw-twisted-already = { $move } hat diesen Wurf schon verändert.
dw-is-no-ally = { $name } ist nicht verbündet.
    .advice = In dieser Antwort nennt `target`, wer den Vorteil bekommt.
