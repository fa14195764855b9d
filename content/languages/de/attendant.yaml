format: 1

attendant:
  title: "Anleitung für die Aufsicht"
  lead: "Cavagnole startet von selbst. Alles andere steht im Personalmenü."
  call: "Wen anrufen?"
  phone: "Telefon"
  part:
    open: "Das Menü öffnen"
    daily: "Im Alltag"
    wrong: "Bei einer Störung sieh zuerst unter „{health}“ nach"
  open:
    hold: "Halte einen Finger drei Sekunden in eine obere Ecke, auch bei dunklem Bildschirm. An einem Tisch hältst du zwei Ecken zugleich."
    pin: "Gib die PIN ein und tippe auf „{ok}“. Schreib sie nie auf dieses Blatt."
    close: "Tippe zuletzt auf „{close}“. Sonst schließt es nach zwei Minuten."
  task:
    morning: "Jeden Morgen: Glas putzen, nach Störungen sehen"
    out: "Das Spiel sperren oder wieder freigeben"
    volume: "Lauter oder leiser stellen"
    evening: "Nur heute Abend länger öffnen"
    holiday: "An einem Feiertag schließen"
    ball: "Eine verlorene Kugel ersetzen"
    statistics: "Die Besuchszahlen ins Büro mitnehmen"
    back_up: "Jetzt sichern (bleibt der Stick stecken: täglich)"
    clock: "Die Uhr stellen"
    restart: "Neu beginnen, wenn etwas seltsam läuft"
  symptom:
    dark: "Der Bildschirm ist zur Öffnungszeit dunkel."
    frozen: "Das Bild ist eingefroren."
    touch: "Berührungen landen an der falschen Stelle."
    pin: "Niemand kennt die PIN."
    box: "Der Ziehkasten fehlt, oder antwortet nicht."
    port: "Sein Anschluss ist gesperrt, belegt oder unbrauchbar."
  remedy:
    dark: "Prüfe den Strom, dann „{hours}“, „{dates}“ und die Uhr."
    frozen: "Warte eine Minute auf den Neustart. Sonst schalte aus und wieder ein."
    touch: "Putze das Glas. Trifft der „{touch}“ nicht, ruf die Technik."
    pin: "Die Technik legt eine neue fest."
    content: "Der letzte fehlerfreie Inhalt läuft weiter. Melde es dem Kuratorenteam."
    box: "Steck ihn aus und wieder ein. Am Bildschirm geht das Spiel weiter."
    port: "Steck neu ein, prüfe „{connection}“, oder ruf die Technik."
    tags: "Wähle „{enrol}“ oder „{restore}“."
    box_unseen: "Zähle die zwölf Kugeln, und probiere jede auf der Seite „{box}“."
    box_stuck: "Löse den Knopf, oder leg die Kugel zurück in den Beutel."
    touch_stuck: "Reinige und trockne das Glas. Bleibt es so, ruf die Technik."
    state: "Ruf die Technik. Spielen geht, aber ein Neustart löscht Änderungen."
    damaged: "Prüfe die Einstellungen, notfalls „{restore}“. Starte neu."
    settings: "Wähle „{restore}“, oder sag der Technik Bescheid."
    audio: "Prüfe das Lautsprecherkabel, und wähle „{test_sound}“."
    speech: "Ruf die Technik."
    screen: "Starte neu. Kommt es wieder vor, sag der Technik Bescheid."
    backup: "Der Stick ist vielleicht voll oder gesperrt. Steck einen anderen ein."
    hub: "Prüfe das Netzwerkkabel. Die Gäste merken nichts davon."
    status: "Starte neu. Bleibt es so, sag der Technik Bescheid."
staff:
  job:
    export_guide: "Anleitung erstellen"
  job_help:
    export_guide: "Eine Seite für die Aufsicht, als PDF."
