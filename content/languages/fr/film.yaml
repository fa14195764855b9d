# Films and recordings
film:
  play: Lancer le film
  pause: Pause
  replay: Depuis le début
  captions: Sous-titres
  failed: Le film est indisponible pour le moment.
listen:
  start: Écouter
  stop: Arrêter
