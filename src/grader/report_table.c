#include "grader/report.h"

#include <string.h>

enum {
    CELL_WIDTH = 15
};

/* Counts characters, since a name such as José has more bytes than columns. */
static int width_of(const char *text)
{
    int width = 0;
    for (; *text; text++)
        width += (*text & 0xC0) != 0x80;
    return width;
}

/* What went wrong, in a word or two for each function. */
static void write_notes(FILE *out, const file_grade *file, int indent)
{
    const char *separator = "";
    for (formula_pair pair = 0; pair < PAIR_COUNT; pair++) {
        const function_grade *grade = &file->functions[pair];
        const char *notes[] = {grade->mistake.id, NULL};
        if (grade->verdict != VERDICT_RIGHT && grade->passes_whole_numbers)
            notes[1] = "passes with --integers";
        for (size_t i = 0; i < sizeof notes / sizeof *notes; i++) {
            if (notes[i]) {
                fprintf(out, "%*s%s%s", indent, "", separator, notes[i]);
                separator = ", ";
                indent = 0;
            }
        }
    }
    if (file->may_lack_return)
        fprintf(out, "%*s%sa return may be missing", indent, "", separator);
}

static void write_cells(FILE *out, const file_grade *file)
{
    int padding = 0;
    for (formula_pair pair = 0; pair < PAIR_COUNT; pair++) {
        const char *word = verdict_word(file->functions[pair].verdict);
        fprintf(out, "%*s%s", padding, "", word);
        padding = CELL_WIDTH - (int)strlen(word);
    }
    write_notes(out, file, padding);
}

void report_table(FILE *out, const file_grade *files, size_t count)
{
    int path_width = width_of("file");
    for (size_t i = 0; i < count; i++)
        if (width_of(files[i].path) > path_width)
            path_width = width_of(files[i].path);

    fprintf(out, "%-*s  ", path_width, "file");
    for (formula_pair pair = 0; pair < PAIR_COUNT; pair++)
        fprintf(out, "%-*s", CELL_WIDTH, formula_function_name(pair));
    fputs("likely mistake\n", out);

    size_t right = 0;
    for (const file_grade *file = files; file < files + count; file++) {
        fprintf(out, "%s%*s  ", file->path, path_width - width_of(file->path), "");
        if (file->status == LEARNER_READY)
            write_cells(out, file);
        else if (file->status == LEARNER_UNREADABLE)
            fputs("cannot be read", out);
        else if (file->status == LEARNER_NO_FUNCTIONS)
            fputs("defines none of the functions", out);
        else
            fputs("does not compile", out);
        putc('\n', out);
        right += file_is_right(file);
    }
    fprintf(out, "\n%zu of %zu files %s right.\n", right, count, right == 1 ? "is" : "are");
}
