# The studio's own words: English, Dutch, French and German, in that order.
# The translations are machine-made, and not yet read by a native speaker.

nav.texts: [Texts, Teksten, Textes, Texte]
nav.languages: [Languages, Talen, Langues, Sprachen]
nav.story: [The story, Het verhaal, L’histoire, Die Geschichte]
nav.sources: [Sources, Bronnen, Sources, Quellen]
nav.pictures: [Pictures, Afbeeldingen, Images, Bilder]
nav.sounds: [Sound and film, Geluid en film, Son et film, Ton und Film]
nav.characters: [Characters, Personages, Personnages, Figuren]
nav.variants: [Rules of play, Spelregels, Règles du jeu, Spielregeln]
nav.theme: [House style, Huisstijl, Charte graphique, Hausstil]
nav.exhibit: [What is on show, Wat er te zien is, Ce qui est présenté, Was gezeigt wird]
nav.publish: [Publish, Publiceren, Publier, Veröffentlichen]
nav.visits: [Visits, Bezoeken, Visites, Besuche]

frame.skip: [Skip to the page, Naar de pagina, Aller à la page, Zur Seite springen]
frame.menu: [Parts of the studio, Onderdelen van de studio, Rubriques du studio, Bereiche des Studios]
frame.language: [Language of the studio, Taal van de studio, Langue du studio, Sprache des Studios]
frame.undo: [Undo, Ongedaan maken, Annuler, Rückgängig]
frame.redo: [Redo, Opnieuw, Rétablir, Wiederholen]
frame.publish: [Publish…, Publiceren…, Publier…, Veröffentlichen…]
undo.undone: ["Undone:", "Ongedaan gemaakt:", "Annulé :", "Rückgängig gemacht:"]
undo.redone: ["Done again:", "Opnieuw gedaan:", "Rétabli :", "Wiederholt:"]
undo.added:
  - "{kind} “{title}” added"
  - "{kind} ‘{title}’ toegevoegd"
  - "Ajout · {kind} « {title} »"
  - "{kind} „{title}“ hinzugefügt"
undo.removed:
  - "{kind} “{title}” removed"
  - "{kind} ‘{title}’ verwijderd"
  - "Retrait · {kind} « {title} »"
  - "{kind} „{title}“ entfernt"
undo.more:
  - "And more that went with it."
  - "En nog meer dat erbij hoorde."
  - "Et d’autres changements faits en même temps."
  - "Und mehr, das dazugehörte."
undo.only_marks:
  - "That step only marked a translation as up to date."
  - "Die stap markeerde alleen een vertaling als actueel."
  - "Cette étape marquait seulement une traduction comme à jour."
  - "Dieser Schritt hat nur eine Übersetzung als aktuell markiert."
undo.chapter: ["Chapter", "Hoofdstuk", "Chapitre", "Kapitel"]
undo.page: ["Page", "Pagina", "Page", "Seite"]
undo.seat: ["Character", "Personage", "Personnage", "Figur"]
undo.variant: ["Rules", "Spelregels", "Règles", "Spielregeln"]
undo.hotspot: ["Hotspot", "Hotspot", "Repère", "Hotspot"]
undo.source: ["Source", "Bron", "Source", "Quelle"]
undo.language: ["Language", "Taal", "Langue", "Sprache"]

common.add: [Add, Toevoegen, Ajouter, Hinzufügen]
common.remove: [Remove, Verwijderen, Retirer, Entfernen]
common.choose: [Choose…, Kiezen…, Choisir…, Wählen…]
common.replace: [Replace…, Vervangen…, Remplacer…, Ersetzen…]
common.none: [None, Geen, Aucun, Keine]
common.quoted: ["“{title}”", "‘{title}’", "« {title} »", "„{title}“"]
common.up: [Move up, Omhoog, Monter, Nach oben]
common.down: [Move down, Omlaag, Descendre, Nach unten]

script.saving: [Saving…, Bewaren…, Enregistrement…, Wird gespeichert…]
script.saved: [Saved in the draft, Bewaard in het concept, Enregistré dans le brouillon, Im Entwurf gespeichert]
script.unsaved: [Not saved yet, Nog niet bewaard, Pas encore enregistré, Noch nicht gespeichert]
script.lost:
  - The studio does not answer. Copy what you typed last, and start it again.
  - De studio antwoordt niet. Kopieer wat je het laatst typte en start hem opnieuw.
  - Le studio ne répond pas. Copiez votre dernière saisie et relancez-le.
  - Das Studio antwortet nicht. Kopieren Sie Ihre letzte Eingabe und starten Sie es neu.
script.disputed:
  - "Someone changed this meanwhile, to:"
  - "Iemand heeft dit intussen gewijzigd in:"
  - "Quelqu’un l’a modifié entre-temps en :"
  - "Jemand hat dies inzwischen geändert in:"
script.keep_mine: [Keep mine, De mijne houden, Garder le mien, Meine behalten]
script.take_theirs: [Take theirs, De andere nemen, Prendre l’autre, Die andere nehmen]
script.close: [Close, Sluiten, Fermer, Schließen]
script.technical: [For technicians, Voor technici, Pour les techniciens, Für die Technik]
script.cancel: ["Cancel", "Annuleren", "Abandonner", "Abbrechen"]
script.gone:
  - "That page is no longer in the draft."
  - "Die pagina staat niet meer in het concept."
  - "Cette page n’est plus dans le brouillon."
  - "Diese Seite ist nicht mehr im Entwurf."
script.no_number: ["Write a number here.", "Vul hier een getal in.", "Saisissez un nombre ici.", "Hier muss eine Zahl stehen."]
script.number_stays:
  - "If you leave it empty, it stays #."
  - "Laat je het leeg, dan blijft het #."
  - "Si vous le laissez vide, il reste à #."
  - "Bleibt das Feld leer, gilt weiter #."
script.fill_in:
  - "Fill this in first."
  - "Vul dit eerst in."
  - "Remplissez d’abord ce champ."
  - "Füllen Sie dies zuerst aus."
script.out_of_range:
  - "Write a number from # to #."
  - "Vul een getal van # tot # in."
  - "Saisissez un nombre de # à #."
  - "Hier muss eine Zahl von # bis # stehen."
script.no_date:
  - "Write a whole date, or leave it empty."
  - "Vul een volledige datum in, of laat het leeg."
  - "Saisissez une date complète, ou laissez vide."
  - "Geben Sie ein vollständiges Datum ein, oder lassen Sie das Feld leer."
script.errors: [To mend, Te herstellen, À corriger, Zu beheben]
script.preview: [Preview, Voorbeeld, Aperçu, Vorschau]
script.edit: [Edit, Bewerken, Modifier, Bearbeiten]
script.uploading: [Sending the file, Bestand versturen, Envoi du fichier, Datei wird gesendet]
script.too_large:
  - "The file is larger than # MB. Save a smaller copy."
  - "Het bestand is groter dan # MB. Bewaar een kleinere kopie."
  - "Le fichier dépasse # Mo. Enregistrez une copie plus petite."
  - "Die Datei ist größer als # MB. Speichern Sie eine kleinere Kopie."

work.auditing: [Checking the screens, Schermen controleren, Contrôle des écrans, Bildschirme werden geprüft]
work.checking: [Checking the file, Bestand controleren, Contrôle du fichier, Datei wird geprüft]
work.copying: [Copying, Kopiëren, Copie, Wird kopiert]
work.cropping: [Cropping, Bijsnijden, Recadrage, Wird zugeschnitten]
work.fetching: [Fetching the picture, Afbeelding ophalen, Téléchargement de l’image, Bild wird geholt]
work.importing: [Reading the translation, Vertaling inlezen, Lecture de la traduction, Übersetzung wird gelesen]
work.printing: [Making the PDF, Pdf maken, Création du PDF, PDF wird erstellt]
work.tiling: [Preparing the zoom, Inzoomen voorbereiden, Préparation du zoom, Zoom wird vorbereitet]
work.publishing: [Publishing, Publiceren, Publication, Wird veröffentlicht]

guard.refused:
  - This studio opens only from the address that it gave when it started. Start it again to get there.
  - Deze studio opent alleen via het adres dat hij bij het starten gaf. Start hem opnieuw om er te komen.
  - Ce studio ne s’ouvre qu’à l’adresse donnée à son démarrage. Relancez-le pour y accéder.
  - Dieses Studio öffnet sich nur unter der Adresse, die es beim Start nannte. Starten Sie es erneut.
error.title: [This cannot be shown, Dit kan niet getoond worden, Affichage impossible, Das kann nicht gezeigt werden]
error.advice:
  - Your draft is safe. Choose another page, or undo your last step. A file that was broken by hand can be mended in a text editor, or put back under Publish.
  - Je concept is veilig. Kies een andere pagina of maak je laatste stap ongedaan. Een bestand dat met de hand is beschadigd, herstel je in een teksteditor of zet je terug onder Publiceren.
  - Votre brouillon est intact. Choisissez une autre page ou annulez la dernière étape. Un fichier abîmé à la main se répare dans un éditeur de texte ou se restaure sous Publier.
  - Ihr Entwurf ist sicher. Wählen Sie eine andere Seite oder machen Sie den letzten Schritt rückgängig. Eine von Hand beschädigte Datei lässt sich im Texteditor beheben oder unter Veröffentlichen zurückholen.
error.gone: [This is not in the draft., Dit staat niet in het concept., Ceci n’est pas dans le brouillon., Das ist nicht im Entwurf.]
error.no_title:
  - "Write a name. Spaces alone will not do."
  - "Geef een naam. Alleen spaties volstaan niet."
  - "Saisissez un nom : des espaces ne suffisent pas."
  - "Geben Sie einen Namen ein. Leerzeichen allein genügen nicht."
error.changed:
  - Someone changed this just now. Look again, and then repeat it.
  - Iemand heeft dit zojuist gewijzigd. Kijk opnieuw en herhaal het dan.
  - Quelqu’un vient de le modifier. Vérifiez, puis recommencez.
  - Jemand hat dies soeben geändert. Sehen Sie nach und wiederholen Sie es dann.
error.in_file: ["{file}, line {line}", "{file}, regel {line}", "{file}, ligne {line}", "{file}, Zeile {line}"]
error.disk:
  - The disk refused. Check its free space and permissions.
  - De schijf weigerde. Controleer de vrije ruimte en de rechten.
  - Le disque a refusé. Vérifiez l’espace libre et les droits.
  - Der Datenträger verweigert. Prüfen Sie freien Platz und Rechte.
error.in_use:
  - Another program has a file or folder open. Close it there, and try again.
  - Een ander programma heeft een bestand of map open. Sluit dat eerst en probeer het opnieuw.
  - Un fichier ou un dossier est ouvert dans un autre programme. Fermez-le, puis réessayez.
  - Eine Datei oder ein Ordner ist in einem anderen Programm geöffnet. Schließen Sie es, und versuchen Sie es erneut.
error.stick:
  - The stick could not be written. Check that it has room and is not locked.
  - De stick kon niet beschreven worden. Controleer of er plaats op is en of hij niet vergrendeld is.
  - L’écriture sur la clé a échoué. Vérifiez qu’elle a de la place et n’est pas verrouillée.
  - Der Stick ließ sich nicht beschreiben. Prüfen Sie, ob er Platz hat und nicht gesperrt ist.
error.other:
  - The studio could not do this. Try once more, or show it to a technician.
  - De studio kon dit niet doen. Probeer het nog eens, of toon dit aan een technicus.
  - Le studio n’a pas pu le faire. Réessayez, ou montrez ceci à un technicien.
  - Das Studio konnte das nicht ausführen. Versuchen Sie es erneut, oder zeigen Sie dies der Technik.
error.too_large: [The file is too large., Het bestand is te groot., Le fichier est trop grand., Die Datei ist zu groß.]
error.unexpected:
  - The studio could not do this. Load the page again, and try once more.
  - De studio kon dit niet doen. Laad de pagina opnieuw en probeer het nog eens.
  - Le studio n’a pas pu le faire. Rechargez la page et réessayez.
  - Das Studio konnte das nicht ausführen. Laden Sie die Seite neu und versuchen Sie es noch einmal.

upload.none: [Choose a file first., Kies eerst een bestand., Choisissez d’abord un fichier., Wählen Sie zuerst eine Datei.]
upload.type:
  - "This kind of file does not go here. Use one of: {types}."
  - "Dit soort bestand kan hier niet. Gebruik een van: {types}."
  - "Ce type de fichier ne convient pas ici. Utilisez : {types}."
  - "Diese Dateiart passt hier nicht. Verwenden Sie: {types}."
upload.too_large:
  - The file is larger than {megabytes} MB. Save a smaller copy.
  - Het bestand is groter dan {megabytes} MB. Bewaar een kleinere kopie.
  - Le fichier dépasse {megabytes} Mo. Enregistrez une copie plus petite.
  - Die Datei ist größer als {megabytes} MB. Speichern Sie eine kleinere Kopie.
upload.unusable:
  - The kiosk cannot use this file. {cause}
  - De kiosk kan dit bestand niet gebruiken. {cause}
  - La borne ne peut pas utiliser ce fichier. {cause}
  - Der Kiosk kann diese Datei nicht verwenden. {cause}

overview.lead:
  - Everything you change goes into a draft, which is saved as you type. Visitors see nothing of it until you publish.
  - Alles wat je wijzigt komt in een concept, dat bewaard wordt terwijl je typt. Bezoekers zien er niets van tot je publiceert.
  - Tout ce que vous modifiez va dans un brouillon, enregistré au fil de la saisie. Les visiteurs n’en voient rien avant la publication.
  - Alle Änderungen kommen in einen Entwurf, der beim Tippen gespeichert wird. Besucher sehen nichts davon, bis Sie veröffentlichen.
overview.folder: [The content folder, De inhoudsmap, Le dossier du contenu, Der Inhaltsordner]
overview.folder_hint:
  - You may also edit these files by hand, even now. The draft takes such edits in.
  - Je mag deze bestanden ook met de hand bewerken, zelfs nu. Het concept neemt zulke wijzigingen over.
  - Vous pouvez aussi modifier ces fichiers à la main, même maintenant. Le brouillon reprend ces modifications.
  - Sie können diese Dateien auch von Hand bearbeiten, sogar jetzt. Der Entwurf übernimmt solche Änderungen.
