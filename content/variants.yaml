# The versions of the game, in the order in which they are offered.
# Every board, explanation and figure on screen follows from this file.
#
#   points         What each place is worth: four rows of three, as the board lies. From 1 to 20.
#   players        The table sizes on offer, from 2 to 12.
#   settles        table: with every other player. neighbours: only with the player on each side.
#   stakes         standing: a stake counts all round. lifted: players pay with the coins on their board.
#   look           tableaus: the engraved pictures. cards: playing cards, for at most four players.
#   compared_with  The variant under which a visitor can see the same round again. Optional.
#
# To add a variant, copy a block and give it a new name. Then write variant.<name>.name and
# variant.<name>.summary in the languages.
format: 1

variants:
  # The rules from the family archive. The museum's article shows no diagram, so this grid is our
  # reading of it: correct it here if the manuscript says otherwise, and under `cards` too.
  original:
    points:
      - [1, 4, 1]
      - [2, 4, 2]
      - [2, 4, 2]
      - [1, 4, 1]
    players: [6, 9, 12]
    settles: table
    stakes: standing
    look: tableaus
    compared_with: archivist

  # The archivist's two improvements: lower points, and settling with neighbours only.
  archivist:
    points:
      - [1, 2, 1]
      - [2, 3, 2]
      - [2, 3, 2]
      - [1, 2, 1]
    players: [4, 6, 9, 12]
    settles: neighbours
    stakes: standing
    look: tableaus
    compared_with: original

  # The archivist's own test of the old rules, with a pack of cards and coins.
  cards:
    points:
      - [1, 4, 1]
      - [2, 4, 2]
      - [2, 4, 2]
      - [1, 4, 1]
    players: [4]
    settles: table
    stakes: lifted
    look: cards
    compared_with: archivist
