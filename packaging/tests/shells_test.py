"""Presses Tab in real shells, which load the completions installed with the programs."""

import os
import pty
import select
import signal
from pathlib import Path

from programs import PROGRAMS, InProject, main

PREFIX = Path(PROGRAMS["pwf"]).parent.parent

# The keys, and the words that the command line then has.
CASES = {
    "pwf fin\t": "pwf|finish",
    "pwf ledger a\tphase\t": "pwf|ledger|append|phase_complete",
    "pwf init --ga\t": "pwf|init|--gated",
    "pwf archive \t--y\t": "pwf|archive|garden|--yes",
    "pwf restore \t": "pwf|restore|shed",
    "pwf phase 2\ti\t": "pwf|phase|2.5|in_progress",
    "pwf finish \t": "pwf|finish",  # lists the headings
    "pwf finish 1\tx": "pwf|finish|1|x",
    "pwf ledger append note 'a b' --phase 2\t": "pwf|ledger|append|note|a b|--phase|2.5",
    "pwf inject --context=prec\t": "pwf|inject|--context=precompact",
    "pwf attest --target=g\t": "pwf|attest|--target=garden",
    "pwf check my\t": "pwf|check|my plan.md",
    "pwf use my\t": "pwf|use|my",
    "pwf-lab ru\t--le\tro\t": "pwf-lab|run|--level|robust",
    "pwf-lab run --target bus\tsk\tx": "pwf-lab|run|--target|busybox=skill/x",
    "pwf-lab run --target=bus\tsk\tx": "pwf-lab|run|--target=busybox=skill/x",
}


class Shells(InProject):
    def wait_for(self, text):
        seen = b""
        while text.encode() not in seen:
            self.assertTrue(select.select([self.terminal], [], [], 60)[0], f"stuck after {seen}")
            seen += os.read(self.terminal, 4096)
        return seen.decode(errors="replace")

    def words_after(self, keys):
        # Ctrl-A goes to the start of the line, to put a command there that prints the rest.
        os.write(self.terminal, f"{keys}\x01printf '%s|' >~/words \x05; printf 'fini%s' shed\r".encode())
        screen = self.wait_for("finished")
        return (self.home / "words").read_text()[:-1], screen

    def check(self, argv, setup):
        env = self.env | {
            "PATH": f"{PREFIX}/bin:/usr/bin:/bin",
            "XDG_DATA_DIRS": f"{PREFIX}/share",
            "TERM": "vt100",
        }
        child, self.terminal = pty.fork()
        if child == 0:
            os.chdir(self.project)
            os.execvpe(argv[0], argv, env)
        self.addCleanup(os.close, self.terminal)
        self.addCleanup(os.waitpid, child, 0)
        self.addCleanup(os.kill, child, signal.SIGKILL)
        os.write(self.terminal, f"{setup}; printf 'rea%s' dy\n".encode())
        self.wait_for("ready")
        for keys, expected in CASES.items():
            words, screen = self.words_after(keys)
            with self.subTest(keys):
                self.assertEqual(words, expected, screen)

    def test_bash(self):
        self.check(["bash", "--norc"], ". /usr/share/bash-completion/bash_completion")

    def test_zsh(self):
        setup = "bindkey -e; fpath=($XDG_DATA_DIRS/zsh/* $fpath); autoload compinit; compinit -uD"
        self.check(["zsh", "-f"], setup)

    def test_fish(self):
        # With this folder, fish does not start to make completions from every man page.
        (self.home / ".local/share/fish/generated_completions").mkdir(parents=True)
        self.check(["fish"], "set fish_autosuggestion_enabled 0")


main()
