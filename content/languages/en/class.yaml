# The screens for a class, reached from the archivist's desk. They are read from afar: keep them short.
format: 1

class:
  enter: "With a class"
  teams:
    title: "How many teams?"
    text: "Give each team an emblem. The kiosk plays any seats that are left."
    count:
      one: "{count} team"
      other: "{count} teams"
  guess:
    title: "How many of the {players} will be out after {balls} balls?"
    text: "Everyone starts with {jetons} jetons. With none left, you are out."
    turn: "{name} guesses:"
    made: "{name} guesses {guess}."
  answer:
    title:
      one: "After {balls} balls, {count} is out"
      other: "After {balls} balls, {count} are out"
    right: "Guessed right: {names}."
    near: "Closest: {names}."
  bag: "The bag"
  play:
    ball: "Ball {number}"
    drawn: "Number {ball} was drawn."
    neighbours: "Only neighbours pay each other."
    table: "Whoever scores less pays the difference."
    again: "The same boards, the same balls."
    out:
      one: "{count} out after ball {number}"
      other: "{count} out after ball {number}"
    scores: "scores {points}"
  outcome:
    title: "Jetons at the end"
  thousand:
    title: "Your round among {rounds}"
    axis: "Players out after {balls} balls"
    like:
      one: "{count} began like yours"
      other: "{count} began like yours"
    bar: "{out} out: {rounds}."
  next:
    guess: "On to the guesses"
    play: "Play the round"
    answer: "Who guessed right?"
    play_on: "Play on"
    replay: "Other rules"
    outcome: "See the result"
    thousand: "A thousand rounds"
  ball: "Ball {number} of {total}"
  again: "Play again"
  done: "Done"
  not_now: "No ball is needed now."
