format: 1

# name: under the picture. caption: shown when a visitor opens it. description: for those who cannot see it.
tableau:
  1:
    name: De drukpers
    caption: >-
      In 1758 had de familie Moretus elf persen in Antwerpen. Kerkboeken voor Spanje maakten haar
      rijk. Zie je de gedrukte vellen die hangen te drogen?
    description: >-
      Een hoge houten drukpers met een grote schroef. Een drukker met een rode muts trekt aan de
      hendel. Naast een glas-in-loodraam drogen gedrukte vellen aan een lijn.
  2:
    name: De markiezin
    caption: >-
      In Versailles speelde koningin Maria Leszczynska elke dag cavagnole. Deze dame is gekleed voor
      een avond aan het hof. Zou haar rok door jouw voordeur passen?
    description: >-
      Een dame met hoog gepoederd haar en een heel wijde roze japon houdt een waaier omhoog in een
      groen salon met goud. Een hondje kijkt naar haar op.
  3:
    name: Harlekijn
    caption: >-
      In Genua speelde Casanova biribi, een neefje van cavagnole. Hij vertelt hoe hij op de
      harlekijn inzette en de bank liet springen. Op welke prent zou jij inzetten?
    description: >-
      Harlekijn danst op een podium tussen rode gordijnen. Hij draagt een zwart masker en een pak
      met rode, gele, groene en blauwe ruiten, en zwaait met een houten lat.
  4:
    name: De haan
    caption: >-
      De zon is op, en dat moet de hele boerderij horen! Hoeveel kuikens tel je? In een van de
      andere prenten zit nog een haan verstopt.
    description: >-
      Een haan met een rode kam, gouden hals en gebogen groene staart kraait bij zonsopgang op een
      muurtje. Drie kuikens houden hem gezelschap. Achter hem staat een hoeve met strodak.
  5:
    name: De luchtballon
    caption: >-
      In 1783 lieten de broers Montgolfier in Versailles een luchtballon op. De passagiers waren een
      schaap, een eend en een haan. Alle drie kwamen ze levend neer. Zie je ze?
    description: >-
      Een grote blauwe ballon met gouden zonnen en rode draperieën stijgt op boven een paleis met
      tuinen. Een schaap, een eend en een haan kijken uit de mand.
  6:
    name: Het schip
    caption: >-
      De wind bolt de zeilen op de Schelde, de rivier van Antwerpen. Zie je de kathedraal in de
      verte? Waar zou jij naartoe varen?
    description: >-
      Een houten schip met drie masten, bolle witte zeilen en rode vlaggen vaart op groenblauwe
      golven. In de verte liggen de daken en de toren van Antwerpen.
  7:
    name: De tulp
    caption: >-
      Rode vlammen klimmen langs witte bloemblaadjes. Kijk goed: twee kleine bezoekers hebben deze
      bloem gevonden. De ene vliegt, de andere neemt zijn tijd. Vind je ze allebei?
    description: >-
      Eén reusachtige tulp met rood-wit gevlamde bloemblaadjes rijst op boven een siertuin. Ernaast
      fladdert een blauwe vlinder, en een slak kruipt over een blad.
  8:
    name: De olifant
    caption: >-
      Op een oud ontwerp voor cavagnolekaarten rijdt iemand op een olifant. De onze heeft ook een
      berijder, en een paviljoentje op zijn rug. Durf jij naar boven te klimmen?
    description: >-
      Een grijze olifant met opgeheven slurf stapt langs palmbomen. Hij draagt een rood kleed met
      goud en een paviljoentje. Op zijn nek zit een berijder.
  9:
    name: De toverlantaarn
    caption: >-
      Een vlam, een lens en een beschilderd glaasje: er verschijnt een draak op de muur! Ook op een
      oud ontwerp voor cavagnolekaarten staat een toverlantaarn.
    description: >-
      In een donkere kamer werpt een lantaarn op een tafel een grote lichtcirkel met een groene
      draak erin. Een vrouw bedient de lantaarn terwijl twee kinderen toekijken.
  10:
    name: De windmolen
    caption: >-
      Het water is bevroren, maar de wind houdt de molenaar aan het werk. Kijk naar de mensen op het
      ijs. Hoeveel schaatsen er, en wie is er gevallen?
    description: >-
      Een houten windmolen met vier rode wieken staat op een besneeuwde heuvel. Beneden schaatsen
      mensen op een bevroren vaart, en één is gevallen.
  11:
    name: De kat
    caption: >-
      In Parijs wordt een cavagnolespel van rond 1780 bewaard, met een kat op een van de prenten. De
      onze bewaakt de boeken. Heeft ze de muis al gezien?
    description: >-
      Een rosse gestreepte kat met een witte borst en groene ogen zit in een stenen venster naast
      een stapel boeken. Daarachter komt een muis piepen.
  12:
    name: De kathedraal
    caption: >-
      De Antwerpse kathedraal moest twee hoge torens krijgen. De noordertoren is 123 meter hoog,
      maar de zuidertoren raakte nooit af. Vind je de gouden wijzerplaat?
    description: >-
      De Antwerpse kathedraal licht op tegen een diepblauwe avondlucht, met één hoge toren als
      kantwerk en één korte. Aan haar voet staan gevelhuizen, onder een maansikkel.
