# The program carries the runner's text, and compiles it with each learner's file.
runner_text = []
foreach name : ['lab_runner.c', 'lab_exchange.h', 'lab_prelude.h', 'lab_symbols.h']
  runner_text += custom_target(input: 'runner' / name, output: name.underscorify() + '.c',
    command: [embed, '@INPUT@', '@OUTPUT@', name.underscorify()])
endforeach

# Never linked: a mistake in the runner should fail this build, not a learner's.
static_library('runner', 'runner/lab_runner.c', c_args: src_args)

grader_dep = declare_dependency(
  link_with: static_library('grader', runner_text,
    'child.c', 'compile_error.c', 'compiler.c', 'learner.c', 'worker.c', 'workspace.c',
    'diagnosis.c', 'exam.c', 'figure.c', 'grading.c', 'mistakes.c', 'shrink.c', 'trial.c',
    'pair_text.c', 'report.c', 'report_json.c', 'report_table.c',
    c_args: src_args, dependencies: [formulas_dep, notation_dep]),
  dependencies: [formulas_dep, notation_dep],
)
