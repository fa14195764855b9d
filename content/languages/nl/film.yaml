# Films and recordings
film:
  play: Film afspelen
  pause: Pauzeren
  replay: Vanaf het begin
  captions: Ondertitels
  failed: De film kan nu niet worden getoond.
listen:
  start: Luister
  stop: Stop
