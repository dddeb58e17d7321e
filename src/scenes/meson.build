scene_sources = files(
  'case.c',
  'circles.c',
  'boxes.c',
  'bounce.c',
  'distance.c',
  'pizza.c',
  'polygons/polygons.c', 'polygons/files.c', 'polygons/palette.c', 'polygons/sandbox.c',
  'polygons/show.c', 'polygons/survey.c', 'polygons/transform.c',
  'maze.c', 'bullet.c', 'labyrinth.c',
  'pixels.c',
  'swarm.c', 'balls.c',
)

scenes_dep = declare_dependency(
  link_with: static_library('scenes', scene_sources, embedded_sampler,
    'scene.c', 'desk.c', 'duo.c', 'notes.c', 'report.c', 'view.c',
    c_args: src_args, dependencies: [canvas_dep, formulas_dep, notation_dep]),
  dependencies: [canvas_dep, formulas_dep, notation_dep],
)
