"""Made 1ae6f89.zip: a stick with a backup, in the last format that was a folder.

Run it in a checkout of that commit: PYTHONPATH=. python make_1ae6f89.py OUT.zip
"""

import shutil
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from kiosk.drawbox.tags import TagFile
from kiosk.machine import usb
from kiosk.settings.store import SettingsStore

with TemporaryDirectory() as state, TemporaryDirectory() as stick:
    store, tags = SettingsStore(Path(state)), TagFile(Path(state, "tags.yaml"))
    store.change(
        name="Salle 2, entrée", sums="shown", volume=20, hub="http://hub.example", speech_command=("say",)
    )
    for ball in range(1, 13):
        tags.assign(f"CA7A6001{ball:02}", ball, replace=True)
    usb.back_up(Path(stick), store)
    shutil.make_archive(sys.argv[1].removesuffix(".zip"), "zip", stick)
