format: 1

staff:
  clock:
    title: "Datum und Uhrzeit"
    help: "Öffnungszeiten und Statistik richten sich nach dieser Uhr."
    text: "Wähle Jahr, Monat, Tag, Stunde und Minute, und speichere dann."
    year: "Jahr"
    month: "Monat"
    day: "Tag"
    hour: "Stunde"
    minute: "Minute"
    zone: "Zeitzone: {zone}. Die Technik kann sie ändern."
    skipped: "Diese Uhrzeit gibt es nicht: In dieser Nacht wird die Uhr vorgestellt."
    repeated: "In dieser Nacht gibt es diese Uhrzeit zweimal. Welche gilt?"
    summer: "Sommerzeit"
    winter: "Winterzeit"
    set_by_network: "Diese Uhr folgt dem Netzwerk und lässt sich hier nicht stellen. Geht sie falsch, lass die Technik die Zeitzone und den Zeitserver prüfen."
    set_by_system: "Auf diesem Computer darf die Station die Uhr nicht stellen. Ändere Datum und Uhrzeit in den Einstellungen des Computers; die Station folgt sofort."
  done:
    clock:
      title: "Die Uhr ist gestellt"
      text: "Geht sie nach einem Stromausfall wieder falsch, bitte die Technik um eine neue Uhrenbatterie."
    clock_until_off:
      title: "Die Uhr ist vorerst gestellt"
      text: "Dieser Computer verliert die Zeit, sobald er aus ist. Lass ihn an, oder bitte die Technik um eine Uhr mit Batterie."
  trouble:
    clock:
      title: "Die Uhr ließ sich nicht stellen"
      text: "Starte die Station neu und versuch es noch einmal. Klappt es wieder nicht, ruf die Technik."
    skipped_hour:
      title: "Diese Uhrzeit gibt es nicht"
      text: "Die Sommerzeit überspringt sie in dieser Nacht. Prüfe das Datum, oder wähle die nächste Stunde."
