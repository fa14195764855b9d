format: 1

idle:
  afresh: "Tout recommencer"

desk:
  hidden: "On ne joue pas avec ces règles ici aujourd’hui."
