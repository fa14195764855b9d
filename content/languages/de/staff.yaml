# The staff panel. Keep each {placeholder} as it is.
# Machine-made translation, not yet read by a native speaker.
format: 1

staff:
  close: "Menü schließen"
  back: "Zurück"
  cancel: "Abbrechen"
  save: "Speichern"
  down: "{name}: weniger"
  up: "{name}: mehr"
  fixed: "Festgelegt durch den Befehl, der die Station startet."
  ends_game: "Unter diesem Menü wartet das Spiel eines Gastes. Es wird beendet."
  unsaved:
    title: "Nicht gespeichert"
    text: "Die Änderung gilt, geht aber beim Neustart verloren. Ruf die Technik: Die Station kann nicht auf ihre Festplatte schreiben."

  no_pin:
    title: "Nur für Personal"
    text: "Dieses Menü bleibt zu, bis es eine PIN hat. Die Technik legt sie mit dem Befehl „cavagnole pin“ fest."
  pin:
    title: "Nur für Personal"
    ask: "Gib die PIN ein."
    wrong: "Das ist nicht die PIN. Versuch es noch einmal."
    wait: "Zu viele Fehlversuche. Warte {time}."
    short: "Eine PIN hat {least} bis {most} Ziffern."
    choose: "Wähle eine neue PIN mit {least} bis {most} Ziffern."
    again: "Gib die neue PIN noch einmal ein."
    differs: "Die beiden waren nicht gleich. Gib die neue PIN erneut ein."
    erase: "Eine Ziffer löschen"
    enter: "OK"
  new_pin:
    title: "PIN ändern"
    help: "Falls die falschen Leute sie kennen."
  pin_changed:
    title: "Die PIN ist geändert"
    text: "Die alte gilt nicht mehr. Sag deinem Team Bescheid."

  health:
    title: "Zustand"
    well: "Alles in Ordnung"
    no_faults: "Die Station hat keine Störung gefunden."
    out: "Außer Betrieb"
    out_means: "Zeigt den Gästen einen Hinweis statt des Spiels."
    is_out: "Sobald du das Menü schließt, sehen die Gäste nur den Hinweis."
    version: "Version"
    uptime: "Läuft seit"
  fault:
    content:
      title: "Der Inhalt hat Fehler."
      text: "Die Gäste sehen den letzten fehlerfreien Inhalt. Bitte das Kuratorenteam, diese Zeilen zu berichtigen."
    box:
      title: "Der Ziehkasten antwortet nicht."
      text: "Prüfe sein Kabel. Die Gäste können weiter am Bildschirm spielen."
    box_unseen:
      title: "Eine Kugel oder ein Knopf fehlt seit vielen Runden."
      text: "Prüfe, ob alle zwölf Kugeln im Beutel sind, und probiere jede auf der Seite „Ziehkasten“ aus."
    state:
      title: "Die Station kann nicht speichern."
      text: "Die Gäste können spielen, aber Änderungen gehen beim Neustart verloren. Ruf die Technik: Die Festplatte ist vielleicht voll."
    damaged:
      title: "Eine beschädigte Datei wurde beiseitegelegt."
      text: "Prüfe die Einstellungen, oder spiele eine Sicherung ein. Ein Neustart löscht diese Meldung."
    settings:
      title: "Die Einstellungsdatei hat einen Fehler."
      text: "Die Station läuft weiter, und Änderungen in diesem Menü bleiben erhalten. Lass diese Zeilen berichtigen, oder spiele eine Sicherung ein."
    backup:
      title: "Die tägliche Sicherung ist fehlgeschlagen."
      text: "Vielleicht ist der Stick voll oder gesperrt. Steck einen anderen ein, oder schaff Platz. Die Gäste merken nichts davon."
    audio:
      title: "Töne können nicht abgespielt werden."
      text: "Prüfe das Lautsprecherkabel, und spiele dann den Testton auf der Seite „Gäste“ ab."
    speech:
      title: "Die Sprachausgabe funktioniert nicht."
      text: "Das Sprachprogramm fehlt oder ist ausgefallen. Ruf die Technik."
    touch_stuck:
      title: "Der Bildschirm meldet Berührungen, wo ihn niemand berührt."
      text: "Die Station übergeht diese Stelle, bis es aufhört. Reinige und trockne das Glas. Ruf die Technik, falls es so bleibt."
    screen:
      title: "Auf einer Seite ist ein Fehler aufgetreten."
      text: "Die Station läuft wieder. Starte sie neu, und sag der Technik Bescheid, falls es wieder vorkommt."
    hub:
      title: "Das Monitoring des Museums ist nicht erreichbar."
      text: "Die Gäste merken nichts davon. Prüfe das Netzwerkkabel."
    status:
      title: "Die Station kann ihren Zustand nicht melden."
      text: "Die Gäste merken nichts davon. Starte die Station neu, und sag der Technik Bescheid, falls es so bleibt."
  box_fault:
    not_found:
      title: "Der Ziehkasten wurde nicht gefunden."
      text: "Prüfe sein Kabel und den Anschluss unter „Leser und Anschluss“. Die Gäste können weiter am Bildschirm spielen."
    permission:
      title: "Die Station darf den Anschluss des Ziehkastens nicht nutzen."
      text: "Bitte die Technik, der Station den Zugriff zu erlauben."
    in_use:
      title: "Ein anderes Programm nutzt den Ziehkasten."
      text: "Zieh den Stecker des Kastens und steck ihn wieder ein. Hilft das nicht, muss die Technik das Programm schließen."
    unusable:
      title: "Der Anschluss des Ziehkastens ist unbrauchbar."
      text: "Wähle unter „Leser und Anschluss“ einen anderen."
    silent:
      title: "Der Ziehkasten ist verstummt."
      text: "Zieh seinen Stecker und steck ihn wieder ein."
    tags:
      title: "Die Liste der Kugeln hat einen Fehler."
      text: "Es gilt die letzte gute Liste. Lerne die Kugeln neu an, spiele eine Sicherung ein, oder ruf die Technik."

  setting:
    language: "Die Sprache, die die Gäste begrüßt"
    languages: "Außerdem zur Wahl"
    idle: "Zeit bis „Bist du noch da?“"
    volume: "Lautstärke der Töne"
    variant: "Die Regeln, mit denen es losgeht"
    variants: "Außerdem zur Wahl"
    players: "Plätze am Tisch"
    evening_rounds: "Runden pro Abend"
    reader: "Art des Lesers"
    port: "Anschluss"
    sums: "Die Zahlen dazu, was jede Kugel bewirken würde"
    lessons: "„Mit einer Klasse“ auf der Startseite anbieten"
  visitors:
    title: "Gäste"
    silent: "Stumm"
    test_sound: "Testton abspielen"
  games:
    title: "Spiel"
    seats: "{count} Plätze"
    next_game: "Änderungen gelten ab dem nächsten Spiel. Ein begonnenes Spiel behält seine Regeln."
    sums_offered: "Hinter einem Schalter"
    sums_shown: "Sichtbar"
    sums_hidden: "Verborgen"

  hours:
    title: "Öffnungszeiten"
    open: "Jetzt geöffnet"
    closed: "Jetzt geschlossen"
    clock: "Die Uhr der Station zeigt {date}, {time}."
    help: "Tippe auf einen Tag, um ihn zu ändern. Außerhalb dieser Zeiten ist der Bildschirm dunkel, aber langes Drücken in einer oberen Ecke öffnet dieses Menü trotzdem."
    open_until: "Bleibt bis {time} geöffnet"
    asleep: "Aus der Ferne geschlossen"
  stay_open:
    title: "Länger öffnen"
    text: >-
      Die Station ist ausnahmsweise von jetzt bis zu dieser Uhrzeit geöffnet. Danach gelten wieder
      die üblichen Zeiten.
    take_back: "Zurück zu den üblichen Zeiten"
  day:
    timed: "Feste Zeiten"
    all_day: "Tag und Nacht"
    closed: "Geschlossen"
    opens: "Öffnet um"
    closes: "Schließt um"
    earlier: "{name}: {time} früher"
    later: "{name}: {time} später"
    on_open_days: "Diese Zeiten für alle Öffnungstage übernehmen"
    overnight: "Geschlossen wird nach Mitternacht, am nächsten Tag."
  dates:
    title: "Schließtage"
    help: "Tippe auf ein Datum, um es zu schließen oder wieder zu öffnen. Dunkle Tage sind geschlossen."
    earlier: "Voriger Monat"
    later: "Nächster Monat"
    none: "Keine"
  date:
    never: "Übliche Öffnungszeiten"
    once: "Einmalig geschlossen"
    yearly: "Jedes Jahr geschlossen"

  box:
    title: "Ziehkasten"
    none: "Kein Ziehkasten eingerichtet"
    searching: "Der Kasten wird gesucht…"
    connected: "Verbunden"
    enrolled: "Kugeln mit Chip: {count} von {total}."
    unseen: "Nicht gesehen: {numbers}"
    any_button: "Kein Beutel: Jeder Knopf zieht eine Kugel"
    reads: "Zuletzt gelesen"
    no_reads: "Noch nichts. Lege eine Kugel auf den Leser, oder drücke einen Knopf am Kasten."
  read:
    button: "Knopf {number}"
    tag: "Kugel {number}"
    unknown_tag: "Ein unbekannter Chip"
    draw: "Der Knopf zum Ziehen"
    new: "Der Knopf für eine neue Runde"
    hello: "Der Kasten ist gestartet"
    ping: "Ein Lebenszeichen"
    text: "Anderer Text, übergangen"
    noise: "Unlesbar, übergangen"
  connection:
    title: "Leser und Anschluss"
    none: "Kein Kasten"
    auto: "Automatisch"
    help: "„Automatisch“ passt für die meisten Kästen. Ein Kasten, den du jetzt anschließt, erscheint hier."
    no_port: "Dieser Leser tippt wie eine Tastatur, also ist kein Anschluss zu wählen."
  reader:
    lines: "Arduino-Kasten"
    rdm6300: "RDM6300, Grove"
    id12: "ID-12LA, ID-20LA"
    parallax: "Parallax"
    keyboard: "Tastaturleser"
  balls:
    title: "Kugeln anlernen"
    text: "Bring der Station bei, welcher Chip in welcher Kugel steckt. Ein Kasten, der nur Knöpfe hat, braucht das nicht."
    all: "Alle zwölf, der Reihe nach"
    single: "Oder eine Kugel ersetzen"
    lacking: "Ohne Chip: {numbers}."
  enrol:
    present: "Lege Kugel {number} auf den Leser"
    help: "Nimm sie weg, sobald die nächste Nummer erscheint. Jede Kugel wird sofort gespeichert."
    conflict: "Das ist Kugel {owner}. Nimm sie weg und versuch die richtige."
    reassign: "Zu Kugel {number} machen, statt {owner}"
    error: "Die Kugel lässt sich nicht speichern. Versuch es noch einmal, oder ruf die Technik."
    lost: "Der Ziehkasten antwortet nicht. Prüfe sein Kabel."
    skip: "Überspringen"
    stop: "Aufhören"
    done: "Fertig"
    saved:
      "0": "Keine Kugel wurde geändert."
      one: "Eine Kugel ist angelernt."
      other: "{count} Kugeln sind angelernt."

  statistics:
    title: "Statistik"
    days: "{count} Tage"
    chart: "Besuche pro Tag"
    visits: "Besuche"
    dwell: "Mittlere Dauer"
    begun: "Begonnene Runden"
    finished: "Beendete Runden"
    none: "Nichts in diesem Zeitraum."
    lost: "Durch eine beschädigte Datei fehlen Tage dieses Zeitraums. Der Bericht nennt sie."
  topic:
    languages:
      button: "Sprachen"
      heading: "Besuche nach Sprache"
    variants:
      button: "Regeln"
      heading: "Begonnene Runden, nach Regeln"
    sources:
      button: "Bedienung"
      heading: "Beendete Runden"
    chapters:
      button: "Geschichte"
      heading: "Gelesene Kapitel"
  source:
    touch: "Am Bildschirm"
    box: "Mit dem Ziehkasten"
    mixed: "Mit beidem"

  stick:
    title: "USB-Stick"
    insert: "Steck einen USB-Stick in die Station"
    help: "Er erscheint hier nach wenigen Sekunden. Ein Stick nimmt Statistik, Inhalt und Sicherungen auf. Bleibt er stecken, sichert die Station täglich darauf."
    which: "Welcher Stick?"
    outward: "Von der Station auf den Stick"
    inward: "Vom Stick in die Station"
  job:
    export_statistics: "Statistik exportieren"
    export_content: "Inhalt exportieren"
    back_up: "Sicherung anlegen"
    import_content: "Inhalt importieren"
    restore: "Sicherung einspielen"
    undo_import: "Voriger Inhalt"
  job_help:
    export_statistics: "Die Zahlen aller Tage, für eine Tabellenkalkulation."
    export_content: "Texte, Bilder und Regeln, zum Bearbeiten."
    back_up: "Einstellungen, Kugeln, Inhalt und Statistik. Bleibt der Stick stecken, geschieht das täglich."
    import_content: "Die neuen Texte, Bilder und Regeln des Kuratorenteams."
    restore: "Einstellungen, Kugeln und Inhalt, wie sie waren, oder alles von einer defekten Station."
    undo_import: "Zurück zum Inhalt vor dem letzten Import."
  backups:
    title: "Welche Sicherung?"
    other: "Andere Sicherung"
    replacing: "Diese Station ersetzt jene"
    takes_over: "Die Station übernimmt auch Name, Statistik und Netzwerkeinstellungen und startet danach neu. Die PIN bleibt."
    unnamed: "Station ohne Namen"
    whose:
      one: "{name}, {count} Besuch"
      other: "{name}, {count} Besuche"
  working:
    title: "Einen Moment…"
    text: "Zieh den Stick nicht heraus. Das kann einige Minuten dauern."
  done:
    export:
      title: "Es ist auf dem Stick"
      text: "Du kannst den Stick herausziehen. Suche nach:"
    import_content:
      title: "Der Inhalt ist importiert"
      text: "Die Gäste sehen ihn in wenigen Sekunden. Du kannst den Stick herausziehen."
    undo_import:
      title: "Der vorige Inhalt ist zurück"
      text: "Die Gäste sehen ihn in wenigen Sekunden. Derselbe Knopf holt den anderen Inhalt zurück."
    back_up:
      title: "Die Sicherung ist auf dem Stick"
      text: "Lass den Stick stecken, dann bekommt er jeden Tag eine neue. Du kannst ihn jetzt auch herausziehen. Suche nach:"
    restore:
      title: "Die Sicherung ist eingespielt"
      text: "Sie gilt jetzt, und das Ersetzte bleibt in der Station aufbewahrt. Lass den Stick für die tägliche Sicherung stecken."
  trouble:
    no_stick:
      title: "Der Stick ist weg"
      text: "Steck ihn ein und versuch es noch einmal."
    no_content:
      title: "Auf dem Stick ist kein Inhalt"
      text: "Er muss im Ordner cavagnole/content liegen. „Inhalt exportieren“ legt diesen Ordner an."
    bad_content:
      title: "Der Inhalt hat Fehler"
      text: "Nichts wurde geändert. Bitte das Kuratorenteam, diese Zeilen zu berichtigen."
    too_large:
      title: "Der Inhalt ist zu groß"
      text: "Nichts wurde geändert. Bitte das Kuratorenteam um weniger oder kleinere Dateien."
    no_way_back:
      title: "Es gibt keinen vorigen Inhalt"
      text: "Importiere den gewünschten Inhalt von einem Stick."
    no_backup:
      title: "Auf dem Stick ist keine Sicherung"
      text: "Nimm den Stick, auf dem die Sicherung angelegt wurde."
    bad_state:
      title: "Es wurde keine Sicherung erstellt"
      text: "Die Einstellungen oder die Liste der Kugeln haben einen Fehler. Der Stick ist unverändert. Lass zuerst diese Zeilen berichtigen."
    bad_backup:
      title: "Die Sicherung hat Fehler"
      text: "Nichts wurde geändert. Nimm eine andere Sicherung, oder lass diese Zeilen berichtigen."
    full:
      title: "Der Platz reicht nicht"
      text: "Kopierst du auf den Stick, nimm einen leereren. Kopierst du in die Station, ruf die Technik."
    read_only:
      title: "Schreiben ist nicht erlaubt"
      text: "Kopierst du auf den Stick, entsperre ihn oder nimm einen anderen. Kopierst du in die Station, ruf die Technik."
    failed:
      title: "Das hat nicht geklappt"
      text: "Versuch es noch einmal, oder nimm einen anderen Stick. Klappt es wieder nicht, ruf die Technik."

  upkeep:
    title: "Wartung"
  restart:
    title: "Neu starten"
    help: "Versuch das zuerst, wenn die Station sich seltsam verhält."
  quit:
    title: "Beenden"
    help: "Beendet das Spiel und zeigt den Desktop des Computers."
  touch:
    title: "Berührungstest"
    help: "Zeigt, wo der Bildschirm deinen Finger spürt."
    text: "Tippe in alle vier Ecken und wohin du sonst magst. Der Ring sollte um deinen Finger erscheinen. Wenn nicht, putze das Glas oder ruf die Technik."
    reached: "Berührte Ecken: {count} von {total}"
    top_left: "Ecke oben links"
    top_right: "Ecke oben rechts"
    bottom_left: "Ecke unten links"
    bottom_right: "Ecke unten rechts"
  keys:
    title: "Tastentest"
    help: "Zeigt den Code jeder Taste und was sie bewirkt."
    text: "Drücke eine Taste, um ihren Code und ihre Wirkung zu sehen."
    note: "Die Technik weist Codes unter „keys“ in settings.yaml zu. Ziffern sind dem Kugelleser vorbehalten und erscheinen hier nicht."
    line: "Code {code}: {meaning}"
  key:
    up: "nach oben"
    down: "nach unten"
    left: "nach links"
    right: "nach rechts"
    select: "auswählen"
    back: "zurück"
    speech: "Sprachausgabe an oder aus"
    repeat: "wiederholen"
    louder: "lauter"
    softer: "leiser"
    unused: "nicht belegt"

  confirm:
    out_of_service:
      title: "Die Station außer Betrieb nehmen?"
      text: "Die Gäste sehen einen Hinweis statt des Spiels, bis du ihn hier wieder ausschaltest."
      agree: "Ja, Hinweis zeigen"
    enrol:
      title: "Die alten Chips ersetzen?"
      text: "Sobald du eine neue Kugel auf den Leser legst, funktioniert die alte Kugel mit dieser Nummer nicht mehr."
      agree: "Ja, ersetzen"
    import_content:
      title: "Den Inhalt importieren?"
      text: "Texte, Bilder und Regeln vom Stick ersetzen die in der Station. Sie werden zuerst geprüft, und du kannst danach zurück."
      agree: "Ja, importieren"
    undo_import:
      title: "Zurück zum vorigen Inhalt?"
      text: "Er tauscht den Platz mit dem jetzigen Inhalt, es geht also nichts verloren."
      agree: "Ja, zurück"
    restore:
      title: "Die Sicherung einspielen?"
      text: "Einstellungen, Kugeln und Inhalt der Sicherung ersetzen die der Station. Name, Statistik, Netzwerkeinstellungen und PIN bleiben."
      agree: "Ja, einspielen"
    restart:
      title: "Die Station neu starten?"
      text: "Der Bildschirm wird für einige Sekunden dunkel."
      agree: "Ja, neu starten"
    quit:
      title: "Das Spiel beenden?"
      text: "Niemand kann spielen, bis es jemand wieder startet."
      agree: "Ja, beenden"

  unit:
    days: "{count} d"
    hours: "{count} h"
    minutes: "{count} min"
    seconds: "{count} s"
    percent: "{count} %"
  day_and_month: "{count}. {month}"
  full_date: "{weekday}, {date} {year}"
  # The calendar shows the first two letters of each day.
  weekday: {1: Montag, 2: Dienstag, 3: Mittwoch, 4: Donnerstag, 5: Freitag, 6: Samstag, 7: Sonntag}
  month:
    {1: Januar, 2: Februar, 3: März, 4: April, 5: Mai, 6: Juni,
     7: Juli, 8: August, 9: September, 10: Oktober, 11: November, 12: Dezember}
