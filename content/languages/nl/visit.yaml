format: 1

idle:
  afresh: "Opnieuw beginnen"

desk:
  hidden: "Met deze regels wordt hier vandaag niet gespeeld."
