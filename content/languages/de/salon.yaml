# The salon: the table, what is said of each draw, the archivist's offer and the ending.
# Keep each {placeholder}. In `why` and `news`, "one" and "other" go by the number of {names}.
format: 1

emblem:
  1: "Stern"
  2: "Sonne"
  3: "Mond"
  4: "Schlüssel"
  5: "Herz"
  6: "Krone"

salon:
  board:
    you: "Dein Brett"
    they: "{name}"
  skip: "Weiter"
  lucky: "Wähle dein Glücksbild, oder zieh gleich!"
  lucky_card: "Wähle deine Glückskarte, oder zieh gleich!"
  picked: "{picture} liegt auf einem ×{points}-Feld. Zieh jetzt!"
  legend: "Plus und Minus auf deinem Brett zeigen, was dir jede Ziehung brächte."
  invite: "Freund dazu"
  evening: "Ein Abend: Runde {number} von {total}"
  card: "Karte {number}"
  cheer: "Bravo!"
  comfort: "Keine Schande!"

tag:
  pays:
    you: "zahlt dir {count}"
    they: "zahlt {count} an {name}"
  gets:
    you: "erhält {count} von dir"
    they: "erhält {count} von {name}"

outlook:
  gain: "Wenn diese Zahl kommt: plus {count}."
  loss: "Wenn diese Zahl kommt: minus {count}."
  even: "Wenn diese Zahl kommt, ändert sich nichts."
  out: "Wenn diese Zahl kommt: raus."
  hope: "Hoffe auf die {number}: Sie brächte {count}."

beat:
  last: "Die letzte Ziehung…"
  picture: "{picture}!"
  claims: "Wer hat darauf gesetzt?"
  others: "Die anderen rechnen ab."
  to_you: "{name} zahlt dir {count}."
  from_you: "{name} bekommt {count} von dir."
  between: "{payer} zahlt, {payee} bekommt {count}."

news:
  gains:
    you: "Du gewinnst {count}."
    they: "{name} gewinnt {count}."
  loses:
    you: "Du verlierst {count}."
    they: "{name} verliert {count}."
  even:
    you: "Du bleibst gleich."
    they: "{name} bleibt gleich."
  ruined:
    you: "Du verlierst alles!"
    they: "{name} ist raus!"
  most:
    one: "{names} gewinnt am meisten: {gain}."
    other: "{names} gewinnen am meisten: je {gain}."
  out:
    one: "{names} ist raus."
    other: "{names} sind raus."
  several: "mehrere andere"

why:
  unstaked:
    you:
      one: "{names} hat darauf gesetzt und du nicht, also zahlst du."
      other: "{names} haben darauf gesetzt und du nicht, also zahlst du."
    they:
      one: "{names} hat darauf gesetzt, {name} nicht und zahlt."
      other: "{names} haben darauf gesetzt, {name} nicht und zahlt."
  beats:
    you:
      one: "Dein Einsatz zählt ×{points}. {names} hat weniger darauf und zahlt an dich."
      other: "Dein Einsatz zählt ×{points}. {names} haben weniger darauf und zahlen an dich."
    they:
      one: "{name} hat ×{points} darauf. {names} hat weniger und zahlt."
      other: "{name} hat ×{points} darauf. {names} haben weniger und zahlen."
  beaten:
    you:
      one: "Dein Einsatz zählt nur ×{points}. {names} hat mehr darauf, du zahlst den Unterschied."
      other: "Dein Einsatz zählt nur ×{points}. {names} haben mehr darauf, du zahlst den Unterschied."
    they:
      one: "{name} hat nur ×{points} darauf. {names} hat mehr und bekommt den Unterschied."
      other: "{name} hat nur ×{points} darauf. {names} haben mehr und bekommen den Unterschied."
  between:
    you:
      one: "Dein ×{points} bringt {collected}, aber {names} hat mehr darauf, also zahlst du {paid}."
      other: "Dein ×{points} bringt {collected}, aber {names} haben mehr darauf, also zahlst du {paid}."
    they:
      one: "{name} bekommt {collected} mit ×{points}, aber {names} hat mehr darauf und erhält {paid}."
      other: "{name} bekommt {collected} mit ×{points}, aber {names} haben mehr darauf und erhalten {paid}."
  level:
    you: "Alle, mit denen du abrechnest, haben gleich viel darauf, also zahlt niemand."
    they: "Alle, mit denen {name} abrechnet, haben gleich viel darauf, also zahlt niemand."
  nobody:
    you: "Weder du noch jemand, mit dem du abrechnest, hat darauf gesetzt."
    they: "{name} hat nicht darauf gesetzt, und auch kein Gegenspieler."
  unpaid:
    you: "Dein Einsatz zählt ×{points}, aber wer dir etwas schuldet, hat nichts mehr."
    they: "{name} hat ×{points} darauf, aber wer zahlen müsste, hat nichts mehr."
  short: "Wer zu wenig hat, gibt, was noch da ist."
  neighbours: "Nur Nachbarn rechnen ab."
  lifted:
    one: "Mit der Münze auf Karte {numbers} wurde bezahlt."
    other: "Mit den Münzen auf den Karten {numbers} wurde bezahlt."

replay:
  offer: "Er schlug mildere Regeln vor. Mit denselben Brettern und Ziehungen wärst du dann noch im Spiel."
  accept: "Seine Regeln testen"
  back:
    you: "Gleiche Ziehungen, andere Regeln: Du hast noch {count}!"
    they: "Gleiche Ziehungen, andere Regeln: {name} hat noch {count}!"
  counts: "Das war eine Wiederholung. Für einen Abend zählt die Runde mit den ersten Regeln."

ending:
  decided: "Ziehung {number} hat entschieden: {picture}."
  evening: "Einen Abend spielen"
  next: "Runde {number} von {total}"
  fresh: "Neues Spiel"

example:
  stake: "Auf acht deiner zwölf Bilder liegt ein Einsatz."
  places: "Ein Einsatz zählt einmal, auf einem Feld mit × öfter."
  standing: "Anders als echte Münzen bleibt er die ganze Runde liegen."
  draw: "Zeig eine Ziehung"
