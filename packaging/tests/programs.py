"""What the tests here share: the programs' help, and a project to complete in.

Each test takes the paths of pwf and pwf-lab as its arguments.
"""

import os
import re
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

PROGRAMS = dict(zip(["pwf", "pwf-lab"], map(os.path.abspath, sys.argv[1:3])))

# Were a shell to evaluate any of this, a file named `evaluated` would appear.
PLAN = """# Task Plan
### Phase 1: $(touch evaluated) `touch evaluated` (touch evaluated)
- **Status:** complete
### Phase 2.5: It's "quoted": a\tb \\ %F{red} \x1b[2J; touch evaluated
- **Status:** in_progress
### Phase B: Last
- **Status:** pending
"""


def help_of(program, command=""):
    return subprocess.check_output([PROGRAMS[program], *command.split(), "--help"], text=True)


def commands_of(program):
    listing = help_of(program).split("Commands:\n")[1].split("\n\n")[0]
    return re.findall(r"^  ([a-z]+(?: [a-z]+)?) +[A-Z]", listing, re.M)


def options_in(text):
    return set(re.findall(r"(?<![\w-])(--[a-z][a-z-]*|-[a-z]\b)", text))


def options_of(program, command):
    """Those in the usage line, and those that start a line of their own."""
    heads = re.findall(r"^(?:Usage: .*|  -\S+(?: --\S+)?)", help_of(program, command), re.M)
    return options_in(" ".join(heads)) - {"-h", "--help"}


class InProject(unittest.TestCase):
    """The plan `garden` is selected, `shed` is archived, and the rest must never be offered."""

    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.home = Path(folder.name)
        self.project = self.home / "project"
        for plan in ["garden", ".archive/shed", "g$(touch evaluated)", ".archive/s;touch evaluated"]:
            (self.project / ".planning" / plan).mkdir(parents=True)
            (self.project / ".planning" / plan / "task_plan.md").write_text(PLAN)
        for folder in [".planning/gone", ".git", "skill"]:
            (self.project / folder).mkdir()
        (self.project / "my plan.md").write_text(PLAN)
        self.env = {"PATH": os.environ["PATH"], "HOME": str(self.home), "LANG": "C.UTF-8"}

    def tearDown(self):
        self.assertEqual(list(self.home.rglob("evaluated")), [])


def main():
    unittest.main(argv=sys.argv[:1])
