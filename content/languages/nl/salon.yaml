# The salon: the table, what is said of each draw, the archivist's offer and the ending.
# Keep each {placeholder}. In `why` and `news`, "one" and "other" go by the number of {names}.
format: 1

emblem:
  1: "Ster"
  2: "Zon"
  3: "Maan"
  4: "Sleutel"
  5: "Hart"
  6: "Kroon"

salon:
  board:
    you: "Jouw bord"
    they: "{name}"
  skip: "Overslaan"
  lucky: "Kies je geluksprent, of trek meteen!"
  lucky_card: "Kies je gelukskaart, of trek meteen!"
  picked: "{picture} ligt op een plek met ×{points}. Trek nu!"
  legend: "De + en − op je bord tonen wat elke trekking je zou brengen."
  invite: "Vriend erbij"
  evening: "Een avond: ronde {number} van {total}"
  card: "Kaart {number}"
  cheer: "Bravo!"
  comfort: "Geen schande!"

tag:
  pays:
    you: "betaalt jou {count}"
    they: "betaalt {name} {count}"
  gets:
    you: "krijgt {count} van jou"
    they: "krijgt {count} van {name}"

outlook:
  gain: "Als die komt: plus {count}."
  loss: "Als die komt: min {count}."
  even: "Als die komt, verandert er niets."
  out: "Als die komt: eruit."
  hope: "Hoop op nummer {number}: dat levert {count} op."

beat:
  last: "De laatste trekking…"
  picture: "{picture}!"
  claims: "Wie heeft erop ingezet?"
  others: "De anderen rekenen af."
  to_you: "{name} betaalt jou {count}."
  from_you: "Jij betaalt {name} {count}."
  between: "{payer} betaalt {payee} {count}."

news:
  gains:
    you: "Je wint er {count}."
    they: "{name} wint er {count}."
  loses:
    you: "Je verliest er {count}."
    they: "{name} verliest er {count}."
  even:
    you: "Je speelt quitte."
    they: "{name} speelt quitte."
  ruined:
    you: "Je bent alles kwijt!"
    they: "{name} ligt eruit!"
  most:
    one: "{names} wint het meest: {gain}."
    other: "{names} winnen het meest: elk {gain}."
  out:
    one: "{names} ligt eruit."
    other: "{names} liggen eruit."
  several: "verschillende anderen"

why:
  unstaked:
    you:
      one: "{names} zette erop in en jij niet, dus jij betaalt."
      other: "{names} zetten erop in en jij niet, dus jij betaalt."
    they:
      one: "{names} zette erop in en {name} niet, dus die betaalt."
      other: "{names} zetten erop in en {name} niet, dus die betaalt."
  beats:
    you:
      one: "Jouw inzet telt ×{points}. {names} heeft er minder op en betaalt jou."
      other: "Jouw inzet telt ×{points}. {names} hebben er minder op en betalen jou."
    they:
      one: "{name} heeft er ×{points} op. {names} heeft minder en betaalt."
      other: "{name} heeft er ×{points} op. {names} hebben minder en betalen."
  beaten:
    you:
      one: "Jouw inzet telt maar ×{points}. {names} heeft er meer op, dus jij betaalt het verschil."
      other: "Jouw inzet telt maar ×{points}. {names} hebben er meer op, dus jij betaalt het verschil."
    they:
      one: "{name} heeft er maar ×{points} op. {names} heeft meer en krijgt het verschil."
      other: "{name} heeft er maar ×{points} op. {names} hebben meer en krijgen het verschil."
  between:
    you:
      one: "Jouw ×{points} levert {collected} op, maar {names} heeft er meer op, dus jij betaalt {paid}."
      other: "Jouw ×{points} levert {collected} op, maar {names} hebben er meer op, dus jij betaalt {paid}."
    they:
      one: "{name} int {collected} met ×{points}, maar {names} heeft er meer op en krijgt {paid}."
      other: "{name} int {collected} met ×{points}, maar {names} hebben er meer op en krijgen {paid}."
  level:
    you: "Iedereen met wie je afrekent heeft er evenveel op, dus niemand betaalt."
    they: "Iedereen met wie {name} afrekent heeft er evenveel op, dus niemand betaalt."
  nobody:
    you: "Jij zette er niet op in, en niemand met wie je afrekent."
    they: "{name} zette er niet op in, en geen enkele tegenspeler."
  unpaid:
    you: "Jouw inzet telt ×{points}, maar wie jou moet betalen heeft niets meer."
    they: "{name} heeft er ×{points} op, maar wie moet betalen heeft niets meer."
  short: "Wie te weinig heeft, geeft wat er nog is."
  neighbours: "Alleen buren rekenen af."
  lifted:
    one: "Met de munt op kaart {numbers} is betaald."
    other: "Met de munten op de kaarten {numbers} is betaald."

replay:
  offer: "Hij stelde mildere regels voor. Met dezelfde borden en dezelfde trekkingen deed je dan nog mee."
  accept: "Probeer zijn regels"
  back:
    you: "Zelfde trekkingen, andere regels: je hebt er nog {count}!"
    they: "Zelfde trekkingen, andere regels: {name} heeft er nog {count}!"
  counts: "Dit was een herkansing. Voor een avond telt de ronde met de eerste regels."

ending:
  decided: "Trekking {number} gaf de doorslag: {picture}."
  evening: "Maak er een avond van"
  next: "Ronde {number} van {total}"
  fresh: "Nieuw spel"

example:
  stake: "Op acht van je twaalf prenten ligt een inzet."
  places: "Een inzet telt één keer, of vaker op een plek met ×."
  standing: "Anders dan echte munten blijft hij de hele ronde liggen."
  draw: "Toon een trekking"
