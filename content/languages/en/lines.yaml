# What the characters say at the table. Each line is optional. Keep it under 40 characters, and true under any rules.
format: 1

line:
  marquise:
    hoping: "Fortune knows who I am, surely?"
    paying: "Take it. I have others at home."
    collecting: "Naturally. Put it just there."
    ruin: "My smelling salts, quickly!"
    winning: "As it should be, my dears."
  abbe:
    hoping: "Just one very small miracle…"
    paying: "Let us call it charity."
    collecting: "For the church roof, of course."
    ruin: "Poor as a church mouse!"
    winning: "Hallelujah! Oh, pardon me."
  captain:
    hoping: "I feel a fair wind coming!"
    paying: "Barnacles! We have sprung a leak."
    collecting: "Haul it aboard!"
    ruin: "Sunk, with my hat on!"
    winning: "Land ho! Hoist every flag!"
  printer:
    hoping: "Good news, please. I have the ink."
    paying: "That must be a misprint."
    collecting: "This makes a fine impression!"
    ruin: "Nothing left but blank pages."
    winning: "Print it in capital letters!"
  widow:
    hoping: "My left knee says it is my turn."
    paying: "In my day this was cheaper."
    collecting: "Come to Granny, little ones."
    ruin: "Ah well. Is there any tea left?"
    winning: "Not bad for eighty, eh?"
  dancer:
    hoping: "I am on the tips of my toes!"
    paying: "Ouch, right on my toes!"
    collecting: "And one, and two, and thank you!"
    ruin: "The music has stopped for me."
    winning: "A pirouette! No, make it two!"
  merchant:
    hoping: "I smell a bargain."
    paying: "Could I have a discount?"
    collecting: "A pleasure doing business!"
    ruin: "The shop is shut."
    winning: "The best deal of the year!"
  countess:
    hoping: "It loves me, it loves me not…"
    paying: "Oh! Every rose has its thorn."
    collecting: "For me? How charming!"
    ruin: "Will someone lend me a hanky?"
    winning: "A ball! We must give a ball!"
  doctor:
    hoping: "My pulse is racing. Curious."
    paying: "This will sting a little."
    collecting: "Just what the doctor ordered!"
    ruin: "A bad case of empty pockets."
    winning: "I have never felt better!"
  painter:
    hoping: "I can picture it already…"
    paying: "What a blot on my canvas!"
    collecting: "Ah, my favourite colour!"
    ruin: "Still life with empty purse."
    winning: "A masterpiece! Where do I sign?"
  lacemaker:
    hoping: "Fingers crossed, bobbins too!"
    paying: "Bother, a knot in my thread."
    collecting: "Little by little, the lace grows."
    ruin: "My purse is like lace: all holes."
    winning: "All sewn up!"
