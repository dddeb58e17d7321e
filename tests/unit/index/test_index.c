/* The index against brute force, and its vector code against its portable code. */
#include <float.h>
#include <stdlib.h>
#include <string.h>

#include "layouts.h"
#include "portable.h"
#include "testing.h"

enum {
    MOST_BOXES = 5000,
    MOST_PAIRS = 1500000
};

typedef struct fixture {
    col_index *index, *portable;
    col_box boxes[MOST_BOXES];
    col_pair pairs[MOST_PAIRS], other_pairs[MOST_PAIRS];
    uint32_t found[MOST_BOXES], other_found[MOST_BOXES];
    bool listed[MOST_BOXES][MOST_BOXES]; /* all false between checks */
} fixture;

static int set_up(void **state)
{
    fixture *f = calloc(1, sizeof *f);
    if (!f)
        return -1;
    f->index = col_index_create(MOST_BOXES);
    f->portable = portable_index_create(MOST_BOXES);
    *state = f;
    return f->index && f->portable ? 0 : -1;
}

static int tear_down(void **state)
{
    fixture *f = *state;
    col_index_destroy(f->index);
    portable_index_destroy(f->portable);
    free(f);
    return 0;
}

static bool meet(col_box a, col_box b)
{
    return !(a.max.x < b.min.x || b.max.x < a.min.x || a.max.y < b.min.y || b.max.y < a.min.y);
}

/* Pairs that all meet, that differ, and that are as many as brute force finds, are the same set. */
static void check_pairs(fixture *f, size_t count)
{
    size_t expected = 0;
    for (size_t a = 0; a < count; a++)
        for (size_t b = a + 1; b < count; b++)
            expected += meet(f->boxes[a], f->boxes[b]);
    assert_true(expected <= MOST_PAIRS);
    assert_int_equal(col_index_pairs(f->index, NULL, 0), expected);
    assert_int_equal(col_index_pairs(f->index, f->pairs, MOST_PAIRS), expected);

    for (size_t i = 0; i < expected; i++) {
        col_pair pair = f->pairs[i];
        assert_true(pair.a < pair.b && pair.b < count);
        assert_true(meet(f->boxes[pair.a], f->boxes[pair.b]));
        assert_false(f->listed[pair.a][pair.b]);
        f->listed[pair.a][pair.b] = true;
    }
    for (size_t i = 0; i < expected; i++)
        f->listed[f->pairs[i].a][f->pairs[i].b] = false;

    assert_int_equal(portable_index_pairs(f->portable, f->other_pairs, MOST_PAIRS), expected);
    assert_memory_equal(f->pairs, f->other_pairs, expected * sizeof(col_pair));
}

static void check_query(fixture *f, size_t count, col_box area)
{
    bool listed[MOST_BOXES] = {false};
    size_t found = col_index_query(f->index, area, f->found, MOST_BOXES);
    assert_true(found <= count);
    for (size_t i = 0; i < found; i++) {
        assert_true(f->found[i] < count && !listed[f->found[i]]);
        listed[f->found[i]] = true;
    }
    for (size_t i = 0; i < count; i++)
        assert_true(listed[i] == meet(f->boxes[i], area));

    assert_int_equal(portable_index_query(f->portable, area, f->other_found, MOST_BOXES), found);
    assert_memory_equal(f->found, f->other_found, found * sizeof(uint32_t));
}

static void check(fixture *f, size_t count)
{
    assert_int_equal(col_index_build(f->index, f->boxes, count), COL_STATUS_OK);
    assert_int_equal(portable_index_build(f->portable, f->boxes, count), COL_STATUS_OK);
    check_pairs(f, count);

    check_query(f, count, (col_box){{-FLT_MAX, -FLT_MAX}, {FLT_MAX, FLT_MAX}});
    for (size_t i = 0; i < count; i += count / 8 + 1) {
        col_box box = f->boxes[i];
        check_query(f, count, box);
        check_query(f, count, (col_box){box.max, box.max});
        check_query(f, count, (col_box){{-FLT_MAX, box.min.y}, {FLT_MAX, box.min.y}});
    }
}

static col_box spanning(float x1, float y1, float x2, float y2)
{
    return (col_box){{x1 < x2 ? x1 : x2, y1 < y2 ? y1 : y2},
                     {x1 < x2 ? x2 : x1, y1 < y2 ? y2 : y1}};
}

static void finds_what_brute_force_finds_in_every_layout(void **state)
{
    fixture *f = *state;
    const size_t counts[] = {9, 300, MOST_BOXES};
    for (size_t i = 0; i < LAYOUT_COUNT; i++)
        for (size_t j = 0; j < sizeof counts / sizeof *counts; j++) {
            lay_out(&layouts[i], f->boxes, counts[j]);
            check(f, counts[j]);
        }
}

