# The screens for a class, reached from the archivist's desk. They are read from afar: keep them short.
format: 1

class:
  enter: "Avec une classe"
  teams:
    title: "Combien d’équipes ?"
    text: "Donnez un emblème à chaque équipe. La borne joue les places restantes."
    count:
      one: "{count} équipe"
      other: "{count} équipes"
  guess:
    title: "Sur {players}, combien seront ruinés après {balls} boules ?"
    text: "Chacun commence avec {jetons} jetons. Sans jetons, on est ruiné."
    turn: "{name} annonce :"
    made: "{name} annonce {guess}."
  answer:
    title:
      one: "Après {balls} boules : {count} ruiné"
      other: "Après {balls} boules : {count} ruinés"
    right: "Bon pronostic : {names}."
    near: "Au plus près : {names}."
  bag: "Le sac"
  play:
    ball: "Boule {number}"
    drawn: "Le numéro {ball} est sorti."
    neighbours: "On ne paie que ses voisins."
    table: "Qui marque moins paie la différence."
    again: "Mêmes plateaux, mêmes boules."
    out:
      one: "{count} ruiné après la boule {number}"
      other: "{count} ruinés après la boule {number}"
    scores: "marque {points}"
  outcome:
    title: "Les jetons à la fin"
  thousand:
    title: "Votre manche parmi {rounds}"
    axis: "Joueurs ruinés après {balls} boules"
    like:
      one: "{count} a commencé comme la vôtre"
      other: "{count} ont commencé comme la vôtre"
    bar: "{out} hors jeu : {rounds}."
  next:
    guess: "Aux pronostics"
    play: "Jouer la manche"
    answer: "Qui avait raison ?"
    play_on: "Continuer"
    replay: "Autres règles"
    outcome: "Voir le résultat"
    thousand: "Mille manches"
  ball: "Boule {number} sur {total}"
  again: "Rejouer"
  done: "Terminé"
  not_now: "Pas besoin de boule pour l’instant."
