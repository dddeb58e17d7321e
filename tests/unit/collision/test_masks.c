/* Masks, larger than the oracle's. */
#include "specimens.h"
#include "suites.h"

enum {
    SIDE = 24
};

static col_shape random_mask(dice *d, uint8_t *cells)
{
    const int rarity = dice_int(d, 1, 60);
    for (int i = 0; i < SIDE * SIDE; i++)
        cells[i] = dice_int(d, 0, rarity) == 0 ? (uint8_t)dice_int(d, 1, 255) : 0;
    const col_vec origin = random_offset(d, (habitat){.size = 4, .on_grid = true}, 1);
    return col_make_mask(cells, SIDE, SIDE, origin, 0.25F * (float)dice_int(d, 1, 4));
}

/* For a shape with area, the closest relation to any solid cell is the relation to the mask. */
static col_relation relate_cell_by_cell(const col_mask *mask, const col_shape *other)
{
    col_relation closest = COL_APART;
    for (uint32_t y = 0; y < mask->rows; y++) {
        for (uint32_t x = 0; x < mask->columns; x++) {
            const float size = mask->cell_size;
            const col_shape cell = col_make_box(mask->origin.x + (float)x * size,
                                                mask->origin.y + (float)y * size, size, size);
            if (mask->cells[y * mask->columns + x] && col_relate(&cell, other) > closest)
                closest = col_relate(&cell, other);
        }
    }
    return closest;
}

static void a_mask_is_the_union_of_its_cells(void **state)
{
    (void)state;
    dice d = {14};
    int seen[COL_INVALID] = {0};
    for (int i = 0; i < 2000; i++) {
        uint8_t cells[2][SIDE * SIDE];
        const col_shape mask = random_mask(&d, cells[0]);
        specimen other;
        if (i % 3 == 0)
            other.shape = random_mask(&d, cells[1]);
        else if (i % 3 == 1)
            make_specimen(&d, (habitat){{6, 6}, 4, true}, COL_POLYGON, &other);
        else
            other.shape = col_make_capsule(3, (float)dice_int(&d, 0, 9), 9, 5, 1);
        const col_relation truth = relate_cell_by_cell(&mask.mask, &other.shape);
        assert_int_equal(col_relate(&mask, &other.shape), truth);
        assert_int_equal(col_relate(&other.shape, &mask), truth);
        seen[truth]++;
    }
    assert_true(seen[COL_APART] > 50 && seen[COL_TOUCHING] > 50 && seen[COL_OVERLAPPING] > 50);
}

static void seams_between_solid_cells_are_inside(void **state)
{
    (void)state;
    const uint8_t cells[] = {1, 1, 0, 1, 1, 0, 0, 0, 1};
    const col_shape mask = col_make_mask(cells, 3, 3, (col_vec){0, 0}, 1);
    const struct {
        col_shape shape;
        col_relation relation;
    } cases[] = {
        {col_make_point(1, 1), COL_OVERLAPPING},
        {col_make_point(1, 0.5F), COL_OVERLAPPING},
        {col_make_point(1, 0), COL_TOUCHING},
        {col_make_point(2, 2), COL_TOUCHING},
        {col_make_segment(1, -5, 1, 0.1F), COL_OVERLAPPING},
        {col_make_segment(2, -5, 2, 9), COL_TOUCHING},
        {col_make_segment(1, 3, 3, 1), COL_TOUCHING},
        {col_make_mask(cells, 0, 3, (col_vec){1, 1}, 1), COL_APART},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_int_equal(col_relate(&mask, &cases[i].shape), cases[i].relation);

    const col_contact contact = col_measure(&mask, &cases[0].shape);
    assert_true(contact.status == COL_STATUS_UNSUPPORTED && contact.relation == COL_OVERLAPPING);
}

/* A million cells each: at a cost quadratic in cells, this would never end. */
static void large_checkerboards_interlock(void **state)
{
    (void)state;
    const uint32_t side = 1025;
    const size_t count = (size_t)side * side;
    uint8_t *cells = test_malloc(count + 1);
    for (size_t i = 0; i <= count; i++)
        cells[i] = i % 2;
    const col_shape black = col_make_mask(cells, side, side, (col_vec){0.3F, 0.7F}, 0.1F);
    const col_shape white = col_make_mask(cells + 1, side, side, (col_vec){0.3F, 0.7F}, 0.1F);
    assert_int_equal(col_relate(&black, &white), COL_TOUCHING);
    cells[count - 1] = 1;
    assert_int_equal(col_relate(&black, &white), COL_OVERLAPPING);
    test_free(cells);
}

int test_masks(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_mask_is_the_union_of_its_cells),
        cmocka_unit_test(seams_between_solid_cells_are_inside),
        cmocka_unit_test(large_checkerboards_interlock),
    };
    return cmocka_run_group_tests_name("masks", tests, NULL, NULL);
}
