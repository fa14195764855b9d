# Every problem as a curator reads it, by its code in kiosk/problems/problem_texts.yaml: English, Dutch, French and German.
# A lone = stands for the English that is there. A problem is shown beside its field, so these name no key.
# The translations are machine-made, and not yet read by a native speaker.

# Places, and remedies that many problems share
at_line: [=, "regel {number}", "ligne {number}", "Zeile {number}"]
at_row: [=, "rij {number}", "ligne {number}", "Zeile {number}"]
in_sheet: ["sheet “{sheet}”, {row}", "blad “{sheet}”, {row}", "feuille « {sheet} », {row}", "Blatt „{sheet}“, {row}"]
at_screen: ["One screen ({options})", "Een scherm ({options})", "Un écran ({options})", "Ein Bildschirm ({options})"]
plain_pass:
  - "{language:language}, text {size}%"
  - "{language:language}, tekst {size}%"
  - "{language:language}, texte {size} %"
  - "{language:language}, Text {size} %"
aided_pass:
  - =
  - "{@plain_pass}, hoog contrast, laag bereik"
  - "{@plain_pass}, contraste élevé, commandes en bas"
  - "{@plain_pass}, hoher Kontrast, Tasten unten"
and_more: [=, "{first} en nog {count}", "{first} et {count} de plus", "{first} und {count} weitere"]
and_also: [=, "{first} en {second}", "{first} et {second}", "{first} und {second}"]
did_you_mean:
  - Did you mean “{likely}”?
  - Bedoel je “{likely}”?
  - Vouliez-vous dire « {likely} » ?
  - Meinten Sie „{likely}“?
choose_from: [=, "Kies uit: {choices}.", "Choisissez parmi : {choices}.", "Wählen Sie aus: {choices}."]
remove_it: [=, Verwijder het., Retirez-le., Entfernen Sie es.]
quote_it:
  - =
  - "Zet de hele tekst tussen rechte dubbele aanhalingstekens: \"zo\"."
  - "Mettez tout le texte entre guillemets droits : \"ainsi\"."
  - "Setzen Sie den ganzen Text in gerade doppelte Anführungszeichen: \"so\"."
save_as_utf8:
  - =
  - Bewaar het als platte tekst, in UTF-8.
  - Enregistrez-le en texte brut, en UTF-8.
  - Speichern Sie es als reinen Text in UTF-8.

# Reading a file
file_missing:
  - =
  - Dit bestand bestaat niet. Controleer de naam en de map.
  - Ce fichier n’existe pas. Vérifiez son nom et son dossier.
  - Diese Datei gibt es nicht. Prüfen Sie Namen und Ordner.
file_is_folder:
  - =
  - Dit is een map. Kies een bestand.
  - C’est un dossier. Choisissez un fichier.
  - Das ist ein Ordner. Wählen Sie eine Datei.
file_is_link:
  - =
  - Dit is een koppeling of een apparaat. Zet het bestand zelf hier.
  - C’est un lien ou un périphérique. Mettez ici le fichier lui-même.
  - Das ist eine Verknüpfung oder ein Gerät. Legen Sie die Datei selbst hierher.
file_unreadable:
  - The file cannot be read. Check its permissions.
  - Het bestand is niet te lezen. Controleer de rechten.
  - Le fichier est illisible. Vérifiez ses droits.
  - Die Datei ist nicht lesbar. Prüfen Sie ihre Rechte.
file_over_megabytes:
  - =
  - Het bestand is groter dan {most} MB. {remedy}
  - Le fichier dépasse {most} Mo. {remedy}
  - Die Datei ist größer als {most} MB. {remedy}
file_over_gigabytes:
  - =
  - Het bestand is groter dan {most} GB. {remedy}
  - Le fichier dépasse {most} Go. {remedy}
  - Die Datei ist größer als {most} GB. {remedy}
make_smaller: [=, Maak het kleiner., Réduisez-le., Verkleinern Sie sie.]
file_empty: [=, "Het bestand is leeg. {remedy}", "Le fichier est vide. {remedy}", "Die Datei ist leer. {remedy}"]
restore_text:
  - =
  - Zet de tekst terug, of verwijder het als het niet nodig is.
  - Remettez son texte, ou retirez-le s’il est inutile.
  - Stellen Sie den Text wieder her, oder entfernen Sie die Datei.
give_value: [=, Vul iets in., Indiquez une valeur., Tragen Sie etwas ein.]
restore_or_delete:
  - =
  - Zet een reservekopie terug, of verwijder het bestand om opnieuw te beginnen.
  - Restaurez une sauvegarde, ou supprimez le fichier pour recommencer.
  - Stellen Sie eine Sicherung wieder her, oder löschen Sie die Datei für einen Neuanfang.
file_not_mapping: &file_not_mapping
  - "Lines of the form “name: value” belong here, with a space after the colon."
  - "Hier horen regels van de vorm “naam: waarde”, met een spatie na de dubbele punt."
  - "Il faut ici des lignes de la forme « nom: valeur », avec une espace après les deux-points."
  - "Hierher gehören Zeilen der Form „Name: Wert“, mit Leerzeichen nach dem Doppelpunkt."
not_mapping: *file_not_mapping
format_newer:
  - This file is from a newer Cavagnole. Install that version.
  - Dit bestand komt uit een nieuwere Cavagnole. Installeer die versie.
  - Ce fichier vient d’un Cavagnole plus récent. Installez cette version.
  - Diese Datei stammt aus einem neueren Cavagnole. Installieren Sie diese Version.
word_processor_file:
  - =
  - Dit is een document van een tekstverwerker. {@save_as_utf8}
  - C’est un document de traitement de texte. {@save_as_utf8}
  - Das ist ein Dokument einer Textverarbeitung. {@save_as_utf8}
encoding_unknown:
  - =
  - De tekencodering is gemengd of onbekend. Controleer de accenten op deze regel. {@save_as_utf8}
  - L’encodage est mêlé ou inconnu. Vérifiez les accents de cette ligne. {@save_as_utf8}
  - Die Kodierung ist gemischt oder unbekannt. Prüfen Sie die Akzente dieser Zeile. {@save_as_utf8}
encoding_windows:
  - =
  - Dit is geen UTF-8 en is daarom gelezen als {page}. {@save_as_utf8}
  - Ce n’est pas de l’UTF-8 ; il a donc été lu comme {page}. {@save_as_utf8}
  - Das ist kein UTF-8 und wurde daher als {page} gelesen. {@save_as_utf8}
line_damaged: &line_damaged
  - There is a damaged or invisible character here. Type it again.
  - Hier staat een beschadigd of onzichtbaar teken. Typ dit opnieuw.
  - Il y a ici un caractère abîmé ou invisible. Retapez le texte.
  - Hier steht ein beschädigtes oder unsichtbares Zeichen. Tippen Sie dies neu.
text_damaged: *line_damaged
tabs_and_spaces:
  - =
  - Deze regel springt in met een tab, en andere met spaties. Gebruik alleen spaties.
  - Cette ligne commence par une tabulation, et d’autres par des espaces. N’utilisez que des espaces.
  - Diese Zeile ist mit einem Tabulator eingerückt, andere mit Leerzeichen. Verwenden Sie nur Leerzeichen.
