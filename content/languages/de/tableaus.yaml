format: 1

# name: under the picture. caption: shown when a visitor opens it. description: for those who cannot see it.
tableau:
  1:
    name: Die Druckerpresse
    caption: >-
      1758 hatte die Familie Moretus in Antwerpen elf Pressen. Gottesdienstbücher für Spanien
      machten sie reich. Findest du die bedruckten Bogen, die zum Trocknen hängen?
    description: >-
      Eine hohe hölzerne Druckerpresse mit großer Spindel. Ein Drucker mit roter Mütze zieht am
      Hebel. Neben einem Bleiglasfenster trocknen bedruckte Bogen an einer Leine.
  2:
    name: Die Marquise
    caption: >-
      In Versailles spielte Königin Maria Leszczynska jeden Tag Cavagnole. Diese Dame ist für einen
      Abend bei Hofe gekleidet. Würde ihr Rock durch deine Haustür passen?
    description: >-
      Eine Dame mit hoher gepuderter Frisur und sehr weitem rosa Kleid hebt in einem grün-goldenen
      Salon ihren Fächer. Ein Hündchen schaut zu ihr auf.
  3:
    name: Harlekin
    caption: >-
      In Genua spielte Casanova Biribi, einen Verwandten von Cavagnole. Er erzählt, wie er auf den
      Harlekin setzte und die Bank sprengte. Auf welches Bild würdest du setzen?
    description: >-
      Harlekin tanzt auf einer Bühne zwischen roten Vorhängen. Er trägt eine schwarze Maske und
      einen Anzug aus roten, gelben, grünen und blauen Rauten und schwingt eine Holzpritsche.
  4:
    name: Der Hahn
    caption: >-
      Die Sonne geht auf, und das soll der ganze Hof hören! Wie viele Küken zählst du? In einem der
      anderen Bilder versteckt sich noch ein Hahn.
    description: >-
      Ein Hahn mit rotem Kamm, goldenem Hals und geschwungenem grünem Schwanz kräht bei
      Sonnenaufgang auf einer Mauer. Drei Küken leisten ihm Gesellschaft. Dahinter steht ein
      strohgedecktes Bauernhaus.
  5:
    name: Der Ballon
    caption: >-
      1783 ließen die Brüder Montgolfier in Versailles einen Heißluftballon steigen. An Bord waren
      ein Schaf, eine Ente und ein Hahn. Alle drei kamen lebend herunter. Entdeckst du sie?
    description: >-
      Ein großer blauer Ballon mit goldenen Sonnen und roten Behängen steigt über einem Schloss und
      seinen Gärten auf. Ein Schaf, eine Ente und ein Hahn schauen aus dem Korb.
  6:
    name: Das Schiff
    caption: >-
      Der Wind füllt die Segel auf der Schelde, dem Fluss von Antwerpen. Siehst du die Kathedrale in
      der Ferne? Wohin würdest du segeln?
    description: >-
      Ein Holzschiff mit drei Masten, geblähten weißen Segeln und roten Flaggen fährt auf grünblauen
      Wellen. Weit dahinter liegen die Dächer und der Turm von Antwerpen.
  7:
    name: Die Tulpe
    caption: >-
      Rote Flammen klettern an weißen Blütenblättern empor. Schau genau hin: Zwei kleine Gäste haben
      diese Blume gefunden. Einer fliegt, der andere lässt sich Zeit. Findest du beide?
    description: >-
      Eine riesige Tulpe mit rot-weiß geflammten Blütenblättern ragt über einem Ziergarten auf.
      Daneben flattert ein blauer Schmetterling, und eine Schnecke kriecht über ein Blatt.
  8:
    name: Der Elefant
    caption: >-
      Ein alter Entwurf für Cavagnole-Karten zeigt jemanden auf einem Elefanten. Auch unserer hat
      einen Reiter, dazu einen kleinen Pavillon auf dem Rücken. Traust du dich hinauf?
    description: >-
      Ein grauer Elefant mit erhobenem Rüssel geht an Palmen vorbei. Er trägt eine rot-goldene Decke
      und einen kleinen Pavillon. Auf seinem Nacken sitzt ein Reiter.
  9:
    name: Die Zauberlaterne
    caption: >-
      Eine Flamme, eine Linse und ein bemaltes Glas: An der Wand erscheint ein Drache! Auch ein
      alter Entwurf für Cavagnole-Karten zeigt eine Zauberlaterne.
    description: >-
      In einem dunklen Zimmer wirft eine Laterne auf einem Tisch einen großen Lichtkreis mit einem
      grünen Drachen darin. Eine Frau bedient die Laterne, zwei Kinder schauen zu.
  10:
    name: Die Windmühle
    caption: >-
      Das Wasser ist gefroren, doch der Wind hält den Müller auf Trab. Schau dir die Leute auf dem
      Eis an. Wie viele laufen Schlittschuh, und wer ist hingefallen?
    description: >-
      Eine hölzerne Windmühle mit vier roten Flügeln steht auf einem verschneiten Hügel. Unten
      laufen Leute auf einem zugefrorenen Kanal Schlittschuh, und einer ist hingefallen.
  11:
    name: Die Katze
    caption: >-
      In Paris wird ein Cavagnole-Spiel aus der Zeit um 1780 aufbewahrt. Eines seiner Bilder zeigt
      eine Katze. Unsere bewacht die Bücher. Hat sie die Maus schon bemerkt?
    description: >-
      Eine rot getigerte Katze mit weißer Brust und grünen Augen sitzt in einem steinernen Fenster
      neben einem Bücherstapel. Dahinter lugt eine Maus hervor.
  12:
    name: Die Kathedrale
    caption: >-
      Antwerpens Kathedrale sollte zwei hohe Türme bekommen. Der Nordturm ist 123 Meter hoch, doch
      der Südturm wurde nie fertig. Findest du die goldene Uhr?
    description: >-
      Antwerpens Kathedrale leuchtet vor tiefblauem Abendhimmel, mit einem hohen, filigranen Turm
      und einem kurzen. Zu ihren Füßen stehen Giebelhäuser, darüber scheint die Mondsichel.
