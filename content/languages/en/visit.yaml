format: 1

idle:
  afresh: "Start afresh"

desk:
  hidden: "These rules are not played here today."
