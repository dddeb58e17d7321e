#include "app/screenshot.h"

#include "app/frame.h"
#include "notation/new_file.h"

#include <errno.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>
#include <unistd.h>

static void *encoded_frame(app *a, image_format format, size_t *size, problem *why)
{
    if (frame_draw(a))
        return a->desk.host.encode_image(&a->canvas, format, size, why);
    problem_set(why, 0, "there is not the memory");
    return NULL;
}

void screenshot_to_new_file(app *a)
{
    const image_format format = a->desk.host.best_format;
    a->desk.notice_beats = 0; /* keeps the last screenshot's name out of this one */
    size_t size;
    problem why;
    char name[256];
    void *bytes = encoded_frame(a, format, &size, &why);
    if (bytes && new_file_save("collision-lab", format == IMAGE_PNG ? "png" : "bmp", bytes, size,
                               name, sizeof name, &why))
        desk_tell(&a->desk, TONE_GOOD, "Saved %s", name);
    else
        desk_tell(&a->desk, TONE_WARNING, "The screenshot was not saved: %s", why.cause);
    free(bytes);
}

static bool write_file(const char *path, const void *bytes, size_t size)
{
    FILE *file = fopen(path, "wb");
    const bool written = file && fwrite(bytes, 1, size, file) == size;
    return file && fclose(file) == 0 && written;
}

/* An ordinary file is replaced in one step, so that a failure leaves the old picture. */
static bool replace_file(const char *path, const void *bytes, size_t size, problem *why)
{
    struct stat old;
    const bool ordinary = lstat(path, &old) != 0 || S_ISREG(old.st_mode);
    char draft[PATH_MAX + 32];
    snprintf(draft, sizeof draft, "%s.%ld.part", path, (long)getpid());
    if (ordinary ? write_file(draft, bytes, size) && rename(draft, path) == 0
                 : write_file(path, bytes, size))
        return true;
    problem_set(why, 0, "cannot write the screenshot: %s", strerror(errno));
    remove(draft);
    return false;
}

bool screenshot_to(app *a, const char *path)
{
    const char *ending = strrchr(path, '.');
    const image_format format = ending && strcasecmp(ending, ".bmp") == 0 ? IMAGE_BMP : IMAGE_PNG;
    size_t size;
    problem why;
    void *bytes = encoded_frame(a, format, &size, &why);
    const bool saved = bytes && replace_file(path, bytes, size, &why);
    if (!saved)
        desk_complain(&a->desk, path, &why);
    free(bytes);
    return saved;
}
