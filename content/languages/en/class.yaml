# The lesson for a class. It is read from the back of a room: keep each text short.
format: 1

class:
  enter: "With a class"
  teams:
    title: "A lesson on chance: how many teams?"
    text: "Each team gets an emblem, a board and eight jetons."
    count:
      one: "{count} team"
      other: "{count} teams"
  history:
    court:
      title: "A game fit for a queen"
      text: >-
        Cavagnole is a lottery with pictures. It came from Genoa, and reached Paris around 1735.

        The queen of France played it every day.
    archive:
      title: "Found in Antwerp"
      text: >-
        The Moretus family were rich printers. Among their papers lie the rules of this game.

        Did they play it themselves? We do not know. But today you will!
    rules:
      title: "Twelve pictures, six draws"
      text: >-
        You stake on eight of your pictures.

        Is one of them drawn? Whoever has fewer marks on it pays you. You pay whoever has more.

        Whoever ends with most jetons wins.
  boards:
    title: "{name}, choose four favourites!"
    text: "Touch them on your board. They get your best places."
    laid: "{name} has laid eight stakes"
    owner: "{name}’s board"
  guess:
    title: "How many of the {players} will be out after {balls} balls?"
    text: "Everyone starts with {jetons} jetons. With none left, you are out."
    turn: "{name} guesses:"
    made: "{name} guesses {guess}."
    first: "First, every team makes its guess."
  answer:
    title:
      one: "After {balls} balls, {count} is out"
      other: "After {balls} balls, {count} are out"
    right: "Guessed right: {names}."
    near: "Closest: {names}."
  neutral_hand: "{name} draws, as the neutral hand"
  play:
    neighbours: "Only neighbours pay each other."
    table: "Whoever has fewer marks pays the difference."
    again: "The same boards, the same balls."
    fewer_marks: "Fewer marks."
    hope: "{name} hopes for {picture}."
  outcome:
    title: "Jetons at the end"
    compared: "The same luck, other rules"
    out: "out after draw {number}"
  thousand:
    title: "Your round among {rounds}"
    legend: "How many were out after {balls} balls? Each bag is {count} rounds."
    out:
      one: "{count} out"
      other: "{count} out"
    yours: "like yours"
    like:
      one: "{count} began like yours"
      other: "{count} began like yours"
    bar: "{out} out: {rounds}."
  chance:
    title: "Chance has no favourites"
    text: >-
      Every ball in the bag has the same chance. The winners were lucky, not clever.

      Nobody can foretell one round. A thousand rounds show a pattern.

      And no win is ever due: each round starts with a full bag.
  next:
    court: "Begin the lesson"
    boards: "Lay the boards"
    team: "Next team"
    guess: "On to the guesses"
    play: "Play the round"
    answer: "Who guessed right?"
    play_on: "Play on"
    winner: "Who has won?"
    replay: "Try other rules"
    outcome: "The score sheet"
    thousand: "A thousand rounds"
    chance: "What is chance?"
  again: "Play again"
  done: "Done"
  not_now: "No ball is needed now."
