# What the characters say at the table. Each line is optional. Keep it under 40 characters, and true under any rules.
format: 1

line:
  marquise:
    hoping: "Das Glück weiß doch, wer ich bin?"
    paying: "Bitte. Zu Hause habe ich mehr."
    collecting: "Natürlich. Nur dorthin damit."
    ruin: "Mein Riechsalz, schnell!"
    winning: "So gehört es sich, meine Lieben."
  abbe:
    hoping: "Nur ein ganz kleines Wunder…"
    paying: "Nennen wir es eine milde Gabe."
    collecting: "Fürs Kirchendach, versteht sich."
    ruin: "Arm wie eine Kirchenmaus!"
    winning: "Halleluja! Oh, Verzeihung."
  captain:
    hoping: "Ich spüre guten Wind!"
    paying: "Potz Miesmuschel! Ein Leck!"
    collecting: "An Bord damit!"
    ruin: "Gesunken, mitsamt dem Hut!"
    winning: "Land in Sicht! Hisst die Flaggen!"
  printer:
    hoping: "Gute Nachrichten, bitte. Druckreif!"
    paying: "Das muss ein Druckfehler sein."
    collecting: "Das macht Eindruck!"
    ruin: "Nur noch leere Seiten."
    winning: "Druckt es in Großbuchstaben!"
  widow:
    hoping: "Mein Knie sagt: Ich bin dran."
    paying: "Zu meiner Zeit war das billiger."
    collecting: "Kommt zur Oma, ihr Kleinen."
    ruin: "Nun ja. Ist noch Tee da?"
    winning: "Nicht schlecht für achtzig, was?"
  dancer:
    hoping: "Ich stehe auf den Zehenspitzen!"
    paying: "Autsch, genau auf die Zehen!"
    collecting: "Und eins, und zwei, und danke schön!"
    ruin: "Es hat sich ausgetanzt."
    winning: "Eine Pirouette! Nein, zwei!"
  merchant:
    hoping: "Ich wittere ein Geschäft."
    paying: "Geht das auch mit Rabatt?"
    collecting: "Beehren Sie mich bald wieder!"
    ruin: "Der Laden ist zu."
    winning: "Das Geschäft des Jahres!"
  countess:
    hoping: "Es liebt mich, es liebt mich nicht…"
    paying: "Oh! Keine Rose ohne Dornen."
    collecting: "Für mich? Wie reizend!"
    ruin: "Hat jemand ein Taschentuch?"
    winning: "Ein Ball! Wir geben einen Ball!"
  doctor:
    hoping: "Mein Puls rast. Merkwürdig."
    paying: "Das pikst jetzt ein wenig."
    collecting: "Die beste Medizin!"
    ruin: "Ein schwerer Fall leerer Taschen."
    winning: "Nie ging es mir besser!"
  painter:
    hoping: "Ich male es mir schon aus…"
    paying: "So ein Klecks auf meinem Bild!"
    collecting: "Ah, meine Lieblingsfarbe!"
    ruin: "Stillleben mit leerem Beutel."
    winning: "Ein Meisterwerk! Wo signiere ich?"
  lacemaker:
    hoping: "Ich drücke Daumen und Klöppel!"
    paying: "Ach, ein Knoten im Faden."
    collecting: "Faden um Faden wächst die Spitze."
    ruin: "Mein Beutel: nur noch Lochmuster."
    winning: "Das ist ja Spitze!"
