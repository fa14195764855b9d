# The further pages of the history, its hotspots, zooming, and credits.
format: 1

zoom:
  open: "Look closer"
  help: "Spread two fingers or tap twice to look closer. Drag to move."
  hotspots: "Touch a number to read its story."
  next: "Next detail"
  count: "Detail {number} of {total}"
  in: "Closer"
  out: "Further away"
  left: "Look left"
  up: "Look up"
  down: "Look down"
  right: "Look right"
  preparing: "Preparing the finest detail…"

history:
  page: "Page {number} of {total}"
  transcription: "Transcription"

credits:
  some_ours: >-
    Our own pictures, such as the salon and its guests, were drawn by computer in the manner of
    eighteenth-century engravings. The others were chosen by the museum.
  list: "Credits"
  next: "{first}. {second}"
  of:
    pictures: "{credit}"
    recordings: "Recording: {credit}"
    films: "Film: {credit}"
  all_new: >-
    All pictures are new, drawn by computer in the manner of eighteenth-century engravings. None is
    a historical print or a portrait.
  typefaces: "The typefaces are EB Garamond and Atkinson Hyperlegible."

print:
  pictures:
    title: "The pictures"
    lead: "Who made them, and where they are kept."
  all_new: "The pictures are new, in the manner of the period."

page:
  casanova:
    title: "Casanova breaks the bank"
    text: >-
      Biribi was forbidden in Genoa. People played it anyway.

      In this cousin of cavagnole, everyone bet on one shared board. In the 1760s, the adventurer
      Casanova chose the harlequin, because his hostess had been painted in that costume.

      He broke the bank, or so he tells us in his memoirs.
  court:
    title: "Did Marie-Antoinette play?"
    text: >-
      Perhaps. One biographer describes the royal family playing cavagnole in public in her day.

      But we found nothing to show that it was her favourite. Her famous losses came at two card
      games, faro and lansquenet.

      The queen who really loved cavagnole was the one before her, Marie Leszczynska.
  sets:
    title: "A little world in pictures"
    text: >-
      What was on the real cards? Almost anything.

      A set in Paris has a monkey barber, a ballet master and a cat. One at Chantilly shows archery
      and dancing. The Belgian National Lottery keeps forty cards with street cries, trades and
      proverbs.

      An old design even has a magic lantern and an elephant. Can you find ours?
  presses:
    title: "Eleven presses, then three"
    text: >-
      Fortunes can turn away from the gaming table too.

      In 1758 the Moretus family had eleven presses. Then, in 1764, Spain withdrew the privileges of
      foreign printers. A year later, only three presses were at work.

      The firm survived. From 1768 a widow, Maria Theresia Borrekens, ran it for almost thirty
      years.

hotspot:
  basket:
    title: "Cavagnola"
    text: >-
      In Genoa a basket is a cavagno, and a little one a cavagnola. The French borrowed the word
      along with the game.
  hoca:
    title: "A forbidden relative"
    text: >-
      Hoca, an older game, had thirty numbers and a bag of balls. It reached Paris in 1654 and was
      banned there ten years later. Two popes forbade it too.
  hall:
    title: "The Hall of Mirrors"
    text: >-
      In February 1745 the court celebrated the Dauphin’s wedding. The duc de Luynes saw the king
      playing cards in the Hall of Mirrors, and the queen at cavagnole.
  bank:
    title: "Who holds the bank?"
    text: >-
      At court, the players took turns as banker. The Antwerp rules have no bank at all: a neutral
      hand draws, and the players pay one another.
  debt:
    title: "84,000 livres in debt"
    text: >-
      In 1747 Émilie lost that sum at the queen’s table; at which game, we do not know. Voltaire
      warned her in English against cheats. He was overheard, and had to hide.
  newton:
    title: "Newton and a lottery"
    text: >-
      Voltaire was amazed that Newton’s translator could love cavagnole, while the young Madame de
      Pompadour could not stand it.
  poem:
    title: "The poem"
    text: >-
      “You would think that play consoles; but Boredom comes with measured tread to the cavagnole
      table and sits down among majesties.”

      Voltaire, 1747, in our translation.
  dome:
    title: "One at a time"
    text: >-
      The ivory dome let a single olive out of the bag. Nobody could rummage inside for a lucky one.
  olive:
    title: "A hidden number"
    text: >-
      The number lay rolled up inside the hollow bead. Only when the stick pushed it out did the
      table learn who had won.
  card:
    title: "Five to a card"
    text: >-
      A French card had five numbers, an Italian one nine. A Paris set, now at Princeton, has
      fourteen cards, numbered up to 70.
  jetons:
    title: "Money that is not money"
    text: >-
      Jetons have no value written on them. They began as counters for doing sums on a board, and
      lived on as gaming chips. Most were made in Nuremberg.
  house:
    title: "A house in style"
    text: >-
      Franciscus Joannes Moretus gave the real house its present façade. In 1763 Theodoor de Bruyn
      painted the ceiling above the stairs.
  book:
    title: "A fortune in books"
    text: >-
      Church books for Spain paid well. When Joannes Jacobus Moretus died in 1757, he left more than
      1.6 million guilders.