overview.launcher: [Put an icon on the desktop, Zet een pictogram op het bureaublad, Mettre une icône sur le bureau, Symbol auf den Desktop legen]
overview.launcher_made: ["The icon is here: {file}", "Het pictogram staat hier: {file}", "L’icône est ici : {file}", "Das Symbol liegt hier: {file}"]
overview.close: [Close the studio, De studio sluiten, Fermer le studio, Studio schließen]
overview.closed:
  - The studio is closed. Your draft is kept.
  - De studio is gesloten. Je concept is bewaard.
  - Le studio est fermé. Votre brouillon est conservé.
  - Das Studio ist geschlossen. Ihr Entwurf bleibt erhalten.

checklist.title: [Before you open, Voor je opent, Avant l’ouverture, Vor der Eröffnung]
checklist.progress:
  - "{count} of {total} done"
  - "{count} van {total} klaar"
  - "{count} sur {total} terminés"
  - "{count} von {total} erledigt"
checklist.done: [Done, Klaar, Terminé, Erledigt]
checklist.to_do: [To do, Te doen, À faire, Offen]
checklist.reopen: [Not yet after all, Toch nog niet, "Pas encore, en fait", Doch noch nicht]
checklist.own: [Make it your own, Maak het je eigen, Faites-en le vôtre, Machen Sie es zu Ihrem]
checklist.true: [Check that it is true, Kijk na of het klopt, Vérifiez que c’est juste, "Prüfen Sie, ob es stimmt"]
checklist.languages:
  - Have each language read
  - Laat elke taal nalezen
  - Faites relire chaque langue
  - Lassen Sie jede Sprache lesen
checklist.languages_hint:
  - Our translations are machine-made, and About tells visitors so. Once a native speaker has read a language, that note goes for it.
  - Onze vertalingen zijn machinaal gemaakt, en het colofon zegt dat aan de bezoekers. Zodra een moedertaalspreker een taal heeft nagelezen, verdwijnt die zin in die taal.
  - Nos traductions sont automatiques, et « À propos » le dit aux visiteurs. Dès qu’un locuteur natif a relu une langue, cette mention en disparaît.
  - Unsere Übersetzungen sind maschinell erstellt, und das Impressum sagt das den Gästen. Ist eine Sprache muttersprachlich geprüft, entfällt dort dieser Hinweis.
checklist.proofread: [It has been read, Is nagelezen, Elle a été relue, Ist geprüft]
checklist.last: [Put it on show, Laat het zien, Mettez-le en place, Zeigen Sie es]
checklist.museum: [Your museum’s name, De naam van je museum, Le nom de votre musée, Der Name Ihres Museums]
checklist.museum_hint:
  - It stands in About, and on what is printed.
  - Die staat in het colofon en op het drukwerk.
  - Il figure dans « À propos » et sur les imprimés.
  - Er steht im Impressum und auf allem Gedruckten.
checklist.logo: &checklist_logo [Your logo, Je logo, Votre logo, Ihr Logo]
choice.logo: *checklist_logo
checklist.logo_hint:
  - Visitors see it on Home.
  - Bezoekers zien het op het startscherm.
  - Les visiteurs le voient sur l’accueil.
  - Gäste sehen es auf dem Startbildschirm.
checklist.logo_by_hand: [We show none, We tonen er geen, Nous n’en mettons pas, Wir zeigen keines]
checklist.style: &checklist_style
  - Your colours and fonts
  - Je kleuren en letters
  - Vos couleurs et polices
  - Ihre Farben und Schriften
choice.style: *checklist_style
checklist.style_hint:
  - Five colours reach every screen and the printed game.
  - Vijf kleuren komen op elk scherm en op het gedrukte spel.
  - Cinq couleurs gagnent tous les écrans et le jeu imprimé.
  - Fünf Farben gelten für jeden Bildschirm und das gedruckte Spiel.
checklist.style_by_hand: &checklist_style_by_hand [Keep it as it is, Zo laten, Laisser ainsi, So lassen]
checklist.manuscript_by_hand: *checklist_style_by_hand
checklist.manuscript: &checklist_manuscript
  - A picture of the real manuscript
  - Een foto van het echte handschrift
  - Une image du vrai manuscrit
  - Ein Bild der echten Handschrift
choice.manuscript: *checklist_manuscript
checklist.manuscript_hint:
  - We have not seen the rules themselves, so this chapter shows a drawing.
  - We hebben de regels zelf niet gezien; daarom toont dit hoofdstuk een tekening.
  - Nous n’avons pas vu les règles elles-mêmes ; ce chapitre montre donc un dessin.
  - Wir haben die Regeln selbst nicht gesehen, daher zeigt dieses Kapitel eine Zeichnung.
checklist.grid: &checklist_grid [The grid of points, Het puntenraster, La grille des points, Das Punkteraster]
choice.grid: *checklist_grid
checklist.grid_hint:
  - Our source has no diagram, so we inferred it. Compare it with the manuscript.
  - Onze bron heeft geen schema, dus we hebben het afgeleid. Vergelijk het met het handschrift.
  - Notre source n’a pas de schéma ; nous l’avons déduite. Comparez-la au manuscrit.
  - Unsere Quelle hat keine Skizze, daher haben wir es erschlossen. Vergleichen Sie es mit der Handschrift.
checklist.grid_by_hand: [It is right, Het klopt, Elle est juste, Es stimmt]
checklist.sources: &checklist_sources [The sources, De bronnen, Les sources, Die Quellen]
choice.sources: *checklist_sources
checklist.sources_hint:
  - We saw them in extract or at second hand, and some titles are our descriptions.
  - We zagen ze in uittreksel of uit de tweede hand, en sommige titels zijn onze omschrijving.
  - Nous les avons vues en extrait ou de seconde main, et certains titres sont nos descriptions.
  - Wir kennen sie in Auszügen oder aus zweiter Hand, und manche Titel sind unsere Beschreibung.
checklist.sources_by_hand: [We have checked them, We hebben ze nagekeken, Nous les avons vérifiées, Wir haben sie geprüft]
checklist.publish: [Publish, Publiceren, Publier, Veröffentlichen]
checklist.publish_hint:
  - Visitors see your work once it is published.
  - Bezoekers zien je werk zodra het gepubliceerd is.
  - Les visiteurs voient votre travail une fois publié.
  - Gäste sehen Ihre Arbeit, sobald sie veröffentlicht ist.

preview.title: [On the kiosk, Op de kiosk, Sur la borne, Auf dem Kiosk]
preview.drawing: [The kiosk is drawing…, De kiosk tekent…, La borne dessine…, Der Kiosk zeichnet…]
preview.waits:
  - The kiosk cannot draw this draft until its errors are mended.
  - De kiosk kan dit concept pas tekenen als de fouten hersteld zijn.
  - La borne ne peut pas dessiner ce brouillon avant la correction des erreurs.
  - Der Kiosk kann den Entwurf erst zeichnen, wenn die Fehler behoben sind.
preview.failed:
  - The preview stopped. It starts again at your next change.
  - Het voorbeeld is gestopt. Het start opnieuw bij je volgende wijziging.
  - L’aperçu s’est arrêté. Il redémarre à la prochaine modification.
  - Die Vorschau wurde beendet. Sie startet bei der nächsten Änderung neu.
preview.enlarge: [Enlarge, Vergroten, Agrandir, Vergrößern]
preview.screen: [Screen, Scherm, Écran, Bildschirm]
preview.language: [Language, Taal, Langue, Sprache]
preview.orientation: [Orientation, Richting, Orientation, Ausrichtung]
preview.landscape: [Landscape, Liggend, Paysage, Querformat]
preview.portrait: [Portrait, Staand, Portrait, Hochformat]
preview.layout: [Layout, Opstelling, Disposition, Aufstellung]
preview.upright: [Upright screen, Rechtopstaand, Écran debout, Stehend]
preview.flat: [Flat table, Platte tafel, Table à plat, Flacher Tisch]
preview.text_size: [Text size, Tekstgrootte, Taille du texte, Textgröße]
preview.leaf: [Leaf, Blad, Feuillet, Blatt]
preview.texts: [All texts of this screen, Alle teksten van dit scherm, Tous les textes de cet écran, Alle Texte dieses Bildschirms]
preview.click:
  - Click a text or a picture in this screen to edit it.
  - Klik op een tekst of afbeelding in dit scherm om die te bewerken.
  - Cliquez sur un texte ou une image de cet écran pour les modifier.
  - Klicken Sie auf einen Text oder ein Bild in diesem Bildschirm, um es zu bearbeiten.
preview.more_text: [In all languages, In alle talen, Dans toutes les langues, In allen Sprachen]
preview.more_picture: ["Crop, credit and more", "Bijsnijden, credit en meer", "Recadrage, crédit et plus", "Zuschnitt, Nachweis und mehr"]
preview.more_credit: [Edit this credit, Deze credit bewerken, Modifier ce crédit, Diesen Nachweis bearbeiten]
preview.source: [Title of this source, Titel van deze bron, Titre de cette source, Titel dieser Quelle]
preview.players: ["{count} players", "{count} spelers", "{count} joueurs", "{count} Spieler"]
preview.play_ball: [Draw a ball, Trek een balletje, Tirer une boule, Kugel ziehen]
preview.play_picture: [Let it move, Laat bewegen, Animer, Bewegen lassen]
preview.play_recording: [Listen, Luisteren, Écouter, Anhören]
preview.play_film: [Play the film, Film afspelen, Lire le film, Film abspielen]
preview.looking:
  - Looking for the screen that shows this…
  - Het scherm dat dit toont wordt gezocht…
  - Recherche de l’écran qui montre ceci…
  - Der Bildschirm, der dies zeigt, wird gesucht…
preview.spoken:
  - "This text belongs to this screen, but is not in the picture: it is spoken, or shows at another moment."
  - "Deze tekst hoort bij dit scherm, maar staat niet in beeld: hij wordt uitgesproken, of verschijnt op een ander moment."
  - "Ce texte appartient à cet écran, mais n’est pas à l’image : il est lu à voix haute, ou paraît à un autre moment."
  - "Dieser Text gehört zu diesem Bildschirm, ist aber nicht im Bild: Er wird gesprochen oder erscheint zu einem anderen Zeitpunkt."
preview.nowhere:
  - No screen of this layout shows this at present. It is not in use, or only in a rare situation.
  - Geen scherm van deze opstelling toont dit nu. Het wordt niet gebruikt, of alleen in een zeldzame situatie.
  - Aucun écran de cette disposition ne le montre pour l’instant. Il ne sert pas, ou seulement dans un cas rare.
  - Kein Bildschirm dieser Aufstellung zeigt dies zurzeit. Es wird nicht verwendet oder nur in einem seltenen Fall.
preview.on_paper:
  - This text is printed, and is on no screen. Download the printed matter under Publish to see it.
  - Deze tekst wordt gedrukt en staat op geen enkel scherm. Download het drukwerk onder Publiceren om hem te zien.
  - Ce texte est imprimé et ne figure sur aucun écran. Téléchargez les imprimés sous Publier pour le voir.
  - Dieser Text wird gedruckt und steht auf keinem Bildschirm. Laden Sie die Drucksachen unter Veröffentlichen herunter, um ihn zu sehen.
preview.no_screen:
  - The screen for this is not on show in this layout, so you see another.
  - Het scherm hiervoor is in deze opstelling niet te zien, dus je ziet een ander.
  - L’écran correspondant n’est pas présenté dans cette disposition ; vous en voyez donc un autre.
  - Der Bildschirm dazu wird in dieser Aufstellung nicht gezeigt, daher sehen Sie einen anderen.

stop.attract: [Welcome, Welkom, Invitation, Willkommen]
stop.home: [Home, Start, Accueil, Start]
stop.howto: [How to play, Speluitleg, Comment jouer, Anleitung]
stop.takehome: [Play at home, Thuis spelen, Jouer chez soi, Zu Hause spielen]
stop.credits: [About, Colofon, À propos, Impressum]
stop.comfort: [Comfort, Comfort, Confort, Komfort]
stop.languages: [Languages, Talen, Langues, Sprachen]
stop.history: [The story, Het verhaal, L’histoire, Die Geschichte]
stop.sources: [Sources, Bronnen, Sources, Quellen]
stop.zoom: [Close up, Van dichtbij, De près, Aus der Nähe]
stop.gallery: [The tableaus, De tableaus, Les tableaux, Die Tafeln]
stop.tableau: [Tableau, Tableau, Tableau, Tafel]
stop.desk: [The desk, Het bureau, Le bureau, Der Schreibtisch]
stop.setup: [Laying out, Klaarleggen, Mise en place, Aufbau]
stop.choices: [Choosing a game, Een spel kiezen, Choix du jeu, Spielauswahl]
stop.table: [The table, De tafel, La table, Der Tisch]
stop.payments: [Payments, Betalingen, Paiements, Zahlungen]
stop.compare: [Comparison, Vergelijking, Comparaison, Vergleich]
stop.evening: [An evening, Een avond, Une soirée, Ein Abend]
stop.leave: [Leaving, Weggaan, Quitter, Verlassen]
stop.still-there: ["Still there?", "Ben je er nog?", "Toujours là ?", "Noch da?"]
stop.staff: [Staff, Personeel, Personnel, Personal]
stop.out-of-service: [Out of service, Buiten dienst, Hors service, Außer Betrieb]
stop.howto-2: ["How to play: a ball", "Speluitleg: een balletje", "Comment jouer : une boule", "Anleitung: eine Kugel"]
stop.howto-3: ["How to play: the end", "Speluitleg: het einde", "Comment jouer : la fin", "Anleitung: das Ende"]
stop.comfort-speech: ["Comfort, with speech on", "Comfort, met spraak aan", "Confort, avec la voix", "Komfort, mit Sprachausgabe"]
stop.activity-begun: [Halfway through the activity, Halverwege de opdracht, Au milieu de l’activité, Mitten in der Aktivität]
stop.activity-done: [After the activity, Na de opdracht, Après l’activité, Nach der Aktivität]
stop.setup-swap: [Swapping pictures, Afbeeldingen ruilen, Échanger des images, Bilder tauschen]
stop.setup-stake: [Moving stakes, Inzetten verleggen, Déplacer les mises, Einsätze verschieben]
stop.menu: [The menu of a seat, Het menu van een plaats, Le menu d’une place, Das Menü eines Platzes]
stop.ball: [A ball comes out, Er komt een balletje uit, Une boule sort, Eine Kugel kommt heraus]
stop.paying: [The players pay, De spelers betalen, Les joueurs paient, Die Spieler zahlen]
stop.box: [With the draw box, Met de trekkingskast, Avec le boîtier de tirage, Mit dem Ziehkasten]
stop.favourite: [Choosing a favourite, Een favoriet kiezen, Choisir un favori, Einen Favoriten wählen]
stop.teaching: ["The first ball: your stake", "Het eerste balletje: je inzet", "La première boule : votre mise", "Die erste Kugel: Ihr Einsatz"]
stop.comparing: ["The first ball: who has more", "Het eerste balletje: wie meer heeft", "La première boule : qui a le plus", "Die erste Kugel: wer mehr hat"]
stop.forecast: [If this picture comes up, Als deze afbeelding komt, Si cette image sort, Wenn dieses Bild kommt]
stop.sums: ["The table, with the sums", "De tafel, met de berekeningen", "La table, avec les calculs", "Der Tisch, mit den Rechnungen"]
stop.other-board: [Another player’s board, Het bord van een ander, Le tableau d’un autre joueur, Das Brett eines anderen]
stop.friends: [With friends, Met vrienden, Entre amis, Mit Freunden]
stop.result: [Result, Uitslag, Résultat, Ergebnis]
stop.win: [The visitor wins, De bezoeker wint, Le visiteur gagne, Der Gast gewinnt]
stop.loss: [The visitor loses, De bezoeker verliest, Le visiteur perd, Der Gast verliert]
stop.ruined: [The visitor has lost all, De bezoeker is alles kwijt, Le visiteur a tout perdu, Der Gast hat alles verloren]
stop.ruin: ["Bankrupt: what now?", "Bankroet: wat nu?", "Ruine : et maintenant ?", "Bankrott: was nun?"]
stop.evening-winner: [The end of an evening, Het einde van een avond, La fin d’une soirée, Das Ende eines Abends]
stop.neutral-hand: [Drawing for the others, Trekken voor de anderen, Tirer pour les autres, Für die anderen ziehen]
stop.replay: [A second chance, Een tweede kans, Une seconde chance, Eine zweite Chance]
stop.replayed: [After a second chance, Na een tweede kans, Après une seconde chance, Nach einer zweiten Chance]
stop.desk-changed:
  - The desk, with both changes
  - Het bureau, met beide wijzigingen
  - Le bureau, avec les deux changements
  - Der Schreibtisch, mit beiden Änderungen
