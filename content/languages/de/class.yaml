# The lesson for a class. It is read from the back of a room: keep each text short.
format: 1

class:
  enter: "Mit einer Klasse"
  teams:
    title: "Eine Stunde zum Zufall: Wie viele Teams?"
    text: "Jedes Team bekommt ein Zeichen, ein Brett und acht Jetons."
    count:
      one: "{count} Team"
      other: "{count} Teams"
  history:
    court:
      title: "Das Spiel einer Königin"
      text: >-
        Cavagnole ist eine Lotterie mit Bildern. Sie stammt aus Genua und kam um 1735 nach Paris.

        Die Königin von Frankreich spielte sie jeden Tag.
    archive:
      title: "In Antwerpen gefunden"
      text: >-
        Die Familie Moretus wurde mit dem Buchdruck reich. In ihren Papieren liegen die Regeln dieses Spiels.

        Ob sie es selbst spielte? Das wissen wir nicht. Heute seid ihr dran!
    rules:
      title: "Zwölf Bilder, sechs Ziehungen"
      text: >-
        Ihr setzt auf acht eurer Bilder.

        Wird eines gezogen? Wer darauf weniger Rauten hat, zahlt an den mit mehr.

        Wer am Ende die meisten Jetons hat, gewinnt.
  boards:
    title: "{name}, wählt vier Favoriten!"
    text: "Tippt sie auf eurem Brett an. Sie bekommen die besten Felder."
    laid: "{name} hat achtmal gesetzt"
    owner: "Brett: {name}"
  guess:
    title: "Wie viele der {players} sind nach {balls} Kugeln pleite?"
    text: "Alle beginnen mit {jetons} Jetons. Wer keine mehr hat, ist pleite."
    turn: "{name} schätzt:"
    made: "{name} schätzt {guess}."
    first: "Zuerst schätzt jedes Team."
  answer:
    title:
      one: "Nach {balls} Kugeln ist {count} pleite"
      other: "Nach {balls} Kugeln sind {count} pleite"
    right: "Richtig geschätzt: {names}."
    near: "Am nächsten dran: {names}."
  neutral_hand: "{name} zieht als neutrale Hand"
  play:
    neighbours: "Nur Nachbarn rechnen miteinander ab."
    table: "Wer weniger Rauten hat, zahlt die Differenz."
    again: "Dieselben Bretter, dieselben Kugeln."
    fewer_marks: "Weniger Rauten."
    hope: "Am besten für {name}: {picture}."
  outcome:
    title: "Jetons am Ende"
    compared: "Derselbe Zufall, andere Regeln"
    out: "pleite nach Ziehung {number}"
  thousand:
    title: "Eure Runde im Vergleich mit {rounds} anderen"
    legend: "Wie viele waren nach {balls} Kugeln pleite? Ein Beutel sind {count} Runden."
    out:
      one: "{count} pleite"
      other: "{count} pleite"
    yours: "wie bei euch"
    like:
      one: "{count} begann wie eure"
      other: "{count} begannen wie eure"
    bar: "{out} pleite: {rounds}."
  chance:
    title: "Der Zufall hat keine Lieblinge"
    text: >-
      Jede Kugel im Beutel hat dieselbe Chance. Wer gewonnen hat, hatte einfach Glück.

      Eine Runde kann niemand vorhersagen. Tausend Runden zeigen ein Muster.

      Und kein Gewinn ist je fällig: Jede Runde beginnt mit vollem Beutel.
  next:
    court: "Stunde beginnen"
    boards: "Bretter legen"
    team: "Nächstes Team"
    guess: "Jetzt schätzen"
    play: "Runde spielen"
    answer: "Wer lag richtig?"
    play_on: "Weiterspielen"
    winner: "Wer hat gewonnen?"
    replay: "Andere Regeln testen"
    outcome: "Zum Punktezettel"
    thousand: "Tausend Runden"
    chance: "Was ist Zufall?"
  again: "Noch einmal"
  done: "Fertig"
  not_now: "Jetzt wird keine Kugel gebraucht."
