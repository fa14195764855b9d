# The staff panel. Keep each {placeholder} as it is.
# Machine-made translation, not yet read by a native speaker.
format: 1

staff:
  close: "Paneel sluiten"
  back: "Terug"
  cancel: "Annuleren"
  save: "Opslaan"
  down: "{name}: minder"
  up: "{name}: meer"
  fixed: "Vastgelegd in de opdracht waarmee de kiosk start."
  ends_game: "Onder dit paneel wacht het spel van een bezoeker. Dat wordt beëindigd."
  unsaved:
    title: "Niet opgeslagen"
    text: "De wijziging geldt nu, maar gaat verloren als de kiosk herstart. Bel een technicus: de kiosk kan niet naar zijn schijf schrijven."

  no_pin:
    title: "Alleen voor personeel"
    text: "Dit paneel blijft dicht tot het een pincode heeft. Een technicus stelt er een in met de opdracht ‘cavagnole pin’."
  pin:
    title: "Alleen voor personeel"
    ask: "Geef de pincode in."
    wrong: "Dat is niet de pincode. Probeer opnieuw."
    wait: "Te veel foute pogingen. Wacht {time}."
    short: "Een pincode heeft {least} tot {most} cijfers."
    choose: "Kies een nieuwe pincode van {least} tot {most} cijfers."
    again: "Geef de nieuwe pincode nog eens in."
    differs: "De twee waren niet gelijk. Geef de nieuwe pincode opnieuw in."
    erase: "Een cijfer wissen"
    enter: "OK"
  new_pin:
    title: "Pincode wijzigen"
    help: "Voor als de verkeerde mensen hem kennen."
  pin_changed:
    title: "De pincode is gewijzigd"
    text: "De oude werkt niet meer. Verwittig je collega’s."

  health:
    title: "Toestand"
    well: "Alles in orde"
    no_faults: "De kiosk heeft geen storingen gevonden."
    out: "Buiten dienst"
    out_means: "Toont bezoekers een bericht in plaats van het spel."
    is_out: "Zodra je het paneel sluit, zien bezoekers alleen het bericht."
    version: "Versie"
    uptime: "Draait al"
  fault:
    content:
      title: "Er staan fouten in de inhoud."
      text: "Bezoekers zien de laatste goede inhoud. Vraag de curator om deze regels te verbeteren."
    box:
      title: "De trekkingskast antwoordt niet."
      text: "Kijk de kabel na. Bezoekers kunnen nog op het scherm spelen."
    box_unseen:
      title: "Een balletje of knop is al vele rondes niet gezien."
      text: "Kijk na of alle twaalf balletjes in het zakje zitten, en probeer ze op de pagina ‘Trekkingskast’."
    state:
      title: "De kiosk kan niets opslaan."
      text: "Bezoekers kunnen spelen, maar wijzigingen gaan bij een herstart verloren. Bel een technicus: de schijf is misschien vol."
    damaged:
      title: "Een beschadigd bestand is opzijgezet."
      text: "Kijk de instellingen na, of zet een back-up terug. Na een herstart verdwijnt dit bericht."
    settings:
      title: "Er staat een fout in het instellingenbestand."
      text: "De kiosk werkt verder, en wijzigingen op dit paneel blijven bewaard. Laat deze regels verbeteren, of zet een back-up terug."
    backup:
      title: "De dagelijkse back-up is mislukt."
      text: "Misschien is de stick vol of vergrendeld. Steek een andere in, of maak er plaats op. Bezoekers merken niets."
    audio:
      title: "Er kan geen geluid worden afgespeeld."
      text: "Kijk de kabel van de luidspreker na, en speel het testgeluid op de pagina ‘Bezoekers’."
    speech:
      title: "De gesproken uitleg werkt niet."
      text: "Het spraakprogramma ontbreekt of is vastgelopen. Bel een technicus."
    touch_stuck:
      title: "Het scherm voelt aanrakingen waar niemand het aanraakt."
      text: "De kiosk negeert die plek tot het ophoudt. Maak het glas schoon en droog. Bel een technicus als dit blijft."
    screen:
      title: "Op een scherm ging iets mis."
      text: "De kiosk heeft zich hersteld. Herstart hem, en verwittig een technicus als dit terugkomt."
    hub:
      title: "Het monitoringsysteem van het museum is onbereikbaar."
      text: "Bezoekers merken er niets van. Kijk de netwerkkabel na."
    status:
      title: "De kiosk kan zijn toestand niet melden."
      text: "Bezoekers merken er niets van. Herstart de kiosk, en verwittig een technicus als dit blijft."
  box_fault:
    not_found:
      title: "De trekkingskast is niet gevonden."
      text: "Kijk de kabel na, en de poort onder ‘Lezer en poort’. Bezoekers kunnen nog op het scherm spelen."
    permission:
      title: "De kiosk mag de poort van de trekkingskast niet gebruiken."
      text: "Vraag een technicus om de kiosk toegang te geven."
    in_use:
      title: "Een ander programma gebruikt de trekkingskast."
      text: "Trek de stekker van de kast uit en steek hem weer in. Helpt dat niet, laat dan een technicus het programma sluiten."
    unusable:
      title: "De poort van de trekkingskast is onbruikbaar."
      text: "Kies een andere onder ‘Lezer en poort’."
    silent:
      title: "De trekkingskast is stilgevallen."
      text: "Trek de stekker uit en steek hem weer in."
    tags:
      title: "Er staat een fout in de lijst van balletjes."
      text: "De laatste goede lijst geldt. Lees de balletjes opnieuw in, zet een back-up terug, of bel een technicus."

  setting:
    language: "De taal die bezoekers begroet"
    languages: "Bezoekers mogen ook kiezen"
    idle: "Tijd tot ‘Ben je er nog?’"
    volume: "Volume van de geluiden"
    variant: "De regels waarmee het spel begint"
    variants: "Bezoekers mogen ook kiezen"
    players: "Plaatsen aan tafel"
    evening_rounds: "Rondes per avond"
    reader: "Soort lezer"
    port: "Poort"
    sums: "De cijfers van wat elk balletje zou doen"
    lessons: "‘Met een klas’ in het menu aanbieden"
  visitors:
    title: "Bezoekers"
    silent: "Stil"
    test_sound: "Testgeluid afspelen"
  games:
    title: "Spel"
    seats: "{count} plaatsen"
    next_game: "Wijzigingen gelden vanaf het volgende spel. Een begonnen spel houdt zijn regels."
    sums_offered: "Achter een schakelaar"
    sums_shown: "Zichtbaar"
    sums_hidden: "Verborgen"

  hours:
    title: "Openingsuren"
    open: "Nu open"
    closed: "Nu gesloten"
    clock: "Volgens de klok van de kiosk is het {date}, {time}."
    help: "Tik op een dag om hem te wijzigen. Buiten deze uren is het scherm donker, maar lang drukken in een bovenhoek opent nog altijd dit paneel."
    open_until: "Blijft open tot {time}"
    asleep: "Op afstand gesloten"
  stay_open:
    title: "Langer openblijven"
    text: "De kiosk is voor één keer open, van nu tot dit uur. Daarna gelden de gewone uren weer."
    take_back: "Terug naar de gewone uren"
  day:
    timed: "Vaste uren"
    all_day: "Dag en nacht"
    closed: "Gesloten"
    opens: "Opent om"
    closes: "Sluit om"
    earlier: "{name}: {time} vroeger"
    later: "{name}: {time} later"
    on_open_days: "Gebruik deze uren op elke openingsdag"
    overnight: "Dit sluit na middernacht, op de volgende dag."
  dates:
    title: "Sluitingsdagen"
    help: "Tik op een datum om hem te sluiten of weer te openen. Donkere datums zijn gesloten."
    earlier: "Vorige maand"
    later: "Volgende maand"
    none: "Geen"
  date:
    never: "Gewone openingsuren"
    once: "Eenmalig gesloten"
    yearly: "Elk jaar gesloten"

  box:
    title: "Trekkingskast"
    none: "Er is geen trekkingskast ingesteld"
    searching: "Op zoek naar de kast…"
    connected: "Verbonden"
    enrolled: "Balletjes met een tag: {count} van de {total}."
    unseen: "Niet gezien: {numbers}"
    any_button: "Er is geen zakje: elke knop trekt een balletje"
    reads: "Laatst gelezen"
    no_reads: "Nog niets. Leg een balletje op de lezer, of druk op een knop van de kast."
  read:
    button: "Knop {number}"
    tag: "Balletje {number}"
    unknown_tag: "Een onbekende tag"
    draw: "De knop om te trekken"
    new: "De knop voor een nieuwe ronde"
    hello: "De kast is gestart"
    ping: "Een teken van leven"
    text: "Andere tekst, genegeerd"
    noise: "Onleesbaar, genegeerd"
  connection:
    title: "Lezer en poort"
    none: "Geen kast"
    auto: "Automatisch"
    help: "‘Automatisch’ past voor de meeste kasten. Een kast die je nu aansluit, verschijnt hier."
    no_port: "Deze lezer typt zoals een toetsenbord, en heeft dus geen poort nodig."
  reader:
    lines: "Arduino-kast"
    rdm6300: "RDM6300, Grove"
    id12: "ID-12LA, ID-20LA"
    parallax: "Parallax"
    keyboard: "Toetsenbordlezer"
  balls:
    title: "Balletjes inlezen"
    text: "Leer de kiosk welke tag in welk balletje zit. Voor een kast met alleen knoppen hoeft dat niet."
    all: "Alle twaalf, een voor een"
    single: "Of vervang één balletje"
    lacking: "Zonder tag: {numbers}."
  enrol:
    present: "Leg balletje {number} op de lezer"
    help: "Neem het weg zodra het volgende nummer verschijnt. Elk balletje wordt meteen opgeslagen."
    conflict: "Dat is balletje {owner}. Neem het weg en probeer het juiste."
    reassign: "Maak er balletje {number} van, in plaats van {owner}"
    error: "Het balletje kan niet worden opgeslagen. Probeer opnieuw, of bel een technicus."
    lost: "De trekkingskast antwoordt niet. Kijk de kabel na."
    skip: "Overslaan"
    stop: "Stoppen"
    done: "Klaar"
    saved:
      "0": "Er is geen balletje gewijzigd."
      one: "Er is één balletje ingelezen."
      other: "Er zijn {count} balletjes ingelezen."

  statistics:
    title: "Statistieken"
    days: "{count} dagen"
    chart: "Bezoeken per dag"
    visits: "Bezoeken"
    dwell: "Gemiddeld bezoek"
    begun: "Begonnen rondes"
    finished: "Uitgespeelde rondes"
    none: "Niets in deze periode."
    lost: "Door een beschadigd bestand zijn dagen van deze periode verloren. Het rapport noemt ze."
  topic:
    languages:
      button: "Talen"
      heading: "Bezoeken per taal"
    variants:
      button: "Regels"
      heading: "Begonnen rondes, per spel"
    sources:
      button: "Kast of scherm"
      heading: "Uitgespeelde rondes"
    chapters:
      button: "Geschiedenis"
      heading: "Gelezen hoofdstukken"
  source:
    touch: "Op het scherm"
    box: "Met de trekkingskast"
    mixed: "Met beide"

  stick:
    title: "USB-stick"
    insert: "Steek een USB-stick in de kiosk"
    help: "Hij verschijnt hier binnen enkele seconden. Op een stick gaan statistieken, inhoud en back-ups. Laat er een zitten, dan maakt de kiosk elke dag een back-up."
    which: "Welke stick?"
    outward: "Van de kiosk naar de stick"
    inward: "Van de stick naar de kiosk"
  job:
    export_statistics: "Statistieken exporteren"
    export_content: "Inhoud exporteren"
    back_up: "Back-up maken"
    import_content: "Inhoud importeren"
    restore: "Back-up terugzetten"
    undo_import: "Vorige inhoud"
  job_help:
    export_statistics: "De cijfers van elke dag, voor een rekenblad."
    export_content: "Teksten, prenten en regels, om te laten bewerken."
    back_up: "Instellingen, balletjes, inhoud en statistieken. Een stick die blijft zitten, krijgt er elke dag een."
    import_content: "De nieuwe teksten, prenten en regels van de curator."
    restore: "Instellingen, balletjes en inhoud zoals ze waren, of alles van een defecte kiosk."
    undo_import: "Ga terug naar de inhoud van voor de laatste import."
  backups:
    title: "Welke back-up?"
    other: "Andere back-up"
    replacing: "Deze kiosk komt in de plaats van die"
    takes_over: "De kiosk neemt ook de naam, statistieken en netwerkinstellingen over, en herstart daarna. De pincode blijft."
    unnamed: "Kiosk zonder naam"
    whose:
      one: "{name}, {count} bezoek"
      other: "{name}, {count} bezoeken"
  working:
    title: "Even geduld…"
    text: "Haal de stick er niet uit. Dit kan enkele minuten duren."
  done:
    export:
      title: "Het staat op de stick"
      text: "Je mag de stick eruit halen. Zoek naar:"
    import_content:
      title: "De inhoud is geïmporteerd"
      text: "Bezoekers zien hem binnen enkele seconden. Je mag de stick eruit halen."
    undo_import:
      title: "De vorige inhoud is terug"
      text: "Bezoekers zien hem binnen enkele seconden. Dezelfde knop brengt de andere inhoud terug."
    back_up:
      title: "De back-up staat op de stick"
      text: "Laat de stick zitten, dan krijgt hij elke dag een nieuwe. Je mag hem er nu ook uit halen. Zoek naar:"
    restore:
      title: "De back-up is teruggezet"
      text: "Hij is van kracht, en wat hij verving blijft in de kiosk bewaard. Laat de stick zitten voor de dagelijkse back-up."
  trouble:
    no_stick:
      title: "De stick is weg"
      text: "Steek hem in en probeer opnieuw."
    no_content:
      title: "Er staat geen inhoud op de stick"
      text: "Die moet in de map cavagnole/content staan. ‘Inhoud exporteren’ maakt die map."
    bad_content:
      title: "Er staan fouten in de inhoud"
      text: "Er is niets gewijzigd. Vraag de curator om deze regels te verbeteren."
    too_large:
      title: "De inhoud is te groot"
      text: "Er is niets gewijzigd. Vraag de curator om minder of kleinere bestanden."
    no_way_back:
      title: "Er is geen vorige inhoud"
      text: "Importeer de gewenste inhoud van een stick."
    no_backup:
      title: "Er staat geen back-up op de stick"
      text: "Gebruik de stick waarop de back-up is gemaakt."
    bad_state:
      title: "Er is geen back-up gemaakt"
      text: "Er staat een fout in de instellingen of de lijst van balletjes. De stick is niet gewijzigd. Laat eerst deze regels verbeteren."
    bad_backup:
      title: "Er staan fouten in de back-up"
      text: "Er is niets gewijzigd. Gebruik een andere back-up, of laat deze regels verbeteren."
    full:
      title: "Er is te weinig plaats"
      text: "Kopieer je naar de stick, neem dan een legere. Kopieer je naar de kiosk, bel dan een technicus."
    read_only:
      title: "Schrijven is niet toegestaan"
      text: "Kopieer je naar de stick, ontgrendel hem dan of neem een andere. Kopieer je naar de kiosk, bel dan een technicus."
    failed:
      title: "Dat is niet gelukt"
      text: "Probeer opnieuw, of neem een andere stick. Lukt het weer niet, bel dan een technicus."

  upkeep:
    title: "Onderhoud"
  restart:
    title: "Herstarten"
    help: "Probeer dit eerst als de kiosk vreemd doet."
  quit:
    title: "Afsluiten"
    help: "Stopt het spel en toont het bureaublad van de computer."
  touch:
    title: "Aanraaktest"
    help: "Toont waar het scherm je vinger voelt."
    text: "Tik in alle vier de hoeken, en waar je maar wilt. De ring hoort rond je vinger te verschijnen. Zo niet, poets dan het glas of bel een technicus."
    reached: "Aangeraakte hoeken: {count} van de {total}"
    top_left: "Hoek linksboven"
    top_right: "Hoek rechtsboven"
    bottom_left: "Hoek linksonder"
    bottom_right: "Hoek rechtsonder"
  keys:
    title: "Toetsentest"
    help: "Toont de code van elke toets, en wat die doet."
    text: "Druk op een toets om te zien welke code hij heeft en wat hij doet."
    note: "Een technicus wijst codes toe onder ‘keys’ in settings.yaml. Cijfers zijn voor de balletjeslezer, en verschijnen hier niet."
    line: "Code {code}: {meaning}"
  key:
    up: "omhoog"
    down: "omlaag"
    left: "links"
    right: "rechts"
    select: "kiezen"
    back: "terug"
    speech: "spraak aan of uit"
    repeat: "herhalen"
    louder: "luider"
    softer: "zachter"
    unused: "niet in gebruik"

  confirm:
    out_of_service:
      title: "De kiosk buiten dienst zetten?"
      text: "Bezoekers zien een bericht in plaats van het spel, tot je het hier weer uitzet."
      agree: "Ja, toon het bericht"
    enrol:
      title: "De oude tags vervangen?"
      text: "Zodra je een nieuw balletje op de lezer legt, werkt het oude balletje met dat nummer niet meer."
      agree: "Ja, vervangen"
    import_content:
      title: "De inhoud importeren?"
      text: "De teksten, prenten en regels op de stick vervangen die in de kiosk. Ze worden eerst nagekeken, en je kunt achteraf terug."
      agree: "Ja, importeren"
    undo_import:
      title: "Terug naar de vorige inhoud?"
      text: "Die wisselt van plaats met de huidige inhoud, dus er gaat niets verloren."
      agree: "Ja, ga terug"
    restore:
      title: "De back-up terugzetten?"
      text: "De instellingen, balletjes en inhoud van de back-up vervangen die van de kiosk. Naam, statistieken, netwerkinstellingen en pincode blijven."
      agree: "Ja, terugzetten"
    restart:
      title: "De kiosk herstarten?"
      text: "Het scherm wordt enkele seconden donker."
      agree: "Ja, herstarten"
    quit:
      title: "De kiosk afsluiten?"
      text: "Bezoekers kunnen niet spelen tot iemand hem weer start."
      agree: "Ja, afsluiten"

  unit:
    days: "{count} d"
    hours: "{count} u"
    minutes: "{count} min"
    seconds: "{count} s"
    percent: "{count}%"
  day_and_month: "{count} {month}"
  full_date: "{weekday} {date} {year}"
  # The calendar shows the first two letters of each day.
  weekday: {1: maandag, 2: dinsdag, 3: woensdag, 4: donderdag, 5: vrijdag, 6: zaterdag, 7: zondag}
  month:
    {1: januari, 2: februari, 3: maart, 4: april, 5: mei, 6: juni,
     7: juli, 8: augustus, 9: september, 10: oktober, 11: november, 12: december}