stop.class-teams: ["A class: the teams", "Een klas: de teams", "Une classe : les équipes", "Eine Klasse: die Teams"]
stop.class-court: ["A class: the game at court", "Een klas: het spel aan het hof", "Une classe : le jeu à la cour", "Eine Klasse: das Spiel bei Hofe"]
stop.class-archive: ["A class: the archive", "Een klas: het archief", "Une classe : les archives", "Eine Klasse: das Archiv"]
stop.class-rules: ["A class: the rules", "Een klas: de regels", "Une classe : les règles", "Eine Klasse: die Regeln"]
stop.class-boards: ["A class: laying the boards", "Een klas: de borden leggen", "Une classe : la mise en place", "Eine Klasse: die Bretter legen"]
stop.class-winner: ["A class: the winner", "Een klas: de winnaar", "Une classe : le gagnant", "Eine Klasse: der Sieger"]
stop.class-chance: ["A class: a word on chance", "Een klas: een woord over toeval", "Une classe : un mot sur le hasard", "Eine Klasse: ein Wort zum Zufall"]
stop.class-guess: ["A class: guessing", "Een klas: raden", "Une classe : les pronostics", "Eine Klasse: schätzen"]
stop.class-play: ["A class: the first balls", "Een klas: de eerste balletjes", "Une classe : les premières boules", "Eine Klasse: die ersten Kugeln"]
stop.class-answer: ["A class: the answer", "Een klas: het antwoord", "Une classe : la réponse", "Eine Klasse: die Antwort"]
stop.class-play_on: ["A class: playing on", "Een klas: verder spelen", "Une classe : la suite", "Eine Klasse: weiterspielen"]
stop.class-replay: ["A class: the other rules", "Een klas: de andere regels", "Une classe : les autres règles", "Eine Klasse: die anderen Regeln"]
stop.class-outcome: ["A class: the outcome", "Een klas: de afloop", "Une classe : le bilan", "Eine Klasse: der Ausgang"]
stop.class-thousand: ["A class: a thousand rounds", "Een klas: duizend rondes", "Une classe : mille manches", "Eine Klasse: tausend Runden"]
stop.class: [With a class, Met een klas, Avec une classe, Mit einer Klasse]
stop.moment: [During a game, Tijdens een spel, Pendant une partie, Während eines Spiels]
stops.welcome: [Welcome, Welkom, Accueil, Willkommen]
stops.story: [The story, Het verhaal, L’histoire, Die Geschichte]
stops.tableaus: [The tableaus, De tableaus, Les tableaux, Die Tafeln]
stops.game: [The game, Het spel, Le jeu, Das Spiel]
stops.variants: [Each version of the game, Elke versie van het spel, Chaque version du jeu, Jede Fassung des Spiels]
stops.endings: [How it ends, Hoe het afloopt, Comment cela finit, Wie es ausgeht]
stops.desk: ["The desk, and a class", "Het bureau, en een klas", "Le bureau, et une classe", Der Schreibtisch und eine Klasse]
stops.staff: [The staff panel, Het personeelspaneel, Le panneau du personnel, Das Personalmenü]
stops.other: [What you are editing, Wat je bewerkt, Ce que vous modifiez, Was Sie bearbeiten]

texts.search: [Words that you see on screen, Woorden die je op het scherm ziet, Mots vus à l’écran, Wörter vom Bildschirm]
texts.find: [Find, Zoeken, Chercher, Suchen]
texts.all: [All, Alle, Tout, Alle]
texts.show: [Show, Tonen, Afficher, Anzeigen]
texts.only_missing: [Missing, Ontbrekend, Manquants, Fehlend]
texts.only_stale: [Out of date, Verouderd, À revoir, Veraltet]
texts.missing: [missing, ontbreekt, manquant, fehlt]
texts.is_stale: [Its source has changed., De brontekst is gewijzigd., Le texte source a changé., Der Ausgangstext wurde geändert.]
texts.confirm: [Still right, Klopt nog, Toujours juste, Stimmt noch]
texts.fillers: ["The kiosk fills in:", "De kiosk vult in:", "La borne remplit :", "Der Kiosk setzt ein:"]
texts.other_counts: [other numbers, andere aantallen, autres nombres, andere Zahlen]
texts.found: ["Texts {first} to {last} of {total}", "Teksten {first} tot {last} van {total}", "Textes {first} à {last} sur {total}", "Texte {first} bis {last} von {total}"]
texts.nothing: [No text was found., Geen tekst gevonden., Aucun texte trouvé., Kein Text gefunden.]
texts.elsewhere:
  - None is on that screen, so these are from the others.
  - Op dat scherm staat er geen; deze komen van de andere.
  - Aucun n’est sur cet écran ; ceux-ci viennent des autres.
  - Auf diesem Bildschirm steht keiner; diese stammen von den anderen.
texts.other_fields:
  - Found on other pages
  - Gevonden op andere pagina’s
  - Trouvé sur d’autres pages
  - Auf anderen Seiten gefunden
texts.previous: [Previous texts, Vorige teksten, Textes précédents, Vorige Texte]
texts.next: [Next texts, Volgende teksten, Textes suivants, Nächste Texte]

part.text_hint: [About 75 words read well., Ongeveer 75 woorden leest prettig., Environ 75 mots se lisent bien., Etwa 75 Wörter lesen sich gut.]
part.description_hint:
  - This is read aloud to visitors who cannot see it.
  - Dit wordt voorgelezen aan bezoekers die ze niet kunnen zien.
  - Elle est lue aux visiteurs qui ne peuvent pas la voir.
  - Sie wird Besuchern vorgelesen, die das Bild nicht sehen können.
part.transcription_hint:
  - If the picture is a manuscript, this stands beside it
  - Als de afbeelding een handschrift is, staat dit ernaast
  - Si l’image est un manuscrit, ceci figure à côté
  - Ist das Bild eine Handschrift, steht dies daneben

languages.lead:
  - Translate here, or send a file to a translator and take it back. Their order here is that of the buttons.
  - Vertaal hier, of stuur een bestand naar een vertaler en lees het weer in. De volgorde hier is die van de knoppen.
  - Traduisez ici, ou envoyez un fichier à un traducteur et reprenez-le. L’ordre est celui des boutons.
  - Übersetzen Sie hier, oder senden Sie eine Datei zum Übersetzen und lesen Sie sie wieder ein. Die Reihenfolge ist die der Tasten.
languages.written: ["{count} of {total} texts", "{count} van {total} teksten", "{count} textes sur {total}", "{count} von {total} Texten"]
languages.from: [Translate from, Vertalen uit, Traduire depuis, Übersetzen aus]
languages.translator: [Work with a translator, Met een vertaler werken, Travailler avec un traducteur, Übersetzen lassen]
languages.workbook:
  - A spreadsheet to fill in
  - Een rekenblad om in te vullen
  - Un tableur à remplir
  - Eine Tabelle zum Ausfüllen
languages.po:
  - Or a file for translation software
  - Of een bestand voor een vertaalprogramma
  - Ou un fichier pour un logiciel de traduction
  - Oder eine Datei für ein Übersetzungsprogramm
languages.make_first: [Make it the first language, Eerste taal maken, En faire la première langue, Zur ersten Sprache machen]
languages.import: [Take the translation back…, De vertaling inlezen…, Reprendre la traduction…, Übersetzung einlesen…]
languages.edits_question:
  - "Texts that were also edited here since the download: {count}. Which do you want?"
  - "Teksten die sinds het downloaden ook hier bewerkt zijn: {count}. Welke wil je?"
  - "Textes modifiés ici aussi depuis le téléchargement : {count}. Lesquels voulez-vous ?"
  - "Texte, die seit dem Herunterladen auch hier bearbeitet wurden: {count}. Welche möchten Sie?"
languages.both_texts:
  - "{name}: “{mine}” in the studio, “{theirs}” in the file."
  - "{name}: ‘{mine}’ in de studio, ‘{theirs}’ in het bestand."
  - "{name} : « {mine} » dans le studio, « {theirs} » dans le fichier."
  - "{name}: „{mine}“ im Studio, „{theirs}“ in der Datei."
languages.rest_imported:
  - "The other rows are imported either way."
  - "De andere rijen worden in beide gevallen ingelezen."
  - "Les autres lignes sont importées dans les deux cas."
  - "Die übrigen Zeilen werden in beiden Fällen übernommen."
languages.keep_edits:
  - "Keep the studio’s"
  - "Die van de studio houden"
  - "Garder ceux du studio"
  - "Die aus dem Studio behalten"
languages.take_file:
  - "Take the file’s"
  - "Die van het bestand nemen"
  - "Prendre ceux du fichier"
  - "Die aus der Datei nehmen"
languages.see_report:
  - The remarks are under this language.
  - De opmerkingen staan bij deze taal.
  - Les remarques figurent sous cette langue.
  - Die Anmerkungen stehen bei dieser Sprache.
languages.save_report:
  - Save all remarks ({count})
  - Alle opmerkingen bewaren ({count})
  - Enregistrer toutes les remarques ({count})
  - Alle Anmerkungen speichern ({count})
languages.first_question:
  - "{name} as the first language?"
  - "{name} als eerste taal?"
  - "{name} comme première langue ?"
  - "{name} als erste Sprache?"
languages.first_lacks:
  - It lacks {count} of {total} texts. Visitors would be greeted with other languages in their place, and you cannot publish until your own chapters and characters are translated.
  - Er ontbreken {count} van de {total} teksten. Bezoekers zouden daar andere talen zien, en je kunt pas publiceren als je eigen hoofdstukken en personages vertaald zijn.
  - Il lui manque {count} textes sur {total}. Les visiteurs verraient d’autres langues à leur place, et vous ne pourrez publier qu’une fois vos propres chapitres et personnages traduits.
  - Es fehlen {count} von {total} Texten. Gäste sähen dort andere Sprachen, und Sie können erst veröffentlichen, wenn Ihre eigenen Kapitel und Figuren übersetzt sind.
languages.first_anyway:
  - Make it the first all the same
  - Toch de eerste taal maken
  - En faire tout de même la première
  - Trotzdem zur ersten machen
languages.imported:
  - "Texts changed: {changed}. Rows refused: {refused}."
  - "Teksten gewijzigd: {changed}. Rijen geweigerd: {refused}."
  - "Textes modifiés : {changed}. Lignes refusées : {refused}."
  - "Geänderte Texte: {changed}. Abgelehnte Zeilen: {refused}."
languages.withdraw: [Withdraw, Intrekken, Retirer, Zurückziehen]
languages.again: ["Offer {name} again", "{name} weer aanbieden", "Proposer de nouveau {name}", "{name} wieder anbieten"]
languages.add: [Add a language, Een taal toevoegen, Ajouter une langue, Eine Sprache hinzufügen]
languages.code: [Or its code, Of de code, Ou son code, Oder ihr Code]
languages.script:
  - "Arabic, Hebrew, Chinese and Japanese also need a font:"
  - "Arabisch, Hebreeuws, Chinees en Japans hebben ook een lettertype nodig:"
  - "L’arabe, l’hébreu, le chinois et le japonais demandent aussi une police :"
  - "Arabisch, Hebräisch, Chinesisch und Japanisch brauchen auch eine Schrift:"
languages.default: [The first language, De eerste taal, La première langue, Die erste Sprache]
languages.default_hint:
  - It greets visitors, and stands in for any text that another language lacks.
  - Ze begroet de bezoekers en valt in voor elke tekst die in een andere taal ontbreekt.
  - Elle accueille les visiteurs et remplace tout texte qui manque dans une autre langue.
  - Sie begrüßt die Besucher und ersetzt jeden Text, der in einer anderen Sprache fehlt.
languages.no_code:
  - Choose a language, or type a code such as es or pt-BR.
  - Kies een taal, of typ een code zoals es of pt-BR.
  - Choisissez une langue, ou tapez un code comme es ou pt-BR.
  - Wählen Sie eine Sprache, oder geben Sie einen Code wie es oder pt-BR ein.
