/* The fast paths equal the general routines. */
#include "specimens.h"
#include "suites.h"

#include "measure.h"
#include "relate.h"

#include <string.h>

static void check_same(const col_shape *a, const col_shape *b)
{
    const col_relation relation = col_priv_relate(a, b);
    assert_int_equal(col_relate(a, b), relation);
    assert_int_equal(col_overlaps(a, b), relation == COL_OVERLAPPING);

    const col_contact fast = col_measure(a, b);
    assert_int_equal(fast.relation, relation);
    if (relation != COL_INVALID)
        assert_near(fast.distance, col_priv_measure(a, b).distance, margin_of(a, b));
}

static void they_agree_at_every_distance_from_contact(void **state)
{
    (void)state;
    const col_kind kinds[] = {COL_CIRCLE, COL_BOX, COL_POLYGON};
    dice d = {4};
    for (size_t i = 0; i < 9000; i++) {
        const habitat place = random_habitat(&d);
        specimen a;
        specimen b;
        make_specimen(&d, place, kinds[i % 3], &a);
        make_specimen(&d, place, kinds[i / 3 % 3], &b);
        if (!col_is_convex(&a.shape) || !col_is_convex(&b.shape))
            continue;
        /* Each step covers nearly all of the way that is left. */
        for (int step = 0; step < 4; step++) {
            check_same(&a.shape, &b.shape);
            const col_contact contact = col_measure(&a.shape, &b.shape);
            move_specimen(&a, times(contact.normal, -contact.distance * (1 - 0x1p-11)));
        }
    }
}

/* To floats, all its vertices are equally far from the box's side. */
static void they_agree_on_a_sliver(void **state)
{
    (void)state;
    const col_shape box = col_make_box(-3, 0, 1, 1);
    const col_shape sliver = POLYGON({2e-30F, -2}, {1e-30F, -1}, {-1e-24F, -3});
    check_same(&box, &sliver);
    assert_near(col_measure(&box, &sliver).distance, sqrt(5), 1e-6);
}

static float awkward_float(dice *d)
{
    const float values[] = {0,       -0.0F,   1,        -1,       2,        3,
                            4,       5,       FLT_MAX,  -FLT_MAX, FLT_MIN,  FLT_TRUE_MIN,
                            0x1p64F, 0x1p63F, 0x1p-75F, 0x1p-74F, INFINITY, -INFINITY,
                            NAN,     -NAN};
    if (dice_int(d, 0, 7) > 0)
        return values[dice_int(d, 0, COUNT_OF(values) - 1)];
    const uint32_t bits = dice_bits(d);
    float value;
    memcpy(&value, &bits, sizeof value);
    return value;
}

static void they_agree_on_awkward_numbers(void **state)
{
    (void)state;
    dice d = {5};
    for (int i = 0; i < 100000; i++) {
        col_shape pair[2];
        for (size_t j = 0; j < COUNT_OF(pair); j++) {
            float n[4];
            for (size_t k = 0; k < COUNT_OF(n); k++)
                n[k] = awkward_float(&d);
            const col_shape box = {.kind = COL_BOX, .box = {{n[0], n[1]}, {n[2], n[3]}}};
            pair[j] = dice_int(&d, 0, 1) ? box : col_make_circle(n[0], n[1], n[2]);
        }
        check_same(&pair[0], &pair[1]);
    }
}

int test_shortcuts(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(they_agree_at_every_distance_from_contact),
        cmocka_unit_test(they_agree_on_a_sliver),
        cmocka_unit_test(they_agree_on_awkward_numbers),
    };
    return cmocka_run_group_tests_name("shortcuts", tests, NULL, NULL);
}
