# The words of the history. In a text, an empty line starts a new paragraph.
# "when" labels the timeline; "description" tells a blind visitor what the picture shows.
format: 1

chapter:
  genoa:
    when: "1644"
    title: "Ein Körbchen aus Genua"
    text: >-
      In Genua wettete man sogar darauf, wer regieren würde.

      Aus 120 Namen wurden fünf Amtsträger ausgelost. Aus den Wetten entstand eine Lotterie, die
      1644 offiziell wurde.

      Cavagnole stammt aus derselben Stadt, und der Name bedeutet „Körbchen“. Wie Hoca und Biribi
      gehört es zu einer Familie von Glücksspielen. Das Besondere? Alle hatten ihre eigenen
      Bildkarten, und niemand hielt ständig die Bank.
    description: >-
      Eine erdachte Ansicht des Hafens von Genua mit hohem Leuchtturm und Segelschiff. Auf dem Kai
      zeigt ein Mann einer Frau einen Weidenkorb voller nummerierter Kugeln.

  versailles:
    when: "1730er"
    title: "Das Spiel der Königin"
    text: >-
      Die Königin von Frankreich spielte es jeden Tag.

      In den 1730er-Jahren kam Cavagnole nach Paris. Maria Leszczynska, die Frau Ludwigs XV., fand
      Gefallen daran. Sie spielte es sogar 1745 beim Hochzeitsfest ihres Sohnes in Versailles,
      während der König bei den Karten saß.

      Am Hof war das Spiel größer als hier, mit siebzig oder mehr Nummern. Nach 1770 kam es aus der
      Mode.
    description: >-
      Ein erdachter Abend in Versailles. Unter Kronleuchtern und hohen Bögen sitzen eine Königin und
      ihre Höflinge an einem grünen Tisch mit Bildkarten.

  voltaire:
    when: "1747"
    title: "Voltaire gähnt, Émilie spielt"
    text: >-
      Beim Cavagnole sitzt die Langeweile mit am Tisch, spottete der Schriftsteller Voltaire.

      In seinem Gedicht von 1747 kommt sie gemessenen Schrittes herein und nimmt zwischen den
      Majestäten Platz.

      Seine Gefährtin Émilie du Châtelet, die Newton übersetzte, liebte das Spiel. Nach ihrem Tod
      klagte er, gewöhnliche Frauen hätten die große Denkerin „nur durch ihre Diamanten und das
      Cavagnole“ gekannt.
    description: >-
      Eine erdachte Bibliothek. Eine Dame spielt eifrig neben ihren Büchern und einem Himmelsmodell,
      während ein Herr sich streckt und gähnt. Es sind keine Porträts.

  olives:
    when: "Um 1780"
    title: "Oliven gegen Falschspieler"
    text: >-
      Wie verhindert man, dass flinke Finger die Glückszahl ertasten?

      Man versteckt sie. In französischen Spielen steckte jede Nummer aufgerollt in einer hohlen
      Holzperle, der Olive. Eine Kuppel aus Elfenbein auf dem Beutel gab immer nur eine Olive frei.
      Dann schob man die Nummer mit einem Stäbchen heraus.

      Zu einem Spiel aus Paris gehören noch heute der grüne Seidenbeutel und 68 Oliven.
    description: >-
      Ein grüner Seidenbeutel mit Elfenbeinkuppel im Kerzenlicht. Davor liegen Holzperlen. Aus einer
      schiebt ein Stäbchen eine aufgerollte Nummer.

  moretus:
    when: "Antwerpen"
    title: "Im Familienarchiv gefunden"
    text: >-
      Zwischen den Papieren einer großen Druckerfamilie lagen die Regeln eines Spiels.

      Die Antwerpener Familie Moretus wurde mit liturgischen Büchern für Spanien reich. Sie wurde
      1692 geadelt und lebte vornehm: Die Kinder bekamen Privatunterricht in Tanz und Musik.

      Das Cavagnole aus ihrem Archiv ist nicht das des französischen Hofes. Alle haben die gleichen
      zwölf Bildtafeln und acht Jetons, und nur sechs Kugeln werden gezogen.
    description: >-
      Ein Backsteinhof nach dem Vorbild des Moretus-Hauses, mit Bleiglasfenstern, Arkaden und einem
      Weinstock. Zwischen gestutzten Hecken reicht ein Herr einer Dame ein Buch.

  test:
    when: "21. Jh."
    title: "Ein Archivar und ein Waschlappen"
    text: >-
      Funktionieren die alten Regeln wirklich? Da hilft nur Ausprobieren.

      Der Archivar Kristof Selleslach testete sie mit Alltagsdingen. Spielkarten dienten als
      Bildtafeln, Münzen als Jetons. Die Nummern waren zwölf Papierstreifen, gezogen aus einem
      Waschlappen.

      Das Spiel erwies sich als gnadenlos. Oft war jemand nach zwei Ziehungen bankrott, manchmal
      schon nach einer. Hältst du alle sechs durch?
    description: >-
      Ein Holztisch von oben. Zwölf Spielkarten liegen in drei Spalten, acht mit einer Münze,
      daneben ein gestreifter Waschlappen und nummerierte Papierstreifen.

  improvements:
    when: "Danach"
    title: "Ein milderes Spiel"
    text: >-
      Schon bei der ersten Kugel raus? Das macht keinen Spaß.

      Deshalb schlug der Archivar mildere Regeln vor. Felder, die vierfach zahlten, zahlen nun
      dreifach oder nur doppelt. Und du rechnest nur mit deinen beiden Nachbarn ab. So hält man
      länger durch, auch wenn manche trotzdem bankrottgehen.

      Außerdem empfahl er, die Punkte von Runde zu Runde zusammenzuzählen, einen ganzen Abend lang.
      Probiere seine Fassung: Welche gefällt dir besser?
    description: >-
      Ein runder grüner Tisch von oben, mit sechs Spielenden und ihren Spielbrettern. Pfeile zeigen,
      wie Jetons zwischen einer Person und ihren beiden Nachbarn wandern.

  unknown:
    when: "?"
    title: "Was wir noch nicht wissen"
    text: >-
      Wer schrieb diese Regeln auf, und wann? Das können wir dir nicht sagen.

      Wir haben dieses Spiel nach dem Artikel des Museums gebaut, ohne das Originaldokument zu
      sehen. Wir fanden keinen Beleg, dass ein bestimmter Moretus es spielte.

      Der Artikel zeigt auch nicht, welche Felder doppelt oder vierfach zahlen. Das Muster auf
      deinem Brett ist unsere Vermutung, erschlossen aus Hinweisen im Text. Vielleicht wartet die
      Antwort im Archiv.
    description: >-
      Archivregale voller Papierbündel. Ein erdachtes offenes Buch zeigt ein leeres Brett mit zwölf
      Feldern und ein Fragezeichen unter einer Lupe.

credits:
  title: "Über dieses Spiel"
  text: >-
    Die Angaben zu den Regeln stammen aus einem Artikel des Museums Plantin-Moretus. Das bedeutet
    nicht, dass das Museum dieses Spiel gebilligt hat.

    Manche Regeln sind unsere Deutung: die Punkte der Felder, die Reihenfolge beim Zahlen, der
    Gleichstand und wie lange Einsätze gelten. Wir schließen außerdem, dass deine acht Jetons dein
    ganzer Besitz sind.

    Die Übersetzungen sind maschinell erstellt und noch nicht muttersprachlich geprüft.