languages.exists: [That language is here already., Die taal is er al., Cette langue existe déjà., Diese Sprache gibt es schon.]
languages.is_default:
  - The first language cannot be withdrawn. Make another one the first.
  - De eerste taal kan niet ingetrokken worden. Maak een andere de eerste.
  - La première langue ne peut pas être retirée. Choisissez-en une autre comme première.
  - Die erste Sprache kann nicht zurückgezogen werden. Machen Sie eine andere zur ersten.

story.lead:
  - The chapters, in the order of the timeline.
  - De hoofdstukken, in de volgorde van de tijdlijn.
  - Les chapitres, dans l’ordre de la frise.
  - Die Kapitel in der Reihenfolge der Zeitleiste.
story.pages: [pages, pagina’s, pages, Seiten]
story.new_chapter: [Title of a new chapter, Titel van een nieuw hoofdstuk, Titre d’un nouveau chapitre, Titel eines neuen Kapitels]
story.new_page: [Title of a new page, Titel van een nieuwe pagina, Titre d’une nouvelle page, Titel einer neuen Seite]
story.further: [Further pages, Volgende pagina’s, Pages suivantes, Weitere Seiten]
story.borrow: [This page shows, Deze pagina toont, Cette page montre, Diese Seite zeigt]
story.own_picture: [A picture of its own, Een eigen afbeelding, Sa propre image, Ein eigenes Bild]
story.cites: [This chapter rests on, Dit hoofdstuk steunt op, Ce chapitre s’appuie sur, Dieses Kapitel stützt sich auf]
story.variant: [A button leads into this game, Een knop leidt naar dit spel, Un bouton mène à ce jeu, Eine Taste führt zu diesem Spiel]
story.remove_chapter: [Remove this chapter, Dit hoofdstuk verwijderen, Retirer ce chapitre, Dieses Kapitel entfernen]
story.remove_page: [Remove this page, Deze pagina verwijderen, Retirer cette page, Diese Seite entfernen]
story.last:
  - The story needs one chapter. You can hide it under What is on show.
  - Het verhaal heeft één hoofdstuk nodig. Je kunt het verbergen onder Wat er te zien is.
  - L’histoire a besoin d’un chapitre. Vous pouvez la masquer sous Ce qui est présenté.
  - Die Geschichte braucht ein Kapitel. Sie können sie unter Was gezeigt wird ausblenden.
removal.question: ["Remove {name}?", "{name} verwijderen?", "Retirer {name} ?", "{name} entfernen?"]
removal.also:
  - "These go with it: {things}."
  - "Dit verdwijnt mee: {things}."
  - "Seront aussi retirés : {things}."
  - "Mit entfernt werden: {things}."
removal.texts:
  - "the texts in every language"
  - "de teksten in alle talen"
  - "les textes dans toutes les langues"
  - "die Texte in allen Sprachen"
removal.pictures: ["pictures", "afbeeldingen", "images", "Bilder"]
removal.recordings: ["recordings", "opnamen", "enregistrements", "Aufnahmen"]
removal.films: ["films", "films", "films", "Filme"]
removal.hotspots: ["hotspots", "hotspots", "repères", "Hotspots"]
removal.pages:
  - "Its further pages go too: {pages}."
  - "Ook de vervolgpagina’s verdwijnen: {pages}."
  - "Ses pages suivantes partent aussi : {pages}."
  - "Auch die weiteren Seiten entfallen: {pages}."
removal.copied:
  - "Pages that borrow one of its pictures keep a copy: {pages}."
  - "Pagina’s die er een afbeelding van lenen, houden een kopie: {pages}."
  - "Les pages qui lui empruntent une image en gardent une copie : {pages}."
  - "Seiten, die eines der Bilder ausleihen, behalten eine Kopie: {pages}."
removal.leads:
  - "The game will no longer lead visitors to this chapter."
  - "Het spel verwijst bezoekers dan niet meer naar dit hoofdstuk."
  - "Le jeu ne mènera plus les visiteurs à ce chapitre."
  - "Das Spiel führt die Besucher dann nicht mehr zu diesem Kapitel."
removal.cited:
  - "It also leaves the sources of {pages}."
  - "Ze verdwijnt ook uit de bronnen van {pages}."
  - "Elle disparaît aussi des sources de {pages}."
  - "Sie entfällt auch bei den Quellen von {pages}."
removal.offered:
  - "The button that plays it goes from {pages}."
  - "De knop om het te spelen verdwijnt uit {pages}."
  - "Le bouton pour y jouer disparaît de {pages}."
  - "Die Schaltfläche zum Spielen entfällt bei {pages}."
removal.compared:
  - "A round of {names} can then no longer be seen again under other rules."
  - "Een ronde van {names} kan dan niet meer met andere regels worden herbekeken."
  - "Une manche de {names} ne pourra plus être revue avec d’autres règles."
  - "Eine Runde von {names} lässt sich dann nicht mehr mit anderen Regeln ansehen."
removal.font:
  - "This font is in use. The supplied one takes its place."
  - "Dit lettertype is in gebruik. Het meegeleverde komt in de plaats."
  - "Cette police est utilisée. La police fournie prendra sa place."
  - "Diese Schrift wird verwendet. Die mitgelieferte tritt an ihre Stelle."
removal.undoable:
  - "Undo brings it all back."
  - "Met Ongedaan maken komt alles terug."
  - "Le bouton Annuler rétablit le tout."
  - "Rückgängig holt alles zurück."

sources.lead:
  - What the story rests on. Each chapter chooses its own from this list.
  - Waar het verhaal op steunt. Elk hoofdstuk kiest de zijne uit deze lijst.
  - Ce sur quoi repose l’histoire. Chaque chapitre choisit les siennes dans cette liste.
  - Worauf die Geschichte beruht. Jedes Kapitel wählt seine aus dieser Liste.
sources.new: [Title of a new source, Titel van een nieuwe bron, Titre d’une nouvelle source, Titel einer neuen Quelle]
sources.address: ["Web address, if any", Eventueel webadres, Adresse web éventuelle, "Webadresse, falls vorhanden"]
sources.uncited: [No chapter cites it., Geen hoofdstuk verwijst ernaar., Aucun chapitre ne la cite., Kein Kapitel nennt sie.]
story.activity_hint:
  - It takes the place of the picture on the upright screen.
  - Op het rechtopstaande scherm komt dat in de plaats van de afbeelding.
  - Elle prend la place de l’image sur l’écran debout.
  - Auf dem stehenden Bildschirm tritt es an die Stelle des Bildes.
facts.hint:
  - A character says it when this tableau is drawn. Keep it true, and under about {count} characters. If you rewrite it, the kiosk names only the sources that you add.
  - Een personage zegt dit als dit tableau getrokken wordt. Hou het waar, en korter dan zo’n {count} tekens. Herschrijf je het, dan noemt de kiosk alleen de bronnen die je zelf toevoegt.
  - Un personnage le dit quand ce tableau est tiré. Qu’il soit vrai, et de moins de {count} caractères environ. Si vous le réécrivez, la borne ne cite que les sources que vous ajoutez.
  - Eine Figur sagt dies, wenn diese Tafel gezogen wird. Es soll wahr sein und unter etwa {count} Zeichen bleiben. Schreiben Sie es um, nennt der Kiosk nur die Quellen, die Sie hinzufügen.
facts.is_off:
  - "This line is switched off: the kiosk does not show it."
  - "Dit weetje staat uit: de kiosk toont het niet."
  - "Ce fait est désactivé : la borne ne le montre pas."
  - "Dieser Satz ist ausgeschaltet: Der Kiosk zeigt ihn nicht."
facts.other_picture:
  - "The kiosk leaves this line of history out, as it is about the supplied picture and you have your own. Rewrite it, and it is shown again."
  - "De kiosk laat dit weetje weg, want het gaat over de meegeleverde afbeelding en je hebt een eigen. Herschrijf het, dan verschijnt het weer."
  - "La borne omet ce fait, car il parle de l’image fournie et vous avez la vôtre. Réécrivez-le, et il réapparaît."
  - "Der Kiosk lässt diesen Satz weg, denn er handelt vom mitgelieferten Bild, und Sie haben ein eigenes. Schreiben Sie ihn um, dann erscheint er wieder."
facts.partly_rewritten:
  - "The kiosk shows your line of history. In these languages it is still about the supplied picture: {names}."
  - "De kiosk toont je eigen weetje. In deze talen gaat het nog over de meegeleverde afbeelding: {names}."
  - "La borne montre votre fait d’histoire. Dans ces langues, il parle encore de l’image fournie : {names}."
  - "Der Kiosk zeigt Ihren Satz. In diesen Sprachen handelt er noch vom mitgelieferten Bild: {names}."
facts.loses_sources:
  - Its words stay, but your choice of its sources and its chapter goes.
  - De woorden blijven, maar je keuze van de bronnen en het hoofdstuk verdwijnt.
  - Ses mots restent, mais votre choix de ses sources et de son chapitre disparaît.
  - Der Wortlaut bleibt, aber Ihre Wahl der Quellen und des Kapitels entfällt.
facts.cites: [This line rests on, Dit weetje steunt op, Ce fait s’appuie sur, Dieser Satz stützt sich auf]
facts.sources: [Sources of the lines of history, Bronnen van de weetjes, Sources des faits d’histoire, Quellen des Geschichtlichen am Tisch]
facts.sources_hint:
  - A tableau lists them when it is opened large. Add one on that tableau’s page.
  - Een tableau noemt ze als het groot geopend wordt. Voeg er een toe op de pagina van dat tableau.
  - Un tableau les cite quand il est ouvert en grand. Ajoutez-en sur la page de ce tableau.
  - Eine Tafel nennt sie, wenn sie groß geöffnet wird. Fügen Sie eine auf der Seite dieser Tafel hinzu.
facts.uncited: [No line cites it., Geen weetje verwijst ernaar., Aucun fait ne la cite., Kein Satz nennt sie.]
motion.title: [Movement, Beweging, Mouvement, Bewegung]
motion.all:
  - The tableaus move when they are drawn
  - De tableaus bewegen als ze getrokken worden
  - Les tableaux s’animent quand ils sont tirés
  - Die Tafeln bewegen sich beim Ziehen
motion.all_still:
  - All tableaus keep still, whatever you choose here.
  - Alle tableaus staan stil, wat je hier ook kiest.
  - Tous les tableaux restent immobiles, quel que soit votre choix ici.
  - Alle Tafeln stehen still, was immer Sie hier wählen.
motion.in_layers:
  - When it moves, it does so in parts, like a paper theatre.
  - Als het beweegt, doet het dat in delen, zoals een papieren theater.
  - Quand il s’anime, c’est par parties, comme un théâtre de papier.
  - Wenn sie sich bewegt, dann in Teilen, wie ein Papiertheater.
motion.push_in:
  - When it moves, your picture slowly comes closer. You can also give it moving parts.
  - Als het beweegt, komt je afbeelding langzaam dichterbij. Je kunt er ook bewegende delen aan geven.
  - Quand il s’anime, votre image se rapproche lentement. Vous pouvez aussi lui donner des parties mobiles.
  - Wenn sie sich bewegt, kommt Ihr Bild langsam näher. Sie können ihm auch bewegliche Teile geben.
motion.no_layers:
  - It has no moving parts, and so keeps still.
  - Het heeft geen bewegende delen, en staat dus stil.
  - Il n’a pas de parties mobiles, et reste donc immobile.
  - Sie hat keine beweglichen Teile und steht daher still.
motion.layers_hint:
  - Cut the picture up in an image editor, and save each part with a transparent background. They lie back to front, so the first must paint out whatever moves.
  - Knip de afbeelding in een beeldprogramma in stukken, en bewaar elk deel met een doorzichtige achtergrond. Ze liggen van achter naar voor, dus het eerste moet wegschilderen wat beweegt.
  - "Découpez l’image dans un logiciel de retouche, et enregistrez chaque partie sur fond transparent. Elles vont de l’arrière vers l’avant : la première doit donc effacer ce qui bouge."
  - Zerlegen Sie das Bild in einem Bildprogramm und speichern Sie jedes Teil mit durchsichtigem Hintergrund. Sie liegen von hinten nach vorn, das erste muss also übermalen, was sich bewegt.
motion.layer: ["Part {number}", "Deel {number}", "Partie {number}", "Teil {number}"]
motion.add: [Add a part…, Een deel toevoegen…, Ajouter une partie…, Ein Teil hinzufügen…]
motion.reset: [Back to our movement, Terug naar onze beweging, Revenir à notre mouvement, Zurück zu unserer Bewegung]
motion.size:
  - The width and height of the whole picture, in these numbers
  - Breedte en hoogte van de hele afbeelding, in deze getallen
  - Largeur et hauteur de l’image entière, dans ces nombres
  - Breite und Höhe des ganzen Bildes, in diesen Zahlen
motion.box: ["Place: left, top, width, height", "Plaats: links, boven, breedte, hoogte", "Place : gauche, haut, largeur, hauteur", "Platz: links, oben, Breite, Höhe"]
motion.whole: [The whole picture, De hele afbeelding, L’image entière, Das ganze Bild]
motion.pivot: ["Turns about: left, top", "Draait om: links, boven", "Pivot : gauche, haut", "Dreht sich um: links, oben"]
motion.middle: [Its middle, Zijn midden, Son milieu, Seine Mitte]
motion.moves_with: [Is carried by, Wordt gedragen door, Est portée par, Wird getragen von]
motion.tracks_hint:
  - Write the values from start to end, with spaces between them. “0 20 0” goes there and back.
  - Schrijf de waarden van begin tot eind, met spaties ertussen. ‘0 20 0’ gaat heen en terug.
  - Écrivez les valeurs du début à la fin, séparées par des espaces. « 0 20 0 » fait un aller-retour.
  - Schreiben Sie die Werte von Anfang bis Ende, mit Leerzeichen dazwischen. „0 20 0“ geht hin und zurück.
