"""The screens. The only package that imports Kivy; see docs/developers/architecture.md."""

import os
import sys

# Kivy reads these when it is first imported. Without them it parses our flags, and writes settings and
# unbounded logs into a home folder that may not exist.
os.environ.update(KIVY_NO_ARGS="1", KIVY_NO_CONFIG="1", KIVY_NO_FILELOG="1", KIVY_LOG_MODE="PYTHON")
os.environ.update(KIVY_WINDOW="sdl2", KIVY_AUDIO="sdl2", KIVY_IMAGE="sdl2", KIVY_TEXT="sdl2")
# SDL would turn SIGTERM into a request to close the window, which a kiosk refuses.
os.environ["SDL_NO_SIGNAL_HANDLERS"] = "1"
# Mesa's software renderer has a short cut for buffers with no depth, which tears a dissolve into blocks.
os.environ["LP_PERF"] = "no_rast_linear"
if sys.platform == "win32":
    # ANGLE draws with Direct3D. Windows' own OpenGL is 1.1, too old, unless the card's driver replaces it.
    os.environ.setdefault("KIVY_GL_BACKEND", "angle_sdl2")
    # Sizes are in the screen's real pixels, whatever Windows' scale is set to.
    os.environ.update(SDL_WINDOWS_DPI_AWARENESS="permonitorv2", SDL_WINDOWS_DPI_SCALING="0")
