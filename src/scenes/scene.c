#include "scenes/scene.h"

#include <float.h>
#include <strings.h>

#define DECLARE_SCENE(name) extern const scene name##_scene;
EACH_SCENE(DECLARE_SCENE)

#define SCENE_ADDRESS(name) &name##_scene,
static const scene *const scenes[SCENE_END] = {EACH_SCENE(SCENE_ADDRESS)};

const scene *scene_numbered(int number)
{
    return scenes[number];
}

int scene_find(const char *name)
{
    for (int number = SCENE_FIRST; number < SCENE_END; number++) {
        char digits[12];
        snprintf(digits, sizeof digits, "%d", number);
        if (strcasecmp(name, scenes[number]->id) == 0 || strcasecmp(name, digits) == 0)
            return number;
    }
    return -1;
}

col_box view_around(col_box content)
{
    const float limit = FLT_MAX / 16;
    const col_vec center = {clamped(box_center(content).x, -limit, limit),
                            clamped(box_center(content).y, -limit, limit)};
    const col_vec size = box_size(content);
    float half_width = fmaxf(size.x, size.y * 4 / 3) * 0.66F;
    if (half_width == 0)
        half_width = fmaxf(1, vec_length(center) / 4);
    /* A view much narrower than its distance from the origin would run out of floats. */
    half_width = clamped(half_width, fmaxf(vec_length(center) * 0x1p-17F, 0x1p-100F), limit);
    return box_around(center, (col_vec){half_width, half_width * 0.75F});
}
