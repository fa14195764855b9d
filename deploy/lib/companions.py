"""`apt-cache dumpavail | companions.py PACKAGE...` names the further packages that a bundle must hold.

Some packages need exactly the same version of another: systemd and systemd-timesyncd of libsystemd0, say.
On a machine with another point release, adding one of ours can make that other one change, and then all
that are tied to it must change too. Those are the companions. They are installed only where they are already.
"""

import re
import sys

ours = set(sys.argv[1:])
needs: dict[str, set[str]] = {}  # what each package needs in exactly one version
for stanza in sys.stdin.read().strip().split("\n\n"):
    fields = dict(re.findall(r"^(Package|Section|Depends|Pre-Depends): (.*)", stanza, re.MULTILINE))
    if fields.get("Section") not in ("debug", "devel", "doc"):
        depends = f"{fields.get('Depends')}, {fields.get('Pre-Depends')}"
        needs[fields["Package"]] = set(re.findall(r"([\w.+-]+)(?::any)? \(= ", depends))

tied = {name for package in ours for name in needs.get(package, ())}
tied |= {package for package in ours if needs.get(package)}
tied = {name for name in tied if not re.fullmatch(r"gcc-\d+-base", name)}  # it would bring every compiler
while more := {package for package, needed in needs.items() if needed & tied} - tied:
    tied |= more
print(*sorted(tied - ours))
