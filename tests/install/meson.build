# These build the project again, so they are the slowest tests: start them first.
foreach name : ['program', 'library']
  test('install-' + name, python,
    args: ['-B', files('test_' + name + '.py')],
    suite: 'install',
    priority: 1,
    timeout: 900,
  )
endforeach
