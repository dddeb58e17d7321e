index_sources = files('index.c', 'grid.c', 'strips.c', 'sort.c', 'halves.c', 'sweep.c', 'tree.c')
