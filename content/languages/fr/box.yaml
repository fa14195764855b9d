format: 1
hint:
  box_only: "Ici, on joue avec de vraies boules. Utilisez le boîtier !"
staff:
  fault:
    box_stuck:
      title: "Un bouton est coincé, ou une boule est au bord du lecteur."
      text: "La borne l’ignore tant que cela dure. Dégagez le bouton, ou remettez la boule dans le sac."
