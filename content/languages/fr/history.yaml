# The words of the history. In a text, an empty line starts a new paragraph.
# "when" labels the timeline; "description" tells a blind visitor what the picture shows.
format: 1

chapter:
  genoa:
    when: "1644"
    title: "Un petit panier de Gênes"
    text: >-
      À Gênes, on pariait même sur le nom des futurs gouvernants.

      Cinq magistrats étaient tirés au sort parmi 120 noms. De ces paris naquit une loterie, devenue
      officielle en 1644.

      Le cavagnole vient de la même ville, et son nom signifie « petit panier ». C’est un jeu de
      hasard, cousin du hoca et du biribi. Sa particularité ? Chacun avait ses propres cartons
      illustrés, et personne ne tenait la banque en permanence.
    description: >-
      Une vue imaginaire du port de Gênes, avec un grand phare et un voilier. Sur le quai, un homme
      montre à une femme un panier d’osier plein de boules numérotées.

  versailles:
    when: "Années 1730"
    title: "Le jeu de la reine"
    text: >-
      La reine de France y jouait tous les jours.

      Arrivé à Paris dans les années 1730, le cavagnole conquit Marie Leszczynska, l’épouse de
      Louis XV. Elle y joua même aux noces de leur fils, à Versailles en 1745, pendant que le roi
      jouait aux cartes.

      Le jeu de la cour était plus grand que celui-ci, avec 70 numéros ou davantage. Après 1770, la
      mode passa.
    description: >-
      Une soirée imaginaire à Versailles. Sous les lustres et de hautes arcades, une reine et ses
      courtisans entourent une table verte couverte de cartons illustrés.

  voltaire:
    when: "1747"
    title: "Voltaire bâille, Émilie joue"
    text: >-
      L’Ennui en personne s’invite au cavagnole, se moque Voltaire en 1747.

      Dans son poème, il « vient à pas comptés » et s’assied « entre des majestés ».

      Sa compagne Émilie du Châtelet, traductrice de Newton, adorait pourtant ce jeu. À sa mort, il
      pleura ce grand esprit « que les femmes ordinaires ne connaissaient que par ses diamants et le
      cavagnole ».
    description: >-
      Une bibliothèque imaginaire. Une dame joue avec ardeur près de ses livres et d’une sphère
      céleste, tandis qu’un homme s’étire et bâille. Ce ne sont pas des portraits.

  olives:
    when: "Vers 1780"
    title: "Des olives contre les tricheurs"
    text: >-
      Comment empêcher des doigts habiles de reconnaître le bon numéro ?

      En le cachant. Dans les jeux français, chaque numéro était roulé dans une perle de bois
      creuse, appelée olive. Sur le sac, un dôme d’ivoire ne laissait sortir qu’une olive à la fois.
      On en chassait ensuite le numéro avec un bâtonnet.

      Un jeu fabriqué à Paris possède encore son sac de soie verte et 68 olives.
    description: >-
      Un sac de soie verte à dôme d’ivoire, à la lueur d’une bougie. Devant lui, des perles de bois.
      Un bâtonnet fait sortir de l’une d’elles un numéro roulé.

  moretus:
    when: "Anvers"
    title: "Dans les archives familiales"
    text: >-
      Parmi les papiers d’une grande famille d’imprimeurs dormaient les règles d’un jeu.

      Les Moretus d’Anvers firent fortune en imprimant des livres liturgiques pour l’Espagne.
      Anoblis en 1692, ils menaient grand train : leurs enfants prenaient des leçons particulières
      de danse et de musique.

      Le cavagnole de leurs archives diffère de celui de Versailles. Chacun a les douze mêmes
      tableaux et huit jetons, et l’on ne tire que six boules.
    description: >-
      Une cour de brique inspirée de la maison des Moretus, avec des fenêtres à petits carreaux, une
      galerie et une vigne. Entre les haies taillées, un homme offre un livre à une dame.

  test:
    when: "XXIe s."
    title: "L’archiviste au gant de toilette"
    text: >-
      Ces vieilles règles fonctionnent-elles vraiment ? Pour le savoir, il fallait jouer.

      L’archiviste Kristof Selleslach les a essayées avec des objets de tous les jours. Des cartes
      remplaçaient les tableaux, et des pièces les jetons. Les numéros ? Douze bandelettes de papier,
      tirées d’un gant de toilette.

      Le jeu s’est révélé impitoyable. Des joueurs étaient souvent ruinés en deux tirages, parfois
      en un seul. Tiendrez-vous jusqu’au sixième ?
    description: >-
      Une table en bois vue d’en haut. Douze cartes forment trois colonnes, et huit portent une
      pièce. À côté, un gant de toilette rayé et des bandelettes de papier numérotées.

  improvements:
    when: "Ensuite"
    title: "Un jeu plus clément"
    text: >-
      Hors jeu dès la première boule ? Ce n’est pas drôle.

      L’archiviste a donc proposé des règles plus douces. Les cases qui payaient le quadruple paient
      le triple, ou seulement le double. Et vous ne réglez vos comptes qu’avec vos deux voisins. On
      tient plus longtemps, même si certains finissent encore ruinés.

      Il a aussi suggéré d’additionner les scores des manches, pour jouer toute une soirée. Essayez sa
      version : laquelle préférez-vous ?
    description: >-
      Une table ronde et verte vue d’en haut, avec six joueurs et leurs plateaux. Des flèches
      montrent les jetons qui circulent entre un joueur et ses deux voisins.

  unknown:
    when: "?"
    title: "Ce que nous ignorons encore"
    text: >-
      Qui a écrit ces règles, et quand ? Nous ne pouvons pas vous le dire.

      Nous avons créé ce jeu d’après l’article du musée, sans voir le document original. Nous
      n’avons trouvé aucune preuve que tel ou tel Moretus y ait joué.

      L’article ne montre pas non plus quelles cases paient le double ou le quadruple. Leur
      disposition sur votre plateau est notre hypothèse. La réponse attend peut-être dans les
      archives.
    description: >-
      Des rayonnages d’archives chargés de liasses. Un livre imaginaire montre un plateau vide de
      douze cases, avec un point d’interrogation sous une loupe.

credits:
  title: "À propos de ce jeu"
  text: >-
    Les règles reposent sur un article du musée Plantin-Moretus. Cela ne signifie pas que le musée a
    approuvé ce jeu.

    Certaines règles sont notre interprétation : les points de chaque case, l’ordre des paiements,
    les égalités et la durée des mises. Nous déduisons aussi que vos huit jetons sont toute votre
    fortune.

    Les traductions sont automatiques et n’ont pas encore été relues par un locuteur natif.
