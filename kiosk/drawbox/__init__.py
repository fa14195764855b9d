"""The optional draw box: real balls on a reader, or numbered buttons. See docs/technicians/draw-box.md.

Bytes pass through `link` (the serial thread), `session`, `framers` and `inbox` to `box`, which turns them
into events. Nothing here knows what a ball does to a round.
"""
