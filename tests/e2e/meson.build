# Each file drives the built program from outside, as a user would.
foreach name : ['check', 'grade', 'headless', 'window']
  test('e2e-' + name, python,
    args: files('test_' + name + '.py'),
    env: {'COLLISION_LAB': program.full_path(), 'PYTHONDONTWRITEBYTECODE': '1'},
    depends: program,
    suite: 'e2e',
    timeout: 600,
  )
endforeach
