"""Shortcuts to the screens whose editors change the tour itself. Others are reached along its route."""

from collections.abc import Callable, Iterator
from functools import partial

from kiosk.game.variant import TABLEAUS
from kiosk.tour.routes.upright import Route
from kiosk.visit.state import Screen
from kiosk.visit.zoom import GLIDE_SECONDS

Shortcut = Callable[[], object]


def shortcuts(route: Route) -> Iterator[tuple[str, Shortcut]]:
    """By the names that the route gives them. Each starts at Home."""
    robot, content = route.robot, route.robot.exhibit.offer.content

    def read(chapter: int, chapter_page: int) -> None:
        robot.exhibit.place.go(Screen.HISTORY, chapter)
        robot.exhibit.place.update(chapter_page=chapter_page)

    def look_at(tableau: int) -> None:
        robot.tap("gallery", f"tile.{tableau}")

    def zoom(arrive: Shortcut, hotspots: int) -> None:
        arrive()
        robot.tap("zoom", *["next"] * hotspots)
        robot.wait(GLIDE_SECONDS)

    views: list[tuple[str, str, Shortcut]] = []
    for index, chapter in enumerate(content.chapters if route.shows("history") else ()):
        for number, chapter_page in enumerate(chapter.pages):
            name = f"{chapter.id}-{number + 1}" if number else chapter.id
            views.append((f"history-{name}", chapter_page.picture, partial(read, index, number)))
    if route.shows("gallery"):
        views += [(f"tableau-{each}", f"tableaus/{each}", partial(look_at, each)) for each in TABLEAUS]
    for screen, picture, arrive in views:
        yield screen, arrive
        for count, spot in enumerate(content.hotspots.get(picture, ()), 1):
            yield f"zoom-{screen.removeprefix('history-')}-{spot.id}", partial(zoom, arrive, count)
    for variant in content.variants.values():
        yield f"setup-{variant.name}", partial(route.sit_down, variant, variant.players[0])
