"""Says where each write to standard output comes from, in the form that program.rs reads.

Python runs it first, under the name `sitecustomize`.
"""

import io
import os
import sys
import traceback
from typing import Any

MARK = b"\x1e\x1f\x1e"


class Watcher(io.BufferedIOBase):
    def writable(self) -> bool:
        return True

    def fileno(self) -> int:
        return 1

    def write(self, data: Any) -> int:
        # A stream that has taken our place may have gathered these bytes from other statements.
        frames = traceback.walk_stack(sys._getframe()) if sys.stdout is stream else iter(())
        stack = "".join('File "%s", line %d\n' % (frame.f_code.co_filename, line) for frame, line in frames)
        os.write(1, MARK + os.fsencode(stack) + MARK + bytes(data) + MARK)
        return len(data)


watcher: Any = Watcher()
stream = io.TextIOWrapper(watcher, sys.stdout.encoding, sys.stdout.errors, write_through=True)
sys.stdout = stream
