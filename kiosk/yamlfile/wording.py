"""The old place of `fill`, until its importers use `kiosk.problems.wording`."""

from kiosk.problems.wording import fill as fill
