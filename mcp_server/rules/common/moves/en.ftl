moves-dice-too-large =
    .advice = Dice in a move average at most { $limit }.
moves-picks-beyond-options =
    .advice = The move picks from more or other `options` than it has.