motion.x: [To the right, Naar rechts, Vers la droite, Nach rechts]
motion.y: [Down, Naar beneden, Vers le bas, Nach unten]
motion.turn: ["Turn, in degrees clockwise", "Draai, in graden met de klok mee", "Rotation, en degrés dans le sens horaire", "Drehung, in Grad im Uhrzeigersinn"]
motion.scale: ["Size, where 1 is its own", "Grootte, waarbij 1 de eigen is", "Taille, 1 étant la sienne", "Größe, wobei 1 die eigene ist"]
motion.width: [Width alone, Alleen de breedte, Largeur seule, Nur die Breite]
motion.opacity: ["How well it shows, from 0 to 1", "Zichtbaarheid, van 0 tot 1", "Visibilité, de 0 à 1", "Sichtbarkeit, von 0 bis 1"]
motion.not_numbers:
  - Write only numbers here, with spaces between them.
  - Schrijf hier alleen getallen, met spaties ertussen.
  - N’écrivez ici que des nombres, séparés par des espaces.
  - Schreiben Sie hier nur Zahlen, mit Leerzeichen dazwischen.
motion.wrong_count:
  - Write {count} numbers here, with spaces between them.
  - Schrijf hier {count} getallen, met spaties ertussen.
  - Écrivez ici {count} nombres, séparés par des espaces.
  - Schreiben Sie hier {count} Zahlen, mit Leerzeichen dazwischen.
motion.full:
  - A picture can have at most {count} moving parts.
  - Een afbeelding kan hoogstens {count} bewegende delen hebben.
  - Une image peut avoir au plus {count} parties mobiles.
  - Ein Bild kann höchstens {count} bewegliche Teile haben.

pictures.lead:
  - Choose a picture to replace it with your own, crop it, credit it or mark its details.
  - Kies een afbeelding om ze door je eigen te vervangen, bij te snijden, te crediteren of details aan te wijzen.
  - Choisissez une image pour la remplacer par la vôtre, la recadrer, la créditer ou en signaler les détails.
  - Wählen Sie ein Bild, um es zu ersetzen, zuzuschneiden, nachzuweisen oder Details zu markieren.
pictures.tableaus: [The twelve tableaus, De twaalf tableaus, Les douze tableaux, Die zwölf Tafeln]
pictures.chapters: [Chapters, Hoofdstukken, Chapitres, Kapitel]
pictures.pages: [Further pages, Volgende pagina’s, Pages suivantes, Weitere Seiten]
pictures.logo: [Logo, Logo, Logo, Logo]
pictures.seats: [Portraits and emblems, Portretten en emblemen, Portraits et emblèmes, Porträts und Embleme]
pictures.salon: [The room, De kamer, Le salon, Der Salon]
pictures.objects: [Things on the table, Voorwerpen op tafel, Objets sur la table, Dinge auf dem Tisch]
pictures.people: [Poses, Houdingen, Poses, Posen]
pictures.cards: [Playing cards, Speelkaarten, Cartes à jouer, Spielkarten]
pictures.layers: [Moving parts, Bewegende delen, Parties mobiles, Bewegliche Teile]

suit.clubs: [Clubs, Klaveren, Trèfle, Kreuz]
suit.diamonds: [Diamonds, Ruiten, Carreau, Karo]
suit.hearts: [Hearts, Harten, Cœur, Herz]
suit.spades: [Spades, Schoppen, Pique, Pik]
salon.candles: [Candles, Kaarsen, Bougies, Kerzen]
salon.chair: [Chair, Stoel, Chaise, Stuhl]
salon.desk: [The archivist’s desk, Het bureau van de archivaris, Le bureau de l’archiviste, Der Schreibtisch des Archivars]
salon.frame: [Frame of a portrait, Lijst van een portret, Cadre d’un portrait, Rahmen eines Porträts]
salon.kitchen-table: [Kitchen table, Keukentafel, Table de cuisine, Küchentisch]
salon.kitchen-wall: [Kitchen wall, Keukenmuur, Mur de la cuisine, Küchenwand]
salon.notes: [Notes, Notities, Notes, Notizen]
salon.table: [Gaming table, Speeltafel, Table de jeu, Spieltisch]
salon.wall: [Wall of the salon, Wand van het salon, Mur du salon, Wand des Salons]
objects.activity-table: [Table for something to do, Tafel voor iets om te doen, Table des activités, Tisch zum Mitmachen]
objects.bag: [Bag, Zak, Sac, Beutel]
objects.baize: [Green cloth, Groen laken, Tapis vert, Grünes Tuch]
objects.ball: [Ball, Bal, Boule, Kugel]
objects.box-buttons: [Draw box with buttons, Trekkingsdoos met knoppen, Boîte de tirage à boutons, Ziehungsbox mit Tasten]
objects.box-reader: [Draw box with a reader, Trekkingsdoos met lezer, Boîte de tirage à lecteur, Ziehungsbox mit Leser]
objects.cartouche: [Ornamental frame, Sierlijst, Cadre orné, Zierrahmen]
objects.coin: [Coin, Munt, Pièce, Münze]
objects.coin-side: ["Coin, from the side", "Munt, van opzij", "Pièce, de côté", "Münze, von der Seite"]
objects.domed-bag: [Bag with a dome, Zak met koepel, Sac à dôme, Beutel mit Kuppel]
objects.hands: [The visitor’s hands, Handen van de bezoeker, Mains du visiteur, Hände des Gastes]
objects.jeton: [Jeton, Jeton, Jeton, Jeton]
objects.jeton-side: ["Jeton, from the side", "Jeton, van opzij", "Jeton, de côté", "Jeton, von der Seite"]
objects.kitchen: [Top of the kitchen table, Blad van de keukentafel, Dessus de la table de cuisine, Platte des Küchentischs]
objects.laurel: [Laurel wreath, Lauwerkrans, Couronne de laurier, Lorbeerkranz]
objects.neutral-hand: [The hand that draws, De hand die trekt, La main qui tire, "Die Hand, die zieht"]
objects.olive: [Olive, Olijf, Olive, Olive]
objects.olive-slip: [Slip from an olive, Briefje uit een olijf, Billet d’une olive, Zettel aus einer Olive]
objects.olive-stick: [Stick for an olive, Stokje voor een olijf, Bâtonnet pour l’olive, Stäbchen für eine Olive]
objects.stake: [Mark of a stake, Teken van een inzet, Marque d’une mise, Zeichen eines Einsatzes]
objects.stake-jeton: [Jeton as a stake, Jeton als inzet, Jeton misé, Jeton als Einsatz]
objects.washcloth: [Washcloth, Washandje, Gant de toilette, Waschlappen]

picture.title: [Picture, Afbeelding, Image, Bild]
picture.choose: [Choose a picture…, Een afbeelding kiezen…, Choisir une image…, Ein Bild wählen…]
picture.limits:
  - "A scan or a photograph, of up to {gigabytes} GB. It is shown whole, so crop it if it should fill its place."
  - "Een scan of een foto, tot {gigabytes} GB. Ze wordt helemaal getoond: snij ze bij als ze haar plaats moet vullen."
  - "Un scan ou une photo, jusqu’à {gigabytes} Go. L’image est montrée en entier : recadrez-la pour qu’elle remplisse sa place."
  - "Ein Scan oder ein Foto, bis {gigabytes} GB. Das Bild wird ganz gezeigt: Schneiden Sie es zu, wenn es seinen Platz füllen soll."
picture.replaced:
  - The picture is replaced. Do its credit, texts and hotspots still fit?
  - De afbeelding is vervangen. Kloppen de credit, teksten en hotspots nog?
  - L’image est remplacée. Son crédit, ses textes et ses repères conviennent-ils encore ?
  - Das Bild ist ersetzt. Passen Nachweis, Texte und Hotspots noch?
picture.fetch: [Take it from a collection (IIIF), Uit een collectie halen (IIIF), La prendre dans une collection (IIIF), Aus einer Sammlung holen (IIIF)]
picture.manifest: [Address of the manifest, Adres van het manifest, Adresse du manifeste, Adresse des Manifests]
picture.canvas: ["Which view?", "Welk beeld?", "Quelle vue ?", "Welche Ansicht?"]
picture.fetch_it: [Fetch, Ophalen, Télécharger, Holen]
picture.fetched:
  - The picture and its credit are in the draft. Read the credit, and check that its rights allow you to show it.
  - De afbeelding en haar credit staan in het concept. Lees de credit en controleer of de rechten tonen toestaan.
  - L’image et son crédit sont dans le brouillon. Relisez le crédit et vérifiez que les droits permettent de l’exposer.
  - Bild und Nachweis sind im Entwurf. Lesen Sie den Nachweis und prüfen Sie, ob die Rechte das Zeigen erlauben.
picture.crop: [Crop, Bijsnijden, Recadrer, Zuschneiden]
picture.crop_hint:
  - Drag over the part to keep, or type its edges. The whole picture is kept too.
  - Sleep over het deel dat je wilt houden, of typ de randen. De hele afbeelding blijft ook bewaard.
  - Faites glisser sur la partie à garder, ou saisissez ses bords. L’image entière est aussi conservée.
  - Ziehen Sie über den gewünschten Teil, oder geben Sie die Ränder ein. Das ganze Bild bleibt ebenfalls erhalten.
picture.left: [Left %, Links %, Gauche %, Links %]
picture.top: [Top %, Boven %, Haut %, Oben %]
picture.right: [Right %, Rechts %, Droite %, Rechts %]
picture.bottom: [Bottom %, Onder %, Bas %, Unten %]
picture.uncrop: [Show the whole picture again, Weer de hele afbeelding tonen, Revenir à l’image entière, Wieder das ganze Bild zeigen]
picture.bad_crop:
  - Left must be less than right, and top less than bottom, from 0 to 100.
  - Links moet kleiner zijn dan rechts, en boven kleiner dan onder, van 0 tot 100.
  - La gauche doit être inférieure à la droite, et le haut au bas, de 0 à 100.
  - Links muss kleiner sein als rechts, und oben kleiner als unten, von 0 bis 100.
picture.its_page: [Edit its page in the story, De pagina in het verhaal bewerken, Modifier sa page dans l’histoire, Seine Seite in der Geschichte bearbeiten]
picture.hold_shape:
  - "Keep the shape that fills its place on the kiosk"
  - "De vorm aanhouden die de plaats op de kiosk vult"
  - "Garder le format qui remplit sa place sur la borne"
  - "Das Format halten, das den Platz auf dem Kiosk füllt"
picture.crop_question: ["Crop the picture?", "De afbeelding bijsnijden?", "Recadrer l’image ?", "Das Bild zuschneiden?"]
picture.cuts_hotspots:
  - "These hotspots lie outside the crop, and will stand at its edge: {titles}. They go back when you show the whole picture again."
  - "Deze hotspots vallen buiten de uitsnede en komen aan de rand te staan: {titles}. Ze gaan terug als je weer de hele afbeelding toont."
  - "Ces repères sont hors du cadre et se placeront sur son bord : {titles}. Ils reprennent leur place si vous revenez à l’image entière."
  - "Diese Hotspots liegen außerhalb des Ausschnitts und rücken an seinen Rand: {titles}. Mit dem ganzen Bild kehren sie zurück."
picture.replace_question: ["Replace the picture?", "De afbeelding vervangen?", "Remplacer l’image ?", "Das Bild ersetzen?"]
picture.replace: ["Replace", "Vervangen", "Remplacer", "Ersetzen"]
picture.if_changed:
  - "If you replace or crop this picture:"
  - "Als je deze afbeelding vervangt of bijsnijdt:"
  - "Si vous remplacez ou recadrez cette image :"
  - "Wenn Sie dieses Bild ersetzen oder zuschneiden:"
picture.borrowed_by:
  - "It also changes on {pages}."
  - "Ze verandert ook op {pages}."
  - "Elle change aussi sur {pages}."
  - "Es ändert sich auch auf {pages}."
picture.loses_motion:
  - "The movement and the sound that we made for it stop. The kiosk zooms in slowly instead."
  - "De beweging en het geluid die wij erbij maakten, vallen weg. De kiosk zoomt dan langzaam in."
  - "Le mouvement et le son que nous lui avons donnés cessent. La borne fait un lent zoom à la place."
  - "Unsere Bewegung und unser Geräusch dazu entfallen. Der Kiosk zoomt stattdessen langsam hinein."
picture.loses_fact:
  - "Its line of history is about the supplied picture, and is left out."
  - "Het historische weetje gaat over de meegeleverde afbeelding en valt weg."
  - "Son anecdote historique parle de l’image fournie et n’est plus dite."
  - "Der Satz zur Geschichte handelt vom mitgelieferten Bild und entfällt."
picture.loses_hotspots:
  - "Another picture does not get the supplied hotspots. Those that you have rewritten or moved are kept."
  - "Een andere afbeelding krijgt de meegeleverde hotspots niet. Wat je herschreven of verplaatst hebt, blijft bewaard."
  - "Une autre image ne reprend pas les repères fournis. Ceux que vous avez réécrits ou déplacés sont conservés."
  - "Ein anderes Bild übernimmt die mitgelieferten Hotspots nicht. Was Sie umgeschrieben oder verschoben haben, bleibt erhalten."
picture.behind_film:
  - "The kiosk shows the film on this page, and neither the picture nor its hotspots. They come back if you remove the film."
  - "De kiosk toont op deze pagina de film, niet de afbeelding of haar hotspots. Die komen terug als je de film verwijdert."
  - "Sur cette page, la borne montre le film, sans l’image ni ses repères. Ils reviennent si vous retirez le film."
  - "Der Kiosk zeigt auf dieser Seite den Film, nicht das Bild und seine Hotspots. Ohne den Film kehren sie zurück."
picture.behind_activity:
  - "On this page, the upright kiosk shows something to do, and neither the picture nor its hotspots."
  - "Op deze pagina toont de staande kiosk iets om te doen, niet de afbeelding of haar hotspots."
  - "Sur cette page, la borne verticale propose une activité, sans l’image ni ses repères."
  - "Auf dieser Seite zeigt der stehende Kiosk etwas zum Mitmachen, nicht das Bild und seine Hotspots."
picture.borrowed:
  - "This picture is borrowed, and nothing that you do here changes the original:"
  - "Deze afbeelding is geleend. Wat je hier doet, verandert niets aan het origineel:"
  - "Cette image est empruntée. Rien de ce que vous faites ici ne change l’original :"
  - "Dieses Bild ist ausgeliehen. Was Sie hier tun, ändert nichts am Original:"
picture.choose_own:
  - "Choose a picture of its own…"
  - "Een eigen afbeelding kiezen…"
  - "Choisir sa propre image…"
  - "Ein eigenes Bild wählen…"
picture.copy:
  - "Make a copy to crop or mark"
  - "Een kopie maken om bij te snijden of te markeren"
  - "En faire une copie à recadrer ou annoter"
  - "Kopie zum Zuschneiden oder Markieren anlegen"
