# Films and recordings
film:
  play: Play the film
  pause: Pause
  replay: From the start
  captions: Captions
  failed: The film cannot be shown just now.
listen:
  start: Listen
  stop: Stop
