"""Like driver.py, for Python 2, which has annotations only as comments."""

import os
import sys

MODULES = """array string re datetime collections heapq bisect copy math random itertools
    functools operator io sys json""".split()


def main():
    # type: () -> None
    items = sys.stdin.read().split()
    names = {"__name__": "solution"}  # type: dict[str, object]
    for module in MODULES + ["__builtin__"]:
        exec("from %s import *" % module, names)
    exec("import " + ", ".join(MODULES), names)
    path = os.path.join(os.path.dirname(__file__), "solution.py")
    with open(path) as source:
        exec(compile(source.read(), path, "exec"), names)
    with open(os.environ["ANSWERS"], "w", 1) as answers:
        for secret, guess in zip(items[::2], items[1::2]):
            hint = eval("Solution()", names).getHint(secret, guess)
            answers.write("%s\n" % (hint,))


main()
