/* The kinds of pair that collision code is known to get wrong. */
#include "specimens.h"
#include "suites.h"

typedef struct known_pair {
    const char *what;
    col_shape a, b;
    col_relation relation;
    double distance; /* to six digits */
} known_pair;

static void check_order(const known_pair *pair, const col_shape *a, const col_shape *b)
{
    const col_contact contact = col_measure(a, b);
    const bool is_right = col_relate(a, b) == pair->relation &&
                          contact.relation == pair->relation &&
                          col_overlaps(a, b) == (pair->relation == COL_OVERLAPPING) &&
                          fabs(contact.distance - pair->distance) <= 1e-5 * fabs(pair->distance);
    if (!is_right)
        fail_msg("%s: relation %d, distance %g", pair->what, col_relate(a, b), contact.distance);
    if (pair->relation != COL_INVALID)
        assert_near(hypotf(contact.normal.x, contact.normal.y), 1, 1e-6);
}

static void known_pairs_are_right_in_both_orders(void **state)
{
    (void)state;
    const col_shape square = POLYGON({0, 0}, {10, 0}, {10, 10}, {0, 10});
    const known_pair pairs[] = {
        {"a box smaller than one unit", col_make_circle(0.7F, 0.7F, 0.25F),
         col_make_box(0.5F, 0.5F, 0.25F, 0.5F), COL_OVERLAPPING, -0.3},
        {"a nearly upright segment across a level one", col_make_segment(100, 160, 300, 160),
         col_make_segment(209.35288F, 100, 209.3529F, 220), COL_OVERLAPPING, -60},
        {"a circle's centre inside a box", col_make_circle(2, 5, 1), col_make_box(0, 0, 10, 10),
         COL_OVERLAPPING, -3},
        {"a box of no height, far away", col_make_circle(50, 50, 20),
         col_make_box(1000, 1000, 20, 0), COL_APART, 1323.5},
        {"a point inside a small polygon", col_make_point(1, 1.1F),
         POLYGON({2, 1}, {2, 2}, {1, 3}, {0, 2}, {0, 1}, {1, 0}), COL_OVERLAPPING, -0.777817},
        {"a segment far from a circle", col_make_circle(0, 0, 10), col_make_segment(50, 50, 60, 50),
         COL_APART, 60.7107},
        {"a segment from a circle's centre", col_make_circle(0, 0, 10),
         col_make_segment(0, 0, 14.1F, 14.1F), COL_OVERLAPPING, -10},
        {"circles with one centre", col_make_circle(5, 5, 2), col_make_circle(5, 5, 3),
         COL_OVERLAPPING, -5},
        {"boxes that share only a corner", col_make_box(0, 32, 16, 16), col_make_box(16, 0, 32, 32),
         COL_TOUCHING, 0},
        {"two flat boxes in a cross", col_make_box(25, 0, 0, 50), col_make_box(0, 25, 50, 0),
         COL_OVERLAPPING, -25},
        {"a circle that reaches only a vertex", col_make_circle(13, 14, 6), square, COL_OVERLAPPING,
         -1},
        {"segments that share a stretch", col_make_segment(0, 0, 10, 10),
         col_make_segment(5, 5, 15, 15), COL_TOUCHING, 0},
        {"segments in line, with a gap", col_make_segment(0, 0, 50, 50),
         col_make_segment(51, 51, 100, 100), COL_APART, 1.41421},
        {"a segment out through an upright edge", col_make_segment(9.009702F, 9.002425F, 20, 5),
         square, COL_OVERLAPPING, -0.990298},
        {"a segment with one end in a circle", col_make_segment(0, 0, 10, 0),
         col_make_circle(13, 0, 5), COL_OVERLAPPING, -2},
        {"an upright segment first", col_make_segment(200, 150, 200, 50),
         col_make_segment(50, 100, 250, 100), COL_OVERLAPPING, -50},
        {"an upright segment second", col_make_segment(50, 100, 250, 100),
         col_make_segment(200, 150, 200, 50), COL_OVERLAPPING, -50},
        {"a segment across the closing edge", col_make_segment(-5, 5, 2, 5), square,
         COL_OVERLAPPING, -2},
        {"a point on the side of a square", col_make_point(-42, 0),
         POLYGON({-42, -42}, {42, -42}, {42, 42}, {-42, 42}), COL_TOUCHING, 0},
        {"a point on the side of a slightly smaller square", col_make_point(-41, 0),
         POLYGON({-41, -41}, {41, -41}, {41, 41}, {-41, 41}), COL_TOUCHING, 0},
        {"boxes that share a side", col_make_box(0, 0, 32, 32), col_make_box(32, 0, 32, 32),
         COL_TOUCHING, 0},
        {"a segment that cuts across a box", col_make_segment(456, 592, 160, 670),
         col_make_box(300, 592, 64, 64), COL_OVERLAPPING, -38.4444},
        {"a circle's centre on a box's corner", col_make_circle(1, 1, 1),
         col_make_box(-1, -1, 2, 2), COL_OVERLAPPING, -1},
        {"a box centred in a box", col_make_box(2.5F, 4.5F, 1, 1),
         col_make_box(2.6F, 4.6F, 0.8F, 0.8F), COL_OVERLAPPING, -0.9},
        {"a box of negative size", col_make_box(0, 0, 10, 10), col_make_box(1, 1, -1, -1),
         COL_INVALID, 0},
        {"capsules in line, with a gap", col_make_capsule(0, 0, 4, 0, 1),
         col_make_capsule(10, 0, 14, 0, 1), COL_APART, 4},
        {"a capsule of no length", col_make_capsule(3, 4, 3, 4, 2), col_make_circle(0, 0, 4),
         COL_OVERLAPPING, -1},
        {"an overlap too small for doubles", col_make_circle(1e-20F, 0, 1),
         col_make_circle(2, 0, 1), COL_OVERLAPPING, -1e-20},
    };
    for (size_t i = 0; i < COUNT_OF(pairs); i++) {
        check_order(&pairs[i], &pairs[i].a, &pairs[i].b);
        check_order(&pairs[i], &pairs[i].b, &pairs[i].a);
    }
}

