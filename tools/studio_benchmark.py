"""How long the studio takes from an edit to its picture: python -m tools.studio_benchmark"""

from contextlib import closing
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

from kiosk.authoring.translation.catalogue import TranslationCatalogue
from kiosk.paths import PACKAGED_CONTENT
from kiosk.studio.context import Studio
from kiosk.studio.preview.client import PreviewProcess
from kiosk.studio.preview.worker import PreviewOptions

EDITS = 5


def main() -> None:
    with TemporaryDirectory() as state:
        draft = Studio(PACKAGED_CONTENT, Path(state)).draft
        with closing(PreviewProcess(draft.folder)) as previews:

            def seconds(kind: str, screen: str, number: int) -> float:
                began = perf_counter()
                with draft.editing() as changes:
                    if kind == "a text":
                        TranslationCatalogue(changes).write(
                            "en", "chapter.olives.title", "", f"Olive {number}"
                        )
                    elif kind == "a colour":
                        changes.set("theme.yaml", ["colours", "bar"], f"#00106{number}")
                    else:
                        changes.set(
                            "variants.yaml", ["variants", "cards", "points", "0", "0"], str(number + 2)
                        )
                options = PreviewOptions("en", rules=draft.index.draft["variants.yaml"])
                assert list(previews.ask("draw", options, screen, None, 0))
                return perf_counter() - began

            print(f"The first picture: {seconds('a text', 'home', 9):.1f} s")
            for kind, screen in (
                ("a text", "history-olives"),
                ("a colour", "table"),
                ("a grid", "setup-cards"),
            ):
                times = [seconds(kind, screen, number) for number in range(EDITS)]
                print(f"After {kind}: median {median(times):.1f} s, at most {max(times):.1f} s")


if __name__ == "__main__":
    main()
