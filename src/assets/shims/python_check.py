"""Checks a file's syntax, also under the version in the second argument, if there is one."""

import ast
import sys

sys.tracebacklimit = 0
path = sys.argv[1]
with open(path, "rb") as file:
    text = file.read()
compile(text, path, "exec")

for version in sys.argv[2:]:
    minor = int(version.split(".")[1])
    tree = ast.parse(text, path, feature_version=(3, minor))
    # From 3.12 on, `feature_version` lets f-strings pass.
    for node in ast.walk(tree):
        if isinstance(node, ast.JoinedStr) and minor < 6:
            raise SyntaxError("f-strings need Python 3.6", (path, node.lineno, 1, None))
