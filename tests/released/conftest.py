from tests.ui.conftest import robot, start

__all__ = ["robot", "start"]