picture.fetched_alone:
  - "The picture is in the draft, and its credit is as it was. Check the credit, and that you may show the picture."
  - "De afbeelding staat in het concept, en de credit is niet veranderd. Kijk de credit na, en of je de afbeelding mag tonen."
  - "L’image est dans le brouillon, et son crédit n’a pas changé. Vérifiez-le, ainsi que votre droit de la montrer."
  - "Das Bild ist im Entwurf, der Nachweis ist unverändert. Prüfen Sie ihn, und ob Sie das Bild zeigen dürfen."
picture.ours_instead:
  - "The kiosk shows the supplied picture in its place."
  - "De kiosk toont in de plaats de meegeleverde afbeelding."
  - "La borne montre l’image fournie à la place."
  - "Der Kiosk zeigt stattdessen das mitgelieferte Bild."

credit.title: [Credit, Credit, Crédit, Nachweis]
credit.of_maker: [Maker, Maker, Auteur, Urheber]
credit.of_title: [Title, Titel, Titre, Titel]
credit.of_date: [Date, Datering, Date, Datierung]
credit.of_holder: [Holder, Bewaarinstelling, Lieu de conservation, Sammlung]
credit.of_inventory: [Inventory number, Inventarisnummer, Numéro d’inventaire, Inventarnummer]
credit.of_rights: [Rights, Rechten, Droits, Rechte]
credit.of_source: [Fetched from, Opgehaald van, Téléchargée depuis, Geholt von]
credit.by_language: [Translate, Vertalen, Traduire, Übersetzen]
credit.empty: [Fill it in first., Vul het eerst in., Remplissez-le d’abord., Füllen Sie es zuerst aus.]
credit.question: ["Which credit?", "Welke credit?", "Quel crédit ?", "Welcher Nachweis?"]
credit.both:
  - "This picture has a credit already, and the collection gives one too."
  - "Deze afbeelding heeft al een credit, en de collectie geeft er ook een."
  - "Cette image a déjà un crédit, et la collection en fournit un aussi."
  - "Dieses Bild hat schon einen Nachweis, und die Sammlung liefert auch einen."
credit.take_theirs:
  - "Take the collection’s"
  - "Die van de collectie nemen"
  - "Prendre celui de la collection"
  - "Den der Sammlung nehmen"
credit.keep_mine: ["Keep the present one", "De huidige houden", "Garder l’actuel", "Den jetzigen behalten"]

hotspot.title: [Hotspots, Hotspots, Repères, Hotspots]
hotspot.hint:
  - A visitor who looks closely finds these. Drag a number on the picture, or move it with the arrow keys.
  - Een bezoeker die van dichtbij kijkt, vindt ze. Sleep een nummer op de afbeelding, of verplaats het met de pijltjestoetsen.
  - Le visiteur qui regarde de près les découvre. Faites glisser un numéro sur l’image, ou déplacez-le avec les flèches.
  - Wer genau hinsieht, findet sie. Ziehen Sie eine Nummer auf dem Bild, oder bewegen Sie sie mit den Pfeiltasten.
hotspot.marker: ["{title}: move with the arrow keys", "{title}: verplaats met de pijltjes", "{title} : déplacer avec les flèches", "{title}: mit den Pfeiltasten bewegen"]
hotspot.new: [Title of a new hotspot, Titel van een nieuwe hotspot, Titre d’un nouveau repère, Titel eines neuen Hotspots]
hotspot.x: [From the left %, Van links %, Depuis la gauche %, Von links %]
hotspot.y: [From the top %, Van boven %, Depuis le haut %, Von oben %]
hotspot.unplaced:
  - "Not shown until you move it to its place"
  - "Pas te zien als je hem op zijn plaats zet"
  - "Invisible tant que vous ne l’avez pas placé"
  - "Erst sichtbar, wenn Sie ihn platzieren"
hotspot.gone:
  - "Hotspots that went with the supplied picture: {count}."
  - "Hotspots die met de meegeleverde afbeelding verdwenen zijn: {count}."
  - "Repères partis avec l’image fournie : {count}."
  - "Mit dem mitgelieferten Bild entfallene Hotspots: {count}."
hotspot.to_place:
  - "Kept, for you to place on the new picture: {titles}."
  - "Bewaard om op de nieuwe afbeelding te plaatsen: {titles}."
  - "Conservés, à placer sur la nouvelle image : {titles}."
  - "Zum Platzieren auf dem neuen Bild behalten: {titles}."

sounds.effects: [Sounds of the game, Geluiden van het spel, Sons du jeu, Geräusche des Spiels]
sounds.effects_hint:
  - Short WAV files. A tableau with a picture of your own is silent until you give it a sound of your own.
  - Korte WAV-bestanden. Een tableau met een eigen afbeelding blijft stil tot je het een eigen geluid geeft.
  - De courts fichiers WAV. Un tableau dont vous avez remplacé l’image reste muet tant que vous ne lui donnez pas votre propre son.
  - Kurze WAV-Dateien. Eine Tafel mit eigenem Bild bleibt stumm, bis Sie ihr ein eigenes Geräusch geben.
sounds.switch_off: [Switch off, Uitzetten, Désactiver, Ausschalten]
sounds.switch_on: [Switch on, Aanzetten, Activer, Einschalten]
sounds.is_silent: ["not played", "klinkt niet", "n’est pas joué", "wird nicht gespielt"]
sounds.is_off: ["switched off", "uitgezet", "désactivé", "ausgeschaltet"]
sounds.is_ours: ["the supplied one is played", "het meegeleverde geluid klinkt", "le son fourni est joué", "das mitgelieferte wird gespielt"]
sounds.present: ["Added", "Toegevoegd", "Ajouté", "Vorhanden"]
sounds.ours_instead:
  - "The kiosk plays the supplied sound in its place. For silence, switch it off."
  - "De kiosk speelt in de plaats het meegeleverde geluid. Zet het uit als je stilte wilt."
  - "La borne joue le son fourni à la place. Pour le silence, désactivez-le."
  - "Der Kiosk spielt stattdessen das mitgelieferte Geräusch. Für Stille schalten Sie es aus."
sounds.still_off:
  - "This sound is still switched off."
  - "Dit geluid staat nog uit."
  - "Ce son est toujours désactivé."
  - "Dieses Geräusch ist noch ausgeschaltet."
sounds.film_hides_hotspots:
  - "Visitors then do not see the hotspots."
  - "Bezoekers zien de hotspots dan niet."
  - "Les visiteurs ne voient alors pas les repères."
  - "Die Besucher sehen die Hotspots dann nicht."
sounds.remove_film: ["Remove the film?", "De film verwijderen?", "Retirer le film ?", "Den Film entfernen?"]
sounds.with_captions:
  - "Its captions and its credit go with it."
  - "De ondertitels en de credit verdwijnen mee."
  - "Ses sous-titres et son crédit partent avec lui."
  - "Untertitel und Nachweis werden mit entfernt."
sounds.recordings: [Recordings, Opnamen, Enregistrements, Aufnahmen]
sounds.recordings_hint:
  - A voice that reads this aloud, as MP3, M4A, Ogg, FLAC or WAV.
  - Een stem die dit voorleest, als MP3, M4A, Ogg, FLAC of WAV.
  - Une voix qui lit ceci, en MP3, M4A, Ogg, FLAC ou WAV.
  - Eine Stimme, die dies vorliest, als MP3, M4A, Ogg, FLAC oder WAV.
sounds.film: [Film, Film, Film, Film]
sounds.film_hint:
  - MP4 or WebM, with captions as WebVTT or SRT. It takes the picture’s place.
  - MP4 of WebM, met ondertitels als WebVTT of SRT. Hij neemt de plaats van de afbeelding in.
  - MP4 ou WebM, avec des sous-titres WebVTT ou SRT. Il prend la place de l’image.
  - MP4 oder WebM, mit Untertiteln als WebVTT oder SRT. Er tritt an die Stelle des Bildes.
sounds.captions: [Captions, Ondertitels, Sous-titres, Untertitel]
sounds.by_page: [Recordings and films, Opnamen en films, Enregistrements et films, Aufnahmen und Filme]
sounds.by_page_hint:
  - These belong to a page or a tableau. Open one to add them.
  - Die horen bij een pagina of een tableau. Open er een om ze toe te voegen.
  - Ils appartiennent à une page ou à un tableau. Ouvrez-en un pour les ajouter.
  - Sie gehören zu einer Seite oder Tafel. Öffnen Sie eine, um sie hinzuzufügen.
sound.bag: [The bag is shaken, De zak wordt geschud, Le sac est secoué, Der Beutel wird geschüttelt]
sound.ball: [A ball rolls out, Een bal rolt eruit, Une boule sort, Eine Kugel rollt heraus]
sound.jetons: [Jetons are paid, Jetons worden betaald, Les jetons sont payés, Jetons werden gezahlt]
sound.win: [Someone wins, Iemand wint, Quelqu’un gagne, Jemand gewinnt]
sound.wake: [A visit begins, Een bezoek begint, Une visite commence, Ein Besuch beginnt]
sound.clink: [One jeton lands, Eén jeton valt, Un jeton tombe, Ein Jeton fällt]
sound.claim: [A stake is hit, Een inzet is raak, Une mise est gagnante, Ein Einsatz trifft]
sound.ruin: [Someone goes bankrupt, Iemand gaat bankroet, Quelqu’un est ruiné, Jemand geht bankrott]

characters.lead:
  - The company that the kiosk plays, in the order in which they sit down.
  - Het gezelschap dat de kiosk speelt, in de volgorde waarin het aanschuift.
  - La compagnie que joue la borne, dans l’ordre où elle prend place.
  - Die Gesellschaft, die der Kiosk spielt, in der Reihenfolge, in der sie Platz nimmt.
characters.new: [Name of a new character, Naam van een nieuw personage, Nom d’un nouveau personnage, Name einer neuen Figur]
characters.name_hint:
  - Write it as inside a sentence, such as “the printer”.
  - Schrijf het zoals midden in een zin, bijvoorbeeld “de drukker”.
  - Écrivez-le comme dans une phrase, par exemple « l’imprimeur ».
  - Schreiben Sie ihn wie mitten im Satz, etwa „der Drucker“.
characters.portrait: [Portrait, Portret, Portrait, Porträt]
characters.poses: [Portrait and poses, Portret en houdingen, Portrait et poses, Porträt und Posen]
characters.poses_hint:
  - A portrait is enough, and is shown in a frame. Poses are cut-outs on a transparent ground.
  - Een portret volstaat en wordt in een lijst getoond. Houdingen zijn uitgeknipt, op een doorzichtige achtergrond.
  - Un portrait suffit et s’affiche dans un cadre. Les poses sont détourées, sur fond transparent.
  - Ein Porträt genügt und wird gerahmt gezeigt. Posen sind freigestellt, auf transparentem Grund.
characters.lines: [What they say, Wat ze zeggen, Ses répliques, Was sie sagt]
characters.lines_hint:
  - Each line is optional. Keep it under 40 characters.
  - Elke zin is optioneel. Houd hem onder de 40 tekens.
  - Chaque réplique est facultative. Restez sous 40 caractères.
  - Jeder Satz ist freiwillig. Bleiben Sie unter 40 Zeichen.
characters.remove: [Remove this character, Dit personage verwijderen, Retirer ce personnage, Diese Figur entfernen]
characters.sits_first:
  - "“{name}” now takes the first seat, and so is the first to join a table. You can change the order in the list of characters."
  - "‘{name}’ staat nu vooraan en schuift dus als eerste aan. In de lijst van de personages kun je de volgorde veranderen."
  - "« {name} » est maintenant en tête et prend donc place avant les autres. Vous pouvez changer l’ordre dans la liste des personnages."
  - "„{name}“ steht jetzt vorn und nimmt daher zuerst Platz. In der Liste der Figuren können Sie die Reihenfolge ändern."
characters.too_few:
  - A full table needs {count} characters. Add another one first.
  - Een volle tafel heeft {count} personages nodig. Voeg er eerst een toe.
  - Une table complète demande {count} personnages. Ajoutez-en d’abord un.
  - Ein voller Tisch braucht {count} Figuren. Fügen Sie zuerst eine hinzu.
characters.loses_poses:
  - "With another portrait, even a cropped one, the kiosk no longer uses the supplied poses: “{name}” then sits at the table as a portrait in a gilt frame."
  - "Met een ander portret, ook een bijgesneden, gebruikt de kiosk de meegeleverde houdingen niet meer: ‘{name}’ zit dan aan tafel als portret in een vergulde lijst."
  - "Avec un autre portrait, même recadré, la borne n’utilise plus les poses fournies : « {name} » siège alors à table en portrait, dans un cadre doré."
  - "Mit einem anderen Porträt, auch einem zugeschnittenen, nutzt der Kiosk die mitgelieferten Posen nicht mehr: „{name}“ sitzt dann als Porträt im Goldrahmen am Tisch."
characters.loses_some_poses:
  - "With another portrait, even a cropped one, the kiosk shows “{name}” only in the poses that you gave."
  - "Met een ander portret, ook een bijgesneden, toont de kiosk ‘{name}’ alleen in je eigen houdingen."
  - "Avec un autre portrait, même recadré, la borne ne montre « {name} » que dans vos propres poses."
  - "Mit einem anderen Porträt, auch einem zugeschnittenen, zeigt der Kiosk „{name}“ nur in Ihren eigenen Posen."
characters.framed:
  - "At the table, this character is a portrait in a gilt frame. Choose a pose of your own to seat a whole figure."
  - "Aan tafel is dit personage een portret in een vergulde lijst. Kies een eigen houding voor een hele figuur."
  - "À table, ce personnage est un portrait dans un cadre doré. Choisissez une pose à vous pour une figure entière."
  - "Am Tisch ist diese Figur ein Porträt im Goldrahmen. Wählen Sie eine eigene Pose für eine ganze Gestalt."