stray_fence:
  - =
  - De tekens ``` rond een voorbeeld horen er niet bij. Verwijder die regels.
  - Les signes ``` autour d’un exemple n’en font pas partie. Retirez ces lignes.
  - Die Zeichen ``` um ein Beispiel gehören nicht dazu. Entfernen Sie diese Zeilen.
stray_slashes:
  - =
  - "Commentaar begint met #, niet met //. Wijzig of verwijder deze regel."
  - "Un commentaire commence par #, et non par //. Modifiez ou retirez cette ligne."
  - "Ein Kommentar beginnt mit #, nicht mit //. Ändern oder entfernen Sie diese Zeile."
line_not_entry:
  - "This line is not of the form “name: value”. Check its colon, space and indentation."
  - "Deze regel heeft niet de vorm “naam: waarde”. Controleer dubbele punt, spatie en inspringing."
  - "Cette ligne n’a pas la forme « nom: valeur ». Vérifiez les deux-points, l’espace et le retrait."
  - "Diese Zeile hat nicht die Form „Name: Wert“. Prüfen Sie Doppelpunkt, Leerzeichen und Einzug."
line_misplaced:
  - =
  - Deze regel past hier niet. Laat hem inspringen zoals zijn buren en controleer de regel erboven.
  - Cette ligne n’est pas à sa place. Alignez-la sur ses voisines et vérifiez la précédente.
  - Diese Zeile passt nicht. Rücken Sie sie wie ihre Nachbarn ein und prüfen Sie die Zeile darüber.
space_missing:
  - A space is missing after the colon.
  - Na de dubbele punt ontbreekt een spatie.
  - Il manque une espace après les deux-points.
  - Nach dem Doppelpunkt fehlt ein Leerzeichen.
bracket_unclosed:
  - =
  - Een haakje is niet gesloten, of er ontbreekt een komma. Controleer de [ ] en {{ }} hier.
  - Un crochet n’est pas fermé, ou il manque une virgule. Vérifiez ici les [ ] et {{ }}.
  - Eine Klammer ist offen, oder ein Komma fehlt. Prüfen Sie hier [ ] und {{ }}.
quote_unclosed:
  - =
  - Een aanhalingsteken is niet gesloten. Eindig de tekst met hetzelfde rechte teken.
  - Un guillemet n’est pas fermé. Terminez le texte par le même guillemet droit.
  - Ein Anführungszeichen ist offen. Beenden Sie den Text mit demselben geraden Zeichen.
quote_inside_text:
  - =
  - "Een recht aanhalingsteken sluit deze tekst te vroeg af. Gebruik in een tekst gekrulde: “ ” en ’."
  - Un guillemet droit ferme ce texte trop tôt. Dans un texte, utilisez « » et ’.
  - Ein gerades Anführungszeichen beendet den Text zu früh. Verwenden Sie im Text „ “ und ’.
backslash_in_quotes:
  - =
  - "Tussen dubbele aanhalingstekens is \\ bijzonder. Schrijf het twee keer: \\\\."
  - "Entre guillemets, \\ a un sens spécial. Écrivez-le deux fois : \\\\."
  - "In doppelten Anführungszeichen ist \\ ein Sonderzeichen. Schreiben Sie es doppelt: \\\\."
curly_quotes:
  - =
  - Gekrulde aanhalingstekens omsluiten geen tekst. {@quote_it}
  - Les guillemets courbes n’encadrent pas un texte. {@quote_it}
  - Geschwungene Anführungszeichen umschließen keinen Text. {@quote_it}
curly_quotes_accepted:
  - =
  - Gekrulde aanhalingstekens zijn als rechte gelezen. Zet er rechte omheen om ze te tonen, of vervang ze.
  - Les guillemets courbes ont été lus comme droits. Pour les afficher, entourez-les de guillemets droits ; sinon remplacez-les.
  - Geschwungene Anführungszeichen wurden als gerade gelesen. Setzen Sie gerade darum, um sie zu zeigen, oder ersetzen Sie sie.
unquoted_sign:
  - =
  - Een tekst kan niet zomaar met {sign} beginnen. {@quote_it}
  - Un texte ne peut pas commencer ainsi par {sign}. {@quote_it}
  - Ein Text kann nicht einfach mit {sign} beginnen. {@quote_it}
unquoted_colon:
  - =
  - Een tekst kan niet zomaar een dubbele punt bevatten. {@quote_it}
  - Un texte ne peut pas contenir ainsi deux-points. {@quote_it}
  - Ein Text kann nicht einfach einen Doppelpunkt enthalten. {@quote_it}
unquoted_bracket:
  - =
  - Een tekst kan niet met {{ of [ beginnen. {@quote_it}
  - Un texte ne peut pas commencer par {{ ou [. {@quote_it}
  - Ein Text kann nicht mit {{ oder [ beginnen. {@quote_it}
unquoted_tag:
  - =
  - Een waarde kan niet met ! beginnen. {@quote_it}
  - Une valeur ne peut pas commencer par un point d’exclamation. {@quote_it}
  - Ein Wert kann nicht mit ! beginnen. {@quote_it}
unquoted_anchor:
  - =
  - “&{anchor:excerpt}” zou wegvallen, want & benoemt een waarde. {@quote_it}
  - « &{anchor:excerpt} » serait omis, car & nomme une valeur. {@quote_it}
  - „&{anchor:excerpt}“ entfiele, denn & benennt einen Wert. {@quote_it}
unquoted_alias:
  - =
  - “*{anchor:excerpt}” verwijst naar niets erboven. {@quote_it}
  - « *{anchor:excerpt} » ne renvoie à rien plus haut. {@quote_it}
  - „*{anchor:excerpt}“ verweist auf nichts weiter oben. {@quote_it}
unquoted_comment:
  - =
  - "“{comment:excerpt}” zou wegvallen, want met # begint commentaar. {@quote_it} Zet echt commentaar op een eigen regel."
  - "« {comment:excerpt} » serait perdu, car # ouvre un commentaire. {@quote_it} Mettez un vrai commentaire sur sa propre ligne."
  - "„{comment:excerpt}“ ginge verloren, denn # beginnt einen Kommentar. {@quote_it} Ein echter Kommentar gehört in eine eigene Zeile."
second_document:
  - =
  - Hier begint een tweede document. Verwijder de “---”.
  - Un second document commence ici. Retirez le « --- ».
  - Hier beginnt ein zweites Dokument. Entfernen Sie das „---“.
nested_too_deep:
  - =
  - Dit springt meer dan {most} niveaus in. Maak het vlakker.
  - Il y a plus de {most} niveaux de retrait. Simplifiez.
  - Dies ist über {most} Ebenen tief verschachtelt. Vereinfachen Sie es.
too_many_values:
  - =
  - Het bestand bevat meer dan {most:,} waarden. Maak het kleiner.
  - Le fichier contient plus de {most:,} valeurs. Réduisez-le.
  - Die Datei enthält über {most:,} Werte. Verkleinern Sie sie.

# Keys and values
key_repeated:
  - “{written:excerpt}” is also on line {first}. Keep one of the two.
  - “{written:excerpt}” staat ook op regel {first}. Houd een van de twee.
  - « {written:excerpt} » figure aussi à la ligne {first}. Gardez l’un des deux.
  - „{written:excerpt}“ steht auch in Zeile {first}. Behalten Sie eines davon.
key_unknown: &key_unknown
  - The kiosk does not know “{written:excerpt}”. {remedy}
  - De kiosk kent “{written:excerpt}” niet. {remedy}
  - La borne ne connaît pas « {written:excerpt} ». {remedy}
  - Der Kiosk kennt „{written:excerpt}“ nicht. {remedy}
text_unknown: *key_unknown
value_empty: &value_empty
  - This must be filled in.
  - Dit moet ingevuld worden.
  - Ceci doit être rempli.
  - Dies muss ausgefüllt werden.
key_missing: *value_empty
credit_empty: *value_empty
colour_empty: *value_empty
not_list:
  - "This must be a list, in square brackets and with commas: [a, b]."
  - "Dit moet een lijst zijn, tussen vierkante haken en met komma’s: [a, b]."
  - "Il faut une liste, entre crochets et avec des virgules : [a, b]."
  - "Dies muss eine Liste sein, in eckigen Klammern und mit Kommas: [a, b]."
not_one_value:
  - This must be one value. {@quote_it}
  - Dit moet één waarde zijn. {@quote_it}
  - Il faut une seule valeur. {@quote_it}
  - Dies muss ein einzelner Wert sein. {@quote_it}
not_whole_number:
  - Write a whole number from {least} to {most}.
  - Schrijf een geheel getal van {least} tot {most}.
  - Écrivez un nombre entier de {least} à {most}.
  - Schreiben Sie eine ganze Zahl von {least} bis {most}.
not_number:
  - Write a number from {least:g} to {most:g}.
  - Schrijf een getal van {least:g} tot {most:g}.
  - Écrivez un nombre de {least:g} à {most:g}.
  - Schreiben Sie eine Zahl von {least:g} bis {most:g}.
not_yes_or_no:
  - Write yes or no.
  - Schrijf “yes” voor ja of “no” voor nee.
  - Écrivez « yes » pour oui ou « no » pour non.
  - Schreiben Sie „yes“ für ja oder „no“ für nein.
not_a_choice: &not_a_choice
  - This is not on offer. Choose something else.
  - Dit is niet beschikbaar. Kies iets anders.
  - Ceci n’est pas proposé. Faites un autre choix.
  - Das steht nicht zur Wahl. Wählen Sie etwas anderes.
name_not_in_content: *not_a_choice
not_a_name:
  - =
  - “{written:excerpt}” kan geen naam zijn. Gebruik hoogstens 40 kleine letters van a tot z, cijfers, - en _.
  - « {written:excerpt} » ne peut pas être un nom. Utilisez au plus 40 minuscules de a à z, chiffres, - et _.
  - „{written:excerpt}“ kann kein Name sein. Verwenden Sie bis zu 40 Kleinbuchstaben von a bis z, Ziffern, - und _.

# The files of a content folder
no_content_folder:
  - The content folder cannot be read. Ask a technician to restore it.
  - De inhoudsmap is niet te lezen. Vraag een technicus om ze te herstellen.
  - Le dossier du contenu est illisible. Demandez à un technicien de le restaurer.
  - Der Inhaltsordner ist nicht lesbar. Bitten Sie die Technik, ihn wiederherzustellen.
content_too_large:
  - The content has more than {files:,} files, or more than {most} MB of text. Move out what is not on show.
  - De inhoud telt meer dan {files:,} bestanden, of meer dan {most} MB tekst. Haal weg wat niet te zien is.
  - Le contenu compte plus de {files:,} fichiers, ou plus de {most} Mo de texte. Sortez ce qui n’est pas présenté.
  - Der Inhalt hat über {files:,} Dateien oder über {most} MB Text. Entfernen Sie, was nicht gezeigt wird.
check_stopped:
  - The check could not be finished. Try again.
  - De controle kon niet voltooid worden. Probeer het opnieuw.
  - Le contrôle n’a pas pu aboutir. Réessayez.
  - Die Prüfung konnte nicht beendet werden. Versuchen Sie es erneut.
folder_not_read:
  - =
  - Deze map wordt niet gelezen. {remedy}
  - Ce dossier n’est pas lu. {remedy}
  - Dieser Ordner wird nicht gelesen. {remedy}
set_aside:
  - =
  - Begin de naam met _ om dit opzij te zetten.
  - Faites commencer son nom par _ pour le mettre de côté.
  - Beginnen Sie den Namen mit _, um dies beiseitezulegen.
file_not_read:
  - =
  - Dit bestand wordt niet gelezen. {remedy}
  - Ce fichier n’est pas lu. {remedy}
  - Diese Datei wird nicht gelesen. {remedy}
move_to_languages:
  - Texts go in the folder of their language.
  - Teksten horen in de map van hun taal.
  - Les textes vont dans le dossier de leur langue.
  - Texte gehören in den Ordner ihrer Sprache.
move_to_language_file:
  - "{@move_to_languages} {@end_in_yaml}"
  - "{@move_to_languages} {@end_in_yaml}"
  - "{@move_to_languages} {@end_in_yaml}"
  - "{@move_to_languages} {@end_in_yaml}"
end_in_yaml:
  - The file’s name must end in .yaml.
  - De bestandsnaam moet op .yaml eindigen.
  - Le nom du fichier doit finir par .yaml.
  - Der Dateiname muss auf .yaml enden.
file_misplaced:
  - This file is not used. Move it to the folder “{folder}”.
  - Dit bestand wordt niet gebruikt. Verplaats het naar de map “{folder}”.
  - Ce fichier n’est pas utilisé. Déplacez-le dans le dossier « {folder} ».
  - Diese Datei wird nicht verwendet. Verschieben Sie sie in den Ordner „{folder}“.
file_type_unused:
  - =
  - "Dit bestand wordt niet gebruikt. Bewaar het als een van: {types}."
  - "Ce fichier n’est pas utilisé. Enregistrez-le comme : {types}."
  - "Diese Datei wird nicht verwendet. Speichern Sie sie als: {types}."
file_repeated:
  - There are two files for this place. Choose the right one again.
  - Er zijn twee bestanden voor deze plaats. Kies het juiste opnieuw.
  - Il y a deux fichiers pour cette place. Choisissez de nouveau le bon.
  - Für diesen Platz gibt es zwei Dateien. Wählen Sie die richtige erneut.
file_passed_over:
  - Another file is used in its place. Choose the right one again.
  - Een ander bestand wordt in de plaats gebruikt. Kies het juiste opnieuw.
  - Un autre fichier est utilisé à sa place. Choisissez de nouveau le bon.
  - Stattdessen wird eine andere Datei verwendet. Wählen Sie die richtige erneut.
file_unused:
  - Nothing uses this file.
  - Niets gebruikt dit bestand.
  - Rien n’utilise ce fichier.
  - Nichts verwendet diese Datei.
rename_or_remove:
  - =
  - Noem het naar wat het vervangt, of verwijder het.
  - Nommez-le d’après ce qu’il remplace, ou retirez-le.
  - Benennen Sie sie nach dem, was sie ersetzt, oder entfernen Sie sie.
name_film: &name_film
  - Add it on the page that it belongs to.
  - Voeg het toe op de pagina waar het bij hoort.
  - Ajoutez-le sur la page à laquelle il appartient.
  - Fügen Sie es auf der Seite hinzu, zu der es gehört.
name_captions: *name_film
name_recording: *name_film
picture_missing:
  - A picture is needed here.
  - Hier is een afbeelding nodig.
  - Il faut une image ici.
  - Hier wird ein Bild gebraucht.
picture_from_package:
  - =
  - Deze afbeelding ontbreekt. Tot je ze toevoegt, wordt de meegeleverde getoond.
  - Cette image manque. En attendant, l’image fournie est affichée.
  - Dieses Bild fehlt. Bis Sie es hinzufügen, wird das mitgelieferte gezeigt.
picture_unknown:
  - That picture is not there. Choose or add one.
  - Die afbeelding is er niet. Kies er een of voeg er een toe.
  - Cette image n’existe pas. Choisissez-en ou ajoutez-en une.
  - Dieses Bild gibt es nicht. Wählen Sie eines, oder fügen Sie eines hinzu.
recording_unknown:
  - That recording is not there.
  - Die opname is er niet.
  - Cet enregistrement n’existe pas.
  - Diese Aufnahme gibt es nicht.
film_unknown: [That film is not there., Die film is er niet., Ce film n’existe pas., Diesen Film gibt es nicht.]
name_without_extension:
  - Name it without its extension.
  - Noem het zonder extensie.
  - Nommez-le sans son extension.
  - Nennen Sie es ohne Dateiendung.

# The exhibit, its variants, history, hotspots, credits and theme
language_unknown:
  - There are no texts in this language. Add it under Languages, or choose another.
  - Er zijn geen teksten in deze taal. Voeg ze toe onder Talen, of kies een andere.
  - Il n’y a aucun texte dans cette langue. Ajoutez-la sous Langues, ou choisissez-en une autre.
  - In dieser Sprache gibt es keine Texte. Fügen Sie sie unter Sprachen hinzu, oder wählen Sie eine andere.
role_taken: &role_taken
  - This name is taken. Choose another.
  - Deze naam is al in gebruik. Kies een andere.
  - Ce nom est déjà pris. Choisissez-en un autre.
  - Dieser Name ist vergeben. Wählen Sie einen anderen.
variant_name_taken: *role_taken
page_repeated: *role_taken
hotspot_repeated: *role_taken
too_few_seats:
  - There are {count} characters, and a full table needs {least}. Add some.
  - Er zijn {count} personages, en een volle tafel heeft er {least} nodig. Voeg er toe.
  - Il y a {count} personnages, et une table complète en demande {least}. Ajoutez-en.
  - Es gibt {count} Figuren, ein voller Tisch braucht {least}. Fügen Sie welche hinzu.
section_repeated:
  - A section is listed twice. Hide it, and show it again.
  - Een onderdeel staat er twee keer. Verberg het en toon het opnieuw.
  - Une rubrique figure deux fois. Masquez-la, puis affichez-la de nouveau.
  - Ein Bereich steht doppelt da. Blenden Sie ihn aus und wieder ein.
address_invalid:
  - Start the address with https://, and leave out spaces.
  - Begin het adres met https:// en laat spaties weg.
  - Commencez l’adresse par https://, sans espaces.
  - Beginnen Sie die Adresse mit https://, ohne Leerzeichen.
no_variant:
  - There are no rules of play. Add at least one version.
  - Er zijn geen spelregels. Voeg minstens één versie toe.
  - Il n’y a pas de règles du jeu. Ajoutez au moins une version.
  - Es gibt keine Spielregeln. Fügen Sie mindestens eine Fassung hinzu.
variant_compared_with_itself:
  - Rules cannot be compared with themselves. Choose others.
  - Regels zijn niet met zichzelf te vergelijken. Kies andere.
  - Des règles ne se comparent pas à elles-mêmes. Choisissez-en d’autres.
  - Regeln lassen sich nicht mit sich selbst vergleichen. Wählen Sie andere.
too_many_for_cards:
  - Playing cards have four suits, so at most four can play.
  - Speelkaarten hebben vier kleuren, dus er kunnen er hoogstens vier spelen.
  - Les cartes ont quatre couleurs ; quatre joueurs au plus peuvent jouer.
  - Spielkarten haben vier Farben, also können höchstens vier spielen.
points_misshapen:
  - The points need {rows} rows of {columns} numbers.
  - De punten vragen {rows} rijen van {columns} getallen.
  - Les points demandent {rows} lignes de {columns} nombres.
  - Die Punkte brauchen {rows} Zeilen mit je {columns} Zahlen.
no_table_size: [Tick at least one., Vink er minstens één aan., Cochez-en au moins un., Kreuzen Sie mindestens eine an.]
no_chapter:
  - The story needs at least one chapter.
  - Het verhaal heeft minstens één hoofdstuk nodig.
  - L’histoire demande au moins un chapitre.
  - Die Geschichte braucht mindestens ein Kapitel.
chapter_unknown:
  - The chapter that this leads to is not there. Choose another.
  - Het hoofdstuk waar dit naartoe leidt, is er niet. Kies een ander.
  - Le chapitre auquel ceci mène n’existe pas. Choisissez-en un autre.
  - Das Kapitel, zu dem dies führt, gibt es nicht. Wählen Sie ein anderes.
too_many_pages:
  - =
  - Een hoofdstuk heeft hoogstens {most} pagina’s. Maak er twee hoofdstukken van.
  - Un chapitre a au plus {most} pages. Faites-en deux chapitres.
  - Ein Kapitel hat höchstens {most} Seiten. Machen Sie zwei Kapitel daraus.
too_many_hotspots:
  - =
  - Deze afbeelding heeft {count} hotspots. Houd er hoogstens {most}.
  - Cette image a {count} repères. Gardez-en au plus {most}.
  - Dieses Bild hat {count} Hotspots. Behalten Sie höchstens {most}.
hotspots_not_shown:
  - These hotspots are not shown, as no page or tableau has their picture.
  - Deze hotspots worden niet getoond, want geen pagina of tableau heeft hun afbeelding.
  - Ces repères ne s’affichent pas, car aucune page ni aucun tableau n’a leur image.
  - Diese Hotspots werden nicht gezeigt, denn keine Seite oder Tafel hat ihr Bild.
too_many_layers:
  - =
  - Deze afbeelding heeft {count} lagen. Houd er hoogstens {most}.
  - Cette image a {count} calques. Gardez-en au plus {most}.
  - Dieses Bild hat {count} Ebenen. Behalten Sie höchstens {most}.
layer_moves_with_itself:
  - This layer would move with itself. Choose another, or none.
  - Deze laag zou met zichzelf meebewegen. Kies een andere, of geen.
  - Ce calque bougerait avec lui-même. Choisissez-en un autre, ou aucun.
  - Diese Ebene würde sich mit sich selbst bewegen. Wählen Sie eine andere oder keine.
layer_outside_picture:
  - This box is empty, or reaches outside the picture’s {width} by {height}.
  - Dit kader is leeg, of valt buiten de {width} bij {height} van de afbeelding.
  - Ce cadre est vide, ou dépasse les {width} sur {height} de l’image.
  - Dieser Rahmen ist leer oder ragt über die {width} mal {height} des Bildes hinaus.
wrong_count_of_numbers:
  - Write {count} numbers here.
  - Schrijf hier {count} getallen.
  - Écrivez ici {count} nombres.
  - Schreiben Sie hier {count} Zahlen.
name_shown_picture:
  - Choose the picture of a tableau or a page.
  - Kies de afbeelding van een tableau of een pagina.
  - Choisissez l’image d’un tableau ou d’une page.
  - Wählen Sie das Bild einer Tafel oder Seite.
credit_not_shown:
  - =
  - Deze credit wordt niet getoond. {cause}
  - Ce crédit ne s’affiche pas. {cause}
  - Dieser Nachweis wird nicht gezeigt. {cause}
not_a_colour:
  - "Write a colour such as #7a1010."
  - "Schrijf een kleur zoals #7a1010."
  - "Écrivez une couleur comme #7a1010."
  - "Schreiben Sie eine Farbe wie #7a1010."
colours_too_close:
  - “{front:colour}” {@contrast_on}
  - “{front:colour}” {@contrast_on}
  - « {front:colour} » {@contrast_on}
  - „{front:colour}“ {@contrast_on}
mark_too_faint:
  - =
  - Zwarte of witte tekst {@contrast_on}
  - Un texte noir ou blanc {@contrast_on}
  - Schwarzer oder weißer Text {@contrast_on}
contrast_on:
  - on “{behind:colour}” has a contrast of {has:.1f}:1, and needs {needs}:1.
  - op “{behind:colour}” heeft een contrast van {has:.1f}:1 en heeft {needs}:1 nodig.
  - sur « {behind:colour} » a un contraste de {has:.1f}:1 et demande {needs}:1.
  - auf „{behind:colour}“ hat einen Kontrast von {has:.1f}:1 und braucht {needs}:1.

# Fonts
font_missing:
  - This font is not there. Add it, or choose another.
  - Dit lettertype is er niet. Voeg het toe, of kies een ander.
  - Cette police n’est pas là. Ajoutez-la, ou choisissez-en une autre.
  - Diese Schrift fehlt. Fügen Sie sie hinzu, oder wählen Sie eine andere.
font_for_web: &font_for_web
  - This is a web font. Ask for its TTF or OTF.
  - Dit is een weblettertype. Vraag de TTF of OTF ervan.
  - C’est une police web. Demandez sa version TTF ou OTF.
  - Das ist eine Webschrift. Fragen Sie nach ihrer TTF- oder OTF-Datei.
font_for_web_renamed: *font_for_web
font_too_large:
  - =
  - Het lettertype is groter dan {most} MB. Gebruik het bestand van één gewicht.
  - La police dépasse {most} Mo. Utilisez le fichier d’une seule graisse.
  - Die Schrift ist größer als {most} MB. Verwenden Sie die Datei eines einzelnen Schnitts.
font_cut_short:
  - =
  - "Het lettertype is niet te lezen: het bestand is afgebroken. Kopieer het opnieuw."
  - "La police est illisible : le fichier est tronqué. Copiez-le de nouveau."
  - "Die Schrift ist nicht lesbar: Die Datei ist unvollständig. Kopieren Sie sie erneut."
font_without_outlines: &font_without_outlines
  - This font has no letters that the kiosk can draw. Use another.
  - Dit lettertype heeft geen letters die de kiosk kan tekenen. Gebruik een ander.
  - Cette police n’a pas de lettres que la borne puisse dessiner. Utilisez-en une autre.
  - Diese Schrift hat keine Buchstaben, die der Kiosk zeichnen kann. Verwenden Sie eine andere.
font_without_unicode: *font_without_outlines
font_forbidden:
  - =
  - Het lettertype is niet te lezen. Controleer de rechten.
  - La police est illisible. Vérifiez ses droits.
  - Die Schrift ist nicht lesbar. Prüfen Sie ihre Rechte.
font_damaged:
  - =
  - Dit is beschadigd, of geen lettertype. Kopieer het opnieuw, als TTF of OTF.
  - Ce fichier est abîmé, ou n’est pas une police. Copiez-le de nouveau, en TTF ou OTF.
  - Das ist beschädigt oder keine Schrift. Kopieren Sie sie erneut, als TTF oder OTF.
font_lacks_digits:
  - This font cannot draw {letters:s 8}, as in the numbers. {@choose_font}
  - Dit lettertype mist {letters:s 8}, voor de getallen. {@choose_font}
  - Il manque {letters:s 8} à cette police, pour les nombres. {@choose_font}
  - Dieser Schrift fehlt {letters:s 8}, für die Zahlen. {@choose_font}
font_lacks_letters:
  - This font cannot draw {letters:s 8}, which {text_language:language} needs. {@choose_font}
  - Dit lettertype mist {letters:s 8}, nodig voor het {text_language:language}. {@choose_font}
  - Il manque {letters:s 8} à cette police, pour les textes en {text_language:language}. {@choose_font}
  - Dieser Schrift fehlt {letters:s 8}, nötig für {text_language:language}. {@choose_font}
choose_font:
  - Choose another font, or add one that has these letters.
  - Kies een ander lettertype, of voeg er een toe met deze letters.
  - Choisissez une autre police, ou ajoutez-en une qui a ces lettres.
  - Wählen Sie eine andere Schrift, oder fügen Sie eine mit diesen Zeichen hinzu.
characters_lacking:
  - "No font has these characters: {characters:s 8}. Add one that does under House style, or use others."
  - "Geen enkel lettertype heeft deze tekens: {characters:s 8}. Voeg er een toe onder Huisstijl, of gebruik andere."
  - "Aucune police n’a ces caractères : {characters:s 8}. Ajoutez-en une sous Charte graphique, ou utilisez-en d’autres."
  - "Keine Schrift hat diese Zeichen: {characters:s 8}. Fügen Sie unter Hausstil eine hinzu, oder verwenden Sie andere."
emoji_left_out:
  - No font has this emoji, so the text is shown without it.
  - Geen enkel lettertype heeft deze emoji, dus de tekst verschijnt zonder.
  - Aucune police n’a cet émoji ; le texte s’affiche donc sans lui.
  - Keine Schrift hat dieses Emoji, daher erscheint der Text ohne es.
easy_characters_lacking:
  - The easy-reading font lacks some of these characters, so this text keeps the usual font.
  - Het makkelijk leesbare lettertype mist enkele van deze tekens, dus deze tekst houdt het gewone.
  - Certains caractères manquent à la police de lecture facile ; ce texte garde donc la police habituelle.
  - Der leicht lesbaren Schrift fehlen einige dieser Zeichen, daher behält dieser Text die übliche Schrift.

# Languages and texts
no_language:
  - There is no language. Restore an earlier publication.
  - Er is geen taal. Zet een eerdere publicatie terug.
  - Il n’y a aucune langue. Restaurez une publication précédente.
  - Es gibt keine Sprache. Stellen Sie eine frühere Veröffentlichung wieder her.
not_a_language_code:
  - =
  - Dit is geen taalcode. Noem de map bijvoorbeeld es of pt-BR, of begin de naam met _.
  - Ce n’est pas un code de langue. Nommez le dossier es ou pt-BR par exemple, ou faites-le commencer par _.
  - Das ist kein Sprachcode. Nennen Sie den Ordner etwa es oder pt-BR, oder beginnen Sie mit _.
language_name_repeated:
  - This is also the name for {other:language}. Give each its own.
  - Dit is ook de naam voor het {other:language}. Geef elke taal een eigen naam.
  - C’est aussi le nom d’une autre langue ({other:language}). Donnez à chacune le sien.
  - Das ist auch der Name für {other:language}. Geben Sie jeder Sprache ihren eigenen.
plural_rules_unknown:
  - =
  - Voor deze code zijn geen meervoudsregels bekend, dus gelden de Engelse. Controleer de code.
  - Les règles du pluriel de ce code sont inconnues ; celles de l’anglais s’appliquent. Vérifiez le code.
  - Für diesen Code sind keine Pluralregeln bekannt, daher gelten die englischen. Prüfen Sie den Code.
text_missing:
  - This text is needed in the first language.
  - Deze tekst is nodig in de eerste taal.
  - Ce texte est nécessaire dans la première langue.
  - Dieser Text wird in der ersten Sprache gebraucht.
texts_from_default:
  - Some texts are not translated. The first language stands in for them.
  - Sommige teksten zijn niet vertaald. De eerste taal valt ervoor in.
  - Certains textes ne sont pas traduits. La première langue les remplace.
  - Manche Texte sind nicht übersetzt. Die erste Sprache ersetzt sie.
texts_from_package:
  - Some texts are missing. Ours stand in for them.
  - Sommige teksten ontbreken. De onze vallen ervoor in.
  - Certains textes manquent. Les nôtres les remplacent.
  - Manche Texte fehlen. Unsere ersetzen sie.
text_null:
  - “{written}” counts as a missing text. Translate it.
  - “{written}” telt als een ontbrekende tekst. Vertaal hem.
  - « {written} » compte comme un texte manquant. Traduisez-le.
  - „{written}“ zählt als fehlender Text. Übersetzen Sie ihn.
text_repeated:
  - This text is also in {other}, line {first}. Keep one of them.
  - Deze tekst staat ook in {other}, regel {first}. Houd er één.
  - Ce texte figure aussi dans {other}, ligne {first}. Gardez-en un.
  - Dieser Text steht auch in {other}, Zeile {first}. Behalten Sie einen.
file_repeats_texts:
  - Texts of this file are also in {other}. If it is a copy, move what you need and remove it.
  - Teksten uit dit bestand staan ook in {other}. Is het een kopie, neem dan over wat je nodig hebt en verwijder ze.
  - Des textes de ce fichier figurent aussi dans {other}. Si c’est une copie, reprenez ce qu’il vous faut et retirez-la.
  - Texte dieser Datei stehen auch in {other}. Ist sie eine Kopie, übernehmen Sie das Nötige und entfernen Sie sie.
check_spelling:
  - =
  - Controleer de spelling en de inspringing, of verwijder het.
  - Vérifiez l’orthographe et le retrait, ou retirez-le.
  - Prüfen Sie Schreibung und Einzug, oder entfernen Sie es.
text_not_shown:
  - This text is not shown, as what it belongs to is not there.
  - Deze tekst wordt niet getoond, want waar hij bij hoort is er niet.
  - Ce texte ne s’affiche pas, car ce à quoi il appartient n’existe pas.
  - Dieser Text wird nicht gezeigt, denn das, wozu er gehört, fehlt.
text_not_group:
  - One text belongs here, or its forms for each number. {remedy}
  - Hier hoort één tekst, of zijn vormen voor elk aantal. {remedy}
  - Il faut ici un seul texte, ou ses formes pour chaque nombre. {remedy}
  - Hierher gehört ein Text oder seine Formen für jede Anzahl. {remedy}
check_line: [=, Controleer deze regel., Vérifiez cette ligne., Prüfen Sie diese Zeile.]
check_lines_under: [=, Controleer de regels eronder., Vérifiez les lignes en dessous., Prüfen Sie die Zeilen darunter.]
text_too_long: &text_too_long
  - This has {length} characters. Shorten it to {most}.
  - Dit heeft {length} tekens. Kort het in tot {most}.
  - Ce texte a {length} caractères. Réduisez-le à {most}.
  - Dies hat {length} Zeichen. Kürzen Sie es auf {most}.
setting_too_long: *text_too_long
text_may_not_fit:
  - With {length} characters this may not fit. Aim for {most}.
  - Met {length} tekens past dit misschien niet. Mik op {most}.
  - Avec {length} caractères, cela risque de déborder. Visez {most}.
  - Mit {length} Zeichen passt dies vielleicht nicht. Zielen Sie auf {most}.
spaces_unbreakable:
  - =
  - Vaste spaties houden deze woorden op één regel. Typ de spaties opnieuw.
  - Des espaces insécables gardent ces mots sur une ligne. Retapez les espaces.
  - Geschützte Leerzeichen halten diese Wörter in einer Zeile. Tippen Sie die Leerzeichen neu.
plural_without_count:
  - This text counts nothing, so it has no plural. Write one text.
  - Deze tekst telt niets en heeft dus geen meervoud. Schrijf één tekst.
  - Ce texte ne compte rien et n’a donc pas de pluriel. Écrivez un seul texte.
  - Dieser Text zählt nichts und hat daher keinen Plural. Schreiben Sie einen Text.
plural_forms_lacking: &plural_forms_lacking
  - Fill in this text for the other numbers too.
  - Vul deze tekst ook in voor de andere aantallen.
  - Remplissez aussi ce texte pour les autres nombres.
  - Füllen Sie diesen Text auch für die anderen Zahlen aus.
plural_without_other: *plural_forms_lacking
placeholder_lacking: &placeholder_lacking
  - Put {names:braces} back, spelt exactly so. The kiosk fills it in.
  - Zet {names:braces} terug, precies zo gespeld. De kiosk vult het in.
  - Remettez {names:braces}, écrit exactement ainsi. La borne le remplit.
  - Setzen Sie {names:braces} wieder ein, genau so geschrieben. Der Kiosk füllt es aus.
placeholder_broken: *placeholder_lacking
placeholder_unknown:
  - The kiosk cannot fill in {names:braces} here. {remedy}
  - De kiosk kan {names:braces} hier niet invullen. {remedy}
  - La borne ne peut pas remplir {names:braces} ici. {remedy}
  - Der Kiosk kann {names:braces} hier nicht ausfüllen. {remedy}
use_placeholders: [=, "Wel mogelijk: {names:braces}.", "Sont possibles : {names:braces}.", "Möglich ist: {names:braces}."]
remove_braces: [=, Verwijder de accolades., Retirez les accolades., Entfernen Sie die Klammern.]

# A translator's file
is_it_translation: [=, "Is het wel het juiste?", "Est-ce bien le bon ?", "Ist es die richtige?"]
workbook_old:
  - =
  - Deze werkmap is van een oud type, of heeft een wachtwoord. Bewaar ze als gewone .xlsx.
  - Ce classeur est d’un type ancien, ou a un mot de passe. Enregistrez-le en simple .xlsx.
  - Diese Arbeitsmappe hat ein altes Format oder ein Passwort. Speichern Sie sie als einfache .xlsx.
workbook_unreadable:
  - This workbook cannot be read. Save it again as .xlsx.
  - Deze werkmap is niet te lezen. Bewaar ze opnieuw als .xlsx.
  - Ce classeur est illisible. Enregistrez-le de nouveau en .xlsx.
  - Diese Arbeitsmappe ist nicht lesbar. Speichern Sie sie erneut als .xlsx.
workbook_too_large:
  - =
  - Deze werkmap heeft meer dan {sheets} bladen, of meer dan {most} MB aan cellen. {@copy_rows}
  - Ce classeur a plus de {sheets} feuilles, ou plus de {most} Mo de cellules. {@copy_rows}
  - Diese Arbeitsmappe hat über {sheets} Blätter oder über {most} MB an Zellen. {@copy_rows}
too_many_rows:
  - =
  - Het bestand heeft meer dan {most:,} rijen. {@copy_rows}
  - Le fichier a plus de {most:,} lignes. {@copy_rows}
  - Die Datei hat über {most:,} Zeilen. {@copy_rows}
copy_rows:
  - =
  - Kopieer de rijen met vertalingen naar een nieuwe werkmap.
  - Copiez les lignes traduites dans un nouveau classeur.
  - Kopieren Sie die Zeilen mit Übersetzungen in eine neue Arbeitsmappe.
headings_missing:
  - =
  - Geen enkele rij heeft de koppen “key” en “translation”. Zet ze terug boven hun kolommen.
  - Aucune ligne n’a les en-têtes « key » et « translation ». Remettez-les au-dessus de leurs colonnes.
  - Keine Zeile hat die Überschriften „key“ und „translation“. Setzen Sie sie wieder über ihre Spalten.
heading_repeated:
  - =
  - Rij {number} heeft twee kolommen “{name}”. Hernoem er een.
  - La ligne {number} a deux colonnes « {name} ». Renommez-en une.
  - Zeile {number} hat zwei Spalten „{name}“. Benennen Sie eine um.
csv_unreadable:
  - This line cannot be read. Save the file as .xlsx.
  - Deze regel is niet te lezen. Bewaar het bestand als .xlsx.
  - Cette ligne est illisible. Enregistrez le fichier en .xlsx.
  - Diese Zeile ist nicht lesbar. Speichern Sie die Datei als .xlsx.
po_damaged:
  - =
  - Dit PO-bestand is beschadigd. Bewaar het opnieuw vanuit het vertaalprogramma.
  - Ce fichier PO est abîmé. Enregistrez-le de nouveau depuis son logiciel.
  - Diese PO-Datei ist beschädigt. Speichern Sie sie erneut aus ihrem Programm.
po_without_texts:
  - =
  - Dit PO-bestand bevat geen teksten. {@is_it_translation}
  - Ce fichier PO ne contient aucun texte. {@is_it_translation}
  - Diese PO-Datei enthält keine Texte. {@is_it_translation}
rows_of_other_language:
  - This file is for {written:language}, not for {wanted:language}, so nothing was changed. Import it at its own language.
  - Dit bestand is voor het {written:language}, niet voor het {wanted:language}. Er is niets gewijzigd. Importeer het bij zijn eigen taal.
  - Ce fichier est en {written:language}, et non en {wanted:language} ; rien n’a été modifié. Importez-le dans sa propre langue.
  - Diese Datei ist für {written:language}, nicht für {wanted:language}. Nichts wurde geändert. Importieren Sie sie bei ihrer eigenen Sprache.
rows_typed_over_source:
  - =
  - "De kolom “source” is overschreven, hier voor het eerst. Zulke rijen zijn overgeslagen: {count}. Zet de vertalingen in de kolom “translation”."
  - "La colonne « source » a été réécrite, ici pour la première fois. Lignes ainsi omises : {count}. Mettez les traductions dans la colonne « translation »."
  - "Die Spalte „source“ wurde überschrieben, hier zuerst. So ausgelassene Zeilen: {count}. Setzen Sie die Übersetzungen in die Spalte „translation“."
row_plural_incomplete:
  - “{text}” was left out, as this text is not yet translated for every number. Fill in all its rows.
  - “{text}” is overgeslagen, want deze tekst is nog niet voor elk aantal vertaald. Vul al zijn rijen in.
  - « {text} » a été omis, car ce texte n’est pas encore traduit pour chaque nombre. Remplissez toutes ses lignes.
  - „{text}“ wurde ausgelassen, denn dieser Text ist noch nicht für jede Anzahl übersetzt. Füllen Sie alle seine Zeilen aus.
language_code_unknown:
  - No language has the code “{written:excerpt}”. Spanish, for one, is es, and Brazilian Portuguese pt-BR.
  - Geen enkele taal heeft de code “{written:excerpt}”. Spaans is bijvoorbeeld es, en Braziliaans Portugees pt-BR.
  - Aucune langue n’a le code « {written:excerpt} ». L’espagnol est es, par exemple, et le portugais du Brésil pt-BR.
  - Keine Sprache hat den Code „{written:excerpt}“. Spanisch ist etwa es, brasilianisches Portugiesisch pt-BR.
row_without_key:
  - =
  - Bij deze vertaling is de kolom “key” leeg. Neem die over uit het verstuurde bestand.
  - La colonne « key » de cette traduction est vide. Reprenez-la du fichier envoyé.
  - Bei dieser Übersetzung ist die Spalte „key“ leer. Übernehmen Sie sie aus der versandten Datei.
was_text_removed: [=, "Is die tekst verwijderd?", "Ce texte a-t-il été retiré ?", "Wurde dieser Text entfernt?"]
row_repeated:
  - This is also in {first}, with another text. That one was kept.
  - Dit staat ook in {first}, met een andere tekst. Die is behouden.
  - Ceci figure aussi à la {first}, avec un autre texte, qui a été gardé.
  - Dies steht auch in {first}, mit anderem Text. Jener wurde behalten.
row_source_changed:
  - Its source has changed since, to “{source:excerpt}”. Check the translation.
  - De brontekst is intussen gewijzigd in “{source:excerpt}”. Controleer de vertaling.
  - Le texte source est devenu « {source:excerpt} ». Vérifiez la traduction.
  - Der Ausgangstext lautet inzwischen „{source:excerpt}“. Prüfen Sie die Übersetzung.
row_older_than_text:
  - This was edited after the file was made. The newer text stays.
  - Dit is bewerkt nadat het bestand gemaakt werd. De nieuwere tekst blijft.
  - Ceci a été modifié après la création du fichier. Le texte plus récent reste.
  - Dies wurde bearbeitet, nachdem die Datei entstand. Der neuere Text bleibt.
row_replaces_edit:
  - This was edited after the file was made. The row replaces “{text}”.
  - Dit is bewerkt nadat het bestand gemaakt werd. De rij vervangt “{text}”.
  - Ceci a été modifié après la création du fichier. La ligne remplace « {text} ».
  - Dies wurde bearbeitet, nachdem die Datei entstand. Die Zeile ersetzt „{text}“.
row_other_lacking:
  - Its form for other numbers is still empty, so its form for large ones stands in.
  - De vorm voor andere aantallen is nog leeg; die voor grote aantallen valt in.
  - Sa forme pour les autres nombres est encore vide ; celle des grands nombres la remplace.
  - Die Form für andere Zahlen ist noch leer; die für große Zahlen ersetzt sie.
row_needs_work:
  - =
  - Dit is gemarkeerd als onaf, en is overgeslagen.
  - Ceci est marqué à revoir, et a été omis.
  - Dies ist als unfertig markiert und wurde ausgelassen.
rows_in_windows_encoding:
  - =
  - Het bestand is geen UTF-8 en is gelezen als {page}. Controleer de accenten, of bewaar het als .xlsx.
  - Le fichier n’est pas en UTF-8 et a été lu comme {page}. Vérifiez les accents, ou enregistrez-le en .xlsx.
  - Die Datei ist kein UTF-8 und wurde als {page} gelesen. Prüfen Sie die Akzente, oder speichern Sie sie als .xlsx.
cell_is_error:
  - =
  - De cel bevat de fout {value} en is overgeslagen. Typ de tekst opnieuw.
  - La cellule contient l’erreur {value} et a été omise. Retapez son texte.
  - Die Zelle enthält den Fehler {value} und wurde ausgelassen. Tippen Sie den Text neu.
cell_is_formula:
  - =
  - De cel is een formule, en is overgenomen zoals ze getypt werd.
  - La cellule est une formule, reprise telle qu’elle a été tapée.
  - Die Zelle ist eine Formel und wurde wie getippt übernommen.
cell_is_date:
  - =
  - De cel is een datum of tijd geworden, en is gelezen als “{value}”. Controleer dit.
  - La cellule est devenue une date ou une heure, lue comme « {value} ». Vérifiez-la.
  - Die Zelle wurde zu Datum oder Uhrzeit und als „{value}“ gelesen. Prüfen Sie das.
cell_is_truth_value:
  - =
  - De cel is een logische waarde geworden, gelezen als “{value}”.
  - La cellule est devenue une valeur logique, lue comme « {value} ».
  - Die Zelle wurde zu einem Wahrheitswert, gelesen als „{value}“.

# Fetching a picture from a collection
at_address: [=, "{address}: {cause}", "{address} : {cause}", "{address}: {cause}"]
not_a_picture_name:
  - No picture belongs here.
  - Hier hoort geen afbeelding.
  - Aucune image ne va ici.
  - Hierher gehört kein Bild.
not_a_manifest:
  - =
  - Dit is geen IIIF-manifest, maar een webpagina of een ander bestand. {@copy_iiif_link}
  - Ce n’est pas un manifeste IIIF, mais une page web ou un autre fichier. {@copy_iiif_link}
  - Das ist kein IIIF-Manifest, sondern eine Webseite oder andere Datei. {@copy_iiif_link}
manifest_without_pictures:
  - =
  - Dit is geen IIIF-manifest met afbeeldingen. {@copy_iiif_link}
  - Ce n’est pas un manifeste IIIF avec des images. {@copy_iiif_link}
  - Das ist kein IIIF-Manifest mit Bildern. {@copy_iiif_link}
copy_iiif_link:
  - =
  - Kopieer de link achter het IIIF-logo.
  - Copiez le lien du logo IIIF.
  - Kopieren Sie den Link hinter dem IIIF-Logo.
manifest_is_collection:
  - =
  - Dit is een hele collectie. Geef het manifest van één object eruit.
  - C’est une collection entière. Donnez le manifeste d’un seul de ses objets.
  - Das ist eine ganze Sammlung. Geben Sie das Manifest eines Objekts daraus an.
canvas_without_picture:
  - This view holds no picture. Choose another one.
  - Dit beeld bevat geen afbeelding. Kies een ander.
  - Cette vue ne contient pas d’image. Choisissez-en une autre.
  - Diese Ansicht enthält kein Bild. Wählen Sie eine andere.
region_outside_picture: &region_outside_picture
  - The manifest asks for a part of its picture that cannot be cut out. {@ask_collection}
  - Het manifest vraagt een deel van de afbeelding dat niet uit te snijden is. {@ask_collection}
  - Le manifeste demande une partie de l’image impossible à découper. {@ask_collection}
  - Das Manifest verlangt einen Bildteil, der sich nicht ausschneiden lässt. {@ask_collection}
region_unreadable: *region_outside_picture
required_credit_too_long:
  - =
  - De verplichte credit heeft meer dan {most} tekens. Vraag de collectie om het bestand en een korte credit.
  - Le crédit obligatoire dépasse {most} caractères. Demandez à la collection le fichier et un crédit court.
  - Der Pflichtnachweis hat über {most} Zeichen. Bitten Sie die Sammlung um die Datei und einen kurzen Nachweis.
ask_collection:
  - =
  - Vraag de collectie om het bestand.
  - Demandez le fichier à la collection.
  - Bitten Sie die Sammlung um die Datei.
fetched_unusable:
  - =
  - De afbeelding van de server is niet bruikbaar. {cause}
  - L’image du serveur est inutilisable. {cause}
  - Das Bild des Servers ist nicht verwendbar. {cause}
fetched_no_picture:
  - =
  - Wat de server stuurde is geen afbeelding, of een veel te grote. {@ask_collection}
  - Le serveur n’a pas envoyé d’image, ou une image bien trop grande. {@ask_collection}
  - Der Server hat kein Bild gesendet, oder ein viel zu großes. {@ask_collection}
fetched_too_many_pixels:
  - =
  - De afbeelding heeft meer dan {millions} miljoen pixels.
  - L’image a plus de {millions} millions de pixels.
  - Das Bild hat über {millions} Millionen Pixel.
fetched_too_many_tiles:
  - =
  - De afbeelding heeft meer dan {most} tegels.
  - L’image a plus de {most} tuiles.
  - Das Bild hat über {most} Kacheln.
fetched_tile_damaged:
  - =
  - Dit deel van de afbeelding ontbreekt of is beschadigd.
  - Cette partie de l’image manque ou est abîmée.
  - Dieser Teil des Bildes fehlt oder ist beschädigt.
download_too_large: [=, "Dit is groter dan {most} MB.", "Ceci dépasse {most} Mo.", "Das ist größer als {most} MB."]
address_private:
  - =
  - Een openbare server verwijst hiermee naar een privéadres. Het wordt niet opgehaald.
  - Un serveur public renvoie ici vers une adresse privée. Elle n’est pas consultée.
  - Ein öffentlicher Server verweist hiermit auf eine private Adresse. Sie wird nicht abgerufen.
address_not_web:
  - =
  - Alleen adressen die met http:// of https:// beginnen, worden opgehaald.
  - Seules les adresses en http:// ou https:// sont consultées.
  - Nur Adressen, die mit http:// oder https:// beginnen, werden abgerufen.
server_too_slow:
  - =
  - De server doet er te lang over. Probeer het later opnieuw.
  - Le serveur est trop lent. Réessayez plus tard.
  - Der Server braucht zu lange. Versuchen Sie es später erneut.
server_redirects:
  - =
  - De server verwijst meer dan {most} keer door.
  - Le serveur redirige plus de {most} fois.
  - Der Server leitet mehr als {most}-mal weiter.
server_refuses:
  - =
  - De server weigert toegang ({status}). {@ask_collection}
  - Le serveur refuse l’accès ({status}). {@ask_collection}
  - Der Server verweigert den Zugriff ({status}). {@ask_collection}
server_answers:
  - =
  - De server antwoordt met fout {status}. Controleer het adres.
  - Le serveur répond par l’erreur {status}. Vérifiez l’adresse.
  - Der Server antwortet mit Fehler {status}. Prüfen Sie die Adresse.
server_broke_off:
  - =
  - De server brak af voor het einde. Probeer het opnieuw.
  - Le serveur a coupé avant la fin. Réessayez.
  - Der Server hat vorzeitig abgebrochen. Versuchen Sie es erneut.
server_unreachable:
  - The server cannot be reached. Check the address and the network.
  - De server is niet bereikbaar. Controleer het adres en het netwerk.
  - Le serveur est injoignable. Vérifiez l’adresse et le réseau.
  - Der Server ist nicht erreichbar. Prüfen Sie Adresse und Netzwerk.

# Statistics and their exports
statistics_unreadable:
  - =
  - Het bestand is leeg of beschadigd, en zijn dagen zijn niet te lezen. De kiosk zet het opzij bij het starten.
  - Le fichier est vide ou abîmé, et ses jours sont illisibles. La borne le met de côté au démarrage.
  - Die Datei ist leer oder beschädigt, ihre Tage sind nicht lesbar. Der Kiosk legt sie beim Start beiseite.
statistics_damaged:
  - =
  - Deze statistieken zijn beschadigd. Gebruik een andere back-up.
  - Ces statistiques sont abîmées. Utilisez une autre sauvegarde.
  - Diese Statistik ist beschädigt. Nehmen Sie eine andere Sicherung.
statistics_lost:
  - Damage to this file has cost some figures. An earlier export may have them.
  - Door schade aan dit bestand zijn cijfers verloren. Een eerdere export heeft ze misschien.
  - Des chiffres ont été perdus, ce fichier étant abîmé. Un export antérieur les contient peut-être.
  - Durch einen Schaden an dieser Datei fehlen Zahlen. Ein früherer Export hat sie vielleicht.
not_an_export:
  - This is no export of the statistics. From a spreadsheet, save it as CSV.
  - Dit is geen export van de statistieken. Bewaar het vanuit een rekenblad als CSV.
  - Ce n’est pas un export des statistiques. Depuis un tableur, enregistrez-le en CSV.
  - Das ist kein Export der Statistik. Speichern Sie ihn aus der Tabelle als CSV.
export_shorter_periods:
  - Export shorter periods.
  - Exporteer kortere periodes.
  - Exportez des périodes plus courtes.
  - Exportieren Sie kürzere Zeiträume.
export_too_long:
  - =
  - Het bestand heeft meer dan {most:,} regels. {@export_shorter_periods}
  - Le fichier a plus de {most:,} lignes. {@export_shorter_periods}
  - Die Datei hat über {most:,} Zeilen. {@export_shorter_periods}
export_too_wide:
  - =
  - Het bestand heeft meer dan {most:,} kolommen. {@export_shorter_periods}
  - Le fichier a plus de {most:,} colonnes. {@export_shorter_periods}
  - Die Datei hat über {most:,} Spalten. {@export_shorter_periods}
export_too_many_kiosks:
  - =
  - Het bestand heeft meer dan {most} kiosken. Voeg er minder tegelijk samen.
  - Le fichier compte plus de {most} bornes. Réunissez-en moins à la fois.
  - Die Datei hat über {most} Kioske. Führen Sie weniger auf einmal zusammen.
export_column_repeated:
  - =
  - Er zijn twee kolommen “{column}”. Houd er één.
  - Il y a deux colonnes « {column} ». Gardez-en une.
  - Es gibt zwei Spalten „{column}“. Behalten Sie eine.
export_column_missing:
  - =
  - De kolom “{column}” ontbreekt. Exporteer opnieuw.
  - La colonne « {column} » manque. Exportez de nouveau.
  - Die Spalte „{column}“ fehlt. Exportieren Sie erneut.
export_again:
  - =
  - Exporteer opnieuw, of herstel die cel.
  - Exportez de nouveau, ou corrigez cette cellule.
  - Exportieren Sie erneut, oder berichtigen Sie die Zelle.
export_row_too_long:
  - =
  - Deze rij heeft meer cellen dan er kolommen zijn. {@export_again}
  - Cette ligne a plus de cellules qu’il n’y a de colonnes. {@export_again}
  - Diese Zeile hat mehr Zellen, als es Spalten gibt. {@export_again}
export_begins_again:
  - =
  - Hier begint een andere export. Geef elke als een eigen bestand.
  - Un autre export commence ici. Donnez chacun dans son propre fichier.
  - Hier beginnt ein weiterer Export. Geben Sie jeden als eigene Datei an.
export_day_repeated:
  - =
  - "{day} staat er twee keer in. Houd elke export in een eigen bestand."
  - Le {day} y figure deux fois. Gardez chaque export dans son propre fichier.
  - Der {day} steht doppelt darin. Lassen Sie jeden Export in seiner eigenen Datei.
not_a_day:
  - =
  - “{written:excerpt}” is geen datum. Schrijf hem als 2027-05-01.
  - « {written:excerpt} » n’est pas une date. Écrivez-la comme 2027-05-01.
  - „{written:excerpt}“ ist kein Datum. Schreiben Sie es wie 2027-05-01.
day_ambiguous: &day_ambiguous
  - In “{written:excerpt}” it is unclear which is the day and which the month. Write dates as 2027-05-01.
  - In “{written:excerpt}” is onduidelijk wat de dag is en wat de maand. Schrijf datums als 2027-05-01.
  - Dans « {written:excerpt} », on ne distingue pas le jour du mois. Écrivez les dates comme 2027-05-01.
  - In „{written:excerpt}“ ist unklar, was Tag und was Monat ist. Schreiben Sie Daten wie 2027-05-01.
day_in_other_order: *day_ambiguous
not_a_count:
  - =
  - “{written:excerpt}” onder “{column}” is geen geheel getal. {@export_again}
  - « {written:excerpt} » sous « {column} » n’est pas un nombre entier. {@export_again}
  - „{written:excerpt}“ unter „{column}“ ist keine ganze Zahl. {@export_again}
count_below_its_parts:
  - =
  - “{column}” is minder dan de kolommen “{measure}” samen. {@export_again}
  - « {column} » est inférieur à la somme des colonnes « {measure} ». {@export_again}
  - „{column}“ ist kleiner als die Spalten „{measure}“ zusammen. {@export_again}
export_of_several_kiosks:
  - This holds several kiosks. Choose “As the files say”.
  - Dit bevat meerdere kiosken. Kies ‘Volgens de bestanden’.
  - Ce fichier contient plusieurs bornes. Choisissez « Selon les fichiers ».
  - Dies enthält mehrere Kioske. Wählen Sie „Laut den Dateien“.
name_the_kiosks:
  - Say which under Kiosks.
  - Geef dat aan bij Kiosken.
  - Précisez-le sous Bornes.
  - Geben Sie das unter Kioske an.
exports_overlap: &exports_overlap
  - This and {other} share days, and may be of one kiosk or of two. {@name_the_kiosks}
  - Dit en {other} hebben dagen gemeen en kunnen van één kiosk of van twee zijn. {@name_the_kiosks}
  - Ce fichier et {other} ont des jours en commun et peuvent venir d’une borne ou de deux. {@name_the_kiosks}
  - Dies und {other} haben gemeinsame Tage und können von einem Kiosk oder von zweien sein. {@name_the_kiosks}
exports_alike: *exports_overlap
exports_conflict:
  - This and {other} have different figures for the same day. If they are of two kiosks, choose “One for each file”. Otherwise leave one out.
  - Dit en {other} hebben andere cijfers voor dezelfde dag. Zijn ze van twee kiosken, kies dan ‘Eén per bestand’. Laat er anders één weg.
  - Ce fichier et {other} ont des chiffres différents pour un même jour. S’ils viennent de deux bornes, choisissez « Une par fichier ». Sinon, retirez-en un.
  - Dies und {other} haben verschiedene Zahlen für denselben Tag. Sind sie von zwei Kiosken, wählen Sie „Einer je Datei“. Lassen Sie sonst eine weg.

# Pictures, sounds, films and captions
media_empty:
  - =
  - "Het bestand is leeg: misschien is het kopiëren afgebroken. Kopieer het opnieuw."
  - "Le fichier est vide : sa copie a peut-être été interrompue. Copiez-le de nouveau."
  - "Die Datei ist leer: Vielleicht wurde das Kopieren abgebrochen. Kopieren Sie sie erneut."
media_too_long:
  - =
  - Dit duurt langer dan {minutes} minuten. {@shorten_it}
  - Cela dure plus de {minutes} minutes. {@shorten_it}
  - Das dauert länger als {minutes} Minuten. {@shorten_it}
shorten_it: [=, Kort het in., Raccourcissez-le., Kürzen Sie es.]
save_smaller: [=, Bewaar een kleinere kopie., Enregistrez une copie plus petite., Speichern Sie eine kleinere Kopie.]
decoder_not_started:
  - The computer could not begin to read it. Close other programs, and try again.
  - De computer kon het lezen niet starten. Sluit andere programma’s en probeer het opnieuw.
  - L’ordinateur n’a pas pu en commencer la lecture. Fermez d’autres programmes et réessayez.
  - Der Computer konnte das Lesen nicht beginnen. Schließen Sie andere Programme und versuchen Sie es erneut.
decoder_too_slow:
  - =
  - Het lezen duurde meer dan {minutes} minuten. {@save_smaller}
  - Sa lecture a pris plus de {minutes} minutes. {@save_smaller}
  - Das Lesen dauerte über {minutes} Minuten. {@save_smaller}
decoder_stopped:
  - Reading it stopped, for lack of memory perhaps. Save a smaller copy, or one of another type.
  - Het lezen is gestopt, misschien door te weinig geheugen. Bewaar een kleinere kopie, of een van een ander type.
  - Sa lecture s’est arrêtée, faute de mémoire peut-être. Enregistrez une copie plus petite, ou d’un autre type.
  - Das Lesen brach ab, vielleicht aus Speichermangel. Speichern Sie eine kleinere Kopie oder ein anderes Format.
decoder_bug:
  - The kiosk’s own program failed while reading it. Report this to its makers.
  - Het programma van de kiosk faalde bij het lezen. Meld dit aan de makers.
  - Le programme de la borne a échoué en le lisant. Signalez-le à ses auteurs.
  - Das Programm des Kiosks ist beim Lesen gescheitert. Melden Sie das den Entwicklern.
picture_damaged:
  - =
  - De afbeelding is beschadigd of afgebroken. Kopieer ze opnieuw, of bewaar ze opnieuw vanuit het origineel.
  - L’image est abîmée ou tronquée. Copiez-la de nouveau, ou réenregistrez-la depuis l’original.
  - Das Bild ist beschädigt oder unvollständig. Kopieren Sie es erneut, oder speichern Sie es neu aus dem Original.
picture_out_of_memory:
  - =
  - De afbeelding past niet in het geheugen. {@save_smaller}
  - L’image ne tient pas en mémoire. {@save_smaller}
  - Das Bild passt nicht in den Speicher. {@save_smaller}
picture_not_prepared:
  - The picture could not be prepared. Check the disk’s free space.
  - De afbeelding kon niet voorbereid worden. Controleer de vrije schijfruimte.
  - L’image n’a pas pu être préparée. Vérifiez l’espace libre du disque.
  - Das Bild konnte nicht vorbereitet werden. Prüfen Sie den freien Speicherplatz.
picture_unsupported:
  - =
  - De afbeelding kan niet getoond worden. {cause}
  - L’image ne peut pas être affichée. {cause}
  - Das Bild kann nicht gezeigt werden. {cause}
too_many_pixels:
  - =
  - Ze heeft {width} × {height} pixels, en de grens is {millions} miljoen. {@save_smaller}
  - Elle a {width} × {height} pixels, et la limite est de {millions} millions. {@save_smaller}
  - Es hat {width} × {height} Pixel, die Grenze liegt bei {millions} Millionen. {@save_smaller}
is_pdf: [=, "Het is een pdf. {@export_picture}", "C’est un PDF. {@export_picture}", "Es ist ein PDF. {@export_picture}"]
is_postscript:
  - =
  - Het is PostScript. {@export_picture}
  - C’est du PostScript. {@export_picture}
  - Es ist PostScript. {@export_picture}
is_svg:
  - =
  - Het is een SVG-tekening. {@export_picture}
  - C’est un dessin SVG. {@export_picture}
  - Es ist eine SVG-Zeichnung. {@export_picture}
is_jpeg_xl_on_windows:
  - =
  - Het is JPEG XL, dat onder Windows niet gelezen kan worden. {@export_picture}
  - C’est du JPEG XL, illisible sous Windows. {@export_picture}
  - Es ist JPEG XL, das sich unter Windows nicht lesen lässt. {@export_picture}
is_web_page:
  - =
  - Het is een webpagina. {@export_picture}
  - C’est une page web. {@export_picture}
  - Es ist eine Webseite. {@export_picture}
is_unknown_type:
  - =
  - De kiosk leest dit type niet, of het begin van het bestand ontbreekt. {@export_picture}
  - La borne ne lit pas ce type, ou le début du fichier manque. {@export_picture}
  - Der Kiosk liest dieses Format nicht, oder der Anfang der Datei fehlt. {@export_picture}
export_picture:
  - =
  - "Exporteer ze als JPEG, PNG of TIFF: hernoemen volstaat niet."
  - "Exportez-la en JPEG, PNG ou TIFF : la renommer ne suffit pas."
  - "Exportieren Sie es als JPEG, PNG oder TIFF: Umbenennen genügt nicht."
is_deep_photoshop:
  - =
  - Het is een Photoshop-document met diepe, Lab- of extra kanalen. Exporteer het als TIFF.
  - C’est un document Photoshop à couches profondes, Lab ou supplémentaires. Exportez-le en TIFF.
  - Es ist ein Photoshop-Dokument mit tiefen, Lab- oder Zusatzkanälen. Exportieren Sie es als TIFF.
is_high_dynamic_range:
  - =
  - Ze heeft een hoog dynamisch bereik (HDR). Exporteer ze als gewone JPEG (SDR).
  - Elle est à grande plage dynamique (HDR). Exportez-la en JPEG ordinaire (SDR).
  - Es hat hohen Dynamikumfang (HDR). Exportieren Sie es als gewöhnliches JPEG (SDR).
is_camera_raw:
  - =
  - Het is een raw-bestand van een camera, dat nog ontwikkeld moet worden. {@export_rgb}
  - C’est un fichier brut d’appareil photo, à développer. {@export_rgb}
  - Es ist die Rohdatei einer Kamera und muss entwickelt werden. {@export_rgb}
tiff_colour_model: &tiff_colour_model
  - Its colours are not made for screens. {@export_rgb}
  - Haar kleuren zijn niet voor schermen gemaakt. {@export_rgb}
  - Ses couleurs ne sont pas faites pour l’écran. {@export_rgb}
  - Seine Farben sind nicht für Bildschirme gemacht. {@export_rgb}
tiff_inks: *tiff_colour_model
tiff_kind: &tiff_kind
  - The kiosk does not read this kind of TIFF. {@export_rgb}
  - De kiosk leest dit soort TIFF niet. {@export_rgb}
  - La borne ne lit pas ce genre de TIFF. {@export_rgb}
  - Der Kiosk liest diese Art von TIFF nicht. {@export_rgb}
tiff_compression: *tiff_kind
tiff_samples: *tiff_kind
export_rgb:
  - =
  - "Exporteer ze als RGB-afbeelding: JPEG, PNG of TIFF met LZW."
  - "Exportez-la en RVB : JPEG, PNG ou TIFF avec LZW."
  - "Exportieren Sie es als RGB-Bild: JPEG, PNG oder TIFF mit LZW."
tiles_lacking:
  - Zooming stops at {pixels} pixels. {cause}
  - Inzoomen stopt bij {pixels} pixels. {cause}
  - Le zoom s’arrête à {pixels} pixels. {cause}
  - Der Zoom endet bei {pixels} Pixeln. {cause}
tiles_not_written:
  - Zooming stops at {pixels} pixels. Check the disk’s free space.
  - Inzoomen stopt bij {pixels} pixels. Controleer de vrije schijfruimte.
  - Le zoom s’arrête à {pixels} pixels. Vérifiez l’espace libre du disque.
  - Der Zoom endet bei {pixels} Pixeln. Prüfen Sie den freien Speicherplatz.
effect_not_wav:
  - =
  - Het geluid is beschadigd, afgebroken of van een ander type. Bewaar het opnieuw als WAV.
  - Le son est abîmé, tronqué ou d’un autre type. Réenregistrez-le en WAV.
  - Der Ton ist beschädigt, unvollständig oder in anderem Format. Speichern Sie ihn erneut als WAV.
effect_copy_damaged:
  - =
  - De omgezette kopie is beschadigd. Bewaar het geluid opnieuw.
  - Sa copie convertie est abîmée. Réenregistrez le son.
  - Die umgewandelte Kopie ist beschädigt. Speichern Sie den Ton erneut.
sound_damaged: &sound_damaged
  - The file is damaged or cut short. Copy or export it again.
  - Het bestand is beschadigd of afgebroken. Kopieer of exporteer het opnieuw.
  - Le fichier est abîmé ou tronqué. Copiez-le ou exportez-le de nouveau.
  - Die Datei ist beschädigt oder unvollständig. Kopieren oder exportieren Sie sie erneut.
container_damaged: *sound_damaged
recording_left_out:
  - =
  - De opname wordt weggelaten. {cause}
  - L’enregistrement est omis. {cause}
  - Die Aufnahme wird ausgelassen. {cause}
sound_rate_unusable:
  - =
  - Het geluid heeft {rate} samples per seconde. Bewaar het met 44.100 of 48.000.
  - Le son a {rate} échantillons par seconde. Enregistrez-le à 44 100 ou 48 000.
  - Der Ton hat {rate} Abtastwerte je Sekunde. Speichern Sie ihn mit 44.100 oder 48.000.
sound_without_samples:
  - =
  - Er zit geen geluid in. Neem het opnieuw op of exporteer het opnieuw.
  - Il ne contient aucun son. Enregistrez-le ou exportez-le de nouveau.
  - Die Datei enthält keinen Ton. Nehmen Sie ihn neu auf oder exportieren Sie erneut.
sound_track_missing:
  - =
  - Er zit geen geluid in. {remedy}
  - Il ne contient aucun son. {remedy}
  - Die Datei enthält keinen Ton. {remedy}
sound_codec_unknown:
  - =
  - De kiosk leest de codering van dit geluid niet. {remedy}
  - La borne ne lit pas le codage de ce son. {remedy}
  - Der Kiosk liest die Kodierung dieses Tons nicht. {remedy}
no_room_for_sound:
  - =
  - Er is geen plaats om het geluid om te zetten. Maak schijfruimte vrij.
  - La place manque pour convertir le son. Libérez de l’espace disque.
  - Es fehlt Platz, um den Ton umzuwandeln. Geben Sie Speicherplatz frei.
save_plain_wav:
  - =
  - Bewaar het als gewone WAV (PCM, 16 bits).
  - Enregistrez-le en simple WAV (PCM, 16 bits).
  - Speichern Sie als einfaches WAV (PCM, 16 Bit).
save_recording:
  - =
  - Bewaar het als MP3, Ogg, FLAC of WAV.
  - Enregistrez-le en MP3, Ogg, FLAC ou WAV.
  - Speichern Sie als MP3, Ogg, FLAC oder WAV.
shrink_recording:
  - =
  - Bewaar het als MP3 of FLAC, of kort het in.
  - Enregistrez-le en MP3 ou FLAC, ou raccourcissez-le.
  - Speichern Sie als MP3 oder FLAC, oder kürzen Sie die Aufnahme.
container_unknown:
  - =
  - Het bestand is afgebroken, of van een type dat niet gelezen wordt. {remedy}
  - Le fichier est tronqué, ou d’un type qui n’est pas lu. {remedy}
  - Die Datei ist unvollständig oder hat ein Format, das nicht gelesen wird. {remedy}
codec_unknown:
  - =
  - De kiosk leest deze codering niet. {remedy}
  - La borne ne lit pas ce codage. {remedy}
  - Der Kiosk liest diese Kodierung nicht. {remedy}
film_without_picture:
  - It has no moving picture. Add it as a recording.
  - Er zit geen bewegend beeld in. Voeg het toe als opname.
  - Il n’a pas d’image animée. Ajoutez-le comme enregistrement.
  - Die Datei hat kein bewegtes Bild. Fügen Sie sie als Aufnahme hinzu.
film_too_many_pixels:
  - =
  - De film heeft {width} × {height} pixels. Exporteer hem in 4K of minder.
  - Le film a {width} × {height} pixels. Exportez-le en 4K au plus.
  - Der Film hat {width} × {height} Pixel. Exportieren Sie ihn in höchstens 4K.
film_high_dynamic_range:
  - =
  - "De film wordt weggelaten: hij is in HDR en zou er flets uitzien. Exporteer hem als gewone film (SDR)."
  - "Le film est omis : il est en HDR et paraîtrait délavé. Exportez-le en film ordinaire (SDR)."
  - "Der Film wird ausgelassen: Er ist in HDR und sähe blass aus. Exportieren Sie ihn als gewöhnlichen Film (SDR)."
export_film:
  - =
  - Exporteer hem als MP4, met H.264 en AAC.
  - Exportez-le en MP4, avec H.264 et AAC.
  - Exportieren Sie als MP4, mit H.264 und AAC.
shrink_film:
  - =
  - Exporteer hem in 1080p of minder, of kort hem in.
  - Exportez-le en 1080p au plus, ou raccourcissez-le.
  - Exportieren Sie in höchstens 1080p, oder kürzen Sie den Film.
captions_missing:
  - "It has no captions in: {languages:language}."
  - "Er zijn geen ondertitels in het: {languages:language}."
  - "Il n’a pas de sous-titres en : {languages:language}."
  - "Es fehlen Untertitel auf: {languages:language}."
no_caption:
  - =
  - Dit bestand bevat geen ondertitels. Bewaar het als WebVTT of SRT.
  - Ce fichier ne contient aucun sous-titre. Enregistrez-le en WebVTT ou SRT.
  - Diese Datei enthält keine Untertitel. Speichern Sie sie als WebVTT oder SRT.
is_it_captions: [=, "Zijn het wel ondertitels?", "S’agit-il bien de sous-titres ?", "Sind es wirklich Untertitel?"]
caption_times_unreadable:
  - =
  - "Deze tijden zijn niet te lezen. Schrijf: 00:01:02.500 --> 00:01:05.000"
  - "Ces temps sont illisibles. Écrivez : 00:01:02.500 --> 00:01:05.000"
  - "Diese Zeiten sind nicht lesbar. Schreiben Sie: 00:01:02.500 --> 00:01:05.000"
caption_times_reversed:
  - =
  - Deze ondertitel eindigt voor hij begint. Verbeter de tijden.
  - Ce sous-titre finit avant de commencer. Corrigez ses temps.
  - Dieser Untertitel endet vor seinem Beginn. Berichtigen Sie die Zeiten.
caption_without_length:
  - =
  - Deze ondertitel eindigt zodra hij begint en wordt nooit getoond. Verbeter de tijden.
  - Ce sous-titre finit dès son début et ne s’affiche jamais. Corrigez ses temps.
  - Dieser Untertitel endet mit seinem Beginn und erscheint nie. Berichtigen Sie die Zeiten.
caption_without_times:
  - =
  - Deze tekst heeft geen tijden en wordt niet getoond. Geef hem tijden, of verwijder de lege regel erboven.
  - Ce texte n’a pas de temps et ne s’affiche pas. Donnez-lui-en, ou retirez la ligne vide au-dessus.
  - Dieser Text hat keine Zeiten und erscheint nicht. Geben Sie ihm welche, oder entfernen Sie die Leerzeile darüber.
captions_after_film:
  - =
  - "Ondertitels na het einde van de film, op {seconds:.1f} s, worden nooit getoond: {count}. Laat de tijden vanaf 00:00:00 tellen."
  - "Des sous-titres après la fin du film, à {seconds:.1f} s, ne s’affichent jamais : {count}. Faites partir les temps de 00:00:00."
  - "Untertitel nach dem Filmende bei {seconds:.1f} s erscheinen nie: {count}. Lassen Sie die Zeiten ab 00:00:00 zählen."
caption_too_long:
  - =
  - Deze ondertitel heeft meer dan {most} tekens. Splits hem.
  - Ce sous-titre dépasse {most} caractères. Scindez-le.
  - Dieser Untertitel hat über {most} Zeichen. Teilen Sie ihn.

# On the screens
screen_failed:
  - This screen could not be drawn. Undo your last change, or show this to a technician.
  - Dit scherm kon niet getekend worden. Maak je laatste wijziging ongedaan, of toon dit aan een technicus.
  - Cet écran n’a pas pu être dessiné. Annulez votre dernière modification, ou montrez ceci à un technicien.
  - Dieser Bildschirm ließ sich nicht zeichnen. Machen Sie die letzte Änderung rückgängig, oder zeigen Sie dies der Technik.
refused_earlier:
  - The kiosk refused this content earlier.
  - De kiosk heeft deze inhoud eerder geweigerd.
  - La borne a déjà refusé ce contenu.
  - Der Kiosk hat diesen Inhalt zuvor abgelehnt.
undrawable_content: &undrawable_content
  - A screen could not be drawn with this. {@went_back}
  - Een scherm kon hiermee niet getekend worden. {@went_back}
  - Un écran n’a pas pu être dessiné avec ceci. {@went_back}
  - Ein Bildschirm ließ sich hiermit nicht zeichnen. {@went_back}
undrawable_text: *undrawable_content
undrawable_picture: *undrawable_content
undrawable_file: *undrawable_content
undrawable_changes: *undrawable_content
stopped_twice:
  - =
  - De kiosk is twee keer gestopt bij het tekenen van deze inhoud. {@went_back}
  - La borne s’est arrêtée deux fois en dessinant ce contenu. {@went_back}
  - Der Kiosk ist beim Zeichnen dieses Inhalts zweimal stehen geblieben. {@went_back}
went_back:
  - =
  - De kiosk is teruggegaan naar de vorige inhoud, en probeert het opnieuw na de volgende wijziging.
  - La borne est revenue au contenu précédent, et réessaiera à la prochaine modification.
  - Der Kiosk ist zum vorigen Inhalt zurückgekehrt und versucht es nach der nächsten Änderung erneut.
text_clipped: &text_clipped
  - “{text:excerpt}” does not fit its place. Shorten it.
  - “{text:excerpt}” past niet op zijn plaats. Kort het in.
  - « {text:excerpt} » ne tient pas à sa place. Raccourcissez-le.
  - „{text:excerpt}“ passt nicht an seinen Platz. Kürzen Sie es.
no_room_for_text: *text_clipped
no_room_for_figure:
  - A figure does not fit its place.
  - Een figuur past niet op zijn plaats.
  - Une figure ne tient pas à sa place.
  - Eine Abbildung passt nicht an ihren Platz.
texts_overlap:
  - “{text:excerpt}” runs into “{other:excerpt}”. Shorten one of them.
  - “{text:excerpt}” loopt tegen “{other:excerpt}” aan. Kort een van beide in.
  - « {text:excerpt} » empiète sur « {other:excerpt} ». Raccourcissez l’un des deux.
  - „{text:excerpt}“ stößt an „{other:excerpt}“. Kürzen Sie eines davon.
text_too_faint:
  - “{text:excerpt}” is hard to read here. Its contrast is {has:.1f}:1, and needs to be {needs}:1.
  - “{text:excerpt}” is hier moeilijk leesbaar. Het contrast is {has:.1f}:1 en moet {needs}:1 zijn.
  - « {text:excerpt} » se lit mal ici. Son contraste est de {has:.1f}:1 et doit être de {needs}:1.
  - „{text:excerpt}“ ist hier schwer lesbar. Der Kontrast ist {has:.1f}:1 und muss {needs}:1 sein.
picture_covered:
  - Something lies on a tableau here.
  - Hier ligt iets op een tableau.
  - Quelque chose recouvre un tableau ici.
  - Hier liegt etwas auf einer Bildtafel.
picture_too_small:
  - A tableau is only {has} pixels wide here, and needs {needs}. Shorter texts on the buttons leave it more room.
  - Een tableau is hier maar {has} pixels breed en heeft er {needs} nodig. Kortere teksten op de knoppen geven het meer plaats.
  - Un tableau n’a ici que {has} pixels de large, au lieu de {needs}. Des textes de boutons plus courts lui laissent plus de place.
  - Eine Bildtafel ist hier nur {has} Pixel breit und braucht {needs}. Kürzere Texte auf den Tasten lassen ihr mehr Platz.
too_many_numbers:
  - The table shows {has} numbers here. More than {most} are hard to take in.
  - De tafel toont hier {has} getallen. Meer dan {most} zijn moeilijk te overzien.
  - La table montre ici {has} nombres. Au-delà de {most}, on s’y perd.
  - Der Tisch zeigt hier {has} Zahlen. Mehr als {most} sind schwer zu überblicken.
glyph_missing:
  - The font lacks a character of “{text:excerpt}”.
  - Het lettertype mist een teken van “{text:excerpt}”.
  - Il manque à la police un caractère de « {text:excerpt} ».
  - Der Schrift fehlt ein Zeichen von „{text:excerpt}“.
control_too_small:
  - A button is too small here. Shorter texts leave it more room.
  - Een knop is hier te klein. Kortere teksten geven hem meer plaats.
  - Un bouton est trop petit ici. Des textes plus courts lui laissent plus de place.
  - Eine Taste ist hier zu klein. Kürzere Texte lassen ihr mehr Platz.
control_off_screen:
  - A button lies off the screen here. Shorter texts leave it more room.
  - Een knop valt hier buiten het scherm. Kortere teksten geven hem meer plaats.
  - Un bouton sort ici de l’écran. Des textes plus courts lui laissent plus de place.
  - Eine Taste liegt hier außerhalb des Bildschirms. Kürzere Texte lassen ihr mehr Platz.
controls_overlap:
  - Two buttons lie on each other here.
  - Hier liggen twee knoppen op elkaar.
  - Deux boutons se recouvrent ici.
  - Hier liegen zwei Tasten übereinander.
control_unreachable:
  - A button cannot be reached with the keys here.
  - Een knop is hier niet met de toetsen bereikbaar.
  - Un bouton est ici inaccessible au clavier.
  - Eine Taste ist hier mit der Tastatur nicht erreichbar.
control_unnamed:
  - A button has no name for speech to say here.
  - Een knop heeft hier geen naam om uit te spreken.
  - Un bouton n’a ici aucun nom à prononcer.
  - Eine Taste hat hier keinen Namen für die Sprachausgabe.
control_too_high:
  - A button is too high here to reach from a wheelchair.
  - Een knop zit hier te hoog voor wie in een rolstoel zit.
  - Un bouton est ici trop haut pour un fauteuil roulant.
  - Eine Taste liegt hier zu hoch für Menschen im Rollstuhl.

# Settings, tags and round files
seconds_zero:
  - Write a number of seconds above 0.
  - Schrijf een aantal seconden boven 0.
  - Écrivez un nombre de secondes supérieur à 0.
  - Schreiben Sie eine Sekundenzahl über 0.
not_a_scancode:
  - =
  - Een toets heet naar zijn SDL-scancode, een getal van 1 tot {most}.
  - Une touche se désigne par son code SDL, un nombre de 1 à {most}.
  - Eine Taste wird mit ihrem SDL-Scancode benannt, einer Zahl von 1 bis {most}.
scancode_reserved:
  - Key {scancode} cannot be used. Choose another.
  - Toets {scancode} is niet bruikbaar. Kies een andere.
  - La touche {scancode} est inutilisable. Choisissez-en une autre.
  - Taste {scancode} ist nicht verwendbar. Wählen Sie eine andere.
not_client_address:
  - Write an IP address such as 192.0.2.7, or a network such as 192.0.2.0/24.
  - Schrijf een IP-adres zoals 192.0.2.7, of een netwerk zoals 192.0.2.0/24.
  - Écrivez une adresse IP comme 192.0.2.7, ou un réseau comme 192.0.2.0/24.
  - Schreiben Sie eine IP-Adresse wie 192.0.2.7 oder ein Netz wie 192.0.2.0/24.
not_own_address:
  - Write one of this computer’s IP addresses, or 0.0.0.0 for all of them.
  - Schrijf een IP-adres van deze computer, of 0.0.0.0 voor alle.
  - Écrivez une adresse IP de cet ordinateur, ou 0.0.0.0 pour toutes.
  - Schreiben Sie eine IP-Adresse dieses Computers, oder 0.0.0.0 für alle.
not_hub_address:
  - Write the hub’s address, as in http://hub.example:8082.
  - Schrijf het adres van de hub, zoals http://hub.example:8082.
  - Écrivez l’adresse du hub, comme http://hub.example:8082.
  - Schreiben Sie die Adresse des Hubs, wie http://hub.example:8082.
not_hours:
  - Write “closed”, or two different times such as 10:00-17:00.
  - Schrijf “closed” voor gesloten, of twee verschillende tijden zoals 10:00-17:00.
  - Écrivez « closed » pour fermé, ou deux heures différentes comme 10:00-17:00.
  - Schreiben Sie „closed“ für geschlossen, oder zwei verschiedene Zeiten wie 10:00-17:00.
hours_overnight: &hours_overnight
  - These hours reach into the night. Use the 24-hour clock, as in 13:00-17:00.
  - Deze uren vallen deels ’s nachts. Gebruik de 24-uursklok, zoals 13:00-17:00.
  - Ces heures débordent sur la nuit. Comptez sur 24 heures, comme 13:00-17:00.
  - Diese Zeiten reichen in die Nacht. Verwenden Sie die 24-Stunden-Zählung, wie 13:00-17:00.
hours_past_noon: *hours_overnight
hours_before_dawn: *hours_overnight
not_a_date:
  - Write a closed date with the year first, as 2027-05-01.
  - Schrijf een sluitingsdag met het jaar eerst, zoals 2027-05-01.
  - Écrivez un jour de fermeture en commençant par l’année, comme 2027-05-01.
  - Schreiben Sie einen Schließtag mit dem Jahr zuerst, wie 2027-05-01.
not_a_tag:
  - "“{written:excerpt}” is not a tag. Write its identifier and then the ball, as in 61008EB2F9: 7."
  - "“{written:excerpt}” is geen tag. Schrijf zijn nummer en dan de bal, zoals 61008EB2F9: 7."
  - "« {written:excerpt} » n’est pas une puce. Écrivez son identifiant puis la boule, comme 61008EB2F9: 7."
  - "„{written:excerpt}“ ist kein Chip. Schreiben Sie seine Kennung und dann die Kugel, wie 61008EB2F9: 7."
tag_repeated:
  - =
  - De tag {tag} staat ook op regel {first}. Houd een van de twee.
  - La puce {tag} figure aussi à la ligne {first}. Gardez l’une des deux.
  - Der Chip {tag} steht auch in Zeile {first}. Behalten Sie einen davon.
describe_round:
  - A round needs its rules, its players and its balls.
  - Een ronde heeft regels, spelers en ballen nodig.
  - Une manche demande ses règles, ses joueurs et ses boules.
  - Eine Runde braucht Regeln, Spieler und Kugeln.
too_many_balls:
  - =
  - Een ronde heeft hoogstens {most} ballen, geen {count}. Verwijder de overige.
  - Une manche a au plus {most} boules, et non {count}. Retirez les autres.
  - Eine Runde hat höchstens {most} Kugeln, nicht {count}. Entfernen Sie die übrigen.
players_not_list:
  - The players must be a list, each with a board and stakes.
  - De spelers moeten een lijst zijn, elk met een bord en inzetten.
  - Les joueurs doivent former une liste, chacun avec un plateau et des mises.
  - Die Spieler müssen eine Liste sein, jeder mit Brett und Einsätzen.
player_count_wrong:
  - =
  - Er zijn {count} spelers. Noem er {least} tot {most}.
  - Il y a {count} joueurs. Indiquez-en de {least} à {most}.
  - Es sind {count} Spieler. Nennen Sie {least} bis {most}.
board_incomplete:
  - =
  - Op dit bord ontbreekt {tableaus}. Noem elk tableau van 1 tot 12 één keer.
  - Il manque {tableaus} à ce plateau. Indiquez une fois chaque tableau de 1 à 12.
  - Auf diesem Brett fehlt {tableaus}. Nennen Sie jede Tafel von 1 bis 12 einmal.
stakes_missing:
  - This player’s stakes are missing. List them, even if there are none.
  - De inzetten van deze speler ontbreken. Noem ze, ook als er geen zijn.
  - Les mises de ce joueur manquent. Indiquez-les, même s’il n’y en a aucune.
  - Die Einsätze dieses Spielers fehlen. Nennen Sie sie, auch wenn es keine gibt.
too_many_stakes:
  - =
  - Er zijn {count} inzetten. Een speler legt er hoogstens {most}.
  - Il y a {count} mises. Un joueur en pose au plus {most}.
  - Es sind {count} Einsätze. Ein Spieler legt höchstens {most}.
number_repeated:
  - "{number} is here twice. Each number can be there once."
  - "{number} staat hier twee keer. Elk getal mag één keer voorkomen."
  - "{number} figure ici deux fois. Chaque nombre ne peut y être qu’une fois."
  - "{number} steht hier doppelt. Jede Zahl darf einmal vorkommen."
