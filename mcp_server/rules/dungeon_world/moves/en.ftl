## Finding the move

dw-define-a-move =
    .advice = Any other risk is defy_danger with a `stat`. Define a move of your own with `custom`.
dw-no-move-of-its-own = "{ $said }" has no move of its own, so it is { $move }.
dw-lacks-move = { $name } lacks the move { $move }. Class moves: { $moves }.
    .hidden = { $name } lacks the move { $move }.
dw-monster-move = No roll: “{ $move }” simply happens.
    .hidden = { $name } makes a move.
dw-a-move-phrase = a monster move

## Why it does not trigger

dw-staggered = { $name } is staggered and must Defy Danger before anything else.
dw-parley-with-player = Parley moves only NPCs.
    .advice = Let the players talk, or use interfere.
dw-no-danger = With { $item } there is no danger to defy: it simply works.

## The roll

dw-give-stat = The approach sets the stat.
    .advice = Give `stat`: str (force), dex (speed), con (endurance), int (wits), wis (will) or cha (charm).
dw-scores-assumed = Scores missing from { $name }'s sheet count as +0.
dw-overloaded = Overloaded: drop one of these and roll at -1, or fail.
dw-coins-phrase = { $count } coins
dw-fail-phrase = fail
dw-overloaded-fails = { $name } is overloaded and fails without a roll.
dw-no-preparation = { $name } has no preparation.
    .advice = It comes from bolster.
dw-may-prepare =
    .advice = { $name } may spend preparation for +1: choose, move=bolster.
dw-plus-one-phrase = +1 on the roll
dw-one-preparation-phrase = 1 preparation
dw-no-open-roll = { $name } has no such roll open.
    .advice = Give this in the next move's `choices`.

## Picks and effects

dw-doubled = Doubled, as the first named: { $option }.
dw-one-shot-one-target = A shot has one target.
    .advice = Give one `target`.
dw-too-little-ammo = Each further target costs 1 ammo, and { $name } has too little.
dw-name-ally-after-foe =
    .advice = For { $move }, name an ally after the foe in `target`.
dw-own-target = { $name } cannot be their own target here.
dw-enemy-answers = { $name } answers with a move: { $moves }.
    .hidden = { $name } answers with a move, not with damage.
dw-may-make-enemy-move =
    .advice = For a monster move instead of its damage: choose enemy_move.
dw-no-counterattack =
    .advice = No enemy's counterattack is open. Give enemy_move in trigger_move's `choices`.
dw-picks-up-thrown = { $name } picks up the thrown weapons.

## A miss

dw-foes-moves =
    .advice = { $name }: { $moves }.
dw-complications =
    .advice = From the tags: { $ideas }.

## Hold


## Aid


## What an offer asks for

dw-spell-phrase = Spell
dw-twisted-already = { $move } has changed this roll already.
dw-is-no-ally = { $name } is no ally.
    .advice = In this answer, `target` is who gets the advantage.
