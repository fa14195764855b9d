"""Leaves out a part of Kivy's start for which it has no setting."""

from importlib import import_module
from pathlib import Path


def skip_stock_styles() -> None:
    """Kivy spends a tenth of our start on the style.kv of its stock widgets. We use none, so it gets ours."""
    import kivy.resources  # notes the real folder first

    usual = kivy.kivy_data_dir
    kivy.kivy_data_dir = str(Path(__file__).parent)
    try:
        import_module("kivy.lang")
    finally:
        kivy.kivy_data_dir = usual
