# What texts are called, in the studio and in a translator's file: English, Dutch, French and German.
# A place and a group are those of text_groups.py. A new text in a known group needs nothing here.
# The translations are machine-made, and not yet read by a native speaker.

place.home: [Welcome and Home, Welkom en Start, Invitation et accueil, Willkommen und Start]
place.howto: [How to play, Speluitleg, Comment jouer, Anleitung]
place.setup: [Laying out a board, Een bord klaarleggen, Mise en place, Aufbau]
place.table: [The table, De tafel, La table, Der Tisch]
place.lines: [What characters say, Wat personages zeggen, Répliques, Was Figuren sagen]
place.result: [The result, De uitslag, Le résultat, Das Ergebnis]
place.class: [With a class, Met een klas, Avec une classe, Mit einer Klasse]
place.history: [The story, Het verhaal, L’histoire, Die Geschichte]
place.gallery: [The tableaus, De tableaus, Les tableaux, Die Tafeln]
place.desk: [The archivist’s desk, Het bureau van de archivaris, Le bureau de l’archiviste, Der Schreibtisch des Archivars]
place.about: [About and credits, Colofon en credits, À propos et crédits, Impressum und Nachweise]
place.everywhere: [On any screen, Op elk scherm, Sur tous les écrans, Auf jedem Bildschirm]
place.print: [On paper, Op papier, Sur papier, Auf Papier]
place.staff: [The staff panel, Het personeelspaneel, Le panneau du personnel, Das Personalmenü]

group.language: [The language’s own name, Eigen naam van de taal, Nom de la langue dans la langue, Eigener Name der Sprache]
group.title: [Name of the game, Naam van het spel, Nom du jeu, Name des Spiels]
group.attract: [Welcome screen, Welkomstscherm, Écran d’invitation, Begrüßung]
group.home: [Home screen, Startscherm, Écran d’accueil, Startbildschirm]
group.closed: [Out of service, Buiten dienst, Hors service, Außer Betrieb]
group.howto: [The steps, De stappen, Les étapes, Die Schritte]
group.example: [The example, Het voorbeeld, L’exemple, Das Beispiel]
group.setup: [Arranging, Schikken, Disposer, Anordnen]
group.choices: [Choosing a game, Een spel kiezen, Choix du jeu, Spielauswahl]
group.card: [Playing card, Speelkaart, Carte à jouer, Spielkarte]
group.tile: ["A place, read aloud", "Een plaats, voorgelezen", "Une case, lue à voix haute", "Ein Feld, vorgelesen"]
group.board: ["The board, read aloud", "Het bord, voorgelezen", "Le plateau, lu à voix haute", "Das Brett, vorgelesen"]
group.hint: [Hint, Tip, Conseil, Hinweis]
group.variant: [Rules, Regels, Règles, Regeln]
group.table: [During a round, Tijdens een ronde, Pendant une manche, Während einer Runde]
group.company: [Who settles with whom, Wie met wie afrekent, Qui règle avec qui, Wer mit wem abrechnet]
group.outcome: &group_outcome
  - What a ball brought
  - Wat een bal opleverde
  - Ce qu’une boule a rapporté
  - Was eine Kugel brachte