/* Whole numbers make ties, shared edges and boxes of no size common. */
static void counts_touching_at_every_small_count(void **state)
{
    fixture *f = *state;
    dice d = {1};
    for (size_t count = 0; count <= 400; count++) {
        int range = dice_int(&d, 1, 30);
        int width = dice_int(&d, 0, 8);
        int height = dice_int(&d, 0, 8);
        for (size_t i = 0; i < count; i++) {
            int x = dice_int(&d, -range, range);
            int y = dice_int(&d, -range, range);
            f->boxes[i] = spanning((float)x, (float)y, (float)(x + dice_int(&d, 0, width)),
                                   (float)(y + dice_int(&d, 0, height)));
        }
        check(f, count);
    }
}

/* A blend sits near the points where the build changes its method, on one side or the other. */
static void finds_what_brute_force_finds_in_blends_of_layouts(void **state)
{
    fixture *f = *state;
    dice d = {4};
    for (int trial = 0; trial < 150; trial++) {
        const size_t count = (size_t)dice_int(&d, 60, 1500);
        const layout *one = &layouts[dice_int(&d, 0, LAYOUT_COUNT - 1)];
        const layout *other = &layouts[dice_int(&d, 0, LAYOUT_COUNT - 1)];
        const int share = dice_int(&d, 1, 50);
        for (size_t i = 0; i < count; i++)
            f->boxes[i] = (dice_int(&d, 0, 99) < share ? one : other)->box(&d, i, count);
        check(f, count);
    }
}

static float extreme(dice *d)
{
    const float sizes[] = {0, FLT_TRUE_MIN,    2 * FLT_TRUE_MIN,       FLT_MIN,
                           1, 1 + FLT_EPSILON, nextafterf(FLT_MAX, 0), FLT_MAX};
    return sizes[dice_int(d, 0, 7)] * (dice_int(d, 0, 1) ? 1.0F : -1.0F);
}

static void is_exact_at_the_ends_of_the_floats(void **state)
{
    fixture *f = *state;
    dice d = {2};
    for (size_t count = 2; count <= 2048; count *= 4) {
        for (size_t i = 0; i < count; i++) {
            col_vec a = {extreme(&d), extreme(&d)};
            col_vec b = {extreme(&d), extreme(&d)};
            f->boxes[i] = spanning(a.x, a.y, b.x, i % 2 ? a.y : b.y);
        }
        check(f, count);
    }
}

static void is_exact_at_every_scale_at_once(void **state)
{
    fixture *f = *state;
    dice d = {3};
    for (size_t i = 0; i < MOST_BOXES; i++) {
        float scale = ldexpf(1, dice_int(&d, -149, 125));
        col_box box = box_within(&d, (col_box){{-3, -3}, {2, 2}}, 1, 1);
        f->boxes[i] =
            spanning(box.min.x * scale, box.min.y * scale, box.max.x * scale, box.max.y * scale);
    }
    check(f, MOST_BOXES);
}

static void lists_every_pair_of_equal_boxes(void **state)
{
    fixture *f = *state;
    const size_t counts[] = {2, 33, 225, 1700};
    for (size_t j = 0; j < sizeof counts / sizeof *counts; j++) {
        for (size_t i = 0; i < counts[j]; i++)
            f->boxes[i] = (col_box){{1, 2}, {3, j % 2 ? 2 : 4}};
        check(f, counts[j]);
    }
}

/* More and more tall boxes make more and more guests, up to the most that a build allows, so a
 * sanitizer would see any lack of room here. */
static void fits_the_worst_case_in_an_index_of_just_that_size(void **state)
{
    fixture *f = *state;
    for (size_t count = 1; count < 700; count += count < 100 ? 1 : 97) {
        col_index *index = col_index_create(count);
        for (size_t i = 0; i < count; i++)
            f->boxes[i] = (col_box){{(float)i, (float)i}, {(float)i, (float)i}};
        for (size_t tall = 0; tall < count; tall++) {
            f->boxes[tall].max.y = FLT_MAX;
            assert_int_equal(col_index_build(index, f->boxes, count), COL_STATUS_OK);
            assert_int_equal(col_index_pairs(index, NULL, 0), 0);
            assert_int_equal(col_index_query(index, f->boxes[tall], NULL, 0), 1);
        }
        col_index_destroy(index);
    }
}

static void shows_overflow_and_writes_only_what_fits(void **state)
{
    fixture *f = *state;
    const col_box everywhere = {{-FLT_MAX, -FLT_MAX}, {FLT_MAX, FLT_MAX}};
    for (size_t i = 0; i < LAYOUT_COUNT; i++) {
        lay_out(&layouts[i], f->boxes, MOST_BOXES);
        assert_int_equal(col_index_build(f->index, f->boxes, MOST_BOXES), COL_STATUS_OK);
        size_t total = col_index_pairs(f->index, f->pairs, MOST_PAIRS);
        size_t room = total / 2;
        f->other_pairs[room] = (col_pair){7, 7};
        assert_int_equal(col_index_pairs(f->index, f->other_pairs, room), total);
        assert_memory_equal(f->pairs, f->other_pairs, room * sizeof(col_pair));
        assert_true(f->other_pairs[room].a == 7 && f->other_pairs[room].b == 7);

        f->found[10] = UINT32_MAX;
        assert_int_equal(col_index_query(f->index, everywhere, f->found, 10), MOST_BOXES);
        assert_int_equal(f->found[10], UINT32_MAX);
    }
}

