"""The three ways for a game to take the library. The game is tests/compat/client.c."""
import re
import shlex
import shutil
import unittest

from release import PROJECT, files_in, install, run, scratch_folder, unpack

CLIENT = PROJECT / "tests/compat/client.c"
WARNINGS = ["-Wall", "-Wextra", "-Wpedantic", "-Werror"]


def without_sdl():
    return {"PKG_CONFIG_LIBDIR": scratch_folder(), "PKG_CONFIG_PATH": ""}


def names_defined(*nm_arguments):
    listing = run("nm", "--defined-only", "--extern-only", *nm_arguments)
    return set(re.findall(r"^\w+ \w (\w+)$", listing, re.M))


class Library(unittest.TestCase):
    def assert_plays(self, game, **variables):
        self.assertEqual(run(game, **variables), "every promise is kept\n")

    def test_installed_alone_and_found_by_pkg_config(self):
        prefix, said = install(unpack(), "-Ddemo=false", **without_sdl())
        self.assertNotRegex(said, r"(?i)\bsdl")
        self.assertFalse((prefix / "bin").exists())

        public = re.findall(r"\b(col_\w+)\(", (prefix / "include/collision.h").read_text())
        self.assertEqual(names_defined("--dynamic", prefix / "lib/libcollision.so.1"), set(public))

        flags = shlex.split(run("pkg-config", "--cflags", "--libs", "collision",
                                PKG_CONFIG_PATH=prefix / "lib/pkgconfig"))
        for compiler in (["cc", "-std=c11"], ["c++", "-std=c++11", "-x", "c++"]):
            with self.subTest(compiler[0]):
                run(*compiler, *WARNINGS, CLIENT, *flags, "-lm", "-o", prefix / "game")
                self.assert_plays(prefix / "game", LD_LIBRARY_PATH=prefix / "lib")

    def test_as_a_meson_subproject(self):
        game = scratch_folder() / "game"
        shutil.copytree(PROJECT / "tests/install/game", game)
        shutil.copy(CLIENT, game)
        shutil.copytree(unpack(), game / "subprojects/collision-lab")
        prefix, said = install(game, **without_sdl())
        self.assertNotRegex(said, r"(?i)\bsdl")
        self.assertEqual(files_in(prefix), {"bin/game"})
        self.assert_plays(prefix / "bin/game")

    def test_as_a_copied_folder(self):
        game = scratch_folder()
        shutil.copytree(unpack() / "src/collision", game / "collision")
        run("cc", "-O2", *WARNINGS, "-c", *game.rglob("*.c"), cwd=game)
        objects = list(game.glob("*.o"))

        # Linked into a game, even a private name could clash with one of the game's.
        self.assertEqual({name[:4] for name in names_defined(*objects)}, {"col_"})
        run("cc", "-Icollision", CLIENT, *objects, "-lm", "-o", "game", cwd=game)
        self.assert_plays(game / "game")


if __name__ == "__main__":
    unittest.main()
