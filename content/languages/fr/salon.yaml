# The salon: the table, what is said of each draw, the archivist's offer and the ending.
# Keep each {placeholder}. In `why` and `news`, "one" and "other" go by the number of {names}.
format: 1

emblem:
  1: "Étoile"
  2: "Soleil"
  3: "Lune"
  4: "Clé"
  5: "Cœur"
  6: "Couronne"

salon:
  board:
    you: "Votre plateau"
    they: "{name}"
  skip: "Passer"
  lucky: "Choisissez une image fétiche, ou tirez !"
  lucky_card: "Choisissez une carte fétiche, ou tirez !"
  picked: "{picture} est sur une case ×{points}. Tirez !"
  legend: "Les + et − du plateau montrent ce que chaque tirage vous ferait."
  invite: "Inviter un ami"
  evening: "Une soirée : manche {number} sur {total}"
  card: "La carte {number}"
  cheer: "Bravo !"
  comfort: "Pas de honte !"

tag:
  pays:
    you: "vous paie {count}"
    they: "paie {count} à {name}"
  gets:
    you: "reçoit {count} de vous"
    they: "prend {count} à {name}"

outlook:
  gain: "Si ce numéro sort : plus {count}."
  loss: "Si ce numéro sort : moins {count}."
  even: "Si ce numéro sort, rien ne change."
  out: "Si ce numéro sort : hors jeu."
  hope: "Espérez le numéro {number} : il rapporterait {count}."

beat:
  last: "Le dernier tirage…"
  picture: "{picture} !"
  claims: "Qui a misé dessus ?"
  others: "Les autres règlent leurs comptes."
  to_you: "{name} vous paie {count}."
  from_you: "{name} reçoit {count} de vous."
  between: "{payer} paie, {payee} reçoit {count}."

news:
  gains:
    you: "Vous gagnez {count}."
    they: "{name} gagne {count}."
  loses:
    you: "Vous perdez {count}."
    they: "{name} perd {count}."
  even:
    you: "Ni gain ni perte."
    they: "{name} ne gagne ni ne perd."
  ruined:
    you: "Vous perdez tout !"
    they: "{name} est hors jeu !"
  most:
    one: "{names} gagne le plus : {gain}."
    other: "{names} gagnent le plus : {gain} par personne."
  out:
    one: "{names} est hors jeu."
    other: "{names} sont hors jeu."
  several: "plusieurs autres"

why:
  unstaked:
    you:
      one: "{names} a misé dessus et pas vous : vous payez."
      other: "{names} ont misé dessus et pas vous : vous payez."
    they:
      one: "{names} a misé dessus, donc {name}, sans mise, paie."
      other: "{names} ont misé dessus, donc {name}, sans mise, paie."
  beats:
    you:
      one: "Votre mise compte ×{points}. {names} a moins, et vous paie."
      other: "Votre mise compte ×{points}. {names} ont moins, et vous paient."
    they:
      one: "{name} a ×{points} dessus. {names} a moins, et paie."
      other: "{name} a ×{points} dessus. {names} ont moins, et paient."
  beaten:
    you:
      one: "Votre mise ne compte que ×{points}. {names} a plus : vous payez la différence."
      other: "Votre mise ne compte que ×{points}. {names} ont plus : vous payez la différence."
    they:
      one: "{name} n’a que ×{points} dessus. {names} a plus, et reçoit la différence."
      other: "{name} n’a que ×{points} dessus. {names} ont plus, et reçoivent la différence."
  between:
    you:
      one: "Votre ×{points} rapporte {collected}, mais {names} a plus : vous payez {paid}."
      other: "Votre ×{points} rapporte {collected}, mais {names} ont plus : vous payez {paid}."
    they:
      one: "{name} reçoit {collected} avec ×{points}, mais {names} a plus, et lui prend {paid}."
      other: "{name} reçoit {collected} avec ×{points}, mais {names} ont plus, et lui prennent {paid}."
  level:
    you: "Vos adversaires ont autant que vous dessus : rien n’est dû."
    they: "{name} a autant dessus que ses adversaires : rien n’est dû."
  nobody:
    you: "Ni vous ni vos adversaires n’avez misé dessus."
    they: "{name} n’a pas misé dessus, ses adversaires non plus."
  unpaid:
    you: "Votre mise compte ×{points}, mais ceux qui vous doivent n’ont plus rien."
    they: "{name} a ×{points} dessus, mais ceux qui lui doivent n’ont plus rien."
  short: "Qui n’a pas assez donne ce qui lui reste."
  neighbours: "On ne règle qu’entre voisins."
  lifted:
    one: "La pièce de la carte {numbers} a servi à payer."
    other: "Les pièces des cartes {numbers} ont servi à payer."

replay:
  offer: "Il a proposé des règles plus douces. Avec les mêmes plateaux et les mêmes tirages, vous seriez encore en jeu."
  accept: "Essayer ses règles"
  back:
    you: "Mêmes tirages, autres règles : il vous en reste {count} !"
    they: "Mêmes tirages, autres règles : {name} en a encore {count} !"
  counts: "C’était une reprise. Pour une soirée, la manche aux premières règles compte."

ending:
  decided: "Le tirage {number} a tout décidé : {picture}."
  evening: "En faire une soirée"
  next: "Manche {number} sur {total}"
  fresh: "Nouveau jeu"

example:
  stake: "Huit de vos douze images portent une mise."
  places: "Une mise compte une fois, ou plus sur une case marquée ×."
  standing: "Contrairement aux vraies pièces, elle reste toute la manche."
  draw: "Voir un tirage"
