"""`python -m sandbox.wasi.build FILE` compiles CPython, with MODULES imported, for this machine."""

import subprocess
import sys
import tempfile
from pathlib import Path

from wasmtime.component import Component

from sandbox.wasi.engine import new_engine

# The build is a snapshot of a started interpreter: only what it had imported exists afterwards.
MODULES = """
    __future__ _strptime abc array ast base64 binascii bisect calendar cmath collections collections.abc
    contextlib copy csv dataclasses datetime decimal difflib encodings.ascii encodings.latin_1
    encodings.unicode_escape encodings.utf_16 encodings.utf_8_sig enum fileinput fnmatch fractions functools
    gc graphlib hashlib heapq hmac html inspect io ipaddress itertools json keyword linecache logging math
    numbers operator os pathlib pickle pprint queue random re runpy secrets shlex socket sqlite3 statistics
    string struct subprocess tempfile textwrap threading time timeit traceback types typing unicodedata
    unittest urllib.parse uuid warnings weakref
"""

WORLD = "package mashang:sandbox; world python { export run: func(script: string) -> s32; }"

GUEST = f"""
import wit_world
import {", ".join(MODULES.split())}

class WitWorld(wit_world.WitWorld):
    def run(self, script):
        scope = {{"__name__": "guest"}}
        exec(compile(script, "<guest>", "exec"), scope)
        return scope["main"]()
"""


def build(target: Path) -> None:
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "world.wit").write_text(WORLD)
        Path(folder, "snapshot.py").write_text(GUEST)
        tool = [sys.executable, "-c", "import componentize_py; componentize_py.script()"]
        arguments = ["-d", "world.wit", "-w", "python", "componentize", "snapshot", "-o", "python.wasm"]
        subprocess.run([*tool, *arguments], cwd=folder, check=True)
        component = Component(new_engine(), Path(folder, "python.wasm").read_bytes())
    draft = target.with_suffix(".draft")
    draft.write_bytes(component.serialize())
    draft.replace(target)


if __name__ == "__main__":
    build(Path(sys.argv[1]))
