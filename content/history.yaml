# The chapters of the history, in the order of the timeline.
# A chapter's words are in languages/<language>/history.yaml; its picture is pictures/chapters/<name>.
# "pages" follow the chapter's own; each has pictures/pages/<name>, or borrows another picture.
# "variant" adds a button that leads from the chapter into that version of the game.
format: 1

chapters:
  genoa:
    sources: [lottery-museum, sapere, genoese-lotto, biribi, hoca, hoca-bans]
  versailles:
    sources: [lottery-museum, goncourt, luynes, erickson, yonge, museum]
    pages:
      court: {picture: tableaus/2}
  voltaire:
    sources: [stanzas, revue, letter, longchamp]
  olives:
    sources: [bnf, proantic, princeton, chantilly, lottery-museum, glockner, jetons, biribi, casanova]
    pages:
      sets: {picture: tableaus/9}
      casanova: {picture: tableaus/3}
  moretus:
    sources: [heritage-day, ennobled, fortune, lessons, house, de-bruyn, borrekens, museum]
    variant: original
    pages:
      presses: {picture: tableaus/1}
  test:
    sources: [museum]
    variant: cards
  improvements:
    sources: [museum]
    variant: archivist
  unknown:
    sources: [museum, heritage-day]

sources:
  museum:
    title: "Museum Plantin-Moretus, Reconstructie en uittesten van het spel Cavagnole"
    address: "https://museumplantinmoretus.be/nl/pagina/reconstructie-en-uittesten-van-het-spel-cavagnole"
  heritage-day:
    title: "Erfgoeddag, Oerklassiekers en loterij bij familie Moretus"
    address: "https://erfgoeddag.be/activiteit/oerklassiekers-en-loterij-bij-familie-moretus"
  lottery-museum:
    title: "Musée de la Loterie Nationale: cavagnole"
    address: "http://www.museedelaloterie.be/node/201942"
  sapere:
    title: "Enciclopedia Sapere: cavagnòla"
    address: "https://sapere.it/enciclopedia/cavagn%C3%B2la.html"
  genoese-lotto:
    title: "Agimeg: Assereto (Università di Genova), lotto"
    address: "https://www.agimeg.it/ludi-universum-assereto-universita-di-genova-sul-lotto-in-origine-si-sorteggiava-tra-120-nomi-solo-in-seguito-si-e-passati-ai-numeri/"
  biribi:
    title: "Loterijmuseum: biribi"
    address: "https://www.loterijmuseum.be/nieuws/expo-immersion-collectionsseneffe"
  hoca:
    title: "Teylers Museum, Digital Library: hoca"
    address: "https://beeld.teylersmuseum.nl/Digital_Library/Emags/66e_007/page_166.html"
  goncourt:
    title: "E. & J. de Goncourt, La Duchesse de Châteauroux et ses sœurs"
    address: "https://bitlit.ru/page/fr/edmond-de-goncourt-jules-de-goncourt/la-duchesse-de-chateauroux-et-ses-soeurs/113"
  luynes:
    title: "Duc de Luynes, 1745 (via colmar-city.over-blog.com)"
    address: "http://colmar-city.over-blog.com/article-si-versailles-m-etait-conte-planche-26-108920604.html"
  stanzas:
    title: "Voltaire, Stances, 1747 (Œuvres complètes, Garnier, VIII)"
    address: "https://fr.wikisource.org/wiki/Page:Voltaire_-_%C5%92uvres_compl%C3%A8tes_Garnier_tome8.djvu/535"
  revue:
    title: "Revue des Deux Mondes, 1845, XI"
    address: "https://fr.wikisource.org/wiki/Page:Revue_des_Deux_Mondes_-_1845_-_tome_11.djvu/1045"
  letter:
    title: "Voltaire à Baculard d’Arnaud, 14 octobre 1749"
    address: "http://fr.wikisource.org/wiki/Correspondance_de_Voltaire/1749/Lettre_2024"
  bnf:
    title: "Bibliothèque nationale de France: cavagnole (Arts Décoratifs, 995.154.1)"
    address: "http://expositions.bnf.fr/jeux/grand/097.htm"
  proantic:
    title: "Proantic, Le jeu de cavagnole, l’ancêtre du loto"
    address: "https://proantic.com/magazine/le-jeu-de-cavagnole-lancetre-du-loto"
  princeton:
    title: "Princeton University Library: cavagnole (Aufrère, Paris, 1770–80)"
    address: "https://catalog.princeton.edu/catalog/9972818723506421"
  ennobled:
    title: "DBNL: Moretus, 1692"
    address: "https://dbnl.org/tekst/_gro002194301_01/_gro002194301_01_0014.php"
  fortune:
    title: "DBNL: Joannes Jacobus Moretus, 1757"
    address: "https://dbnl.org/tekst/_gul005199601_01/_gul005199601_01_0009.php"
  lessons:
    title: "Museum Plantin-Moretus, Naar school met de Moretussen"
    address: "https://museumplantinmoretus.be/nl/pagina/naar-school-met-de-moretussen"
  hoca-bans:
    title: "De France et d’aïeux: hoca"
    address: "https://defranceetdaieux.blogspot.com/2015/06/h-comme-hoca.html"
  casanova:
    title: "Casanova, Memoirs"
    address: "https://bookrags.com/ebooks/2971/22.html"
  erickson:
    title: "Erickson (via Wiktionary: cavagnole)"
    address: "https://en.wiktionary.org/wiki/cavagnole"
  yonge:
    title: "Yonge: Marie Antoinette"
    address: "http://s-twc.com/dlink/index.php?bnum=2497&chapt=15&page=11"
  longchamp:
    title: "Longchamp (via Bibliothèque nationale de France)"
    address: "https://essentiels.bnf.fr/fr/image/1edc9535-69c9-413a-bcdc-542c224e0c26-decoration-et-dessein-jeu-tenu-par-roy-et-reine-dans-grande-galerie-versailles"
  chantilly:
    title: "Musée Condé, Chantilly, DE 1235"
    address: "https://www.musee-conde.fr/fr/notice/de-1235-46-le-jeu-d-arc-47-la-danse-48-la-fete-de-chantilly-49-le-battoir-50-l-oiseau-1031d86a-98c7-4c9a-9064-eb879bd0f9be"
  glockner:
    title: "Christie’s: Glockner"
    address: "http://www.christies.com/lotfinder/lot/glockner-deux-projets-de-neuf-cartes-de-4676112-details.aspx?intObjectID=4676112"
  jetons:
    title: "Chicago Coin Club: jetons"
    address: "http://chicagocoinclub.org/projects/PiN/juh.html"
  house:
    title: "Museum Plantin-Moretus: historical house"
    address: "https://www.museumplantinmoretus.be/en/collection-research/de-collectie/historical-house"
  de-bruyn:
    title: "DBNL: Theodoor de Bruyn, 1763"
    address: "https://dbnl.org/tekst/voet004gold01_01/voet004gold01_01_0017.php"
  borrekens:
    title: "Wikipedia: Maria Theresia Borrekens"
    address: "https://en.wikipedia.org/wiki/Maria_Theresia_Borrekens"
