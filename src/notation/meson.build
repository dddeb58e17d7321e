notation_dep = declare_dependency(
  link_with: static_library('notation',
    'box_side.c', 'decimal.c', 'json.c', 'line_reader.c', 'new_file.c', 'number.c', 'output.c',
    'problem.c', 'shape_list.c', 'shape_read.c', 'shape_write.c', 'text.c', 'words.c',
    c_args: src_args, include_directories: src_include, dependencies: collision_dep),
  include_directories: src_include,
  dependencies: collision_dep,
)
