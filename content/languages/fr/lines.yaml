# What the characters say at the table. Each line is optional. Keep it under 40 characters, and true under any rules.
format: 1

line:
  marquise:
    hoping: "La chance sait qui je suis, non ?"
    paying: "Prenez. J’en ai d’autres chez moi."
    collecting: "Naturellement. Posez cela ici."
    ruin: "Mes sels, vite !"
    winning: "Tout est dans l’ordre, mes chers."
  abbe:
    hoping: "Juste un tout petit miracle…"
    paying: "Disons que c’est de la charité."
    collecting: "Pour le toit de l’église, bien sûr."
    ruin: "Pauvre comme un rat d’église !"
    winning: "Alléluia ! Oh, pardon."
  captain:
    hoping: "Je sens venir un bon vent !"
    paying: "Mille moules ! Nous prenons l’eau."
    collecting: "Hissez-moi ça à bord !"
    ruin: "Coulé, avec mon chapeau !"
    winning: "Terre ! Hissez les pavillons !"
  printer:
    hoping: "Une bonne nouvelle, l’encre attend !"
    paying: "C’est sûrement une coquille."
    collecting: "Voilà qui fait bonne impression !"
    ruin: "Plus que des pages blanches."
    winning: "Imprimez-le en majuscules !"
  widow:
    hoping: "Mon genou me dit que c’est mon tour."
    paying: "De mon temps, c’était moins cher."
    collecting: "Venez voir grand-mère, mes petits."
    ruin: "Tant pis. Il reste du thé ?"
    winning: "Pas mal, à quatre-vingts ans !"
  dancer:
    hoping: "Je suis sur la pointe des pieds !"
    paying: "Aïe, en plein sur mes orteils !"
    collecting: "Et un, et deux, et merci bien !"
    ruin: "Pour moi, le bal est fini."
    winning: "Une pirouette ! Non, deux !"
  merchant:
    hoping: "Je flaire la bonne affaire."
    paying: "Vous me faites un prix ?"
    collecting: "Quel plaisir, le commerce !"
    ruin: "Je ferme boutique."
    winning: "L’affaire de l’année !"
  countess:
    hoping: "Un peu, beaucoup, à la folie…"
    paying: "Oh ! Pas de rose sans épines."
    collecting: "Pour moi ? Comme c’est charmant !"
    ruin: "Quelqu’un a un mouchoir ?"
    winning: "Un bal ! Donnons un bal !"
  doctor:
    hoping: "Mon pouls s’emballe. Curieux."
    paying: "Cela va piquer un peu."
    collecting: "Voilà le meilleur des remèdes !"
    ruin: "Un cas grave de poches vides."
    winning: "Je me porte comme un charme !"
  painter:
    hoping: "Je vois déjà le tableau…"
    paying: "Quelle tache sur ma toile !"
    collecting: "Ah, ma couleur préférée !"
    ruin: "Nature morte à la bourse vide."
    winning: "Un chef-d’œuvre ! Où dois-je signer ?"
  lacemaker:
    hoping: "Je croise les doigts et les fuseaux !"
    paying: "Zut, un nœud dans mon fil."
    collecting: "Fil à fil, la dentelle grandit."
    ruin: "Ma bourse ? Une dentelle de trous."
    winning: "Gagné, de fil en aiguille !"
