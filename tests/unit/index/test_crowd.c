/* The crowd's stamps against the geometry of a disc. */
#include <math.h>

#include "canvas/crowd.h"
#include "dice.h"
#include "testing.h"

#define BLACK 0xff000000U
#define WHITE 0xffffffffU

enum {
    SIDE = 64,
    PIXELS = SIDE * SIDE
};

static canvas black_canvas(color pixels[PIXELS])
{
    for (int i = 0; i < PIXELS; i++)
        pixels[i] = BLACK;
    return (canvas){.pixels = pixels, .width = SIDE, .height = SIDE, .clip = {0, 0, SIDE, SIDE}};
}

static void draw_one(const canvas *c, col_circle disc, uint8_t glow, float scale, col_vec offset)
{
    const uint8_t kind = CROWD_MOST_KINDS - 1;
    crowd one = {.glow = COLOR_CONTACT,
                 .count = 1,
                 .centers = &disc.center,
                 .kind_of = &kind,
                 .glow_of = &glow};
    one.kinds[kind] = (crowd_kind){disc.radius, WHITE};
    canvas_fill_crowd(c, &one, scale, offset);
}

static void assert_shows_disc(const canvas *c, double center_x, double center_y, double radius)
{
    double ink = 0;
    double moment_x = 0;
    double moment_y = 0;
    for (int y = 0; y < SIDE; y++)
        for (int x = 0; x < SIDE; x++) {
            const color pixel = canvas_row(c, y)[x];
            const double dx = x + 0.5 - center_x;
            const double dy = y + 0.5 - center_y;
            /* Half a pixel's diagonal, and half that of a place within it, come to 0.89. */
            const double beyond_rim = sqrt(dx * dx + dy * dy) - radius;
            if (fabs(beyond_rim) > 0.89)
                assert_int_equal(pixel, beyond_rim < 0 ? WHITE : BLACK);
            const double share = (pixel & 0xff) / 255.0;
            ink += share;
            moment_x += share * dx;
            moment_y += share * dy;
        }
    const double true_ink = acos(-1) * radius * radius;
    assert_true(fabs(ink - true_ink) < 0.02 * true_ink + 0.02);
    const double allowed_shift = radius < 1 ? 0.5 : 0.16;
    assert_true(fabs(moment_x / ink) < allowed_shift && fabs(moment_y / ink) < allowed_shift);
}

static void lays_the_ink_of_a_disc_where_the_disc_is(void **state)
{
    (void)state;
    dice d = {1};
    color pixels[PIXELS];
    for (int trial = 0; trial < 500; trial++) {
        const float radius = 0.15F * powf(1.01F, (float)trial); /* to 21 pixels */
        const float scale = dice_float(&d, 0.5F, 2);
        const col_vec center = {dice_float(&d, -2, 2), dice_float(&d, -2, 2)};
        const col_vec offset = {dice_float(&d, 30, 34), dice_float(&d, 30, 34)};
        const canvas c = black_canvas(pixels);
        draw_one(&c, (col_circle){center, radius / scale}, 0, scale, offset);
        assert_shows_disc(&c, offset.x + scale * center.x, offset.y + scale * center.y, radius);
    }
}

static void is_the_same_inside_a_clip_and_absent_outside(void **state)
{
    (void)state;
    dice d = {2};
    color whole_pixels[PIXELS];
    color clipped_pixels[PIXELS];
    for (int trial = 0; trial < 500; trial++) {
        const col_circle disc = {{dice_float(&d, -8, SIDE + 8), dice_float(&d, -8, SIDE + 8)},
                                 dice_float(&d, 0.2F, 14)};
        const area inside = {floorf(disc.center.x) - (float)dice_int(&d, 0, 9),
                             floorf(disc.center.y) - (float)dice_int(&d, 0, 9),
                             (float)dice_int(&d, 0, 20), (float)dice_int(&d, 0, 20)};
        const canvas whole = black_canvas(whole_pixels);
        canvas clipped = black_canvas(clipped_pixels);
        clipped = canvas_clipped(&clipped, inside);
        draw_one(&whole, disc, 0, 1, (col_vec){0, 0});
        draw_one(&clipped, disc, 0, 1, (col_vec){0, 0});
        for (int y = 0; y < SIDE; y++)
            for (int x = 0; x < SIDE; x++)
                if (!area_holds(inside, (col_vec){(float)x, (float)y}))
                    canvas_row(&whole, y)[x] = BLACK;
        assert_memory_equal(whole_pixels, clipped_pixels, sizeof whole_pixels);
    }
}

static void turns_wholly_to_the_glow(void **state)
{
    (void)state;
    color pixels[PIXELS];
    const canvas c = black_canvas(pixels);
    draw_one(&c, (col_circle){{0, 0}, 3}, 255, 1, (col_vec){0, 0});
    draw_one(&c, (col_circle){{40, 40}, 20}, 255, 1, (col_vec){0, 0});
    assert_int_equal(canvas_row(&c, 0)[0], COLOR_CONTACT);
    assert_int_equal(canvas_row(&c, 40)[40], COLOR_CONTACT);
}

static void draws_nothing_for_a_disc_that_is_nowhere(void **state)
{
    (void)state;
    const col_circle discs[] = {{{1e30F, 9}, 2}, {{9, -1e30F}, 2}, {{NAN, 9}, 2},
                                {{9, 9}, 0},     {{9, 9}, -1},     {{9, 9}, NAN}};
    color pixels[PIXELS];
    const canvas c = black_canvas(pixels);
    for (size_t i = 0; i < sizeof discs / sizeof *discs; i++)
        draw_one(&c, discs[i], 0, 1, (col_vec){0, 0});
    for (int i = 0; i < PIXELS; i++)
        assert_int_equal(pixels[i], BLACK);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(lays_the_ink_of_a_disc_where_the_disc_is),
        cmocka_unit_test(is_the_same_inside_a_clip_and_absent_outside),
        cmocka_unit_test(turns_wholly_to_the_glow),
        cmocka_unit_test(draws_nothing_for_a_disc_that_is_nowhere),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
