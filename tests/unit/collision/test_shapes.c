/* Making, checking, moving and bounding shapes, and what every query says to an invalid one. */
#include "specimens.h"
#include "suites.h"

#include <float.h>

static void check_refused(const col_shape *bad)
{
    const col_shape good = col_make_box(-9, -9, 18, 18);
    const col_vec move = {1, 1};
    assert_int_equal(col_relate(bad, &good), COL_INVALID);
    assert_int_equal(col_relate(&good, bad), COL_INVALID);
    assert_false(col_overlaps(bad, &good) || col_overlaps(bad, bad) || col_is_convex(bad));
    assert_int_equal(col_measure(&good, bad).status, COL_STATUS_INVALID);
    assert_int_equal(col_measure(bad, bad).relation, COL_INVALID);
    assert_int_equal(col_sweep(bad, move, &good, 1).status, COL_STATUS_INVALID);
    assert_int_equal(col_raycast(move, move, bad, 1).status, COL_STATUS_INVALID);
    assert_int_equal(col_slide(bad, move, &good, 1).status, COL_STATUS_INVALID);
    assert_int_equal(col_slide(&good, move, bad, 1).status, COL_STATUS_INVALID);
    assert_int_equal(relation_after(bad, (col_vec){1e9F, 1e9F}, &good), COL_INVALID);
    assert_int_not_equal(col_check(&(col_shape){.kind = COL_BOX, .box = col_bounds(bad)}),
                         COL_PROBLEM_NONE);
}

static void invalid_shapes_are_named_and_refused(void **state)
{
    (void)state;
    const uint8_t cell = 1;
    const struct {
        col_shape shape;
        col_problem problem;
    } cases[] = {
        {{0}, COL_PROBLEM_UNKNOWN_KIND},
        {{.kind = (col_kind)(COL_MASK + 1)}, COL_PROBLEM_UNKNOWN_KIND},
        {col_make_point(NAN, 0), COL_PROBLEM_NOT_FINITE},
        {col_make_segment(0, 0, 0, INFINITY), COL_PROBLEM_NOT_FINITE},
        {col_make_circle(0, 0, INFINITY), COL_PROBLEM_NOT_FINITE},
        {col_make_circle(0, 0, -FLT_TRUE_MIN), COL_PROBLEM_NEGATIVE_SIZE},
        {col_make_box(0, 0, 1, -1), COL_PROBLEM_NEGATIVE_SIZE},
        {col_make_box(1e9F, 0, -1, 1), COL_PROBLEM_NEGATIVE_SIZE},
        {col_make_box(0, 0, INFINITY, 1), COL_PROBLEM_NOT_FINITE},
        {col_make_box(FLT_MAX, 0, FLT_MAX, 1), COL_PROBLEM_NOT_FINITE},
        {col_make_capsule(0, 0, 1, 1, -1), COL_PROBLEM_NEGATIVE_SIZE},
        {col_make_polygon(NULL, 3), COL_PROBLEM_NULL},
        {POLYGON({0, 0}, {1, 1}), COL_PROBLEM_TOO_FEW_VERTICES},
        {POLYGON({0, 0}, {1, NAN}, {1, 0}), COL_PROBLEM_NOT_FINITE},
        {col_make_mask(NULL, 1, 1, (col_vec){0, 0}, 1), COL_PROBLEM_NULL},
        {col_make_mask(&cell, 1, 1, (col_vec){0, 0}, -1), COL_PROBLEM_NEGATIVE_SIZE},
        {col_make_mask(&cell, 1, 1, (col_vec){0, NAN}, 1), COL_PROBLEM_NOT_FINITE},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_int_equal(col_check(&cases[i].shape), cases[i].problem);
        check_refused(&cases[i].shape);
    }
    assert_int_equal(col_check(NULL), COL_PROBLEM_NULL);
    check_refused(NULL);
}

static void each_problem_has_its_own_words(void **state)
{
    (void)state;
    for (int i = COL_PROBLEM_NONE; i <= COL_PROBLEM_SELF_INTERSECTING; i++)
        for (int j = i + 1; j <= COL_PROBLEM_SELF_INTERSECTING + 1; j++)
            assert_string_not_equal(col_problem_text((col_problem)i),
                                    col_problem_text((col_problem)j));
}