static void gives_the_same_order_whatever_it_held_before(void **state)
{
    fixture *f = *state;
    for (size_t i = 0; i < LAYOUT_COUNT; i++) {
        const size_t count = MOST_BOXES - 100 * i;
        col_index *fresh = col_index_create(count);
        lay_out(&layouts[i], f->boxes, count);
        assert_int_equal(col_index_build(fresh, f->boxes, count), COL_STATUS_OK);
        assert_int_equal(col_index_build(f->index, f->boxes, count), COL_STATUS_OK);
        memset(f->boxes, 0, sizeof f->boxes); /* the index holds a copy */
        size_t total = col_index_pairs(fresh, f->pairs, MOST_PAIRS);
        assert_int_equal(col_index_pairs(f->index, f->other_pairs, MOST_PAIRS), total);
        assert_memory_equal(f->pairs, f->other_pairs, total * sizeof(col_pair));
        col_index_destroy(fresh);
    }
}

static void refuses_an_invalid_box_anywhere_and_is_left_empty(void **state)
{
    fixture *f = *state;
    const col_box good = {{0, 0}, {1, 1}};
    const col_box bad[] = {
        {{NAN, 0}, {1, 1}},      {{0, NAN}, {1, 1}},       {{0, 0}, {NAN, 1}},
        {{0, 0}, {1, NAN}},      {{-INFINITY, 0}, {1, 1}}, {{0, -INFINITY}, {1, 1}},
        {{0, 0}, {INFINITY, 1}}, {{0, 0}, {1, INFINITY}},  {{FLT_TRUE_MIN, 0}, {0, 1}},
        {{0, 2}, {1, 1}},
    };
    for (size_t kind = 0; kind < sizeof bad / sizeof *bad; kind++)
        for (size_t place = 0; place < 7; place++) {
            col_box boxes[7] = {good, good, good, good, good, good, good};
            assert_int_equal(col_index_build(f->index, boxes, 7), COL_STATUS_OK);
            assert_int_equal(col_index_query(f->index, bad[kind], NULL, 0), 0);
            boxes[place] = bad[kind];
            assert_int_equal(col_index_build(f->index, boxes, 7), COL_STATUS_INVALID);
            assert_int_equal(portable_index_build(f->portable, boxes, 7), COL_STATUS_INVALID);
            assert_int_equal(col_index_pairs(f->index, NULL, 0), 0);
            assert_int_equal(col_index_query(f->index, good, NULL, 0), 0);
        }
}

static void refuses_bad_arguments(void **state)
{
    (void)state;
    const col_box boxes[3] = {{{0, 0}, {1, 1}}, {{0, 0}, {1, 1}}, {{0, 0}, {1, 1}}};
    assert_null(col_index_create(SIZE_MAX));
    assert_int_equal(col_index_build(NULL, boxes, 1), COL_STATUS_INVALID);
    assert_int_equal(col_index_pairs(NULL, NULL, 0), 0);
    assert_int_equal(col_index_query(NULL, boxes[0], NULL, 0), 0);
    col_index_destroy(NULL);

    col_index *index = col_index_create(2);
    assert_int_equal(col_index_pairs(index, NULL, 0), 0);
    assert_int_equal(col_index_build(index, boxes, 2), COL_STATUS_OK);
    assert_int_equal(col_index_pairs(index, NULL, 5), 1);
    assert_int_equal(col_index_query(index, boxes[0], NULL, 5), 2);
    assert_int_equal(col_index_build(index, boxes, 3), COL_STATUS_FULL);
    assert_int_equal(col_index_pairs(index, NULL, 0), 0);
    assert_int_equal(col_index_build(index, NULL, 1), COL_STATUS_INVALID);
    col_index_destroy(index);

    index = col_index_create(0);
    assert_int_equal(col_index_build(index, NULL, 0), COL_STATUS_OK);
    assert_int_equal(col_index_build(index, boxes, 1), COL_STATUS_FULL);
    col_index_destroy(index);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(finds_what_brute_force_finds_in_every_layout),
        cmocka_unit_test(finds_what_brute_force_finds_in_blends_of_layouts),
        cmocka_unit_test(counts_touching_at_every_small_count),
        cmocka_unit_test(is_exact_at_the_ends_of_the_floats),
        cmocka_unit_test(is_exact_at_every_scale_at_once),
        cmocka_unit_test(lists_every_pair_of_equal_boxes),
        cmocka_unit_test(fits_the_worst_case_in_an_index_of_just_that_size),
        cmocka_unit_test(shows_overflow_and_writes_only_what_fits),
        cmocka_unit_test(gives_the_same_order_whatever_it_held_before),
        cmocka_unit_test(refuses_an_invalid_box_anywhere_and_is_left_empty),
        cmocka_unit_test(refuses_bad_arguments),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
