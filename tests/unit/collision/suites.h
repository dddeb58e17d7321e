/* Each file's tests. Each returns how many failed. */
#ifndef SUITES_H
#define SUITES_H

int test_shapes(void);
int test_faults(void);
int test_exact(void);
int test_shortcuts(void);
int test_measure(void);
int test_sweep(void);
int test_slide(void);
int test_masks(void);
int test_large(void);

#endif
