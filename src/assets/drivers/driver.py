"""Calls the solution beside this file, with the imports that LeetCode makes for it."""

from __future__ import annotations

import contextlib
import os
import sys
from typing import Any

MODULES = """array string re datetime collections heapq bisect copy math random statistics
    itertools functools operator io sys json""".split()


def load() -> dict[str, Any]:
    names: dict[str, Any] = {"__name__": "solution"}
    for module in [*MODULES, "builtins", "typing"]:
        exec(f"from {module} import *", names)
    exec(f"import {', '.join(MODULES)}", names)
    with contextlib.suppress(ImportError):
        exec("from sortedcontainers import *", names)
    path = os.path.join(os.path.dirname(__file__), "solution.py")
    with open(path, "rb") as source:
        exec(compile(source.read(), path, "exec", dont_inherit=True), names)
    return names


def main() -> None:
    items = sys.stdin.read().split()
    names = load()
    classes = [value for value in names.values() if isinstance(value, type) and hasattr(value, "getHint")]
    solver = names.get("Solution", classes[-1] if classes else None)
    with open(os.environ["ANSWERS"], "w", buffering=1) as answers:
        for secret, guess in zip(items[::2], items[1::2]):
            get_hint = solver().getHint if solver else names["getHint"]
            print(get_hint(secret, guess), file=answers)


main()