static void the_rule_holds_where_outlines_coincide(void **state)
{
    (void)state;
    const col_shape slot = POLYGON({0, 0}, {6, 0}, {6, 4}, {4, 4}, {4, 2}, {2, 2}, {2, 4}, {0, 4});
    const col_shape diamond = POLYGON({0, 1}, {1, 0}, {2, 1}, {1, 2});
    const known_pair pairs[] = {
        {"equal points", col_make_point(1, 2), col_make_point(1, 2), COL_TOUCHING, 0},
        {"a peg that fills its slot", col_make_box(2, 2, 2, 5), slot, COL_TOUCHING, 0},
        {"a ball that fills its slot", col_make_circle(3, 3, 1), slot, COL_TOUCHING, 0},
        {"a lid across the slot", col_make_segment(2, 4, 4, 4), slot, COL_TOUCHING, 0},
        {"a point on an inner diagonal", col_make_point(1, 1), slot, COL_OVERLAPPING, -1},
        {"a chord between vertices", col_make_segment(0, 1, 2, 1), diamond, COL_OVERLAPPING, -1},
        {"equal polygons", diamond, diamond, COL_OVERLAPPING, -sqrt(2)},
        {"a polygon inscribed in a box", diamond, col_make_box(0, 0, 2, 2), COL_OVERLAPPING, -2},
        {"segments in a T", col_make_segment(0, 0, 2, 0), col_make_segment(1, 0, 1, 1),
         COL_TOUCHING, 0},
        {"a flat polygon", POLYGON({0, 2}, {2, 0}, {1, 1}), col_make_point(1, 1), COL_TOUCHING, 0},
    };
    for (size_t i = 0; i < COUNT_OF(pairs); i++) {
        check_order(&pairs[i], &pairs[i].a, &pairs[i].b);
        check_order(&pairs[i], &pairs[i].b, &pairs[i].a);
    }
    assert_int_equal(col_relate(&slot, &slot), COL_OVERLAPPING);
}

int test_faults(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(known_pairs_are_right_in_both_orders),
        cmocka_unit_test(the_rule_holds_where_outlines_coincide),
    };
    return cmocka_run_group_tests_name("faults", tests, NULL, NULL);
}
