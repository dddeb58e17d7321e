foreach name : ['number', 'text', 'shape_text', 'new_file']
  test(name, executable('test-' + name, 'test_' + name + '.c',
    c_args: src_args, dependencies: [testing_dep, notation_dep],
  ), suite: 'unit', timeout: 120)
endforeach
