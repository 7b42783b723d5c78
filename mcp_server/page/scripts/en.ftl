# The scripts' own labels. A script fills the blanks, so nothing here can select by a value.

## Entries

page-question-for-phrase = Question for { $name }
page-chosen-phrase = Chosen
page-entry-phrase = Entry { $number }
page-log-phrase = Log
page-earlier-phrase = Earlier entries
page-bonus-phrase = GM's bonus
page-ruling-phrase = GM's ruling
page-undo-phrase = Undo
page-taken-back-phrase = Taken back
page-by-hand-phrase = Thrown by hand
page-seen-before-phrase = Seen before an undo
page-concealed-phrase = The dice stay hidden until the defender has answered
page-empty-tray = The dice will fall here.
page-gm-dice-phrase = The GM's dice
page-die-phrase = d{ $sides }

## Questions and offers

page-gm-phrase = GM
page-decides-phrase = { $name } decides
page-throws-phrase = { $name } throws
page-waiting = Waiting for { $name }…
page-confirm-phrase = Confirm the choice
page-enter-throw-phrase = Enter the throw
page-numbered-die-phrase = Die { $number }: { $die }
page-wrong-face = Die { $number } needs a face from 1 to { $sides }.
page-wrong-number = { $label } needs a number from { $least } to { $most }.
page-missing = { $label } is still missing.
page-your-turn-phrase = { $name } is up
page-may-do-phrase = What { $name } can do
page-private-pick-phrase = Only you see your pick until it is rolled
page-action-phrase = Action
page-cost-phrase = Cost: { $cost }
page-do-it-phrase = Do it
page-odds-phrase = Odds
page-more-phrase = More: { $name }
page-fewer-phrase = Fewer: { $name }

## The scene

page-time-phrase = Time: { $time } { $unit }
page-order-phrase = Turn order
page-track-phrase = Track
page-along-the-way-phrase = Along the way
page-due-in-phrase = in { $count } { $unit }
page-is-up-phrase = is up

## The party

page-party-phrase = The party
page-nobody-yet = Nobody has joined yet.
page-you-phrase = you
page-rescue-dice-phrase = Rescue dice

## The browser

page-playing-phrase = Playing { $names }
page-watching-phrase = Watching
page-live-phrase = Live
page-reconnecting-phrase = Reconnecting…
page-theme-phrase = Light or dark
page-no-answer = The server does not answer. Try again in a moment.
page-half-a-link = Open the whole link to your seat, with the part after the #.
page-dead-link = This link opens no seat. Ask whoever runs the game for a new one.
page-no-campaign = This seat's campaign is not there yet. The page opens as soon as it begins.
page-sending-again = No answer yet. Your choice is being sent again, and will count only once.
page-went-through = Your choice went through.
page-seat-is-gone = Your character is not in this game, so you are watching. Ask for a new link to play.

## The card

page-scene-now-phrase = The scene now
page-moved-on = The game has moved on since this roll.
page-not-taken = That did not go through. Tell the narrator instead.
page-player-pressed-phrase = The player pressed: { $pressed }
page-i-pressed = I pressed: { $pressed }. It is applied already (entry { $number }). Tell what happens.
page-no-scene = No scene is running.
page-go-on-phrase = Go on
page-no-reply = No answer came. Press again; it counts only once.
page-go-on = Done. Ask the narrator to go on.

## Confirming, the signal, the sheet and the story

page-go-back-phrase = Go back
page-yes-phrase = Yes: { $choice }
page-over-to-you-phrase = Over to you
page-just-now-phrase = Just now
page-struck-phrase = No longer true
page-sheet-phrase = Sheet: { $name }
page-story-phrase = Our story
page-summary-phrase = So far
page-threads-phrase = Open threads
page-people-phrase = People
page-places-phrase = Places
page-secret-phrase = Secret

## The narrator

page-narration-phrase = Narration
page-narration-source = Told by a model. Only the dice and the log come from the referee.
page-narrator-phrase = Narrator
page-guest-phrase = Guest
page-earlier-lines-phrase = Earlier in the story
page-story-not-begun = The narrator waits for your first words.
page-narrator-writes = The narrator is writing…
page-narrator-failed = The narrator could not answer. Nothing is lost. If it keeps failing, the terminal says why.
page-narrator-was-refused = The referee refused a call of the narrator. What it was meant to do has not happened, whatever the story says.
page-narrator-retry-phrase = Ask the narrator again
page-narrator-go-on-phrase = Go on
page-your-words-phrase = What you say or do
page-send-phrase = Send
page-standing-in-phrase = Standing in for { $names }
page-by-stand-in-phrase = Pressed by a stand-in
page-gms-secret-phrase = Only the GM knows what
page-someone-is-away = Is a player away? Whoever started the table has a stand-in's link.
