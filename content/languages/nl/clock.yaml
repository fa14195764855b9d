format: 1

staff:
  clock:
    title: "Datum en tijd"
    help: "De openingsuren en de statistieken volgen deze klok."
    text: "Kies jaar, maand, dag, uur en minuut, en sla dan op."
    year: "Jaar"
    month: "Maand"
    day: "Dag"
    hour: "Uur"
    minute: "Minuut"
    zone: "Tijdzone: {zone}. Een technicus kan ze wijzigen."
    skipped: "Dit tijdstip bestaat niet: die nacht gaat de klok vooruit."
    repeated: "Die nacht komt dit tijdstip twee keer. Welke keer is het?"
    summer: "Zomertijd"
    winter: "Wintertijd"
    set_by_network: "Deze klok volgt het netwerk, dus je kunt ze hier niet instellen. Loopt ze fout, vraag dan een technicus om de tijdzone en de tijdserver na te kijken."
    set_by_system: "Op deze computer mag de kiosk de klok niet instellen. Wijzig datum en tijd in de instellingen van de computer zelf: de kiosk volgt meteen."
  done:
    clock:
      title: "De klok is ingesteld"
      text: "Loopt ze na een stroomonderbreking weer fout, vraag dan een technicus om een nieuwe klokbatterij."
    clock_until_off:
      title: "De klok is voorlopig ingesteld"
      text: "Deze computer verliest de tijd zodra hij uit staat. Laat hem aan, of vraag een technicus om een klok met batterij."
  trouble:
    clock:
      title: "De klok kon niet worden ingesteld"
      text: "Herstart de kiosk en probeer opnieuw. Lukt het weer niet, bel dan een technicus."
    skipped_hour:
      title: "Dat tijdstip bestaat niet"
      text: "De zomertijd slaat het die nacht over. Kijk de datum na, of kies het volgende uur."
