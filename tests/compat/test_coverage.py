"""A new public function or script line needs a new file here, to hold it to its promise."""
import re
import unittest
from pathlib import Path

HERE = Path(__file__).resolve().parent
SRC = HERE.parents[1] / "src"


def matches(pattern, files):
    return {found for file in files for found in re.findall(pattern, file.read_text(), re.M)}


class Coverage(unittest.TestCase):
    def test_the_clients_call_every_public_function(self):
        call = r"\b(col_\w+)\("
        declared = matches(call, [SRC / "collision/collision.h"])
        self.assertIn("col_relate", declared)
        self.assertEqual(declared, matches(call, HERE.glob("client*.c")))

    def test_the_scripts_use_every_line(self):
        verbs = {verb.lower() for verb in matches(r"\bVERB_(\w+),", [SRC / "app/script.h"])}
        self.assertIn("report", verbs)
        self.assertEqual(verbs, matches(r"^([a-z]+)", HERE.glob("*.script")))


if __name__ == "__main__":
    unittest.main()
