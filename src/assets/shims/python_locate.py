"""Prints where this interpreter and its modules are, as lines of `name=path`."""

import os
import site
import sys

print("interpreter=" + sys.executable)
print("user=" + site.getuserbase())
# In a virtual environment, the first is the environment's and the second the base installation's.
print("library=" + os.path.join(sys.prefix, "lib"))
print("library=" + os.__file__)
print("settings=" + os.path.join(sys.prefix, "pyvenv.cfg"))
for folder in sys.path:
    print("modules=" + folder)
standard = [folder for folder in sys.path if folder and "-packages" not in folder]
print("standard=" + os.pathsep.join(standard))
