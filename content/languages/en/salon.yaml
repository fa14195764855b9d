# The salon: the table, what is said of each draw, the archivist's offer and the ending.
# Keep each {placeholder}. In `why` and `news`, "one" and "other" go by the number of {names}.
format: 1

emblem:
  1: "Star"
  2: "Sun"
  3: "Moon"
  4: "Key"
  5: "Heart"
  6: "Crown"

salon:
  board:
    you: "Your board"
    they: "{name}"
  skip: "Skip"
  lucky: "Pick your lucky picture, or draw at once!"
  lucky_card: "Pick your lucky card, or draw at once!"
  picked: "{picture} lies on a ×{points} place. Now draw!"
  legend: "The + and − on your board show what each draw would do to you."
  invite: "Add a friend"
  evening: "An evening: round {number} of {total}"
  card: "Card {number}"
  cheer: "Bravo!"
  comfort: "No shame in that!"

tag:
  pays:
    you: "pays you {count}"
    they: "pays {name} {count}"
  gets:
    you: "gets {count} from you"
    they: "gets {count} from {name}"

outlook:
  gain: "If it is drawn: plus {count}."
  loss: "If it is drawn: minus {count}."
  even: "If it is drawn: no change."
  out: "If it is drawn: out."
  hope: "Hope for number {number}: it would bring {count}."

beat:
  last: "The last draw…"
  picture: "{picture}!"
  claims: "Who staked on it?"
  others: "The others settle up."
  to_you: "{name} pays you {count}."
  from_you: "You pay {name} {count}."
  between: "{payer} pays {payee} {count}."

news:
  gains:
    you: "You gain {count}."
    they: "{name} gains {count}."
  loses:
    you: "You lose {count}."
    they: "{name} loses {count}."
  even:
    you: "You stay even."
    they: "{name} stays even."
  ruined:
    you: "You lose all you had!"
    they: "{name} is out!"
  most:
    one: "{names} gains most: {gain}."
    other: "{names} gain most: {gain} each."
  out:
    one: "{names} is out."
    other: "{names} are out."
  several: "several others"

why:
  unstaked:
    you:
      one: "{names} staked on it and you did not, so you pay."
      other: "{names} staked on it and you did not, so you pay."
    they:
      one: "{names} staked on it, so {name}, who did not, pays."
      other: "{names} staked on it, so {name}, who did not, pays."
  beats:
    you:
      one: "Your stake counts ×{points}. {names} has less on it, and pays you."
      other: "Your stake counts ×{points}. {names} have less on it, and pay you."
    they:
      one: "{name} has ×{points} on it. {names} has less, and pays."
      other: "{name} has ×{points} on it. {names} have less, and pay."
  beaten:
    you:
      one: "Your stake counts only ×{points}. {names} has more on it, so you pay the difference."
      other: "Your stake counts only ×{points}. {names} have more on it, so you pay the difference."
    they:
      one: "{name} has only ×{points} on it. {names} has more, and gets the difference."
      other: "{name} has only ×{points} on it. {names} have more, and get the difference."
  between:
    you:
      one: "Your ×{points} brings in {collected}, but {names} has more on it, so you pay {paid}."
      other: "Your ×{points} brings in {collected}, but {names} have more on it, so you pay {paid}."
    they:
      one: "{name} collects {collected} with ×{points}, but {names} has more on it, and gets {paid}."
      other: "{name} collects {collected} with ×{points}, but {names} have more on it, and get {paid}."
  level:
    you: "All with whom you settle have the same on it as you, so nothing is owed."
    they: "All with whom {name} settles have the same on it, so nothing is owed."
  nobody:
    you: "Neither you nor anyone with whom you settle staked on it."
    they: "{name} did not stake on it, and nor did any opponent."
  unpaid:
    you: "Your stake counts ×{points}, but those who owe you have nothing left."
    they: "{name} has ×{points} on it, but those who owe have nothing left."
  short: "Whoever runs short pays what they have."
  neighbours: "Only neighbours settle."
  lifted:
    one: "The coin on card {numbers} was used to pay."
    other: "The coins on cards {numbers} were used to pay."

replay:
  offer: "He suggested gentler rules. With the same boards and the same draws, they would keep you in the game."
  accept: "Try his rules"
  back:
    you: "Same draws, other rules: you still have {count}!"
    they: "Same draws, other rules: {name} still has {count}!"
  counts: "This was a replay. For an evening, the round under the first rules counts."

ending:
  decided: "Draw {number} decided it: {picture}."
  evening: "Make it an evening"
  next: "Round {number} of {total}"
  fresh: "New game"

example:
  stake: "Eight of your twelve pictures have a stake on them."
  places: "A stake counts once, or more on a place marked with ×."
  standing: "Unlike real coins, it stays there all round."
  draw: "Show me a draw"
