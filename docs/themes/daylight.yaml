# Light and modern. Save this as theme.yaml, and put Inter.ttf in fonts/.
format: 1
colours:
  paper: "#ffffff"
  ink: "#1b1f24"
  heading: "#004a7c"
  bar: "#f4f5f7"
  action: "#004a7c"
  ground: "#dfe4ea"
fonts:
  text: Inter.ttf
