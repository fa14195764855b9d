"""Where the tests find the project and their own sample files."""

from pathlib import Path

PROJECT = Path(__file__).parents[2]
DATA = PROJECT / "tests/data"
