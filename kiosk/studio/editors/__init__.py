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
    visits,
)

_EDITORS = (texts, languages, story, pictures, media, characters, rules, style)
BLUEPRINTS = [topic.pages for topic in (frame, fields, *_EDITORS, publication, visits)]
