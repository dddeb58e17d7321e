/* Smooth shapes put down as much ink as their area, and only inside the clip. */
#include "canvas/canvas.h"
#include "testing.h"

#include <math.h>

#define WHITE 0xffffffffU

static double ink_and_free(canvas *c)
{
    double sum = 0;
    for (int i = 0; i < c->width * c->height; i++)
        sum += (c->pixels[i] & 0xff) / 255.0;
    canvas_free(c);
    return sum;
}

static canvas blank(void)
{
    canvas c = {0};
    assert_true(canvas_resize(&c, 200, 200));
    return c;
}

static void ink_equals_area(void **state)
{
    (void)state;
    canvas c = blank();
    canvas_fill_circle(&c, (col_vec){99.3F, 100.8F}, 40.2F, WHITE);
    assert_float_equal(ink_and_free(&c), M_PI * 40.2 * 40.2, 2);
    c = blank();
    canvas_stroke_circle(&c, (col_vec){99.3F, 100.8F}, 50, 2, WHITE);
    assert_float_equal(ink_and_free(&c), 2 * M_PI * 50 * 2, 2);
    c = blank();
    canvas_fill_box(&c, (area){10.25F, 20.5F, 100, 50}, 10, WHITE);
    assert_float_equal(ink_and_free(&c), 5000 - (4 - M_PI) * 100, 2);
    c = blank();
    canvas_stroke_box(&c, (area){10, 20, 100, 50}, 0, 1.5F, WHITE);
    assert_float_equal(ink_and_free(&c), 300 * 1.5, 3);
    c = blank();
    canvas_line(&c, (col_vec){20, 30}, (col_vec){110, 150}, 4, WHITE);
    assert_float_equal(ink_and_free(&c), 150 * 4 + M_PI * 4, 2);
    c = blank();
    canvas_fill_polygon(&c, (col_vec[]){{10, 10}, {190, 10}, {100, 60}, {190, 150}, {10, 150}}, 5,
                        WHITE);
    assert_float_equal(ink_and_free(&c), 180 * 140 - 90 * 140 / 2.0, 50);
}

static void huge_shapes_stay_inside_the_clip(void **state)
{
    (void)state;
    canvas c = blank();
    const canvas part = canvas_clipped(&c, (area){10, 20, 30, 40});
    canvas_fill_circle(&part, (col_vec){0, 0}, 1e15F, WHITE);
    canvas_line(&part, (col_vec){-1e15F, -1e15F}, (col_vec){1e15F, 1e15F}, 50, WHITE);
    canvas_fill_polygon(&part, (col_vec[]){{-1e15F, -1e15F}, {1e15F, 0}, {0, 1e15F}}, 3, WHITE);
    assert_float_equal(ink_and_free(&c), 30 * 40, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(ink_equals_area),
        cmocka_unit_test(huge_shapes_stay_inside_the_clip),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
