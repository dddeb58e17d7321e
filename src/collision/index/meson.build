index_sources = files('index.c', 'sort.c', 'strips.c', 'sweep.c', 'tree.c', 'halves.c')
