# Films and recordings
film:
  play: Film abspielen
  pause: Anhalten
  replay: Von vorn
  captions: Untertitel
  failed: Der Film kann gerade nicht gezeigt werden.
listen:
  start: Anhören
  stop: Stopp
