import subprocess
import sys

PARENT = """
import os, time
from surtitle.engines.processes import Child

def hang(connection):
    connection.send("hanging")
    time.sleep(60)

if __name__ == "__main__":
    print(Child(hang).receive(30), flush=True)
    os._exit(0)
"""


def test_a_hung_child_ends_when_its_parent_dies_without_closing_it(tmp_path):
    (script := tmp_path / "parent.py").write_text(PARENT)
    # The child shares the parent's output, so this returns only when both have gone.
    assert subprocess.check_output([sys.executable, script], text=True, timeout=40).strip() == "hanging"
