# The lesson for a class. It is read from the back of a room: keep each text short.
format: 1

class:
  enter: "Met een klas"
  teams:
    title: "Een les over toeval: hoeveel teams?"
    text: "Elk team krijgt een embleem, een bord en acht jetons."
    count:
      one: "{count} team"
      other: "{count} teams"
  history:
    court:
      title: "Het spel van een koningin"
      text: >-
        Cavagnole is een loterij met prenten. Het spel kwam uit Genua en bereikte Parijs rond 1735.

        De koningin van Frankrijk speelde het elke dag.
    archive:
      title: "Gevonden in Antwerpen"
      text: >-
        De Moretussen waren rijke drukkers. Tussen hun papieren liggen de regels van dit spel.

        Speelden ze het zelf? Dat weten we niet. Vandaag is het aan jullie!
    rules:
      title: "Twaalf prenten, zes trekkingen"
      text: >-
        Jullie zetten in op acht prenten.

        Wordt er één getrokken? Wie er minder ruitjes op heeft, betaalt wie er meer heeft.

        Wie op het einde de meeste jetons heeft, wint.
  boards:
    title: "{name}, kies vier favorieten!"
    text: "Tik ze aan op jullie bord. Ze krijgen de beste plaatsen."
    laid: "{name} heeft acht keer ingezet"
    owner: "Bord: {name}"
  guess:
    title: "Hoeveel van de {players} zijn blut na {balls} balletjes?"
    text: "Iedereen begint met {jetons} jetons. Wie er geen meer heeft, is blut."
    turn: "{name} raadt:"
    made: "{name} raadt {guess}."
    first: "Eerst moet elk team raden."
  answer:
    title:
      one: "Na {balls} balletjes is er {count} blut"
      other: "Na {balls} balletjes zijn er {count} blut"
    right: "Juist geraden: {names}."
    near: "Het dichtst erbij: {names}."
  neutral_hand: "{name} trekt, als onschuldige hand"
  play:
    neighbours: "Alleen buren betalen elkaar."
    table: "Wie minder ruitjes heeft, betaalt het verschil."
    again: "Dezelfde borden, dezelfde balletjes."
    fewer_marks: "Minder ruitjes."
    hope: "{name} hoopt op {picture}."
  outcome:
    title: "Jetons op het einde"
    compared: "Hetzelfde toeval, andere regels"
    out: "blut na trekking {number}"
  thousand:
    title: "Jullie ronde tussen {rounds} andere"
    legend: "Hoeveel waren er blut na {balls} balletjes? Elk zakje is {count} rondes."
    out:
      one: "{count} blut"
      other: "{count} blut"
    yours: "zoals jullie"
    like:
      one: "{count} begon als die van jullie"
      other: "{count} begonnen als die van jullie"
    bar: "{out} blut: {rounds}."
  chance:
    title: "Het toeval kent geen lievelingen"
    text: >-
      Elk balletje in het zakje maakt evenveel kans. Wie won, had gewoon geluk.

      Eén ronde kan niemand voorspellen. Duizend rondes tonen een patroon.

      En winst komt nooit ‘aan de beurt’: elke ronde begint met een vol zakje.
  next:
    court: "Begin de les"
    boards: "Leg de borden"
    team: "Volgend team"
    guess: "Nu raden"
    play: "Speel de ronde"
    answer: "Wie raadde juist?"
    play_on: "Verder spelen"
    winner: "Wie heeft gewonnen?"
    replay: "Probeer andere regels"
    outcome: "Het scoreblad"
    thousand: "Duizend rondes"
    chance: "Wat is toeval?"
  again: "Nog eens"
  done: "Klaar"
  not_now: "Nu is er geen balletje nodig."
