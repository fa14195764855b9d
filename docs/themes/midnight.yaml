# Pale text on dark blue, for a dim room. Save this as theme.yaml.
format: 1
colours:
  paper: "#141c33"
  ink: "#f2efe6"
  heading: "#ffc9a3"
  bar: "#0a0f1f"
  action: "#ffab70"
