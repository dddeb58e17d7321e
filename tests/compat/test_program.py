"""A user of version 1.0 of the program. Never edit it: if it fails, a promise is broken.

It asserts only what docs/promises.md promises, so objects may hold more keys than it names.
"""
import json
import os
import subprocess
import tempfile
import unittest
from pathlib import Path

HERE = Path(__file__).resolve().parent
PROGRAM = os.path.abspath(os.environ["COLLISION_LAB"])

FORMULA_KEYS = {"mover", "target", "relation", "formula"}
SCENE_KEYS = {"circles": FORMULA_KEYS, "boxes": FORMULA_KEYS | {"score"}, "bounce": FORMULA_KEYS,
              "distance": FORMULA_KEYS, "pizza": FORMULA_KEYS | {"score"}, "polygons": {"shapes"},
              "maze": {"mover", "walls"}, "pixels": set(), "swarm": {"count", "energy"}}
FORMULA_IDS = {"pythagoras", "manhattan", "edges", "endpoints", "box-pythagoras", "box-manhattan",
               "bounding-box", "nearest-point"}
LEVEL = ["point 1 2", "segment 0 0 10 -0.5", "circle 100 100 10", "box 200 50 40 20",
         "capsule 300 100 300 160 12.5", "polygon 400 100 480 140 400 180 420 140",
         "circle 1 2 3.5", "box 1 2 3 4", "box 5 6 7 8", "segment 1 1 2 2", "polygon 0 0 4 0 0 3"]


def numbers(shape):
    return [float(word) for word in shape.split()[1:]]


class Promises(unittest.TestCase):
    def setUp(self):
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.folder = Path(scratch.name)

    def call(self, *args, stdin="", status=0, **variables):
        done = subprocess.run([PROGRAM, *args], input=stdin, cwd=self.folder, capture_output=True,
                              env={**os.environ, **variables}, text=True, check=False)
        self.assertEqual(done.returncode, status, done.stderr)
        return done

    def answers(self, *args, **settings):
        return [json.loads(line) for line in self.call(*args, **settings).stdout.splitlines()]

    def play(self, script, *args):
        return self.answers("--headless", "--script", "-", *args, stdin=script)

    def tour(self):
        return self.answers("--headless", "--seed", "1", "--script", HERE / "tour.script",
                            HERE / "level.shapes")

    def test_every_script_line(self):
        touching, nudged, mapped, grown, start, moved, stopped, dragged = self.tour()
        self.assertEqual((touching["relation"], touching["contact"]), ("touching", False))
        self.assertEqual((nudged["mover"], nudged["contact"]), ("circle 171 300 30", True))
        self.assertEqual(nudged["tick"], touching["tick"] + 1)
        self.assertEqual(mapped["formula"]["id"], "manhattan")
        self.assertAlmostEqual(mapped["map"]["misses"], 36.3, delta=0.3)
        self.assertEqual(mapped["map"]["false_hits"], 0)
        self.assertGreater(numbers(grown["mover"])[2], 30)
        self.assertGreater(numbers(moved["mover"])[0], numbers(start["mover"])[0])
        self.assertEqual(stopped["mover"], moved["mover"])
        self.assertEqual(dragged["shapes"][2], "circle 130 140 10")
        self.assertEqual((self.folder / "frame.bmp").read_bytes()[:2], b"BM")

    def test_the_same_seed_and_script_give_the_same_reports(self):
        script = "key 9\nwait 30\nreport\nkey 7\nreport\n"
        self.assertEqual(self.play(script, "--seed", "7"), self.play(script, "--seed", "7"))

    def test_shapes_file(self):
        report, = self.play("report", HERE / "level.shapes")
        self.assertEqual((report["scene"], report["shapes"]), ("polygons", LEVEL))

    def test_scene_ids_numbers_and_report_keys(self):
        for number, (scene, keys) in enumerate(SCENE_KEYS.items(), 1):
            for name in (scene, str(number)):
                report, = self.play("report", "--scene", name)
                self.assertEqual(report["scene"], scene)
                self.assertLessEqual(keys | {"tick", "contact"}, set(report))

    def test_formula_ids(self):
        script = "".join(f"key {scene}\n" + "key F\nreport\n" * 20 for scene in range(1, 6))
        self.assertLessEqual(FORMULA_IDS, {report["formula"]["id"] for report in self.play(script)})

    def test_flags(self):
        self.assertRegex(self.call("--version").stdout, r"^collision-lab 1\.\d+\.\d+\n$")
        self.assertTrue(self.call("--help").stdout)
        swarm, = self.play("report\nscreenshot own.bmp", "--scene=swarm", "--count", "50",
                           "--size", "64x48", "--software")
        self.assertEqual(swarm["count"], 50)
        pixels, = self.play("report", "--scene", "pixels", "--sprite", "own.bmp", "--fullscreen")
        self.assertEqual(pixels["scene"], "pixels")

    def test_check(self):
        pair, = self.answers("check", "circle 0 0 1", "box 3 -1 4 2", "--move", "8", "0", "--json")
        line, bad = self.answers("check", "-", stdin="circle 0 0 1 | box 3 -1 4 2 | 8 0\nbox\n",
                                 status=2)
        for answer in (pair, line):
            self.assertEqual((answer["relation"], answer["hit"]), ("apart", True))
            measured = [answer["distance"], *answer["normal"], answer["fraction"]]
            self.assertEqual([round(number, 4) for number in measured], [2, -1, 0, 0.25])
        self.assertIsInstance(bad["error"], str)

    def test_grade(self):
        result, = self.answers("grade", HERE / "formula.c", "--json", "--integers", status=1)
        functions = {function["name"]: function for function in result["functions"]}
        self.assertEqual((Path(result["file"]).name, result["verdict"]), ("formula.c", "wrong"))
        self.assertEqual({name: function["verdict"] for name, function in functions.items()},
                         {"circle_circle": "right", "circle_box": "wrong", "box_box": "right"})
        self.assertEqual(functions["box_box"]["counts_touching"], "always")
        wrong = functions["circle_box"]
        self.assertTrue(wrong["cases"] > wrong["false_hits"] > wrong["misses"] == 0)
        self.assertLessEqual({"passes_integers", "mistake", "advice"}, set(wrong))

        case = wrong["counterexample"]
        self.assertLessEqual({"distance", "command"}, set(case))
        shown, = self.play("report", "--formula", HERE / "formula.c",
                           "--case", f"{case['mover']} | {case['target']}")
        self.assertEqual((case["relation"], case["says"]), ("apart", True))
        self.assertEqual((shown["relation"], shown["formula"]["says"]), ("apart", True))

    def test_exit_statuses_and_the_place_of_an_error(self):
        (self.folder / "bad.shapes").write_text("point 1 2\ncircle 1 2\n")
        refused = self.call("--headless", "--script", "-", "bad.shapes", status=2)
        self.assertRegex(refused.stderr, r"(?m)^bad\.shapes:2: ")
        self.call("--no-such-flag", status=2)
        self.call("--headless", "--script", "-", stdin="no such line", status=2)
        self.call("grade", HERE / "formula.c", CC="no-such-compiler", status=3)


if __name__ == "__main__":
    unittest.main()