characters.not_shown: ["Not shown", "Niet te zien", "Non affichée", "Nicht zu sehen"]
pose.waiting: [Waiting, Wachtend, En attente, Wartend]
pose.hoping: [Hoping, Hopend, Espérant, Hoffend]
pose.paying: [Paying, Betalend, Payant, Zahlend]
pose.collecting: [Collecting, Innend, Encaissant, Kassierend]
pose.hoping_2: ["Hoping, again", "Hopend, nog eens", "Espérant, encore", "Hoffend, noch einmal"]
pose.paying_2: ["Paying, again", "Betalend, nog eens", "Payant, encore", "Zahlend, noch einmal"]
pose.collecting_2: ["Collecting, again", "Innend, nog eens", "Encaissant, encore", "Kassierend, noch einmal"]
pose.hoping_you: [Greeting the visitor, Begroet de bezoeker, Saluant le visiteur, Begrüßt den Gast]
pose.paying_you: [Paying the visitor, Betaalt de bezoeker, Payant le visiteur, Zahlt an den Gast]
pose.collecting_you: [Paid by the visitor, Betaald door de bezoeker, Payé par le visiteur, Kassiert beim Gast]
pose.ruin: [Ruined, Bankroet, Ruiné, Bankrott]
pose.winning: [Winning, Winnend, Gagnant, Gewinnend]
pose.applauding: [Applauding, Applaudisserend, Applaudissant, Applaudierend]
pose.resting: [Resting, Rustend, Au repos, Ruhend]

variants.lead:
  - The versions of the game that visitors can choose. Boards, explanations and odds all follow from them.
  - De versies van het spel die bezoekers kunnen kiezen. Borden, uitleg en kansen volgen eruit.
  - Les versions du jeu proposées aux visiteurs. Plateaux, explications et chances en découlent.
  - Die Spielfassungen, die Besucher wählen können. Bretter, Erklärungen und Chancen folgen daraus.
variants.new: [Name of new rules, Naam van nieuwe regels, Nom de nouvelles règles, Name neuer Regeln]
variants.like: [Start from, Begin met, À partir de, Ausgehend von]
variants.points: [Points, Punten, Points, Punkte]
variants.cell: ["Row {row}, column {column}", "Rij {row}, kolom {column}", "Ligne {row}, colonne {column}", "Zeile {row}, Spalte {column}"]
variants.settles: [A player settles with, Een speler rekent af met, Un joueur règle avec, Abgerechnet wird mit]
variants.stakes: [Stakes, Inzetten, Mises, Einsätze]
variants.look: [Played with, Gespeeld met, Se joue avec, Gespielt mit]
variants.compared: [Can be compared with, Te vergelijken met, Comparable avec, Vergleichbar mit]
variants.sizes: [Players at the table, Spelers aan tafel, Joueurs à la table, Spieler am Tisch]
variants.remove: [Remove these rules, Deze regels verwijderen, Retirer ces règles, Diese Regeln entfernen]
variants.needed:
  - The first game or the archivist’s desk uses these rules. Change that under What is on show.
  - Het eerste spel of het bureau van de archivaris gebruikt deze regels. Wijzig dat onder Wat er te zien is.
  - Le premier jeu ou le bureau de l’archiviste utilise ces règles. Modifiez cela sous Ce qui est présenté.
  - Das erste Spiel oder der Schreibtisch des Archivars nutzt diese Regeln. Ändern Sie das unter Was gezeigt wird.
variants.left_behind:
  - "The same grid was used by {names}, where it has not changed with this one."
  - "Hetzelfde rooster gold voor {names}. Daar is het niet mee veranderd."
  - "La même grille servait à {names}, où elle n’a pas suivi."
  - "Dasselbe Raster galt für {names}. Dort hat es sich nicht mit geändert."
variants.carry_over:
  - "Use this grid there too"
  - "Dit rooster ook daar gebruiken"
  - "Y reporter cette grille"
  - "Dieses Raster auch dort verwenden"
variants.carried:
  - "This grid now holds for {names} too."
  - "Dit rooster geldt nu ook voor {names}."
  - "Cette grille vaut désormais aussi pour {names}."
  - "Dieses Raster gilt jetzt auch für {names}."
variants.reread: ["Texts to reread", "Teksten om te herlezen", "Textes à relire", "Texte zum Nachlesen"]
variants.reread_hint:
  - "Boards and odds follow the grid by themselves. These texts do not, and may still describe the old one."
  - "Borden en kansen volgen het rooster vanzelf. Deze teksten niet: ze beschrijven misschien nog het oude."
  - "Les plateaux et les chances suivent la grille d’eux-mêmes. Pas ces textes, qui décrivent peut-être encore l’ancienne."
  - "Bretter und Chancen folgen dem Raster von selbst. Diese Texte nicht: Sie beschreiben vielleicht noch das alte."
rule.table: [Everyone, Iedereen, Tout le monde, Allen]
rule.neighbours: [The two neighbours, De twee buren, Ses deux voisins, Den beiden Nachbarn]
rule.standing: [Count all round, Tellen de hele ronde, Comptent toute la manche, Zählen die ganze Runde]
rule.lifted: [Are used to pay with, Dienen om te betalen, Servent à payer, Dienen zum Zahlen]
rule.tableaus: [The tableaus, De tableaus, Les tableaux, Den Tafeln]
rule.cards: [Playing cards, Speelkaarten, Des cartes à jouer, Spielkarten]

odds.title: [How it plays, Hoe het speelt, Ce que cela donne, Wie es sich spielt]
odds.players: [Players, Spelers, Joueurs, Spieler]
odds.first: [Someone is out after one ball, Iemand is uit na één bal, Quelqu’un est ruiné après une boule, Jemand ist nach einer Kugel raus]
odds.last: [Players who are out at the end, Spelers die aan het eind uit zijn, Joueurs ruinés à la fin, Am Ende ausgeschiedene Spieler]
odds.was: ["was {share}%", "was {share}%", "avant {share} %", "vorher {share} %"]
odds.method:
  - Counted over {rounds} simulated rounds, so each figure may be up to four points off.
  - Geteld over {rounds} gesimuleerde rondes; elk cijfer kan tot vier punten afwijken.
  - Compté sur {rounds} manches simulées ; chaque chiffre peut s’écarter de quatre points.
  - Gezählt über {rounds} simulierte Runden; jede Zahl kann bis zu vier Punkte abweichen.
odds.waits: [Mend the rules first., Herstel eerst de regels., Corrigez d’abord les règles., Beheben Sie zuerst die Regeln.]

theme.lead:
  - Your museum’s colours and fonts reach every screen and the printed game.
  - De kleuren en letters van je museum komen op elk scherm en op het gedrukte spel.
  - Les couleurs et polices de votre musée gagnent tous les écrans et le jeu imprimé.
  - Farben und Schriften Ihres Museums gelten für jeden Bildschirm und das gedruckte Spiel.
theme.colours: [Colours, Kleuren, Couleurs, Farben]
theme.colours_hint:
  - Choose these five, and the others follow. Empty a field to get our colour back.
  - Kies deze vijf en de andere volgen. Maak een veld leeg om onze kleur terug te krijgen.
  - Choisissez ces cinq, les autres suivent. Videz un champ pour retrouver notre couleur.
  - Wählen Sie diese fünf, die übrigen folgen. Leeren Sie ein Feld, um unsere Farbe zurückzuerhalten.
theme.further: [The other colours, De andere kleuren, Les autres couleurs, Die übrigen Farben]
theme.pick: ["Pick: {role}", "Kiezen: {role}", "Choisir : {role}", "Wählen: {role}"]
theme.nearest:
  - Make “{role}” {colour}, the nearest that will do
  - Maak “{role}” {colour}, de dichtstbijzijnde die voldoet
  - Passer « {role} » à {colour}, la plus proche qui convienne
  - „{role}“ auf {colour} setzen, die nächste passende
theme.fonts: [Fonts, Lettertypen, Polices, Schriften]
theme.fonts_hint:
  - TTF or OTF. Any font here also draws the letters that the others lack.
  - TTF of OTF. Elk lettertype hier tekent ook de letters die de andere missen.
  - TTF ou OTF. Toute police ajoutée ici dessine aussi les lettres qui manquent aux autres.
  - TTF oder OTF. Jede Schrift hier zeichnet auch die Zeichen, die den anderen fehlen.
theme.add_font: [Add a font…, Een lettertype toevoegen…, Ajouter une police…, Schrift hinzufügen…]
theme.our_font: [Default, Standaard, Par défaut, Standard]
font.text: [For text, Voor tekst, Pour le texte, Für Text]
font.heading: [For headings, Voor koppen, Pour les titres, Für Überschriften]
font.italic: [For italics, Voor cursief, Pour l’italique, Für Kursives]
colour.paper: [Paper, Papier, Papier, Papier]
colour.ink: [Text, Tekst, Texte, Text]
colour.heading: [Headings, Koppen, Titres, Überschriften]
colour.bar: [Bar of buttons, Knoppenbalk, Barre de boutons, Tastenleiste]
colour.action: [Main button, Hoofdknop, Bouton principal, Haupttaste]
colour.rule: [Frames, Kaders, Cadres, Rahmen]
colour.bar_text: [Text on the bar, Tekst op de balk, Texte de la barre, Text auf der Leiste]
colour.bar_rule: [Outlines on the bar, Randen op de balk, Contours de la barre, Umrisse auf der Leiste]
colour.action_text: [Text on the main button, Tekst op de hoofdknop, Texte du bouton principal, Text auf der Haupttaste]
colour.panel: [Small panels, Kleine panelen, Petits panneaux, Kleine Felder]
colour.panel_text: [Text on a panel, Tekst op een paneel, Texte d’un panneau, Text auf einem Feld]
colour.panel_heading: [Accent on a panel, Accent op een paneel, Accent d’un panneau, Akzent auf einem Feld]
colour.card: [Cards, Kaarten, Cartes, Karten]
colour.card_text: [Text on a card, Tekst op een kaart, Texte d’une carte, Text auf einer Karte]
colour.gain: [Mark of a gain, Teken van winst, Marque d’un gain, Zeichen für Gewinn]
colour.debt: [Mark of a loss, Teken van verlies, Marque d’une perte, Zeichen für Verlust]
colour.out: [Mark of ruin, Teken van bankroet, Marque de la ruine, Zeichen für Bankrott]
colour.neighbour: [A neighbour’s panel, Paneel van een buur, Panneau d’un voisin, Feld eines Nachbarn]
colour.double: [Place that pays double, Plaats die dubbel betaalt, Case qui paie double, Doppelt zahlender Platz]
colour.jackpot: [Place that pays most, Plaats die het meest betaalt, Case qui paie le plus, Höchstzahlender Platz]
colour.glow: [Glow, Gloed, Halo, Leuchten]
colour.veil: [Veil behind a question, Sluier achter een vraag, Voile derrière une question, Schleier hinter einer Frage]
colour.ground: [Plain background, Effen achtergrond, Fond uni, Einfarbiger Hintergrund]

exhibit.sections: [On Home, Op het startscherm, Sur l’accueil, Auf dem Startbildschirm]
exhibit.sections_hint:
  - What visitors are offered besides the game, in order.
  - Wat bezoekers naast het spel aangeboden krijgen, op volgorde.
  - Ce qui est proposé aux visiteurs en plus du jeu, dans l’ordre.
  - Was Besuchern neben dem Spiel angeboten wird, der Reihe nach.
exhibit.hide: [Hide, Verbergen, Masquer, Ausblenden]
exhibit.show: [Show, Tonen, Afficher, Zeigen]
exhibit.game: [The first game, Het eerste spel, Le premier jeu, Das erste Spiel]
exhibit.variant: [Rules, Regels, Règles, Regeln]
exhibit.players: [Players, Spelers, Joueurs, Spieler]
exhibit.overruled:
  - "The staff panel has its own choice, which goes first: this kiosk deals “{rules}” for {count} players."
  - "Het personeelspaneel heeft een eigen keuze, en die gaat voor: deze kiosk deelt ‘{rules}’ voor {count} spelers."
  - "Le panneau du personnel a son propre choix, qui l’emporte : cette borne distribue « {rules} » pour {count} joueurs."
  - "Das Personalmenü hat eine eigene Wahl, die vorgeht: Dieser Kiosk gibt „{rules}“ für {count} Spieler."
exhibit.old: [Starts from, Begint bij, Part de, Beginnt bei]
exhibit.new: [Leads to, Leidt tot, Mène à, Führt zu]
exhibit.museum: [The museum’s name in print, Naam van het museum op drukwerk, Nom du musée sur les imprimés, Name des Museums auf Gedrucktem]
exhibit.address: [Web page behind the QR code, Webpagina achter de QR-code, Page web du code QR, Webseite hinter dem QR-Code]

publish.changes: [What will change, Wat er verandert, Ce qui va changer, Was sich ändert]
publish.before: [Now on show, Nu te zien, Actuellement, Jetzt zu sehen]
publish.after: [In the draft, In het concept, Dans le brouillon, Im Entwurf]
publish.added: [Added, Toegevoegd, Ajouté, Hinzugefügt]
publish.replaced: [Replaced, Vervangen, Remplacé, Ersetzt]
publish.removed: [Removed, Verwijderd, Retiré, Entfernt]
publish.only_notes:
  - Only the studio’s own notes, such as which translations are still right.
  - Alleen de eigen notities van de studio, zoals welke vertalingen nog kloppen.
  - Seulement les notes du studio, par exemple sur les traductions encore justes.
  - Nur die Notizen des Studios, etwa welche Übersetzungen noch stimmen.
publish.nothing:
  - Nothing. The draft is the same as what is published.
  - Niets. Het concept is gelijk aan wat gepubliceerd is.
  - Rien. Le brouillon est identique à ce qui est publié.
  - Nichts. Der Entwurf gleicht dem Veröffentlichten.
publish.now: [Publish, Publiceren, Publier, Veröffentlichen]
publish.hint:
  - A running kiosk takes it up between two visitors.
  - Een draaiende kiosk neemt het over tussen twee bezoekers.
  - Une borne en marche le reprend entre deux visiteurs.
  - Ein laufender Kiosk übernimmt es zwischen zwei Besuchern.
publish.done:
  - Published. A kiosk on this folder shows it as soon as nobody is playing.
  - Gepubliceerd. Een kiosk op deze map toont het zodra niemand speelt.
  - Publié. Une borne sur ce dossier l’affiche dès que personne ne joue.
  - Veröffentlicht. Ein Kiosk auf diesem Ordner zeigt es, sobald niemand spielt.
publish.discard: [Discard the draft, Het concept weggooien, Abandonner le brouillon, Entwurf verwerfen]
publish.discarded:
  - The draft is discarded. Undo brings it back.
  - Het concept is weggegooid. Ongedaan maken haalt het terug.
  - Le brouillon est abandonné. Annuler le ramène.
  - Der Entwurf ist verworfen. Rückgängig holt ihn zurück.
