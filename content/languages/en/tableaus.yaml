format: 1

# name: under the picture. caption: shown when a visitor opens it. description: for those who cannot see it.
tableau:
  1:
    name: The printing press
    caption: >-
      In 1758 the Moretus family had eleven presses in Antwerp. Church books for Spain made them
      rich. Can you find the printed sheets hanging up to dry?
    description: >-
      A tall wooden printing press with a great screw. A printer in a red cap pulls its bar. Printed
      sheets dry on a line beside a leaded window.
  2:
    name: The marquise
    caption: >-
      At Versailles, Queen Marie Leszczynska played cavagnole every day. This lady is dressed for an
      evening at court. Would her skirt fit through your front door?
    description: >-
      A lady with tall powdered hair and a very wide pink gown holds up a fan in a green and gold
      drawing room. A little dog looks up at her.
  3:
    name: Harlequin
    caption: >-
      In Genoa, Casanova played biribi, a cousin of cavagnole. He tells how he bet on the harlequin
      and broke the bank. Which picture would you bet on?
    description: >-
      Harlequin dances on a stage between red curtains. He wears a black mask and a suit of red,
      yellow, green and blue diamonds, and waves a wooden bat.
  4:
    name: The cockerel
    caption: >-
      The sun is up, and the whole farm must hear about it! How many chicks can you count? Another
      cockerel is hiding in one of the other pictures.
    description: >-
      A cockerel with a red comb, golden neck and arching green tail crows on a farmyard wall at
      sunrise. Three chicks keep him company. Behind stands a thatched farmhouse.
  5:
    name: The balloon
    caption: >-
      In 1783 the Montgolfier brothers sent up a hot-air balloon at Versailles. Its passengers were
      a sheep, a duck and a cockerel. All three came down alive. Can you spot them?
    description: >-
      A great blue balloon with golden suns and red drapes rises above a palace and its gardens. A
      sheep, a duck and a cockerel look out of the basket.
  6:
    name: The ship
    caption: >-
      The wind fills the sails on the Scheldt, the river of Antwerp. Can you see the cathedral in
      the distance? Where would you sail to?
    description: >-
      A wooden ship with three masts, swelling white sails and red flags rides green-blue waves. Far
      behind it lie the roofs and the spire of Antwerp.
  7:
    name: The tulip
    caption: >-
      Red flames climb up white petals. Look closely: two small visitors have found this flower. One
      flies and the other takes its time. Can you find them both?
    description: >-
      One huge tulip with red and white flamed petals rises above a formal garden. A blue butterfly
      flutters beside it, and a snail climbs a leaf.
  8:
    name: The elephant
    caption: >-
      An old design for cavagnole cards shows someone riding an elephant. Ours has a rider too, and
      a little pavilion on its back. Would you dare to climb up?
    description: >-
      A grey elephant with a raised trunk walks past palm trees. It wears a red and gold cloth and
      carries a small pavilion. A rider sits on its neck.
  9:
    name: The magic lantern
    caption: >-
      A flame, a lens and a painted glass: a dragon appears on the wall! A magic lantern also
      features in an old design for cavagnole cards.
    description: >-
      In a dark room, a lantern on a table throws a big circle of light with a green dragon in it. A
      woman works the lantern while two children watch.
  10:
    name: The windmill
    caption: >-
      The water has frozen, but the wind keeps the miller at work. Look at the people on the ice.
      How many are skating, and who has fallen over?
    description: >-
      A wooden windmill with four red sails stands on a snowy mound. Below it, people skate on a
      frozen canal, and one has tumbled over.
  11:
    name: The cat
    caption: >-
      A cavagnole set from about 1780, now kept in Paris, has a cat among its pictures. Ours is
      guarding the books. Has it noticed the mouse?
    description: >-
      A ginger tabby cat with a white chest and green eyes sits in a stone window beside a pile of
      books. A mouse peeps out from behind them.
  12:
    name: The cathedral
    caption: >-
      Antwerp’s cathedral was meant to have two tall towers. The north tower reaches 123 metres, but
      the south tower was never finished. Can you find the golden clock?
    description: >-
      Antwerp’s cathedral glows against a deep blue evening sky, with one tall, lacy spire and one
      short tower. Gabled houses stand at its foot, under a crescent moon.
