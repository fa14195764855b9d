format: 1

# name: under the picture. caption: shown when a visitor opens it. description: for those who cannot see it.
tableau:
  1:
    name: La presse
    caption: >-
      En 1758, la famille Moretus avait onze presses à Anvers. Les livres d’église destinés à
      l’Espagne ont fait sa fortune. Voyez-vous les feuilles imprimées qui sèchent ?
    description: >-
      Une haute presse en bois munie d’une grosse vis. Un imprimeur au bonnet rouge tire le barreau.
      Des feuilles imprimées sèchent sur une corde, près d’une fenêtre à petits carreaux.
  2:
    name: La marquise
    caption: >-
      À Versailles, la reine Marie Leszczynska jouait au cavagnole tous les jours. Cette dame est
      habillée pour une soirée à la cour. Sa robe passerait-elle par votre porte ?
    description: >-
      Une dame à la haute coiffure poudrée, en très large robe rose, lève son éventail dans un salon
      vert et or. Un petit chien la regarde.
  3:
    name: Arlequin
    caption: >-
      À Gênes, Casanova a joué au biribi, un cousin du cavagnole. Il raconte avoir misé sur
      l’arlequin et fait sauter la banque. Et vous, sur quelle image miseriez-vous ?
    description: >-
      Arlequin danse sur une scène entre des rideaux rouges. Il porte un masque noir, un habit à
      losanges rouges, jaunes, verts et bleus, et brandit une batte en bois.
  4:
    name: Le coq
    caption: >-
      Le soleil se lève, et toute la ferme doit le savoir ! Combien de poussins comptez-vous ? Un
      second coq se cache dans une autre image.
    description: >-
      Un coq à crête rouge, au cou doré et à la queue verte chante sur un muret au lever du soleil.
      Trois poussins l’accompagnent. Derrière lui se dresse une chaumière.
  5:
    name: La montgolfière
    caption: >-
      En 1783, les frères Montgolfier lancent un ballon à Versailles. Ses passagers sont un mouton,
      un canard et un coq. Tous trois redescendent vivants. Les voyez-vous ?
    description: >-
      Un grand ballon bleu, orné de soleils dorés et de draperies rouges, s’élève au-dessus d’un
      château et de ses jardins. Un mouton, un canard et un coq dépassent du panier.
  6:
    name: Le navire
    caption: >-
      Le vent gonfle les voiles sur l’Escaut, le fleuve d’Anvers. Apercevez-vous la cathédrale au
      loin ? Vers où mettriez-vous le cap ?
    description: >-
      Un trois-mâts en bois, aux voiles blanches gonflées et aux pavillons rouges, fend des vagues
      bleu-vert. Au loin se dessinent les toits et la flèche d’Anvers.
  7:
    name: La tulipe
    caption: >-
      Des flammes rouges montent sur des pétales blancs. Regardez bien : deux petits visiteurs ont
      trouvé cette fleur. L’un vole, l’autre prend son temps. Les voyez-vous tous les deux ?
    description: >-
      Une immense tulipe aux pétales flammés de rouge et de blanc domine un jardin à la française.
      Un papillon bleu voltige à côté, et un escargot grimpe sur une feuille.
  8:
    name: L’éléphant
    caption: >-
      Un ancien projet de cartons de cavagnole montre un personnage sur un éléphant. Le nôtre a
      aussi son cornac, et un petit pavillon sur le dos. Oseriez-vous y grimper ?
    description: >-
      Un éléphant gris, la trompe levée, passe devant des palmiers. Il porte une housse rouge et or
      et un petit pavillon. Un cornac est assis sur son cou.
  9:
    name: La lanterne magique
    caption: >-
      Une flamme, une lentille et un verre peint : un dragon apparaît sur le mur ! Une lanterne
      magique figure aussi sur un ancien projet de cartons de cavagnole.
    description: >-
      Dans une pièce sombre, une lanterne posée sur une table projette un grand cercle lumineux où
      paraît un dragon vert. Une femme la manœuvre devant deux enfants.
  10:
    name: Le moulin
    caption: >-
      L’eau a gelé, mais le vent donne du travail au meunier. Regardez les gens sur la glace.
      Combien patinent, et qui est tombé ?
    description: >-
      Un moulin à vent en bois, aux quatre ailes rouges, se dresse sur une butte enneigée. En bas,
      des gens patinent sur un canal gelé ; l’un d’eux est tombé.
  11:
    name: Le chat
    caption: >-
      Un jeu de cavagnole des environs de 1780, conservé à Paris, compte un chat parmi ses images.
      Le nôtre garde les livres. A-t-il remarqué la souris ?
    description: >-
      Un chat roux tigré, au poitrail blanc et aux yeux verts, est assis dans une fenêtre de pierre,
      près d’une pile de livres. Une souris pointe le nez derrière eux.
  12:
    name: La cathédrale
    caption: >-
      La cathédrale d’Anvers devait avoir deux hautes tours. Celle du nord atteint 123 mètres, mais
      celle du sud n’a jamais été achevée. Trouverez-vous l’horloge dorée ?
    description: >-
      La cathédrale d’Anvers brille sur un ciel du soir bleu profond, avec sa haute flèche ajourée
      et sa tour courte. Des maisons à pignons l’entourent, sous un croissant de lune.
