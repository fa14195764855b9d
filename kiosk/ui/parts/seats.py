"""The ring of seats, as released. The salon's seats are in `seating` and `places`."""

from kiosk.retired import keep_released

keep_released(__name__, "kiosk.released.ring")
