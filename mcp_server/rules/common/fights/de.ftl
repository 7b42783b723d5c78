fight-cannot = { $name } kann das nicht: { $why }.
fight-only-hobbles = { $name } kann mit diesem Fuß nicht rennen.
fight-is-let-go = { $name } wird nicht mehr festgehalten.
fight-flees = { $name } verliert den Mut und flieht.
fight-surrenders = { $name } ergibt sich.
fight-gets-away = { $name } entkommt.
fight-about-morale = Ein NSC würfelt, wenn er nur noch die Hälfte oder ein Viertel seiner TP hat oder die Hälfte seiner Seite oder seinen Anführer verloren hat. Zeigt der W20 mehr als { $goal }, flieht er oder ergibt sich, wenn er nicht laufen kann.
    .advice = Schlagwörter: mutig, feige, Anführer, furchtlos. Beende seine Flucht, um ihn zurückzuholen. Option: npc_tactics.
fight-about-ammunition = Eine leere Feuerwaffe muss nachgeladen werden; ein Revolver fasst { $loads } Schuss. Pfeile, Bolzen und Patronen werden gezählt, wenn der Bogen ihre Anzahl nennt.
    .advice = Gib ihnen `count`, oder der Waffe das Schlagwort „2 Schuss“. Option: count_ammo.
fight-danger =
    .advice = Dieser Kampf ist für die Gruppe { $verdict }.

ammo-left = { CAPITAL($item) }: noch { $count }.
ammo-none = { $name } hat für { $item } keine Munition mehr.
ammo-empty = { CAPITAL($item) } von { $name } ist leer und muss nachgeladen werden.
ammo-reloaded = { $name } lädt { $item } nach: { $count } geladen.
    .hidden = { $name } lädt { $item } nach.
ammo-no-spare = { $name } hat nichts, um { $item } zu laden.
ammo-needs-no-loading = { CAPITAL($item) } von { $name } muss nicht nachgeladen werden.

remedy-none = { $name } hat nichts zum Trinken oder Heilen dabei.
remedy-not-needed = { $name } ist unverletzt, also wird { $item } nicht verbraucht.
remedy-for-another =
    .advice = Um jemand anderen zu behandeln, nenne die Figur in `give_to`.
remedy-effect-unknown =
    .advice = { CAPITAL($item) } hat nach den Regeln keine Wirkung: Wende selbst eine an. Mit einem Schlagwort wie „heilt 4“ heilt ein Gegenstand.
rest-heals = { $name } heilt mit der Zeit { $points } TP.
    .hidden = { $name } erholt sich mit der Zeit.

peril-ask = Ohne Hilfe droht { $names } der Tod, und { $helper } könnte helfen.
peril-waits = Noch vergeht keine Zeit.
    .advice = Lass sie versorgen und rufe dann erneut auf.
