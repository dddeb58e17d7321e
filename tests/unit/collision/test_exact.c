/* Cases that doubles provably get wrong, so that only the exact fallback can pass them. */
#include "specimens.h"
#include "suites.h"

#include "exact.h"

#include <float.h>

/* Adding it to any other number in these tests changes nothing, even in doubles. */
#define SPECK 0x1p-80F

typedef void pair_maker(float speck, specimen *a, specimen *b);

static void circles(float speck, specimen *a, specimen *b)
{
    a->shape = col_make_circle(speck, 0, 2);
    b->shape = col_make_circle(3, 4, 3);
}

static void circle_and_corner(float speck, specimen *a, specimen *b)
{
    a->shape = col_make_circle(speck, 0, 5);
    b->shape = col_make_box(3, 4, 1, 1);
}

static void circle_and_slanted_capsule(float speck, specimen *a, specimen *b)
{
    a->shape = col_make_circle(speck, 0, 2);
    b->shape = col_make_capsule(-1, 7, 7, 1, 3);
}

static void triangle(specimen *made, col_vec p, col_vec q, col_vec r)
{
    made->vertices[0] = p;
    made->vertices[1] = q;
    made->vertices[2] = r;
    made->shape = col_make_polygon(made->vertices, 3);
}

static void tip_and_slanted_edge(float speck, specimen *a, specimen *b)
{
    triangle(a, (col_vec){speck, 0}, (col_vec){-5, 1}, (col_vec){-5, -1});
    triangle(b, (col_vec){-1, -3}, (col_vec){1, 3}, (col_vec){5, -3});
}

static void segment_and_cell(float speck, specimen *a, specimen *b)
{
    a->shape = col_make_segment(2, -1, 2, 5);
    b->shape = col_make_mask((const uint8_t *)"xx", 2, 1, (col_vec){speck, 0}, 1);
}

static void two_masks(float speck, specimen *a, specimen *b)
{
    a->shape = col_make_mask((const uint8_t *)"x", 1, 1, (col_vec){speck, 0}, 3);
    b->shape = col_make_mask((const uint8_t *)"x", 1, 1, (col_vec){3, 1}, 1);
}

static void a_speck_decides_the_relation(void **state)
{
    (void)state;
    assert_true(1.0 - SPECK == 1.0 && 1.0 + SPECK == 1.0);
    pair_maker *const makers[] = {
        circles,          circle_and_corner, circle_and_slanted_capsule, tip_and_slanted_edge,
        segment_and_cell, two_masks};
    const float specks[] = {[COL_APART] = -SPECK, [COL_TOUCHING] = 0, [COL_OVERLAPPING] = SPECK};
    for (size_t i = 0; i < COUNT_OF(makers); i++) {
        for (size_t relation = 0; relation < COUNT_OF(specks); relation++) {
            specimen a;
            specimen b;
            makers[i](specks[relation], &a, &b);
            assert_int_equal(col_relate(&a.shape, &b.shape), relation);
            assert_int_equal(col_measure(&b.shape, &a.shape).relation, relation);
            assert_int_equal(col_overlaps(&a.shape, &b.shape), relation == COL_OVERLAPPING);
        }
    }
}

static void a_speck_decides_a_grazing_hit(void **state)
{
    (void)state;
    const col_shape ball = col_make_circle(-10, 2, 1);
    const col_shape grazed = col_make_circle(0, SPECK, 1);
    const col_shape missed = col_make_circle(0, -SPECK, 1);
    assert_true(col_sweep(&ball, (col_vec){20, 0}, &grazed, 1).hit);
    assert_true(col_raycast((col_vec){-10, 1}, (col_vec){20, 0}, &grazed, 1).hit);
    assert_false(col_raycast((col_vec){-10, 1}, (col_vec){20, 0}, &missed, 1).hit);
}

static void the_largest_and_smallest_floats_meet(void **state)
{
    (void)state;
    const col_shape diagonal = col_make_capsule(-FLT_MAX, -FLT_MAX, FLT_MAX, FLT_MAX, FLT_TRUE_MIN);
    const col_shape inside = col_make_point(FLT_TRUE_MIN, 0);
    const col_shape outside = col_make_point(2 * FLT_TRUE_MIN, 0);
    assert_int_equal(col_relate(&diagonal, &inside), COL_OVERLAPPING);
    assert_int_equal(col_relate(&diagonal, &outside), COL_APART);
    assert_true(col_measure(&diagonal, &inside).distance < 0);
    assert_true(col_measure(&diagonal, &outside).distance > 0);
}

static void exact_numbers_obey_algebra(void **state)
{
    (void)state;
    dice d = {3};
    for (int i = 0; i < 5000; i++) {
        float terms[2];
        for (size_t j = 0; j < COUNT_OF(terms); j++) {
            const int exponent = dice_int(&d, -149, 127);
            terms[j] = ldexpf(dice_float(&d, -1, 1), exponent);
        }
        const exact a = col_priv_exact(terms[0]);
        const exact b = col_priv_exact(terms[1]);

        /* (a + b)^2 - (a - b)^2 = 4ab, and a double holds the product of two floats. */
        const exact sum = col_priv_exact_add(a, b);
        const exact difference = col_priv_exact_subtract(a, b);
        const exact result = col_priv_exact_subtract(
            col_priv_exact_multiply(sum, sum), col_priv_exact_multiply(difference, difference));
        assert_near(col_priv_exact_rounded(result), 4.0 * terms[0] * terms[1], 0);
    }
}

int test_exact(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_speck_decides_the_relation),
        cmocka_unit_test(a_speck_decides_a_grazing_hit),
        cmocka_unit_test(the_largest_and_smallest_floats_meet),
        cmocka_unit_test(exact_numbers_obey_algebra),
    };
    return cmocka_run_group_tests_name("exact", tests, NULL, NULL);
}