publish.errors: [Mend these first, Herstel eerst dit, À corriger d’abord, Zuerst zu beheben]
publish.has_errors:
  - The draft has errors. They are listed under Publish.
  - Het concept bevat fouten. Ze staan onder Publiceren.
  - Le brouillon contient des erreurs. Elles figurent sous Publier.
  - Der Entwurf enthält Fehler. Sie stehen unter Veröffentlichen.
publish.moved_on:
  - Something changed just now, so nothing was published. Look at the changes again.
  - Er is zojuist iets gewijzigd, dus er is niets gepubliceerd. Bekijk de wijzigingen opnieuw.
  - Quelque chose vient de changer ; rien n’a été publié. Revoyez les modifications.
  - Soeben hat sich etwas geändert, daher wurde nichts veröffentlicht. Sehen Sie die Änderungen erneut an.
publish.clashes: [Changed here and by hand, Hier en met de hand gewijzigd, Modifié ici et à la main, Hier und von Hand geändert]
publish.unsettled:
  - First choose between the edits that were made both here and by hand.
  - Kies eerst tussen de wijzigingen die zowel hier als met de hand zijn gemaakt.
  - Choisissez d’abord entre les modifications faites ici et à la main.
  - Wählen Sie zuerst zwischen den Änderungen, die hier und von Hand gemacht wurden.
publish.unreadable:
  - "{file} was edited by hand and cannot be read now. Mend it in a text editor; your edits here are kept."
  - "{file} is met de hand bewerkt en is nu onleesbaar. Herstel het in een teksteditor; je wijzigingen hier blijven bewaard."
  - "{file} a été modifié à la main et n’est plus lisible. Réparez-le dans un éditeur de texte ; vos modifications ici sont conservées."
  - "{file} wurde von Hand bearbeitet und ist nicht lesbar. Beheben Sie das im Texteditor; Ihre Änderungen hier bleiben erhalten."
publish.ours: [In the studio, In de studio, Dans le studio, Im Studio]
publish.theirs: [In the folder, In de map, Dans le dossier, Im Ordner]
publish.keep: [Keep this one, Deze houden, Garder celui-ci, Diese behalten]
publish.worth_a_look: [Worth a look, Het nakijken waard, À vérifier, Einen Blick wert]
publish.audit_hint:
  - The kiosk can walk through every screen, in both orientations, to find texts that do not fit.
  - De kiosk kan alle schermen in beide richtingen doorlopen, op zoek naar teksten die niet passen.
  - La borne peut parcourir tous les écrans, dans les deux orientations, pour trouver les textes qui débordent.
  - Der Kiosk kann alle Bildschirme in beiden Ausrichtungen durchgehen und Texte finden, die nicht passen.
publish.audit: [Check all screens, Alle schermen controleren, Contrôler tous les écrans, Alle Bildschirme prüfen]
publish.audit_clean: [The last walk found nothing., De laatste ronde vond niets., Le dernier parcours n’a rien trouvé., Der letzte Durchgang fand nichts.]
publish.audit_lapsed:
  - The draft has changed since the screens were checked. Check them again.
  - Het concept is veranderd sinds de schermen zijn nagekeken. Kijk ze opnieuw na.
  - Le brouillon a changé depuis la vérification des écrans. Vérifiez-les à nouveau.
  - Der Entwurf hat sich seit der Prüfung der Bildschirme geändert. Prüfen Sie sie erneut.
publish.elsewhere: [For a kiosk elsewhere, Voor een kiosk elders, Pour une borne ailleurs, Für einen Kiosk anderswo]
publish.elsewhere_hint:
  - A USB stick gets what is published. At the kiosk, import it on the staff panel.
  - Een USB-stick krijgt wat gepubliceerd is. Importeer het aan de kiosk via het personeelspaneel.
  - Une clé USB reçoit ce qui est publié. Sur la borne, importez-le depuis le panneau du personnel.
  - Ein USB-Stick erhält das Veröffentlichte. Importieren Sie es am Kiosk im Personalmenü.
publish.stick: ["Write to {name}", "Naar {name} schrijven", "Écrire sur {name}", "Auf {name} schreiben"]
publish.no_stick: [Look for a stick, Een stick zoeken, Chercher une clé, Nach einem Stick suchen]
publish.stick_gone: [The stick is gone. Put it in again., De stick is weg. Steek hem er weer in., La clé a disparu. Remettez-la., Der Stick fehlt. Stecken Sie ihn wieder ein.]
publish.stick_done: [The stick is ready to be taken out., De stick mag eruit., La clé peut être retirée., Der Stick kann entnommen werden.]
stick.question: ["What goes on the stick?", "Wat gaat er op de stick?", "Que mettre sur la clé ?", "Was kommt auf den Stick?"]
stick.has_draft:
  - "Your draft has changes that are not published. A stick or a ZIP gets only what is published."
  - "Je concept bevat wijzigingen die niet gepubliceerd zijn. Op een stick of in een zip komt alleen wat gepubliceerd is."
  - "Votre brouillon contient des modifications non publiées. Une clé ou un ZIP ne reçoit que ce qui est publié."
  - "Ihr Entwurf enthält unveröffentlichte Änderungen. Auf einen Stick oder in ein ZIP kommt nur, was veröffentlicht ist."
stick.publish_first:
  - "Publish, and then write it"
  - "Eerst publiceren, dan schrijven"
  - "Publier, puis écrire"
  - "Veröffentlichen, dann schreiben"
stick.without_draft:
  - "Write it without my changes"
  - "Schrijven zonder mijn wijzigingen"
  - "Écrire sans mes modifications"
  - "Ohne meine Änderungen schreiben"
publish.zip: [Download as ZIP to unpack on a stick, Als zip downloaden om op een stick uit te pakken, Télécharger un ZIP à extraire sur une clé, Als ZIP zum Entpacken auf einen Stick laden]
publish.game: [The take-home game, Het spel voor thuis, Le jeu à emporter, Das Spiel für zu Hause]
publish.sheet: [The game on one sheet, Het spel op één blad, Le jeu sur une feuille, Das Spiel auf einem Blatt]
publish.too_long:
  - The sheet has no room for the text that begins “{text}”. Shorten it, or the texts beside it.
  - Op het blad is geen plaats voor de tekst die begint met ‘{text}’. Kort die in, of de teksten ernaast.
  - La feuille n’a pas de place pour le texte qui commence par « {text} ». Raccourcissez-le, ou les textes voisins.
  - Auf dem Blatt ist kein Platz für den Text, der mit „{text}“ beginnt. Kürzen Sie ihn oder die Texte daneben.
publish.lesson: [The lesson, De les, La leçon, Die Unterrichtsstunde]
publish.attendant: [The attendant’s guide, De gids voor de zaalwachter, Le guide de l’agent d’accueil, Die Anleitung für die Aufsicht]
publish.history: [Earlier publications, Eerdere publicaties, Publications précédentes, Frühere Veröffentlichungen]
publish.history_hint: ["The last {count} are kept.", "De laatste {count} blijven bewaard.", "Les {count} dernières sont conservées.", "Die letzten {count} bleiben erhalten."]
publish.by_studio: [Published from the studio, Gepubliceerd vanuit de studio, Publié depuis le studio, Aus dem Studio veröffentlicht]
publish.as_found: [The folder as it was until then, De map zoals ze tot dan was, Le dossier tel qu’il était jusque-là, Der Ordner bis dahin]
publish.on_show: [On show, Te zien, En place, Zu sehen]
publish.restore: [Restore, Terugzetten, Restaurer, Wiederherstellen]
publish.restored:
  - That version is now the draft. Publish it to put it on show, or undo.
  - Die versie is nu het concept. Publiceer ze om ze te tonen, of maak dit ongedaan.
  - Cette version est maintenant le brouillon. Publiez-la pour l’afficher, ou annulez.
  - Diese Fassung ist jetzt der Entwurf. Veröffentlichen Sie sie, oder machen Sie es rückgängig.
publish.restore_question:
  - "Go back to this version?"
  - "Terug naar deze versie?"
  - "Revenir à cette version ?"
  - "Zu dieser Fassung zurückkehren?"
publish.replaces_draft:
  - "It takes the place of your draft, which has changes that are not published."
  - "Ze komt in de plaats van je concept, met wijzigingen die niet gepubliceerd zijn."
  - "Elle remplace votre brouillon, qui contient des modifications non publiées."
  - "Sie ersetzt Ihren Entwurf, der unveröffentlichte Änderungen enthält."

# What a key of the content is called, where no page has a word for it. See labels.py.
field.language_order: [Order, Volgorde, Ordre, Reihenfolge]
field.chapters: [Order of the chapters, Volgorde van de hoofdstukken, Ordre des chapitres, Reihenfolge der Kapitel]
field.variants: [Order of the rules, Volgorde van de regels, Ordre des règles, Reihenfolge der Regeln]
field.default_variant: [Rules of the first game, Regels van het eerste spel, Règles du premier jeu, Regeln des ersten Spiels]
field.default_players:
  - Players in the first game
  - Spelers in het eerste spel
  - Joueurs du premier jeu
  - Spieler im ersten Spiel
field.proofread:
  - Read by a native speaker
  - Nagelezen door een moedertaalspreker
  - Relu par un locuteur natif
  - Muttersprachlich geprüft
field.checked: [Checked, Nagekeken, Vérifié, Geprüft]
field.title: [Title, Titel, Titre, Titel]
field.history.address: &field_history_address [Web address, Webadres, Adresse web, Webadresse]
field.facts.address: *field_history_address
field.restarts_timeline:
  - The timeline starts again here
  - De tijdlijn begint hier opnieuw
  - La frise repart ici
  - Die Zeitleiste beginnt hier neu
field.activity: [Something to do, Iets om te doen, Une activité, Etwas zum Mitmachen]
field.marker: [Side of the number, Kant van het nummer, Côté du numéro, Seite der Nummer]
field.distance: [Distance of the number, Afstand van het nummer, Distance du numéro, Abstand der Nummer]
field.chapter:
  - The chapter that tells more
  - Het hoofdstuk dat meer vertelt
  - Le chapitre qui en dit plus
  - Das Kapitel, das mehr erzählt
field.our_picture: [Only with the supplied picture, Alleen bij de meegeleverde afbeelding, Seulement avec l’image fournie, Nur mit dem mitgelieferten Bild]
field.endings:
  - Chapter offered after a round
  - Hoofdstuk na een ronde
  - Chapitre proposé après une manche
  - Kapitel nach einer Runde
field.ruin: [After bankruptcy, Na een bankroet, Après la ruine, Nach einem Bankrott]
field.replay: [After playing again, Na opnieuw spelen, Après avoir rejoué, Nach einer Wiederholung]
field.win: [After a win, Na winst, Après une victoire, Nach einem Sieg]
field.loss: [After a loss, Na verlies, Après une défaite, Nach einer Niederlage]
field.moves: [Moves when it is drawn, Beweegt als het getrokken wordt, S’anime quand il est tiré, Bewegt sich beim Ziehen]
field.size: [Size, Formaat, Taille, Größe]
field.layers: [Moving parts, Bewegende delen, Parties mobiles, Bewegliche Teile]
field.layer: ["moving part {number}", "bewegend deel {number}", "partie mobile {number}", "bewegliches Teil {number}"]
choice.yes: &choice_yes [Yes, Ja, Oui, Ja]
choice.true: *choice_yes
choice.no: &choice_no [No, Nee, Non, Nein]
choice.false: *choice_no
choice.above: [Above, Boven, Au-dessus, Darüber]
choice.below: [Below, Onder, Au-dessous, Darunter]
choice.left: [Left, Links, À gauche, Links]
choice.right: [Right, Rechts, À droite, Rechts]
choice.olive: [Drawing an olive, Een olijf trekken, Tirer une olive, Eine Olive ziehen]
choice.court: [A turn at court, Een beurt aan het hof, Un tour à la cour, Ein Zug bei Hofe]
state.shown: [shown, getoond, affiché, gezeigt]
state.hidden: [hidden, verborgen, masqué, ausgeblendet]
state.on: [on, aan, activé, an]
state.off: [off, uit, désactivé, aus]
state.proofread: [read, nagelezen, relu, geprüft]
state.checked: [checked, nagekeken, vérifié, geprüft]
state.not_yet: [not yet, nog niet, pas encore, noch nicht]
state.cited: [cited, vermeld, cité, genannt]
state.not_cited: [not cited, niet vermeld, non cité, nicht genannt]
state.present: [there, aanwezig, présent, vorhanden]
state.absent: [not there, niet aanwezig, absent, nicht vorhanden]
state.offered: [offered, aangeboden, proposé, angeboten]
state.ours: [our colour, onze kleur, notre couleur, unsere Farbe]
state.derived: [follows the other colours, volgt de andere kleuren, suit les autres couleurs, folgt den übrigen Farben]

visits.lead:
  - How the kiosk on this computer has been used. For kiosks elsewhere, choose the figures that staff have exported.
  - Hoe de kiosk op deze computer gebruikt is. Kies voor kiosken elders de cijfers die het personeel heeft geëxporteerd.
  - L’usage de la borne de cet ordinateur. Pour d’autres bornes, choisissez les chiffres exportés par le personnel.
  - Wie der Kiosk auf diesem Computer genutzt wurde. Für Kioske anderswo wählen Sie die vom Personal exportierten Zahlen.
visits.first: [From, Van, Du, Von]
visits.last: [Up to, Tot en met, Au, Bis]
visits.exports: [Exports (CSV), Exports (CSV), Exports (CSV), Exporte (CSV)]
visits.kiosks: [Kiosks, Kiosken, Bornes, Kioske]
visits.kiosks.named: [As the files say, Volgens de bestanden, Selon les fichiers, Laut den Dateien]
visits.kiosks.one: [All of one kiosk, Alle van één kiosk, Tous d’une même borne, Alle von einem Kiosk]
visits.kiosks.each: [One for each file, Eén per bestand, Une par fichier, Einer je Datei]
visits.apart: [Open the PDF, De pdf openen, Ouvrir le PDF, PDF öffnen]
visits.backwards:
  - The first day comes after the last. Change them round.
  - De eerste dag komt na de laatste. Draai ze om.
  - Le premier jour vient après le dernier. Inversez-les.
  - Der erste Tag liegt nach dem letzten. Tauschen Sie sie.
