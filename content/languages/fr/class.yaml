# The lesson for a class. It is read from the back of a room: keep each text short.
format: 1

class:
  enter: "Avec une classe"
  teams:
    title: "Une leçon sur le hasard : combien d’équipes ?"
    text: "Chaque équipe reçoit un emblème, un plateau et huit jetons."
    count:
      one: "{count} équipe"
      other: "{count} équipes"
  history:
    court:
      title: "Un jeu de reine"
      text: >-
        Le cavagnole est une loterie en images. Venu de Gênes, il arrive à Paris vers 1735.

        La reine de France y joue tous les jours.
    archive:
      title: "Retrouvé à Anvers"
      text: >-
        Les Moretus étaient de riches imprimeurs. Les règles de ce jeu dormaient dans leurs papiers.

        Y jouaient-ils ? Nous l’ignorons. Aujourd’hui, à vous de jouer !
    rules:
      title: "Douze images, six tirages"
      text: >-
        Vous misez sur huit de vos images.

        L’une d’elles sort ? Qui y a moins de losanges paie ceux qui en ont plus.

        À la fin, le plus riche en jetons gagne.
  boards:
    title: "{name}, choisissez quatre favorites !"
    text: "Touchez-les sur votre plateau : elles auront les meilleures cases."
    laid: "{name} a posé ses huit mises"
    owner: "Plateau : {name}"
  guess:
    title: "Sur {players} joueurs, combien de ruinés après {balls} boules ?"
    text: "Chacun commence avec {jetons} jetons. Qui n’en a plus est ruiné."
    turn: "{name} annonce :"
    made: "{name} annonce {guess}."
    first: "D’abord, chaque équipe fait son pronostic."
  answer:
    title:
      one: "Après {balls} boules : {count} ruiné"
      other: "Après {balls} boules : {count} ruinés"
    right: "Bon pronostic : {names}."
    near: "Au plus près : {names}."
  neutral_hand: "{name} tire, en main innocente"
  play:
    neighbours: "On ne paie que ses voisins."
    table: "Qui a moins de losanges paie la différence."
    again: "Mêmes plateaux, mêmes boules."
    fewer_marks: "Moins de losanges."
    hope: "{name} espère {picture}."
  outcome:
    title: "Les jetons à la fin"
    compared: "Même hasard, autres règles"
    out: "hors jeu au tirage {number}"
  thousand:
    title: "Votre manche parmi {rounds} autres"
    legend: "Combien de ruinés après {balls} boules ? Un sac vaut {count} manches."
    out:
      one: "{count} ruiné"
      other: "{count} ruinés"
    yours: "comme vous"
    like:
      one: "{count} a commencé comme la vôtre"
      other: "{count} ont commencé comme la vôtre"
    bar: "{out} hors jeu : {rounds}."
  chance:
    title: "Le hasard n’a pas de favori"
    text: >-
      Chaque boule du sac a la même chance. Gagner ne demande aucun talent.

      Nul ne peut prédire une manche. Sur mille, une tendance se dessine.

      Et aucun gain n’est dû : à chaque manche, le sac est plein.
  next:
    court: "Commencer la leçon"
    boards: "Préparer les plateaux"
    team: "Équipe suivante"
    guess: "Aux pronostics"
    play: "Jouer la manche"
    answer: "Qui avait raison ?"
    play_on: "Continuer"
    winner: "Qui a gagné ?"
    replay: "Changer de règles"
    outcome: "La feuille de marque"
    thousand: "Mille manches"
    chance: "Et le hasard ?"
  again: "Rejouer"
  done: "Terminé"
  not_now: "Pas besoin de boule pour l’instant."