group.news: *group_outcome
group.odds: [Chance to win, Winkans, Chance de gagner, Gewinnchance]
group.payments: [Payments, Betalingen, Paiements, Zahlungen]
group.ruin: [Bankruptcy, Bankroet, La ruine, Bankrott]
group.box: [The draw box, De trekkingsdoos, La boîte de tirage, Die Ziehungsbox]
group.player: [The visitor, De bezoeker, Le visiteur, Der Gast]
group.seat: &group_seat [Character, Personage, Personnage, Figur]
group.line: *group_seat
group.emblem: [A visitor’s emblem, Embleem van een bezoeker, Emblème d’un visiteur, Emblem eines Gastes]
group.salon: [In the salon, In het salon, Dans le salon, Im Salon]
group.outlook: &group_outlook [Before the next ball, Voor de volgende bal, Avant la prochaine boule, Vor der nächsten Kugel]
group.forecast: *group_outlook
group.teaching: [Learning while playing, Al spelend leren, Apprendre en jouant, Lernen beim Spielen]
group.beat: [While a ball is drawn, Terwijl een bal getrokken wordt, Pendant un tirage, Während einer Ziehung]
group.why: [Why someone pays, Waarom iemand betaalt, Pourquoi l’on paie, Warum jemand zahlt]
group.replay: [Playing it again, Opnieuw spelen, Rejouer, Noch einmal spielen]
group.flat: [The flat table, De platte tafel, La table à plat, Der flache Tisch]
group.friends: [With friends, Met vrienden, Entre amis, Mit Freunden]
group.turn: [Whose turn it is, Wie aan de beurt is, À qui le tour, Wer an der Reihe ist]
group.result: [Who wins, Wie wint, Qui gagne, Wer gewinnt]
group.fate: [How a player fared, Hoe het een speler verging, Le sort d’un joueur, Wie es einem Spieler erging]
group.evening: [An evening, Een avond, Une soirée, Ein Abend]
group.compare: [Comparing rules, Regels vergelijken, Comparer les règles, Regeln vergleichen]
group.ending: [The end of a round, Het einde van een ronde, La fin d’une manche, Das Ende einer Runde]
group.class: [The lesson on screen, De les op het scherm, La leçon à l’écran, Die Stunde am Bildschirm]
group.history: [Around a chapter, Rond een hoofdstuk, Autour d’un chapitre, Rund um ein Kapitel]
group.chapter: [Chapter, Hoofdstuk, Chapitre, Kapitel]
group.page: [Page, Pagina, Page, Seite]
group.hotspot: [Hotspot, Hotspot, Repère, Hotspot]
group.activity: [Something to do, Iets om te doen, Une activité, Etwas zum Mitmachen]
group.zoom: [Looking closer, Van dichtbij kijken, Regarder de près, Genauer hinsehen]
group.film: [Film, Film, Film, Film]
group.listen: [Listening, Luisteren, Écouter, Anhören]
group.gallery: [The gallery, De galerij, La galerie, Die Galerie]
group.tableau: &group_tableau [Tableau, Tableau, Tableau, Tafel]
group.fact: *group_tableau
group.desk: [Trying other rules, Andere regels proberen, Essayer d’autres règles, Andere Regeln ausprobieren]
group.credits: [About this game, Over dit spel, À propos de ce jeu, Über dieses Spiel]
group.credit: [Credit line, Creditregel, Ligne de crédit, Nachweiszeile]
group.takehome: [Play at home, Thuis spelen, Jouer chez soi, Zu Hause spielen]
group.bar: [Bar of buttons, Knoppenbalk, Barre de boutons, Tastenleiste]
group.leaf: [Turning the page, Bladeren, Tourner la page, Blättern]
group.list: [Listing names, Namen opsommen, Énumérer des noms, Namen aufzählen]
group.leave: [Leaving the table, De tafel verlaten, Quitter la table, Den Tisch verlassen]
group.idle: [When nobody plays on, Als niemand verder speelt, Quand personne ne continue, Wenn niemand weiterspielt]
group.comfort:
  - Seeing, reaching and hearing
  - Zien, reiken en horen
  - Voir, atteindre et entendre
  - Sehen, Erreichen und Hören
group.speech: [Speech, Spraak, Synthèse vocale, Sprachausgabe]
group.print: [The take-home game, Het spel voor thuis, Le jeu à emporter, Das Spiel für zu Hause]
group.lesson: [The lesson, De les, La leçon, Die Unterrichtsstunde]
group.report: [The report of visits, Het bezoekrapport, Le rapport des visites, Der Besuchsbericht]
group.attendant: [The attendant’s guide, De gids voor de zaalwachter, Le guide de l’agent d’accueil, Die Anleitung für die Aufsicht]
group.staff: [For staff, Voor het personeel, Pour le personnel, Für das Personal]

part.when: [On the timeline, Op de tijdlijn, Sur la frise, Auf der Zeitleiste]
part.title: [Title, Titel, Titre, Titel]
part.name: [Name, Naam, Nom, Name]
part.text: [Text, Tekst, Texte, Text]
part.caption: [Caption, Bijschrift, Légende, Bildtext]
part.fact: [Line of history at the table, Weetje aan tafel, Fait d’histoire à la table, Geschichtliches am Tisch]
part.summary: [Summary, Samenvatting, Résumé, Kurzbeschreibung]
part.description: [Description of the picture, Beschrijving van de afbeelding, Description de l’image, Bildbeschreibung]
part.transcription: [Transcription, Transcriptie, Transcription, Transkription]

wording.quoted: ["“{text}”", "“{text}”", "« {text} »", "„{text}“"]
wording.you: [to the visitor, tegen de bezoeker, au visiteur, an den Gast]
wording.they: [about another player, over een andere speler, sur un autre joueur, über einen anderen Spieler]

note.spoken:
  - It is spoken to blind visitors.
  - Dit wordt voorgelezen aan blinde bezoekers.
  - Ceci est lu aux visiteurs aveugles.
  - Dies wird blinden Gästen vorgelesen.
note.counts: ["The form for {counts}.", "De vorm voor {counts}.", "La forme pour {counts}.", "Die Form für {counts}."]
note.other_counts:
  - The form for any other number.
  - De vorm voor elk ander aantal.
  - La forme pour tout autre nombre.
  - Die Form für jede andere Zahl.
note.keep: ["Keep {names:braces}.", "Behoud {names:braces}.", "Gardez {names:braces}.", "Behalten Sie {names:braces}."]
note.may_use:
  - May use {names:braces}.
  - Mag {names:braces} gebruiken.
  - Peut utiliser {names:braces}.
  - Darf {names:braces} verwenden.
note.room:
  - Room for about {count} characters.
  - Plaats voor ongeveer {count} tekens.
  - Place pour environ {count} caractères.
  - Platz für etwa {count} Zeichen.
note.stale:
  - The source has changed since this was translated.
  - De brontekst is gewijzigd sinds dit vertaald werd.
  - Le texte source a changé depuis cette traduction.
  - Der Ausgangstext wurde seit dieser Übersetzung geändert.
