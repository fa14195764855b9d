"""The studio's pages, a module for each topic. A GET draws a template; a POST changes the draft."""

from kiosk.studio.editors import (
    characters,
    fields,
    frame,
    languages,
    media,
    pictures,
    publication,
    rules,
    story,
    style,
    texts,
)

_TOPICS = (frame, fields, texts, languages, story, pictures, media, characters, style, rules, publication)
BLUEPRINTS = [topic.pages for topic in _TOPICS]
