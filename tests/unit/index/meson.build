portable_names = []
foreach name : ['create', 'destroy', 'build', 'pairs', 'query']
  portable_names += '-Dcol_index_@0@=portable_index_@0@'.format(name)
endforeach

# A shared library hides the private names, which are the same in both copies.
portable_index = shared_library('portable-index', index_sources,
  c_args: src_args + portable_names + ['-DCOL_PORTABLE'],
  gnu_symbol_visibility: 'hidden',
  override_options: ['b_lundef=false'],
)

test('index', executable('test-index', 'test_index.c',
  c_args: src_args,
  dependencies: [testing_dep, collision_dep],
  link_with: portable_index,
), suite: 'unit', timeout: 120)

test('balls', executable('test-balls', 'test_balls.c',
  c_args: src_args,
  dependencies: [testing_dep, scenes_dep],
), suite: 'unit', timeout: 120)

test('crowd', executable('test-crowd', 'test_crowd.c',
  c_args: src_args,
  dependencies: [testing_dep, canvas_dep],
), suite: 'unit')
