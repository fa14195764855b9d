"""Where a text appears, told by the first part of its key."""

# Each place, with the groups of keys that belong to it. text_names.yaml has the words for both.
PLACES = {
    "home": "attract home title closed language",
    "howto": "howto example",
    "setup": "setup choices card tile board hint variant",
    "table": "table company outcome odds payments ruin box player seat emblem salon outlook "
    "forecast teaching beat news why replay flat friends turn",
    "lines": "line",
    "result": "result fate evening compare ending",
    "class": "class",
    "history": "history chapter page hotspot activity zoom film listen",
    "gallery": "gallery tableau fact",
    "desk": "desk",
    "about": "credits credit takehome",
    "everywhere": "bar leaf list leave idle comfort speech",
    "print": "print lesson report attendant",
    "staff": "staff",
}
_BY_GROUP = {group: place for place, groups in PLACES.items() for group in groups.split()}


def place_of(key: str) -> str:
    return _BY_GROUP.get(key.partition(".")[0], "everywhere")
