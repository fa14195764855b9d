format: 1

attendant:
  title: "Guide de l’agent d’accueil"
  lead: "Cavagnole démarre tout seul. Le reste se fait sur le panneau du personnel."
  call: "Qui appeler ?"
  phone: "Téléphone"
  part:
    open: "Ouvrir le panneau"
    daily: "Au quotidien"
    wrong: "En cas de problème, regardez d’abord « {health} »"
  open:
    hold: "Gardez un doigt trois secondes dans un coin supérieur, même si l’écran est noir. Sur une table tactile, tenez deux coins à la fois."
    pin: "Saisissez le code et touchez « {ok} ». Ne le notez jamais sur cette feuille."
    close: "Terminez par « {close} ». Sinon, il se ferme après deux minutes."
  task:
    morning: "Chaque matin, essuyer la vitre et voir les pannes"
    out: "Suspendre le jeu, ou le rouvrir"
    volume: "Monter ou baisser le son"
    evening: "Rester ouvert plus tard, ce soir seulement"
    holiday: "Fermer un jour férié"
    ball: "Remplacer une boule perdue"
    statistics: "Emporter les chiffres de fréquentation"
    back_up: "Sauvegarder (chaque jour si la clé reste branchée)"
    clock: "Remettre l’horloge à l’heure"
    restart: "Relancer la borne si elle se comporte mal"
  symptom:
    dark: "L’écran est noir aux heures d’ouverture."
    frozen: "L’écran est figé."
    touch: "Les appuis tombent à côté."
    pin: "Personne ne connaît le code."
    box: "Le boîtier de tirage est introuvable, ou muet."
    port: "Son port est interdit, occupé ou inutilisable."
  remedy:
    dark: "Vérifiez le courant, puis « {hours} », « {dates} » et l’horloge."
    frozen: "Attendez une minute qu’il redémarre. Sinon, éteignez et rallumez."
    touch: "Nettoyez la vitre. Si le « {touch} » échoue, appelez un technicien."
    pin: "Un technicien en définit un nouveau."
    content: "Le dernier contenu correct reste affiché. Prévenez le conservateur."
    box: "Débranchez-le, puis rebranchez-le. On peut toujours jouer à l’écran."
    port: "Rebranchez, vérifiez « {connection} », ou appelez un technicien."
    tags: "Utilisez « {enrol} » ou « {restore} »."
    box_unseen: "Comptez les douze boules, et essayez-les à la page « {box} »."
    box_stuck: "Dégagez le bouton, ou remettez la boule dans le sac."
    touch_stuck: "Nettoyez et séchez la vitre. Si cela persiste, appelez un technicien."
    state: "Appelez un technicien. Un redémarrage ferait perdre les modifications."
    damaged: "Vérifiez les réglages, ou « {restore} ». Redémarrez."
    settings: "Utilisez « {restore} », ou prévenez un technicien."
    audio: "Vérifiez le câble du haut-parleur, puis « {test_sound} »."
    speech: "Appelez un technicien."
    screen: "Redémarrez. Prévenez un technicien si cela revient."
    backup: "La clé est peut-être pleine ou verrouillée. Branchez-en une autre."
    hub: "Vérifiez le câble réseau. Les visiteurs ne remarquent rien."
    status: "Redémarrez. Prévenez un technicien si cela persiste."
staff:
  job:
    export_guide: "Créer le guide de l’agent"
  job_help:
    export_guide: "Une page à garder à l’accueil, en PDF."
