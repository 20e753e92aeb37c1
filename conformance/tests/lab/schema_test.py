"""Holds the editor schema to the loader and to the scenarios. usage: schema_test.py LAB SOURCES"""

import json
import re
import subprocess
import sys
import unittest
from pathlib import Path

import yaml
from jsonschema import Draft202012Validator

LAB, SOURCES = sys.argv[1], Path(sys.argv[2])
SCHEMA = json.loads((SOURCES / "conformance/scenario/scenario.schema.json").read_text())


class Loader(yaml.CSafeLoader):
    """Reads plain scalars as the lab and editors do, not by YAML 1.1, where `no` is false."""

    yaml_implicit_resolvers = {}


for tag, pattern in {
    "null": "null|~|",
    "bool": "true|false",
    "float": r"-?(0|[1-9]\d*)(\.\d+)?([eE][-+]?\d+)?",
}.items():
    Loader.add_implicit_resolver(f"tag:yaml.org,2002:{tag}", re.compile(f"({pattern})$"), None)


def problems(text):
    scenario = json.loads(json.dumps(yaml.load(text, Loader)))
    return [error.message for error in Draft202012Validator(SCHEMA).iter_errors(scenario)]


class Schema(unittest.TestCase):
    def test_is_what_the_loaders_tables_give(self):
        Draft202012Validator.check_schema(SCHEMA)
        current = json.loads(subprocess.check_output([LAB, "schema"]))
        self.assertTrue(SCHEMA == current, "write it again with `pwf-lab schema`")

    def test_accepts_every_scenario(self):
        files = sorted((SOURCES / "scenarios").rglob("*.yaml"))
        self.assertTrue(files)
        for file in files:
            self.assertEqual(problems(file.read_bytes()), [], file)

    def test_refuses_mistakes(self):
        for step in ["rnu: pwf", "repeat: often", "expect: {}", "expect: {stdout: {has: x}}"]:
            self.assertTrue(problems(f"{{title: t, steps: [{{{step}}}]}}"), step)

    def test_the_manual_names_every_key(self):
        manual = "".join((SOURCES / f"docs/{page}.md").read_text() for page in ["scenarios", "sweeps", "live"])
        for rule in SCHEMA["$defs"].values():
            for key in rule.get("properties", {}):
                self.assertRegex(manual, rf"[`{{ ]{key}[`,:}}]")


unittest.main(argv=sys.argv[:1])
