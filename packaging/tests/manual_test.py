"""Holds --help to the man pages, and the man pages to --help."""

import re
import subprocess
import unittest
from pathlib import Path

from programs import PROGRAMS, commands_of, help_of, main, options_in, options_of


def page_of(program):
    return (Path(__file__).parent.parent / "man" / f"{program}.1.scd").read_text()


def section(program, title):
    return re.search(rf"^# {title}\n(.*?)^# ", page_of(program), re.M | re.S)[1]


def entries_of(program):
    """Command to (its synopsis, the options that have a paragraph under it)."""
    entry = rf"^\*{program} ([a-z ]+)\*(.*)\n((?:\t.*\n|\n)*)"
    return {
        name: (synopsis, options_in(" ".join(re.findall(r"^\t(\*-.*)\n\t\t\S", body, re.M))))
        for name, synopsis, body in re.findall(entry, section(program, "COMMANDS"), re.M)
    }


class Manual(unittest.TestCase):
    def test_the_commands_are_the_same(self):
        for program in PROGRAMS:
            self.assertIn("list", commands_of(program))
            self.assertCountEqual(entries_of(program), commands_of(program))

    def test_each_command_has_the_same_options(self):
        for program in PROGRAMS:
            for command, (_, options) in entries_of(program).items():
                with self.subTest(f"{program} {command}"):
                    self.assertEqual(options, options_of(program, command))

    def test_each_synopsis_is_the_usage(self):
        for program in PROGRAMS:
            for command, (synopsis, _) in entries_of(program).items():
                plain = re.sub(r"\*|\b_|_\b", "", synopsis)
                usage = re.search(r"Usage:\s+(.*)", help_of(program, command))[1]
                self.assertEqual(f"{program} {command}{plain}", usage.replace("…", "...").strip())

    def test_the_programs_own_options_work(self):
        for program, path in PROGRAMS.items():
            options = options_in(section(program, "OPTIONS"))
            self.assertEqual(options, {"-h", "--help", "--version"})
            for option in options:
                self.assertIn(program, subprocess.check_output([path, option], text=True))

    def test_the_variables_in_the_help_are_in_the_page(self):
        variables = re.findall(r"^  ([A-Z_]{4,})", help_of("pwf"), re.M)
        self.assertTrue(variables)
        for variable in variables:
            self.assertIn(f"\n*{variable}*", section("pwf", "ENVIRONMENT"))


main()
