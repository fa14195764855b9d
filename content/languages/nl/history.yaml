# The words of the history. In a text, an empty line starts a new paragraph.
# "when" labels the timeline; "description" tells a blind visitor what the picture shows.
format: 1

chapter:
  genoa:
    when: "1644"
    title: "Een mandje uit Genua"
    text: >-
      In Genua wedden de mensen zelfs op wie hen zou besturen.

      Uit 120 namen werden vijf bestuurders geloot. Uit die weddenschappen groeide een loterij, die
      in 1644 officieel werd.

      Cavagnole komt uit dezelfde stad en de naam betekent ‘mandje’. Het hoort bij een familie van
      kansspelen, net als hoca en biribi. Wat was er anders? De spelers hadden hun eigen
      prentkaarten en er was geen vaste bankhouder.
    description: >-
      Een verzonnen zicht op de haven van Genua, met een hoge vuurtoren en een zeilschip. Op de kade
      wijst een man een vrouw op een rieten mand vol genummerde balletjes.

  versailles:
    when: "Jaren 1730"
    title: "Het spel van de koningin"
    text: >-
      De koningin van Frankrijk speelde het elke dag.

      Cavagnole bereikte Parijs in de jaren 1730. Maria Leszczynska, de vrouw van Lodewijk XV, was
      er dol op. Ze speelde zelfs op het huwelijksfeest van hun zoon in Versailles, in 1745, terwijl
      de koning zat te kaarten.

      Aan het hof was het spel groter dan hier, met zeventig nummers of meer. Na 1770 raakte het uit
      de mode.
    description: >-
      Een verzonnen avond in Versailles. Onder kroonluchters en hoge bogen zitten een koningin en
      haar hovelingen aan een groene tafel met prentkaarten.

  voltaire:
    when: "1747"
    title: "Voltaire geeuwt, Émilie speelt"
    text: >-
      Aan de cavagnoletafel speelt de Verveling zelf mee, plaagde de schrijver Voltaire.

      In zijn gedicht uit 1747 komt ze met afgemeten passen binnen en gaat ze tussen de majesteiten
      zitten.

      Zijn geliefde Émilie du Châtelet, die Newton vertaalde, was dol op het spel. Na haar dood
      klaagde hij dat gewone vrouwen deze grote geest ‘alleen kenden van haar diamanten en
      cavagnole’.
    description: >-
      Een verzonnen bibliotheek. Een dame speelt geboeid naast haar boeken en een model van de
      hemel, terwijl een heer zich uitrekt en geeuwt. Het zijn geen portretten.

  olives:
    when: "Ca. 1780"
    title: "Olijven tegen valsspelers"
    text: >-
      Hoe voorkom je dat handige vingers naar een geluksnummer tasten?

      Je verstopt het. In Franse spellen zat elk nummer opgerold in een holle houten kraal: een
      olijf. Een ivoren koepeltje op het zakje liet maar één olijf tegelijk door. Daarna duwde je
      het nummer er met een stokje uit.

      Eén spel uit Parijs heeft nog altijd zijn groene zijden zakje en 68 olijven.
    description: >-
      Een groen zijden zakje met een ivoren koepeltje, bij kaarslicht. Ervoor liggen houten kralen.
      Uit een ervan duwt een stokje een opgerold nummer.

  moretus:
    when: "Antwerpen"
    title: "Gevonden in het familiearchief"
    text: >-
      Tussen de papieren van een grote drukkersfamilie lagen de regels van een spel.

      De Antwerpse Moretussen werden rijk met kerkboeken voor Spanje. Ze werden in 1692 geadeld en
      leefden in stijl: hun kinderen kregen privéles in dans en muziek.

      De cavagnole uit hun archief is niet die van het Franse hof. Iedereen heeft dezelfde twaalf
      tableaus en acht jetons, en er worden maar zes balletjes getrokken.
    description: >-
      Een bakstenen binnenplaats naar het huis van de Moretussen, met glas in lood, een galerij en
      een wingerd. Tussen de haagjes biedt een heer een dame een boek aan.

  test:
    when: "21e eeuw"
    title: "Een archivaris en een washandje"
    text: >-
      Werken de oude regels wel echt? Dat kun je maar op één manier ontdekken.

      Archivaris Kristof Selleslach probeerde ze uit met alledaagse spullen. Speelkaarten dienden
      als tableaus en muntjes als jetons. De nummers waren twaalf strookjes papier, getrokken uit
      een washandje.

      Het spel bleek genadeloos. Spelers waren vaak na twee trekkingen bankroet, soms al na één. Hou
      jij het alle zes vol?
    description: >-
      Een houten tafel van bovenaf. Twaalf speelkaarten liggen in drie kolommen, acht met een
      muntje, naast een gestreept washandje en genummerde strookjes papier.

  improvements:
    when: "Daarna"
    title: "Een milder spel"
    text: >-
      Bij het eerste balletje al uit het spel? Daar is niets aan.

      Daarom stelde de archivaris mildere regels voor. Plaatsen die vier keer uitbetaalden, doen dat
      nu drie of twee keer. En je rekent alleen af met je twee buren. Spelers houden het langer vol,
      al gaan sommigen nog bankroet.

      Hij stelde ook voor om per ronde de score bij te houden, een hele avond lang. Probeer zijn
      versie: welke vind jij leuker?
    description: >-
      Een ronde groene tafel van bovenaf, met zes spelers en hun spelborden. Pijlen tonen hoe jetons
      tussen één speler en de twee buren heen en weer gaan.

  unknown:
    when: "?"
    title: "Wat we nog niet weten"
    text: >-
      Wie schreef deze regels op, en wanneer? Dat kunnen we je niet vertellen.

      We maakten dit spel op basis van het artikel van het museum, zonder het originele document te
      zien. We vonden geen bewijs dat een bepaalde Moretus het speelde.

      Het artikel toont ook niet welke plaatsen dubbel of vierdubbel uitbetalen. Het patroon op je
      bord is ons vermoeden, afgeleid uit aanwijzingen in de tekst. Misschien wacht het antwoord in
      het archief.
    description: >-
      Rekken met bundels papier in een archief. Een verzonnen open boek toont een leeg bord van
      twaalf vakjes, met een vraagteken onder een vergrootglas.

credits:
  title: "Over dit spel"
  text: >-
    De gegevens over de regels komen uit een artikel van Museum Plantin-Moretus. Dat betekent niet
    dat het museum dit spel heeft goedgekeurd.

    Sommige regels zijn onze interpretatie: de punten van elke plaats, de volgorde van betalen, een
    gelijke stand en hoelang een inzet telt. We leiden ook af dat je acht jetons je hele bezit zijn.

    De vertalingen zijn machinaal gemaakt en nog niet nagelezen door een moedertaalspreker.
