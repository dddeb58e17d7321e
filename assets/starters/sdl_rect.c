/* How to grade a function that takes SDL_Rect: put yours in place of rects_collide.
 *
 * An SDL_Rect holds whole numbers, so grade it on those alone:
 *     collision-lab grade --integers sdl_rect.c
 */
#include <SDL2/SDL_rect.h>
#include <stdbool.h>

static bool rects_collide(SDL_Rect a, SDL_Rect b)
{
    return a.x < b.x + b.w && b.x < a.x + a.w && a.y < b.y + b.h && b.y < a.y + a.h;
}

/* The grader calls this, and this calls yours. */
bool box_box(double x1, double y1, double w1, double h1, double x2, double y2, double w2, double h2)
{
    SDL_Rect a = {(int)x1, (int)y1, (int)w1, (int)h1};
    SDL_Rect b = {(int)x2, (int)y2, (int)w2, (int)h2};
    return rects_collide(a, b);
}
