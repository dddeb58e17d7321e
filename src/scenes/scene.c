#include "scenes/scene.h"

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
