moves-dice-too-large =
    .advice = Würfel in einem Spielzug ergeben im Mittel höchstens { $limit }.
moves-picks-beyond-options =
    .advice = Der Spielzug wählt aus mehr oder anderen `options`, als er hat.
