# The words of the history. In a text, an empty line starts a new paragraph.
# "when" labels the timeline; "description" tells a blind visitor what the picture shows.
format: 1

chapter:
  genoa:
    when: "1644"
    title: "A little basket from Genoa"
    text: >-
      In Genoa, people even bet on who would govern them.

      Five officials were picked by lot from 120 names. Out of those bets grew a lottery, made
      official in 1644.

      Cavagnole comes from the same city, and its name means “little basket”. It belongs to a family
      of games of chance, with hoca and biribi. What made it different? Players had their own
      picture cards, and nobody was the permanent banker.
    description: >-
      An imagined view of Genoa’s harbour, with a tall lighthouse and a sailing ship. On the quay, a
      man shows a woman a wicker basket full of numbered balls.

  versailles:
    when: "1730s"
    title: "The queen’s daily game"
    text: >-
      The queen of France played it every day.

      Cavagnole reached Paris in the 1730s and found a devoted player in Marie Leszczynska, wife of
      Louis XV. She even played during their son’s wedding festivities at Versailles in 1745, while
      the king sat at cards.

      The court’s game was bigger than the one here, with seventy numbers or more. After 1770 the
      fashion faded.
    description: >-
      An imagined evening at Versailles. Under chandeliers and tall arches, a queen and her
      courtiers sit at a green table laid with picture cards.

  voltaire:
    when: "1747"
    title: "Voltaire yawns, Émilie plays"
    text: >-
      Boredom itself has a seat at the cavagnole table, teased the writer Voltaire.

      In his poem of 1747, it arrives with measured steps and sits down among royalty.

      His companion Émilie du Châtelet, who translated Newton, loved the game. When she died, he
      complained that ordinary women had known this great mind “only by her diamonds and cavagnole”.
    description: >-
      An imagined library. A lady plays eagerly beside her books and a model of the heavens, while a
      gentleman stretches and yawns. These are not portraits.

  olives:
    when: "c. 1780"
    title: "Olives against cheats"
    text: >-
      How do you stop clever fingers from feeling for a lucky number?

      You hide it. In French sets, each number was rolled up inside a hollow wooden bead, called an
      olive. An ivory dome on the bag let out just one olive at a time. Then the number was pushed
      out with a little stick.

      One set made in Paris still has its green silk bag and 68 olives.
    description: >-
      A green silk bag with an ivory dome, by candlelight. Wooden beads lie in front of it, and a
      stick pushes a rolled number out of one.

  moretus:
    when: "Antwerp"
    title: "Found in the family archive"
    text: >-
      Among the papers of a great printing family lay the rules of a game.

      The Moretuses of Antwerp grew rich printing church books for Spain. Ennobled in 1692, they
      lived in style: their children had private lessons in dancing and music.

      The cavagnole in their archive is not the French court’s. Everyone has the same twelve
      tableaus and eight jetons, and just six balls are drawn.
    description: >-
      A brick courtyard inspired by the Moretus house, with leaded windows, an arcade and a vine.
      Between clipped hedges, a gentleman offers a lady a book.

  test:
    when: "21st c."
    title: "An archivist and a washcloth"
    text: >-
      Do the old rules really work? There was one way to find out.

      Archivist Kristof Selleslach tried them with everyday things. Playing cards stood in for
      tableaus and coins for jetons. The numbers were twelve strips of paper, drawn from a
      washcloth.

      The game proved merciless. Players were often bankrupt after two draws, and sometimes after
      just one. Would you last all six?
    description: >-
      A wooden table seen from above. Twelve playing cards lie in three columns, eight with a coin,
      beside a striped washcloth and numbered paper strips.

  improvements:
    when: "Next"
    title: "A kinder game"
    text: >-
      Out on the first ball? That is no fun.

      So the archivist proposed gentler rules. Places that paid four times now pay three times, or
      only twice. And you settle up with your two neighbours, instead of the whole table. Players
      last longer, though some still go bankrupt.

      He also suggested keeping score from round to round, to fill a whole evening. Try his version:
      which do you prefer?
    description: >-
      A round green table seen from above, with six players and their boards. Arrows show jetons
      passing between one player and the two neighbours.

  unknown:
    when: "?"
    title: "What we still don’t know"
    text: >-
      Who wrote these rules down, and when? We cannot tell you.

      We made this game from the museum’s article, without seeing the original document. We found no
      proof that any particular Moretus played.

      Nor does the article show which places pay double or quadruple. The pattern on your board is
      our best guess, pieced together from its clues. The answer may be waiting in the archive.
    description: >-
      Shelves of bundled papers in an archive. An imaginary open book shows an empty board of twelve
      squares, with a question mark under a magnifying glass.

credits:
  title: "About this game"
  text: >-
    What we know of the rules comes from an article by Museum Plantin-Moretus. This does not imply
    the museum’s endorsement.

    Some rules are our reading: the points of each place, the order of payment, ties, and how long
    stakes count. We also infer that your eight jetons are all you own.

    The translations are machine-made and have not yet been read by a native speaker.
