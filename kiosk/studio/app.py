"""Builds the studio's Flask app, and serves it on the loopback."""

import json
import logging
import mimetypes
import secrets
import socket
from collections.abc import Iterator
from contextlib import closing, contextmanager
from threading import Thread
from typing import Any

from flask import Flask, g, redirect, render_template, request
from jinja2 import StrictUndefined
from waitress.server import create_server
from werkzeug.exceptions import HTTPException, NotFound

from kiosk.errors import KioskError
from kiosk.studio import labels, links
from kiosk.studio.auth import require_key
from kiosk.studio.context import Studio
from kiosk.studio.errors import explained
from kiosk.studio.pages import BLUEPRINTS
from kiosk.studio.questions import QuestionError
from kiosk.studio.uploads import MAX_BYTES

_LOOPBACK = "127.0.0.1"
# On Windows, Python takes these from the registry, where other programs leave wrong ones.
_STATIC_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}
_PAGES_OF_ONE_THING = ("story.story_page", "characters.character", "rules.variant", "pictures.picture")


def make_app(studio: Studio, host: str, key: str) -> Flask:
    for extension, kind in _STATIC_TYPES.items():
        mimetypes.add_type(kind, extension)
    app = Flask(__name__)
    app.extensions["studio"] = studio
    app.config["MAX_CONTENT_LENGTH"] = max(MAX_BYTES.values()) + 1_000_000
    app.jinja_env.undefined = StrictUndefined
    app.jinja_env.trim_blocks = app.jinja_env.lstrip_blocks = True
    app.jinja_env.globals.update(links.TEMPLATE_HELPERS | labels.TEMPLATE_HELPERS)
    app.jinja_env.filters["as_json"] = json.dumps  # unlike tojson, this is then escaped as any text
    require_key(app, host, key)
    app.jinja_env.globals["parts"] = app.jinja_env.get_template("parts.html").module
    for blueprint in BLUEPRINTS:
        app.register_blueprint(blueprint)

    @app.before_request
    def sync_draft() -> None:
        """Not for a page's pictures, and not while a publication has the draft.

        A page bears the revision from before it was read, so that it notices a save that overtakes it.
        """
        g.revision = ""
        is_part = request.endpoint in (
            None,
            "static",
            "shell.font",
            "media.thumbnail",
            "media.published_thumbnail",
        )
        if not is_part and studio.draft.lock.acquire(blocking=not studio.work):
            try:
                studio.draft.sync()
                g.revision = studio.draft.revision
            finally:
                studio.draft.lock.release()

    @app.errorhandler(QuestionError)
    def put_question(error: QuestionError) -> tuple[Any, int]:
        return {"question": error.question}, 409

    @app.errorhandler(NotFound)
    def lead_to_list(error: NotFound) -> Any:
        """From the page of something that has been removed, as Back or Undo may ask for it."""
        if request.endpoint in _PAGES_OF_ONE_THING:
            return redirect(f"{request.script_root}/{request.path.split('/')[1]}?gone")
        return explain(error)

    @app.errorhandler(KioskError)
    @app.errorhandler(OSError)
    @app.errorhandler(HTTPException)
    def explain(error: Exception) -> tuple[Any, int]:
        message, technical, status = explained(error)
        is_page = request.method == "GET" and request.headers.get("Accept") != "application/json"
        if is_page:
            return render_template("error.html", message=message, technical=technical), status
        return {"error": message, "technical": technical}, status

    return app


@contextmanager
def serving(studio: Studio, port: int) -> Iterator[str]:
    """Gives the address, with its key. Port 0 takes any that is free."""
    try:
        listener = socket.create_server((_LOOPBACK, port))
    except OSError as error:
        raise KioskError(
            f"Port {port} cannot be used: {error.strerror}. Choose another --studio-port."
        ) from error
    host, key = f"{_LOOPBACK}:{listener.getsockname()[1]}", secrets.token_urlsafe(24)
    app = make_app(studio, host, key)
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)  # a page of pictures always queues
    server = create_server(
        app, sockets=[listener], threads=8, max_request_body_size=app.config["MAX_CONTENT_LENGTH"]
    )
    Thread(target=server.run, name="studio", daemon=True).start()
    with closing(studio.previews):
        yield f"http://{host}/?key={key}"
    server.task_dispatcher.shutdown(timeout=1)
