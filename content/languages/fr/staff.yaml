# The staff panel. Keep each {placeholder} as it is.
# Machine-made translation, not yet read by a native speaker.
format: 1

staff:
  close: "Fermer le panneau"
  back: "Retour"
  cancel: "Annuler"
  save: "Enregistrer"
  down: "{name} : moins"
  up: "{name} : plus"
  fixed: "Fixé par la commande qui démarre la borne."
  ends_game: "La partie d’un visiteur attend sous ce panneau. Elle prendra fin."
  unsaved:
    title: "Non enregistré"
    text: "La modification s’applique, mais sera perdue au redémarrage. Appelez un technicien : la borne ne peut pas écrire sur son disque."

  no_pin:
    title: "Réservé au personnel"
    text: "Ce panneau reste fermé tant qu’il n’a pas de code. Un technicien en définit un avec la commande « cavagnole pin »."
  pin:
    title: "Réservé au personnel"
    ask: "Saisissez le code."
    wrong: "Ce n’est pas le bon code. Réessayez."
    wait: "Trop d’essais erronés. Attendez {time}."
    short: "Un code compte de {least} à {most} chiffres."
    choose: "Choisissez un nouveau code de {least} à {most} chiffres."
    again: "Saisissez encore une fois le nouveau code."
    differs: "Les deux codes diffèrent. Recommencez avec le nouveau code."
    erase: "Effacer un chiffre"
    enter: "OK"
  new_pin:
    title: "Changer le code"
    help: "Si trop de gens le connaissent."
  pin_changed:
    title: "Le code est changé"
    text: "L’ancien ne fonctionne plus. Prévenez vos collègues."

  health:
    title: "État"
    well: "Tout va bien"
    no_faults: "La borne n’a trouvé aucune panne."
    out: "Hors service"
    out_means: "Montre aux visiteurs un avis à la place du jeu."
    is_out: "Dès que vous fermez le panneau, les visiteurs ne voient que l’avis."
    version: "Version"
    uptime: "En marche depuis"
  fault:
    content:
      title: "Le contenu comporte des erreurs."
      text: "Les visiteurs voient le dernier contenu correct. Demandez au conservateur de corriger ces lignes."
    box:
      title: "Le boîtier de tirage ne répond pas."
      text: "Vérifiez son câble. Les visiteurs peuvent toujours jouer à l’écran."
    box_unseen:
      title: "Une boule ou un bouton manque depuis de nombreuses manches."
      text: "Vérifiez que les douze boules sont dans le sac, et essayez-les à la page « Boîtier de tirage »."
    state:
      title: "La borne ne peut rien enregistrer."
      text: "On peut jouer, mais les modifications seront perdues au redémarrage. Appelez un technicien : le disque est peut-être plein."
    damaged:
      title: "Un fichier abîmé a été mis de côté."
      text: "Vérifiez les réglages, ou restaurez une sauvegarde. Un redémarrage efface ce message."
    settings:
      title: "Le fichier des réglages comporte une erreur."
      text: "La borne continue de fonctionner, et les changements faits ici sont conservés. Faites corriger ces lignes, ou restaurez une sauvegarde."
    backup:
      title: "La sauvegarde quotidienne a échoué."
      text: "La clé est peut-être pleine ou verrouillée. Mettez-en une autre, ou faites-y de la place. Les visiteurs ne remarquent rien."
    audio:
      title: "Le son ne fonctionne pas."
      text: "Vérifiez le câble du haut-parleur, puis écoutez le son d’essai à la page « Visiteurs »."
    speech:
      title: "Le guidage vocal ne fonctionne pas."
      text: "Le programme de synthèse vocale manque ou a échoué. Appelez un technicien."
    touch_stuck:
      title: "L’écran détecte des appuis là où personne ne le touche."
      text: "La borne ignore cet endroit tant que cela dure. Nettoyez et séchez la vitre. Appelez un technicien si cela persiste."
    screen:
      title: "Une erreur s’est produite sur un écran."
      text: "La borne s’est rétablie. Redémarrez-la, et prévenez un technicien si cela revient."
    hub:
      title: "La supervision du musée est injoignable."
      text: "Les visiteurs ne remarquent rien. Vérifiez le câble réseau."
    status:
      title: "La borne ne peut pas signaler son état."
      text: "Les visiteurs ne remarquent rien. Redémarrez la borne, et prévenez un technicien si cela persiste."
  box_fault:
    not_found:
      title: "Le boîtier de tirage est introuvable."
      text: "Vérifiez son câble, et le port sous « Lecteur et port ». Les visiteurs peuvent toujours jouer à l’écran."
    permission:
      title: "La borne n’a pas le droit d’utiliser le port du boîtier."
      text: "Demandez à un technicien de lui en donner l’accès."
    in_use:
      title: "Un autre programme utilise le boîtier de tirage."
      text: "Débranchez le boîtier et rebranchez-le. Sinon, demandez à un technicien de fermer ce programme."
    unusable:
      title: "Le port du boîtier est inutilisable."
      text: "Choisissez-en un autre sous « Lecteur et port »."
    silent:
      title: "Le boîtier de tirage ne donne plus signe de vie."
      text: "Débranchez-le et rebranchez-le."
    tags:
      title: "La liste des boules comporte une erreur."
      text: "La dernière liste correcte s’applique. Enregistrez de nouveau les boules, restaurez une sauvegarde, ou appelez un technicien."

  setting:
    language: "La langue qui accueille les visiteurs"
    languages: "Les visiteurs peuvent aussi choisir"
    idle: "Délai avant « Vous êtes toujours là ? »"
    volume: "Volume des sons"
    variant: "Les règles proposées d’abord"
    variants: "Les visiteurs peuvent aussi choisir"
    players: "Places à table"
    evening_rounds: "Manches par soirée"
    reader: "Type de lecteur"
    port: "Port"
    sums: "Les chiffres de ce que ferait chaque boule"
    lessons: "Proposer « Avec une classe » à l’accueil"
  visitors:
    title: "Visiteurs"
    silent: "Muet"
    test_sound: "Écouter un son d’essai"
  games:
    title: "Jeu"
    seats: "{count} places"
    next_game: "Les modifications valent dès la prochaine partie. Une partie commencée garde ses règles."
    sums_offered: "Derrière un bouton"
    sums_shown: "Affichés"
    sums_hidden: "Masqués"

  hours:
    title: "Horaires"
    open: "Ouvert en ce moment"
    closed: "Fermé en ce moment"
    clock: "L’horloge de la borne indique {date}, {time}."
    help: "Touchez un jour pour le modifier. Hors de ces heures, l’écran est noir, mais un appui long dans un coin supérieur ouvre toujours ce panneau."
    open_until: "Reste ouvert jusqu’à {time}"
    asleep: "Fermé à distance"
  stay_open:
    title: "Ouvrir en nocturne"
    text: >-
      Pour cette fois, la borne est ouverte dès maintenant et jusqu’à l’heure choisie. Elle reprend
      ensuite ses horaires habituels.
    take_back: "Revenir aux horaires habituels"
  day:
    timed: "Heures fixes"
    all_day: "Jour et nuit"
    closed: "Fermé"
    opens: "Ouvre à"
    closes: "Ferme à"
    earlier: "{name} : {time} plus tôt"
    later: "{name} : {time} plus tard"
    on_open_days: "Appliquer à tous les jours d’ouverture"
    overnight: "La fermeture a lieu après minuit, le lendemain."
  dates:
    title: "Fermetures"
    help: "Touchez une date pour la fermer ou la rouvrir. Les dates foncées sont fermées."
    earlier: "Mois précédent"
    later: "Mois suivant"
    none: "Aucune date"
  date:
    never: "Horaires habituels"
    once: "Fermé une fois"
    yearly: "Fermé chaque année"

  box:
    title: "Boîtier de tirage"
    none: "Aucun boîtier n’est configuré"
    searching: "Recherche du boîtier…"
    connected: "Connecté"
    enrolled: "Boules avec une puce : {count} sur {total}."
    unseen: "Manquent : {numbers}"
    any_button: "Pas de sac : tout bouton tire une boule"
    reads: "Dernières lectures"
    no_reads: "Rien encore. Posez une boule sur le lecteur, ou appuyez sur un bouton du boîtier."
  read:
    button: "Bouton {number}"
    tag: "Boule {number}"
    unknown_tag: "Une puce inconnue"
    draw: "Le bouton de tirage"
    new: "Le bouton de nouvelle manche"
    hello: "Le boîtier a démarré"
    ping: "Un signe de vie"
    text: "Autre texte, ignoré"
    noise: "Illisible, ignoré"
  connection:
    title: "Lecteur et port"
    none: "Pas de boîtier"
    auto: "Automatique"
    help: "« Automatique » convient à la plupart des boîtiers. Un boîtier branché maintenant apparaît ici."
    no_port: "Ce lecteur tape comme un clavier, et n’a donc pas besoin de port."
  reader:
    lines: "Boîtier Arduino"
    rdm6300: "RDM6300, Grove"
    id12: "ID-12LA, ID-20LA"
    parallax: "Parallax"
    keyboard: "Lecteur clavier"
  balls:
    title: "Enregistrer les boules"
    text: "Apprenez à la borne quelle puce se trouve dans quelle boule. C’est inutile pour un boîtier à boutons."
    all: "Les douze, l’une après l’autre"
    single: "Ou remplacer une boule"
    lacking: "Sans puce : {numbers}."
  enrol:
    present: "Posez la boule {number} sur le lecteur"
    help: "Retirez-la quand le numéro suivant apparaît. Chaque boule est enregistrée aussitôt."
    conflict: "C’est la boule {owner}. Retirez-la et essayez la bonne."
    reassign: "En faire la boule {number}, au lieu de la {owner}"
    error: "La boule ne peut pas être enregistrée. Réessayez, ou appelez un technicien."
    lost: "Le boîtier ne répond pas. Vérifiez son câble."
    skip: "Passer cette boule"
    stop: "Arrêter"
    done: "Terminé"
    saved:
      "0": "Aucune boule n’a été modifiée."
      one: "Une boule est enregistrée."
      other: "{count} boules sont enregistrées."

  statistics:
    title: "Statistiques"
    days: "{count} jours"
    chart: "Visites par jour"
    visits: "Visites"
    dwell: "Durée moyenne"
    begun: "Manches commencées"
    finished: "Manches terminées"
    none: "Rien sur cette période."
    lost: "Un fichier endommagé a fait perdre des jours de cette période. Le rapport les indique."
  topic:
    languages:
      button: "Langues"
      heading: "Visites par langue"
    variants:
      button: "Règles"
      heading: "Manches commencées, par règles"
    sources:
      button: "Boîtier ou écran"
      heading: "Manches terminées"
    chapters:
      button: "Histoire"
      heading: "Chapitres lus"
  source:
    touch: "À l’écran"
    box: "Avec le boîtier"
    mixed: "Avec les deux"

  stick:
    title: "Clé USB"
    insert: "Branchez une clé USB sur la borne"
    help: "Elle apparaît ici en quelques secondes. Une clé transporte les statistiques, le contenu et les sauvegardes. Laissée en place, elle reçoit une sauvegarde par jour."
    which: "Quelle clé ?"
    outward: "De la borne vers la clé"
    inward: "De la clé vers la borne"
  job:
    export_statistics: "Exporter les statistiques"
    export_content: "Exporter le contenu"
    back_up: "Faire une sauvegarde"
    import_content: "Importer le contenu"
    restore: "Restaurer une sauvegarde"
    undo_import: "Contenu précédent"
  job_help:
    export_statistics: "Les chiffres de chaque jour, pour un tableur."
    export_content: "Textes, images et règles, à modifier par le conservateur."
    back_up: "Réglages, boules, contenu et statistiques. Une clé laissée en place en reçoit une par jour."
    import_content: "Les nouveaux textes, images et règles du conservateur."
    restore: "Réglages, boules et contenu tels qu’ils étaient, ou tout d’une borne en panne."
    undo_import: "Revenir au contenu d’avant la dernière importation."
  backups:
    title: "Quelle sauvegarde ?"
    other: "Autre sauvegarde"
    replacing: "Cette borne remplace celle-là"
    takes_over: "La borne en reprend aussi le nom, les statistiques et les réglages réseau, puis redémarre. Elle garde son code."
    unnamed: "Borne sans nom"
    whose:
      one: "{name}, {count} visite"
      other: "{name}, {count} visites"
  working:
    title: "Un instant…"
    text: "Ne retirez pas la clé. Cela peut prendre quelques minutes."
  done:
    export:
      title: "C’est sur la clé"
      text: "Vous pouvez retirer la clé. Cherchez :"
    import_content:
      title: "Le contenu est importé"
      text: "Les visiteurs le verront dans quelques secondes. Vous pouvez retirer la clé."
    undo_import:
      title: "Le contenu précédent est rétabli"
      text: "Les visiteurs le verront dans quelques secondes. Le même bouton ramène l’autre contenu."
    back_up:
      title: "La sauvegarde est sur la clé"
      text: "Laissez la clé en place, et elle en recevra une chaque jour. Vous pouvez aussi la retirer maintenant. Cherchez :"
    restore:
      title: "La sauvegarde est restaurée"
      text: "Elle est en vigueur, et la borne garde ce qui a été remplacé. Laissez la clé en place pour la sauvegarde quotidienne."
  trouble:
    no_stick:
      title: "La clé a disparu"
      text: "Branchez-la et réessayez."
    no_content:
      title: "Il n’y a pas de contenu sur la clé"
      text: "Il doit se trouver dans le dossier cavagnole/content. « Exporter le contenu » crée ce dossier."
    bad_content:
      title: "Le contenu comporte des erreurs"
      text: "Rien n’a été modifié. Demandez au conservateur de corriger ces lignes."
    too_large:
      title: "Le contenu est trop volumineux"
      text: "Rien n’a été modifié. Demandez au conservateur des fichiers moins nombreux ou plus petits."
    no_way_back:
      title: "Il n’y a pas de contenu précédent"
      text: "Importez le contenu voulu depuis une clé."
    no_backup:
      title: "Il n’y a pas de sauvegarde sur la clé"
      text: "Utilisez la clé sur laquelle la sauvegarde a été faite."
    bad_state:
      title: "Aucune sauvegarde n’a été faite"
      text: "Les réglages ou la liste des boules comportent une erreur. La clé n’a pas été modifiée. Faites d’abord corriger ces lignes."
    bad_backup:
      title: "La sauvegarde comporte des erreurs"
      text: "Rien n’a été modifié. Utilisez une autre sauvegarde, ou faites corriger ces lignes."
    full:
      title: "Il n’y a pas assez de place"
      text: "Pour copier vers la clé, prenez-en une moins pleine. Pour copier vers la borne, appelez un technicien."
    read_only:
      title: "L’écriture est interdite"
      text: "Pour copier vers la clé, déverrouillez-la ou prenez-en une autre. Pour copier vers la borne, appelez un technicien."
    failed:
      title: "Cela n’a pas fonctionné"
      text: "Réessayez, ou prenez une autre clé. En cas de nouvel échec, appelez un technicien."

  upkeep:
    title: "Entretien"
  restart:
    title: "Redémarrer"
    help: "À essayer d’abord si la borne se comporte bizarrement."
  quit:
    title: "Quitter"
    help: "Arrête le jeu et affiche le bureau de l’ordinateur."
  touch:
    title: "Test tactile"
    help: "Montre où l’écran sent votre doigt."
    text: "Touchez les quatre coins, puis où vous voulez. L’anneau doit apparaître autour de votre doigt. Sinon, nettoyez la vitre ou appelez un technicien."
    reached: "Coins touchés : {count} sur {total}"
    top_left: "Coin supérieur gauche"
    top_right: "Coin supérieur droit"
    bottom_left: "Coin inférieur gauche"
    bottom_right: "Coin inférieur droit"
  keys:
    title: "Test du clavier"
    help: "Montre le code de chaque touche, et son effet."
    text: "Appuyez sur une touche pour voir son code et son effet."
    note: "Un technicien attribue les codes sous « keys » dans settings.yaml. Les chiffres sont réservés au lecteur de boules, et ne s’affichent pas."
    line: "Code {code} : {meaning}"
  key:
    up: "haut"
    down: "bas"
    left: "gauche"
    right: "droite"
    select: "valider"
    back: "retour"
    speech: "activer ou couper la voix"
    repeat: "répéter"
    louder: "plus fort"
    softer: "moins fort"
    unused: "sans effet"

  confirm:
    out_of_service:
      title: "Mettre la borne hors service ?"
      text: "Les visiteurs verront un avis à la place du jeu, jusqu’à ce que vous le retiriez ici."
      agree: "Oui, afficher l’avis"
    enrol:
      title: "Remplacer les anciennes puces ?"
      text: "Dès que vous posez une nouvelle boule sur le lecteur, l’ancienne boule de ce numéro ne fonctionne plus."
      agree: "Oui, remplacer"
    import_content:
      title: "Importer le contenu ?"
      text: "Les textes, images et règles de la clé remplacent ceux de la borne. Ils sont d’abord vérifiés, et vous pourrez revenir en arrière."
      agree: "Oui, importer"
    undo_import:
      title: "Revenir au contenu précédent ?"
      text: "Il échange sa place avec le contenu actuel : rien n’est perdu."
      agree: "Oui, revenir"
    restore:
      title: "Restaurer la sauvegarde ?"
      text: "Les réglages, les boules et le contenu de la sauvegarde remplacent ceux de la borne. Elle garde son nom, ses statistiques, ses réglages réseau et son code."
      agree: "Oui, restaurer"
    restart:
      title: "Redémarrer la borne ?"
      text: "L’écran s’éteint quelques secondes."
      agree: "Oui, redémarrer"
    quit:
      title: "Quitter le jeu ?"
      text: "Personne ne pourra jouer avant que quelqu’un le relance."
      agree: "Oui, quitter"

  unit:
    days: "{count} j"
    hours: "{count} h"
    minutes: "{count} min"
    seconds: "{count} s"
    percent: "{count} %"
  day_and_month:
    "1": "1er {month}"
    other: "{count} {month}"
  full_date: "{weekday} {date} {year}"
  # The calendar shows the first two letters of each day.
  weekday: {1: lundi, 2: mardi, 3: mercredi, 4: jeudi, 5: vendredi, 6: samedi, 7: dimanche}
  month:
    {1: janvier, 2: février, 3: mars, 4: avril, 5: mai, 6: juin,
     7: juillet, 8: août, 9: septembre, 10: octobre, 11: novembre, 12: décembre}
