## Notes

note-needs-name =
    .advice = A person or a place needs its name in `about`.
note-filed-under =
    .advice = Filed under { $name }.
too-many-threads =
    .advice = At most { $limit } threads are open at once. Resolve some with `replaces`.
thread-resolved = Resolved: { $name }.
secret-thread-resolved =
    .advice = Resolved: { $name }.
thread-goes-on =
    .advice = The thread stays open as { $id }. If it is over: note with replaces { $id } and no `kind`.
threads-still-open =
    .advice = Still open: { $threads }. If one is over, resolve it with `replaces`.
ask-for-a-summary =
    .advice = Sum the evening up: note, kind=summary.
story-topic =
    .advice = A new chat starts from the recap (get_state), so note what matters as it comes up. Kinds person and place need a name in `about`; later facts `about` it gather there. A thread stays in the recap until `replaces` resolves it; with kind=thread, `replaces` rewrites it. Note a summary when the evening ends. look_up finds a name; get_state with `query` searches every note.

## The calendar and clocks

date-phrase = Day { $day }, { $at }
date-at-night-phrase = Night from day { $day } to { $next }, { $at }
clock-phrase = Clock { $name } { $filled }/{ $size }
clock-coming-phrase = next: { $step }
clock-doom-phrase = doom: { $step }
clock-front-phrase = front: { $front }
clock-every-phrase = { $days ->
        [one] ticks daily
       *[other] ticks every { $days } days
    }
clock-full = The clock { $name } is full.
    .advice = It comes to pass now.
clock-came-due = The clock { $name } ran out on day { $day }.
    .advice = It has come to pass.
clock-was-full = The clock { $name } was full already.
clock-was-empty = The clock { $name } was empty already.
clock-removal-phrase = { $name }, removed
clock-removed = The clock { $name } is gone.
clock-could-tick =
    .advice = Or tick_clock: { $clocks }.
clock-needs-size =
    .advice = To make one, give `size` or `steps`.
clock-size-or-steps =
    .advice = `size` is { $size }, and there are { $steps } `steps`. Give one of the two.
clock-too-many-steps =
    .advice = A clock has at most { $limit } `steps`.
clock-remove-alone =
    .advice = Give `remove` with the clock's name alone.
clock-keeps-ticks =
    .advice = It existed, and keeps its ticks.
clock-forgotten =
    .advice = The full clock { $name } made room for it.
too-many-clocks =
    .advice = At most { $limit } clocks run at once. `remove` one.
no-clocks = There are no clocks.
clocks-topic =
    .advice = Make one with tick_clock: `name`, and `size` or named `steps`. Its name alone ticks it, `by` moves it further or back, and `remove` ends it. With `days` it ticks by itself as camps, journeys and advance move the calendar, and the result says what came due. A campaign begins at dawn on day 1. get_state with show=clocks lists them all.

## Tables

how-many-phrase = how many
oracle-twist = A twist: { $twist }.
oracle-reaction = The reaction: { $mood }.
oracle-npc = { $name }: { $look }; { $manner }.
oracle-npc-within =
    .advice = Wants { $wish }. Hides: { $hidden }. To keep them: note, kind=person.
oracle-encounter = An encounter: { $count }× { $name }, { $doing }.
table-gives = { CAPITAL($table) }: { $row }
table-kept =
    .advice = Kept: { $count } rows on { $die }.
table-left-as-text =
    .advice = Left as text, since no table is called so: { $parts }.
table-unknown =
    .advice = There is no table "{ $name }". Define it with `rows`, or use: { $known }.
table-is-the-oracle =
    .advice = That name is the oracle's. Give your table another, or leave `rows` out.
table-not-in-these-rules =
    .advice = These rules have no table { $table }. Define your own with `rows`.
table-without-rows =
    .advice = `rows` holds no row. Give one result a line.
table-too-long =
    .advice = A table has at most { $limit } rows.
table-row-too-long =
    .advice = Row { $row } has more than { $limit } characters. Give one result a line.
table-too-heavy =
    .advice = A table's weights add up to between 1 and { $limit }.
table-bad-weight =
    .advice = The row "{ $row }" needs a whole number as its weight, and a text.
table-row-unnumbered =
    .advice = The row "{ $row }" has no number, and the others have. Number all rows or none.
table-needs-die =
    .advice = No die gives { $low } to { $high }. Number the rows from 1, or put the dice, such as 2d6, in a first line.
table-gap =
    .advice = On { $die }, no row has: { $totals }. Mend the rows' numbers.
table-overlap =
    .advice = On { $die }, these are in two rows or cannot fall: { $totals }. Mend the rows' numbers.
table-rows-for-die =
    .advice = On { $die } there are { $needed } results, and { $given } rows. Number the rows.
table-too-deep =
    .advice = Tables lead at most { $limit } deep, and never back to themselves: { $path }.
table-too-many-rolls =
    .advice = One result could take more than { $limit } rolls. Put fewer dice and tables in the rows.
table-in-a-pack =
    .advice = Under [tables], give a short name and its rows, as one text or a list of texts.
too-many-tables =
    .advice = A campaign keeps at most { $limit } tables. Define one of them anew.
tables-topic =
    .advice = Use roll_table. yes_no throws a d100: yes up to `chance` (default 50), and doubles add a twist. reaction, npc and twist make up a mood, a stranger and a turn. encounter picks ready opponents, by the setting in `target`. `rows` defines, keeps and rolls your own table: plain lines, ranges ("1-3 rats"), weights ("rats ^3"), Markdown or CSV, with dice such as 2d6 or d66 in the first line. Dice and [other table] within a row are rolled too. A pack has tables under [tables].

## Hints and struck notes

note-needs-text =
    .advice = `text` is required.
no-such-note =
    .advice = There is no note { $id }. get_state with show=facts lists them.
no-hint-owed =
    .advice = No hint is owed, so this is noted as a fact.
hints-owed-to =
    .advice = Hints are owed to { $names }. Name one in `about`.
noted-phrase = ({ $label }) { $text }
more-notes-about =
    .advice = Older notes: get_state with show=facts and query={ $name }.
recap-left-out =
    .advice = Not all fits. For more: look_up a name, or get_state with `query`, `name` or `show`.

trade-topic =
    .advice = Use update_character: `remove_gear` ("rope", "5 coins", "everything") goes to `give_to`, and `add_gear` is what comes back. "market" or a noted person needs no sheet. To loot, give the fallen as `name` ("dead" is all of them) and only `give_to`.

followers-topic =
    .advice = Add one with add_characters and `follows`. The leader's player sees its sheet and takes its turns. Wound it with apply_damage, pay it with update_character's `give_to`, and dismiss it by setting `follows` to "nobody".
