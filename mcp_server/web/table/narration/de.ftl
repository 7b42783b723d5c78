narration-only-players = Mit dem Erzähler spricht nur, wer eine Figur spielt.
narration-no-words = Schreib zuerst etwas.
narration-too-long = Schreib höchstens { $limit } Zeichen auf einmal.
narration-too-many = Lass den Erzähler antworten, bevor du mehr schreibst.
narration-no-words-of-a-stand-in = Eine Vertretung drückt Knöpfe und sagt nichts im Namen anderer.
