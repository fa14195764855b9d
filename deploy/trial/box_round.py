"""Runs in the trial folder, as a draw box on port 7000: plays one round, up to its result."""

import json
import socket
import sys
import time
from urllib.request import urlopen

with socket.create_server(("127.0.0.1", 7000)) as server:
    server.settimeout(300)
    box, _ = server.accept()
    for _ in range(400):
        time.sleep(3)
        status = json.load(urlopen("http://127.0.0.1:8765/status"))
        print(status["screen"], status["balls"], status["faults"], flush=True)
        if status["screen"] == "result":
            sys.exit()
        box.sendall(b"NEW\n" if status["screen"] == "attract" else b"DRAW\n")
sys.exit("The round did not end.")
