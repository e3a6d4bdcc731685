import subprocess
import sys

LAUNCH = """
import builtins, sys
plain = builtins.__import__
import app
from PySide6.QtCore import QPoint

assert builtins.__import__ is plain
assert not hasattr(sys.modules["shibokensupport.signature.lib.pyi_generator"], "Formatter")
assert not hasattr(sys.modules["shibokensupport.signature.lib.enum_sig"], "ExactEnumerator")
QPoint("left", "top")
"""


def test_pyside_starts_without_its_stub_writer_and_still_explains_a_wrong_call():
    # In a process of its own, since pytest-qt has loaded PySide in this one.
    complaint = subprocess.run([sys.executable, "-c", LAUNCH], capture_output=True, text=True).stderr
    assert "Supported signatures" in complaint
