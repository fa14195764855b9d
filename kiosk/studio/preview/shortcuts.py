"""Straight ways to the stops that editors show while they change the tour itself. Others are walked to."""

from collections.abc import Callable, Iterator
from functools import partial

from kiosk.game.variant import TABLEAUS
from kiosk.tour.routes.upright import Route
from kiosk.visit.state import Screen
from kiosk.visit.zoom import GLIDE_SECONDS

Way = Callable[[], object]


def shortcuts(walk: Route) -> Iterator[tuple[str, Way]]:
    """By the names that the walk gives them. Each way starts at Home."""
    robot, content = walk.robot, walk.robot.exhibit.offer.content

    def read(chapter: int, chapter_page: int) -> None:
        robot.exhibit.place.go(Screen.HISTORY, chapter)
        robot.exhibit.place.update(chapter_page=chapter_page)

    def look_at(tableau: int) -> None:
        robot.tap("gallery", f"tile.{tableau}")

    def zoom(arrive: Way, hotspots: int) -> None:
        arrive()
        robot.tap("zoom", *["next"] * hotspots)
        robot.wait(GLIDE_SECONDS)

    views: list[tuple[str, str, Way]] = []
    for index, chapter in enumerate(content.chapters if walk.shows("history") else ()):
        for number, chapter_page in enumerate(chapter.pages):
            name = f"{chapter.id}-{number + 1}" if number else chapter.id
            views.append((f"history-{name}", chapter_page.picture, partial(read, index, number)))
    if walk.shows("gallery"):
        views += [(f"tableau-{each}", f"tableaus/{each}", partial(look_at, each)) for each in TABLEAUS]
    for stop, picture, arrive in views:
        yield stop, arrive
        for count, spot in enumerate(content.hotspots.get(picture, ()), 1):
            yield f"zoom-{stop.removeprefix('history-')}-{spot.id}", partial(zoom, arrive, count)
    for variant in content.variants.values():
        yield f"setup-{variant.name}", partial(walk.sit_down, variant, variant.players[0])
