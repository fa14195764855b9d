format: 1

staff:
  clock:
    title: "Date et heure"
    help: "Les horaires et les statistiques suivent cette horloge."
    text: "Choisissez l’année, le mois, le jour, l’heure et la minute, puis enregistrez."
    year: "Année"
    month: "Mois"
    day: "Jour"
    hour: "Heure"
    minute: "Minute"
    zone: "Fuseau horaire : {zone}. Un technicien peut le changer."
    skipped: "Cette heure n’existe pas : cette nuit-là, on avance les horloges."
    repeated: "Cette nuit-là, cette heure revient deux fois. Laquelle est-ce ?"
    summer: "Heure d’été"
    winter: "Heure d’hiver"
    set_by_network: "Cette horloge suit le réseau et ne se règle donc pas ici. Si elle est fausse, demandez à un technicien de vérifier le fuseau horaire et le serveur de temps."
    set_by_system: "Sur cet ordinateur, la borne ne peut pas régler l’horloge. Changez la date et l’heure dans les réglages de l’ordinateur : la borne suit aussitôt."
  done:
    clock:
      title: "L’horloge est réglée"
      text: "Si elle est de nouveau fausse après une coupure de courant, demandez une pile d’horloge neuve à un technicien."
    clock_until_off:
      title: "L’horloge est réglée, pour l’instant"
      text: "Cet ordinateur perd l’heure dès qu’il est éteint. Laissez-le allumé, ou demandez une horloge à pile à un technicien."
  trouble:
    clock:
      title: "L’horloge n’a pas pu être réglée"
      text: "Redémarrez la borne et réessayez. En cas de nouvel échec, appelez un technicien."
    skipped_hour:
      title: "Cette heure n’existe pas"
      text: "Le passage à l’heure d’été la saute cette nuit-là. Vérifiez la date, ou choisissez l’heure suivante."