static void polygons_are_simple_or_not_and_convex_or_not(void **state)
{
    (void)state;
    const struct {
        col_shape shape;
        bool is_simple, is_convex;
    } cases[] = {
        {POLYGON({0, 0}, {0, 0}, {1, 0}, {2, 0}, {2, 2}, {2, 2}, {0, 0}), true, true},
        {POLYGON({0, 0}, {0, 2}, {2, 2}, {2, 0}), true, true},
        {POLYGON({1, 1}, {1, 1}, {1, 1}), true, true},
        {POLYGON({0, 0}, {4, 0}, {1, 1}, {0, 4}), true, false},
        {POLYGON({0, 0}, {2, 2}, {2, 0}, {0, 2}), false, false},                 /* a bow tie */
        {POLYGON({0, 3}, {6, 3}, {1, 0}, {3, 5}, {5, 0}), false, false},         /* a pentagram */
        {POLYGON({0, 0}, {5, 0}, {2, 0}, {2, 2}), false, false},                 /* a spike */
        {POLYGON({0, 0}, {4, 0}, {4, 2}, {2, 0}, {0, 2}), false, false},         /* a pinch */
        {POLYGON({0, 0}, {1, 0}, {0, 1}, {0, 0}, {1, 0}, {0, 1}), false, false}, /* twice round */
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_int_equal(col_check(&cases[i].shape),
                         cases[i].is_simple ? COL_PROBLEM_NONE : COL_PROBLEM_SELF_INTERSECTING);
        assert_int_equal(col_is_convex(&cases[i].shape), cases[i].is_convex);
    }
}

static void a_polygon_filled_in_by_hand_works(void **state)
{
    (void)state;
    const col_vec vertices[] = {{10, 10}, {10, 14}, {14, 10}};
    const col_shape polygon = {.kind = COL_POLYGON, .polygon = {.vertices = vertices, .count = 3}};
    const col_shape point = col_make_point(11, 11);
    assert_true(col_overlaps(&polygon, &point));
    assert_near(col_bounds(&polygon).max.x, 14, 0);
}

/* The sums are exact in doubles, as the terms are within 2^20 of each other. */
static void check_upper_bound(float bound, double truth)
{
    assert_true(bound >= truth && nextafterf(bound, -INFINITY) < truth);
}

static void bounds_are_the_tightest_floats(void **state)
{
    (void)state;
    dice d = {1};
    const uint8_t cells[7 * 3] = {0};
    for (int i = 0; i < 5000; i++) {
        const float x = dice_float(&d, -1000, 1000);
        const float size = dice_float(&d, 0.01F, 100);
        const col_shape circle = col_make_circle(x, 0, size);
        check_upper_bound(col_bounds(&circle).max.x, (double)x + size);
        check_upper_bound(-col_bounds(&circle).min.x, (double)size - x);
        const col_shape mask = col_make_mask(cells, 7, 3, (col_vec){x, -x}, size);
        check_upper_bound(col_bounds(&mask).max.x, x + 7.0 * size);
        check_upper_bound(col_bounds(&mask).max.y, 3.0 * size - x);
    }
    const col_shape speck = col_make_circle(1, 1, 1e-30F);
    assert_near(col_bounds(&speck).max.x, 1 + FLT_EPSILON, 0);
    const col_shape vast = col_make_circle(FLT_MAX, -FLT_MAX, FLT_MAX);
    assert_near(col_bounds(&vast).max.x, FLT_MAX, 0);
    assert_near(col_bounds(&vast).min.y, -FLT_MAX, 0);
}

static void moving_shifts_the_bounds_of_every_kind(void **state)
{
    (void)state;
    dice d = {2};
    for (int kind = COL_POINT; kind <= COL_MASK; kind++) {
        specimen subject;
        make_specimen(&d, (habitat){.size = 5, .on_grid = true}, (col_kind)kind, &subject);
        if (kind == COL_MASK)
            subject.shape = col_make_mask((const uint8_t *)"x", 1, 1, (col_vec){1, 2}, 3);
        const col_box before = col_bounds(&subject.shape);
        move_specimen(&subject, (col_vec){100, -50});
        const col_box after = col_bounds(&subject.shape);
        assert_true(after.min.x == before.min.x + 100 && after.max.x == before.max.x + 100);
        assert_true(after.min.y == before.min.y - 50 && after.max.y == before.max.y - 50);
    }
    const col_shape triangle = POLYGON({0, 0}, {1, 0}, {0, 1});
    const col_shape homeless = col_moved(&triangle, (col_vec){1, 1}, NULL);
    assert_int_equal(col_check(&homeless), COL_PROBLEM_NULL);
}

int test_shapes(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(invalid_shapes_are_named_and_refused),
        cmocka_unit_test(each_problem_has_its_own_words),
        cmocka_unit_test(polygons_are_simple_or_not_and_convex_or_not),
        cmocka_unit_test(a_polygon_filled_in_by_hand_works),
        cmocka_unit_test(bounds_are_the_tightest_floats),
        cmocka_unit_test(moving_shifts_the_bounds_of_every_kind),
    };
    return cmocka_run_group_tests_name("shapes", tests, NULL, NULL);
}
