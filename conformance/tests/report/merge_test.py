"""Runs the real lab whole and in shards, and merges them. usage: merge_test.py PWF_LAB GATE_SCHEMA"""

import json
import os
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

from jsonschema import validate

LAB = os.path.abspath(sys.argv[1])
SCHEMA = json.loads(Path(sys.argv[2]).read_text())
SHARDS = ["1", "2", "3", "4"]
SCENARIO = """title: It prints a word
covers: [GATE-1]
steps:
  - run: check-complete {word}
    expect: {{stdout: "right\\n"}}
"""


class Merge(unittest.TestCase):
    def setUp(self):
        self.root = Path(self.enterContext(tempfile.TemporaryDirectory()))
        for folder in ["port/scripts", "cases"]:
            (self.root / folder).mkdir(parents=True)
        (self.root / "port/scripts/check-complete.sh").write_text('printf "$1\\n"\n')
        for n in range(9):
            word = r"'\033\000\377'" if n == 4 else "right"
            (self.root / f"cases/{n}.yaml").write_text(SCENARIO.format(word=word))
        for shard in SHARDS:
            self.run_cases("--shard", f"{shard}/4", "--out", shard)

    def lab(self, *words):
        return subprocess.run([LAB, *words], cwd=self.root, capture_output=True, text=True, check=False)

    def run_cases(self, *words):
        return self.lab("run", "cases", "--target", "sh=port", "--target", "bash=port", *words)

    def timeless(self, out):
        text = (self.root / out / "gate.json").read_text()
        validate(json.loads(text), SCHEMA)
        return json.loads(text, object_hook=lambda each: {**each, "seconds": 0})

    def test_shards_merge_into_the_whole_run(self):
        whole = self.run_cases("--out", "whole")
        merged = self.lab("merge", "3", "1/gate.json", "4", "2", "--out", "merged")
        for run in [whole, merged]:
            self.assertEqual(run.returncode, 1, run.stderr)
            self.assertIn("+ <ESC>\\x00\\xff\n", run.stdout)
            self.assertTrue(run.stdout.endswith("\n16 passed, 2 failed\n"))
        self.assertEqual(self.timeless("merged"), self.timeless("whole"))
        self.assertEqual(*[(self.root / out / "matrix.md").read_text() for out in ["merged", "whole"]])

    def test_a_refusal_leaves_no_verdict(self):
        self.run_cases("--shard", "4/4", "--filter", "*1", "--out", "other")
        (self.root / "cut.json").write_text((self.root / "4/gate.json").read_text()[:500])
        for last, words in [
            ([], "shard 4/4 is missing"),
            (["4", "2"], "shard 2/4 is repeated"),
            (["other"], "differ in the scenarios selected"),
            (["cut.json"], "not valid JSON"),
            (["cases"], "cases/gate.json"),
        ]:
            self.assertEqual(self.lab("merge", *SHARDS, "--out", "out").returncode, 1)
            run = self.lab("merge", *SHARDS[:3], *last, "--out", "out")
            self.assertEqual(run.returncode, 2)
            self.assertIn(words, run.stderr)
            self.assertFalse((self.root / "out/gate.json").exists())

    def test_no_shard_is_overwritten(self):
        before = self.timeless("1")
        self.assertEqual(self.lab("merge", *SHARDS, "--out", "./1").returncode, 2)
        self.assertEqual(self.timeless("1"), before)


if __name__ == "__main__":
    unittest.main(argv=sys.argv[:1])
