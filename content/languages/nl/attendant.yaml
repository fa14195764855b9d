format: 1

attendant:
  title: "Gids voor de zaalwachter"
  lead: "Cavagnole start vanzelf. Al de rest staat op het personeelspaneel."
  call: "Wie bellen?"
  phone: "Telefoon"
  part:
    open: "Het paneel openen"
    daily: "Van dag tot dag"
    wrong: "Gaat er iets mis, kijk dan eerst bij ‘{health}’"
  open:
    hold: "Hou je vinger drie seconden in een bovenhoek, ook als het scherm donker is. Op een liggende tafel hou je twee hoeken tegelijk ingedrukt."
    pin: "Geef de pincode in en tik op ‘{ok}’. Schrijf hem nooit op dit blad."
    close: "Eindig met ‘{close}’. Anders sluit het na twee minuten vanzelf."
  task:
    morning: "Elke ochtend: glas poetsen, storingen nakijken"
    out: "Het spel even stilleggen, of weer vrijgeven"
    volume: "Het geluid luider of zachter zetten"
    evening: "Alleen vanavond langer openblijven"
    holiday: "Sluiten op een feestdag"
    ball: "Een verloren balletje vervangen"
    statistics: "De bezoekcijfers meenemen naar kantoor"
    back_up: "Nu een back-up (laat de stick zitten: dan elke dag)"
    clock: "De klok gelijkzetten"
    restart: "Opnieuw beginnen als de kiosk vreemd doet"
  symptom:
    dark: "Het scherm is donker tijdens de openingsuren."
    frozen: "Het scherm hangt vast."
    touch: "Aanrakingen komen verkeerd terecht."
    pin: "Niemand kent de pincode."
    box: "De trekkingskast is onvindbaar, of antwoordt niet."
    port: "Haar poort is verboden, bezet of onbruikbaar."
  remedy:
    dark: "Kijk de stroom na, dan ‘{hours}’, ‘{dates}’ en de klok."
    frozen: "Wacht een minuut op de herstart. Zet de kiosk anders uit en weer aan."
    touch: "Poets het glas. Zit de ‘{touch}’ er nog naast, bel dan een technicus."
    pin: "Een technicus stelt een nieuwe in."
    content: "Bezoekers zien de laatste goede inhoud. Verwittig de curator."
    box: "Trek de kabel uit en steek hem weer in. Het scherm werkt gewoon."
    port: "Sluit opnieuw aan, kijk ‘{connection}’ na, of bel een technicus."
    tags: "Kies ‘{enrol}’ of ‘{restore}’."
    box_unseen: "Tel de twaalf balletjes, en probeer ze op de pagina ‘{box}’."
    box_stuck: "Maak de knop los, of doe het balletje terug in het zakje."
    touch_stuck: "Maak het glas schoon en droog. Bel een technicus als het blijft."
    state: "Bel een technicus. Spelen kan, maar een herstart wist de wijzigingen."
    damaged: "Kijk de instellingen na, of kies ‘{restore}’. Herstart daarna."
    settings: "Kies ‘{restore}’, of verwittig een technicus."
    audio: "Kijk de kabel van de luidspreker na, en kies ‘{test_sound}’."
    speech: "Bel een technicus."
    screen: "Herstart. Verwittig een technicus als het terugkomt."
    backup: "De stick is misschien vol of vergrendeld. Steek er een andere in."
    hub: "Kijk de netwerkkabel na. Bezoekers merken er niets van."
    status: "Herstart. Verwittig een technicus als het blijft."
staff:
  job:
    export_guide: "Zaalwachtersgids maken"
  job_help:
    export_guide: "Eén blad voor aan de balie, als pdf."
