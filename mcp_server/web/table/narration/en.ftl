narration-only-players = Only those who play a character can speak to the narrator.
narration-no-words = Write something first.
narration-too-long = Write at most { $limit } characters at a time.
narration-too-many = Let the narrator answer before you write more.
narration-no-words-of-a-stand-in = A stand-in presses buttons, and says nothing in a player's name.
