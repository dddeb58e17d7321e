"""tools/fonts.py, on a made-up system whose fonts are empty files with telling names."""
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

TOOL = Path(__file__).resolve().parents[2] / "tools" / "fonts.py"
DEJAVU = ["DejaVuSans.ttf", "DejaVuSans-Bold.ttf", "DejaVuSansMono.ttf"]
PLAIN = ["PlainSans-Regular.otf", "PlainSans-Bold.otf", "PlainMono-Regular.otf"]
DECOYS = ["PlainSans-Italic.otf", "PlainMono-Bold.otf", "PlainSerif.otf", "Sans.txt"]


class Fonts(unittest.TestCase):
    def setUp(self):
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.home = Path(scratch.name)

    def add(self, folder, names):
        (self.home / folder).mkdir(parents=True, exist_ok=True)
        for name in names:
            (self.home / folder / name).touch()

    def tool(self, *args):
        system = {"HOME": self.home, "XDG_DATA_DIRS": self.home, "PATH": self.home / "bin"}
        return subprocess.run([sys.executable, TOOL, *args], env=system, capture_output=True,
                              text=True, check=False)

    def found(self, *folder):
        return [Path(line).name for line in self.tool("find", *folder).stdout.splitlines()]

    def test_prefers_dejavu(self):
        self.add("fonts/a", PLAIN)
        self.add("fonts/b", DEJAVU)
        self.assertEqual(self.found(), DEJAVU)

    def test_without_dejavu_asks_fontconfig(self):
        self.add("fonts", PLAIN)
        self.add("bin", ["fc-match"])
        (self.home / "bin/fc-match").write_text('#!/bin/sh\nprintf %s "/chosen/$2.ttf"\n')
        (self.home / "bin/fc-match").chmod(0o755)
        self.assertEqual(self.found(), ["sans-serif.ttf", "sans-serif:bold.ttf", "monospace.ttf"])

    def test_without_fontconfig_goes_by_name(self):
        self.add("fonts", PLAIN + DECOYS)
        self.assertEqual(self.found(), PLAIN)

    def test_a_given_folder_replaces_the_search(self):
        self.add("fonts", DEJAVU)
        self.add("mine", ["Only.ttf"])
        self.assertEqual(self.found("~/mine"), ["Only.ttf"] * 3)

    def test_with_no_font_says_what_to_install(self):
        done = self.tool("find", self.home)
        self.assertEqual(done.returncode, 1)
        self.assertIn("install DejaVu", done.stderr)

    def test_names_a_file_that_is_no_font(self):
        self.add("fonts", ["Empty.ttf"])
        done = self.tool("notice", self.home / "fonts/Empty.ttf")
        self.assertEqual(done.returncode, 1)
        self.assertIn("Empty.ttf is not a font", done.stderr)


if __name__ == "__main__":
    unittest.main()
