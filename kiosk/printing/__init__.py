"""The take-home game, as a PDF. `paper` draws; the other modules each compose one or two of its pages."""

from kiosk.printing.booklet import take_home_game

__all__ = ["take_home_game"]
