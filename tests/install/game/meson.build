# A game that takes the installed library, or else the copy in subprojects/collision-lab.
project('game', 'c')

executable('game', 'client.c',
  dependencies: [
    dependency('collision', fallback: 'collision-lab'),
    meson.get_compiler('c').find_library('m', required: false),
  ],
  install: true,
)
