#!/usr/bin/env python3
"""Builds the example in docs/library.md in each way that the page says a game can."""

import os
import re
import shlex
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[3]
PAGE = (ROOT / 'docs/library.md').read_text(encoding='utf-8')
CC = shlex.split(os.environ.get('CC', 'cc'))
CXX = shlex.split(os.environ.get('CXX', 'c++'))
WARNINGS = ['-Wall', '-Wextra', '-Wpedantic', '-Werror']


def first_block(language):
    return re.search(f'```{language}\n(.*?)```', PAGE, re.DOTALL).group(1)


class TakingTheLibrary(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.game = Path(folder.name)
        (self.game / 'game.c').write_text(first_block('c'), encoding='utf-8')

    def attempt(self, *command, **variables):
        return subprocess.run(command, cwd=self.game, env={**os.environ, **variables},
                              capture_output=True, text=True, check=False)

    def output_of(self, *command, **variables):
        result = self.attempt(*command, **variables)
        self.assertEqual(result.returncode, 0, result.stdout + result.stderr)
        return result.stdout

    def check_example(self, program, **variables):
        self.assertEqual(self.output_of(program, **variables), first_block('text'))

    def compile_copy(self):
        shutil.copytree(ROOT / 'src/collision', self.game / 'collision')
        self.output_of(*CC, *WARNINGS, '-c', *self.game.glob('collision/**/*.c'))
        return list(self.game.glob('*.o'))

    def check_names(self, *nm_arguments):
        lines = self.output_of('nm', '-g', '--defined-only', *nm_arguments).splitlines()
        names = [line.split()[2] for line in lines if len(line.split()) == 3]
        self.assertIn('col_relate', names)
        self.assertEqual([name for name in names if not name.startswith('col_')], [])
        return names

    def test_a_copy_works_from_c_and_cpp(self):
        objects = self.compile_copy()
        self.check_names(*objects)
        self.output_of(*CC, *WARNINGS, '-std=c11', '-Icollision', 'game.c', *objects, '-lm')
        self.check_example('./a.out')

        if not shutil.which(CXX[0]):
            self.skipTest('there is no C++ compiler')
        shutil.copy(self.game / 'game.c', self.game / 'game.cpp')
        self.output_of(*CXX, *WARNINGS, '-std=c++11', '-Icollision', 'game.cpp', *objects)
        self.check_example('./a.out')

    def test_fast_math_is_refused(self):
        for flag in '-ffast-math', '-ffinite-math-only':
            result = self.attempt(*CC, flag, '-c', ROOT / 'src/collision/relate.c')
            self.assertNotEqual(result.returncode, 0)
            self.assertIn('-fno-fast-math', result.stderr)

    def test_a_subproject_works(self):
        (self.game / 'subprojects').mkdir()
        (self.game / 'subprojects/collision-lab').symlink_to(ROOT)
        (self.game / 'meson.build').write_text(
            "project('game', 'c')\n"
            "collision = dependency('collision', fallback: 'collision-lab')\n"
            "executable('game', 'game.c', dependencies: collision)\n", encoding='utf-8')
        self.output_of('meson', 'setup', 'build', '--wrap-mode=forcefallback')
        self.output_of('meson', 'compile', '-C', 'build')
        self.check_example('build/game')

    def test_an_installed_library_works(self):
        lib = self.game / 'usr/lib'
        self.output_of('meson', 'setup', 'build', ROOT, '-Ddemo=false', '-Doptimization=0',
                       f'--prefix={lib.parent}', '--libdir=lib')
        self.output_of('meson', 'install', '-C', 'build')
        flags = self.output_of('pkg-config', '--cflags', '--libs', 'collision',
                               PKG_CONFIG_PATH=str(lib / 'pkgconfig'))
        self.output_of(*CC, 'game.c', *shlex.split(flags))
        self.check_example('./a.out', LD_LIBRARY_PATH=str(lib))
        exported = self.check_names('-D', lib / 'libcollision.so')
        self.assertEqual([name for name in exported if name.startswith('col_priv_')], [])


if __name__ == '__main__':
    unittest.main()
