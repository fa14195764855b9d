"""`requirements_for.py 3.11 aarch64` keeps those lines of `uv export` that hold on such a Linux.

pip can download for another machine, but it would judge the lines' conditions by this one.
"""

import sys

from packaging.requirements import Requirement

python, processor = sys.argv[1:]
machine = {"python_version": python, "python_full_version": f"{python}.2", "platform_machine": processor}
for line in sys.stdin.read().replace("\\\n", "").splitlines():
    text, option, hashes = line.partition("--hash")
    wanted = Requirement(text)
    if not wanted.marker or wanted.marker.evaluate(machine):
        print(f"{wanted.name}{wanted.specifier} {option}{hashes}")
