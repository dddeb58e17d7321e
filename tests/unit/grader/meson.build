test('learner', executable('test-learner', 'test_learner.c',
  c_args: src_args, dependencies: [testing_dep, grader_dep],
), suite: 'unit', timeout: 120)
