dw-one-living-target = Das gilt einer einzigen lebenden Figur.
    .advice = Gib sie als `target` an.
dw-disease-leaves = Die Krankheit verlässt { $name }.
dw-form-better = Welches Attribut erhält in dieser Gestalt +1?
dw-form-worse = Welches Attribut erhält in dieser Gestalt -1?
dw-form-boon = Hat diese Gestalt +1 Rüstung oder +1W4 Schaden?
dw-own-shape = { $name } nimmt wieder die eigene Gestalt an.

## What a reaction costs

dw-cost-armor-phrase = 1 Punkt Rüstung
dw-cost-companion-phrase = die Wildheit des Gefährten
dw-cost-debility-phrase = eine Schwäche
dw-cost-form-phrase = die Tiergestalt
dw-cost-hold-phrase = 1 Halten
dw-cost-once-phrase = einmal je Kampf
dw-cost-pain-phrase = 1W4 TP
dw-cost-spell-phrase = ein andauernder Zauber

## Eine Queste

dw-invulnerable-to-what = Was kann { $name } nichts mehr anhaben?
dw-name-the-harm =
    .advice = Damit sie wirkt, füge einen Zustand wie „Unverwundbarkeit: Feuer“ hinzu und beende ihn mit der Queste.

## Barbar und Flammenrufer

dw-heedless = Der W6 ist höher: Die blinde Jagd von { $name } bringt Ärger.
    .advice = Füge eine Verwicklung oder eine Gefahr hinzu.
dw-counts-one-better = { $move }: Der Wurf zählt eine Stufe besser.
dw-counts-as-miss = { $move }: Der Wurf zählt als Fehlschlag.
dw-cost-hunger-phrase = -1, bis ein Gelüst gestillt ist
dw-end-when-sated =
    .advice = Sobald ein Gelüst gestillt ist, update_character: end sated.
dw-brand-burns = In der Hand von { $name } brennt eine Waffe aus Flammen.
dw-fire-answers = { $name } droht { $loss } TP zu verlieren, und das innere Feuer gibt { $count }. Wofür?
    .hidden = Das innere Feuer von { $name } antwortet auf die Wunde. Wie?
dw-a-bond-phrase = { $bond }
dw-burn-a-bond = Gibt { $name } eine Bindung für immer auf, statt dem Tod zu begegnen?
dw-needs-own-full = { $move } braucht eine eben selbst gewürfelte 10+.
dw-burnt-bright = { $name } muss erst { $move } einsetzen.
dw-cannot-be-better = Dieser Wurf ist schon eine 10+.
dw-loses-a-piece = { $name } verliert ein Gefühl, eine Erinnerung oder ein anderes Stück von sich.

dw-studied =
    .advice = { $name } hat erforscht: { $animals }.
