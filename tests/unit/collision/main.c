/* Runs the library's tests: all of them, or those of the file that is named. */
#include "suites.h"

#include <stdbool.h>
#include <string.h>

int main(int argc, char **argv)
{
    const struct {
        const char *name;
        int (*run)(void);
    } suites[] = {
        {"shapes", test_shapes},       {"faults", test_faults},   {"exact", test_exact},
        {"shortcuts", test_shortcuts}, {"measure", test_measure}, {"sweep", test_sweep},
        {"slide", test_slide},         {"masks", test_masks},     {"large", test_large},
    };
    bool ran = false;
    int failures = 0;
    for (size_t i = 0; i < sizeof suites / sizeof *suites; i++) {
        if (argc < 2 || strcmp(argv[1], suites[i].name) == 0) {
            ran = true;
            failures += suites[i].run();
        }
    }
    return !ran || failures > 0;
}
