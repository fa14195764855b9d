"""Photographs of every screen, and a contact sheet for proofreading."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from html import escape
from itertools import chain
from pathlib import Path
from tempfile import TemporaryDirectory

from kiosk.ui.robot import Robot
from kiosk.ui.walk import Walk
from kiosk.ui.window import Size
from kiosk.visit.state import Comfort

SILENT = {"volume": 0, "speech_command": ("true",)}
STYLE = (
    "body{background:#14352a;color:#f7eed8;font:18px Georgia,serif;margin:2em}"
    "main{display:grid;grid-template-columns:repeat(auto-fill,minmax(440px,1fr));gap:2em}"
    "figure{margin:0}img{width:100%}p{font-size:15px}"
)


@contextmanager
def rehearsal(content: Path, size: Size) -> Iterator[Robot]:
    """A silent kiosk with a state folder of its own, which leaves nothing behind."""
    with TemporaryDirectory() as state, closing(Robot(content, Path(state), size, SILENT)) as robot:
        yield robot


def take_tour(content: Path, out: Path, size: Size, language: str) -> int:
    """Returns the number of pictures."""
    figures: list[str] = []
    with rehearsal(content, size) as robot:
        walk = Walk(robot, language, Comfort())
        for stop in chain(walk.attract(), walk.everywhere(), walk.comforts(), walk.closed()):
            name = f"{len(figures) + 1:03}-{stop}.png"
            robot.photograph().save(out / name, compress_level=1)
            link, text = escape(name), escape(" ".join(robot.page.script) or robot.text)
            figures.append(
                f'<figure><a href="{link}"><img src="{link}" alt="{escape(stop)}" loading="lazy"></a>'
                f"<figcaption><b>{escape(stop)}</b><p>{text}</p></figcaption></figure>"
            )
    head = f'<!doctype html><html lang="{escape(language)}"><meta charset="utf-8"><title>Cavagnole</title>'
    body = "\n".join(figures)
    (out / "index.html").write_text(f"{head}<style>{STYLE}</style><main>\n{body}\n</main></html>\n", "utf-8")
    return len(figures)
