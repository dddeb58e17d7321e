/* A user of version 1.0 of the library, in the C that is also C++. Never edit it: if it fails, a
 * promise is broken. Functions added later get a client file of their own. */
#include <collision.h>

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#define EXPECT(promise) expect(promise, #promise, __LINE__)

static void expect(bool kept, const char *promise, int line)
{
    if (kept)
        return;
    fprintf(stderr, "client.c:%d: broken: %s\n", line, promise);
    exit(EXIT_FAILURE);
}

/* Measured numbers are rounded, and their last digits may change. */
static bool is_about(float value, float wanted)
{
    return fabsf(value - wanted) < 1e-4F;
}

static bool is_at(col_vec point, float x, float y)
{
    return is_about(point.x, x) && is_about(point.y, y);
}

static col_vec vec(float x, float y)
{
    const col_vec made = {x, y};
    return made;
}

/* A program that was compiled against an earlier header has these numbers in it. */
static void constants(void)
{
    const int kinds[] = {COL_POINT,   COL_SEGMENT, COL_CIRCLE, COL_BOX,
                         COL_CAPSULE, COL_POLYGON, COL_MASK};
    const int problems[] = {COL_PROBLEM_NONE,
                            COL_PROBLEM_NULL,
                            COL_PROBLEM_UNKNOWN_KIND,
                            COL_PROBLEM_NOT_FINITE,
                            COL_PROBLEM_NEGATIVE_SIZE,
                            COL_PROBLEM_TOO_FEW_VERTICES,
                            COL_PROBLEM_SELF_INTERSECTING};
    const int relations[] = {COL_APART, COL_TOUCHING, COL_OVERLAPPING, COL_INVALID};
    const int statuses[] = {COL_STATUS_OK, COL_STATUS_INVALID, COL_STATUS_UNSUPPORTED,
                            COL_STATUS_FULL};
    for (int i = 0; i < 7; i++)
        EXPECT(kinds[i] == i + 1 && problems[i] == i);
    for (int i = 0; i < 4; i++)
        EXPECT(relations[i] == i && statuses[i] == i);
}

/* And these, which are for 64-bit machines. */
static void layouts(void)
{
    const size_t found[] = {sizeof(col_shape),
                            offsetof(col_shape, polygon.count),
                            offsetof(col_shape, mask.cell_size),
                            sizeof(col_contact),
                            offsetof(col_contact, normal),
                            sizeof(col_hit),
                            offsetof(col_hit, normal),
                            sizeof(col_slide_result),
                            offsetof(col_slide_result, walls),
                            sizeof(col_pair)};
    const size_t promised[] = {64, 16, 32, 36, 12, 40, 20, 24 + 8 * COL_SLIDE_MAX_WALLS, 24, 8};
    for (size_t i = 0; sizeof(void *) == 8 && i < sizeof found / sizeof *found; i++)
        EXPECT(found[i] == promised[i]);
}

static void shapes(void)
{
    const col_shape segment = col_make_segment(1, 2, 3, 4);
    EXPECT(segment.kind == COL_SEGMENT && is_at(segment.segment.b, 3, 4));

    const col_shape capsule = col_make_capsule(0, 0, 10, 0, 2);
    const col_box bounds = col_bounds(&capsule);
    EXPECT(capsule.capsule.radius == 2 && col_is_convex(&capsule));
    EXPECT(is_at(bounds.min, -2, -2) && is_at(bounds.max, 12, 2));

    const col_vec arrow[] = {{0, 0}, {4, 2}, {0, 4}, {1, 2}};
    col_vec storage[4];
    const col_shape concave = col_make_polygon(arrow, 4);
    const col_shape moved = col_moved(&concave, vec(10, 20), storage);
    EXPECT(col_check(&concave) == COL_PROBLEM_NONE && !col_is_convex(&concave));
    EXPECT(moved.polygon.vertices == storage && is_at(storage[1], 14, 22));
}

static void invalid_shapes(void)
{
    const col_vec bow_tie[] = {{0, 0}, {2, 2}, {2, 0}, {0, 2}};
    const col_shape crossed = col_make_polygon(bow_tie, 4);
    const col_shape negative = col_make_circle(0, 0, -1);
    const col_shape nowhere = col_make_point(NAN, 0);
    const col_shape point = col_make_point(0, 0);
    EXPECT(col_check(&crossed) == COL_PROBLEM_SELF_INTERSECTING);
    EXPECT(col_check(&negative) == COL_PROBLEM_NEGATIVE_SIZE);
    EXPECT(col_check(&nowhere) == COL_PROBLEM_NOT_FINITE);
    EXPECT(col_problem_text(COL_PROBLEM_NOT_FINITE)[0] != '\0');
    EXPECT(col_relate(&negative, &point) == COL_INVALID && !col_overlaps(&negative, &point));
    EXPECT(col_measure(&nowhere, &point).status == COL_STATUS_INVALID);
}

static void relations(void)
{
    const col_shape ball = col_make_circle(0, 0, 1);
    const col_shape neighbour = col_make_circle(2, 0, 1);
    const col_shape nudged = col_make_circle(1e-20F, 0, 1);
    EXPECT(col_relate(&ball, &neighbour) == COL_TOUCHING && !col_overlaps(&ball, &neighbour));
    EXPECT(col_relate(&nudged, &neighbour) == COL_OVERLAPPING && col_overlaps(&nudged, &neighbour));
    EXPECT(!col_circle_circle(ball.circle, neighbour.circle));
    EXPECT(col_circle_circle(nudged.circle, neighbour.circle));

    const col_shape tile = col_make_box(1, 0, 4, 4);
    const col_shape next_tile = col_make_box(5, 0, 4, 4);
    EXPECT(!col_circle_box(ball.circle, tile.box) && col_circle_box(neighbour.circle, tile.box));
    EXPECT(!col_box_box(tile.box, next_tile.box) && col_box_box(tile.box, tile.box));

    const uint8_t cells[] = {1, 0, 1, 1};
    const col_shape mask = col_make_mask(cells, 2, 2, vec(0, 0), 10);
    const col_shape in_a_cell = col_make_point(5, 15);
    const col_shape in_the_gap = col_make_point(15, 5);
    EXPECT(col_relate(&mask, &in_a_cell) == COL_OVERLAPPING);
    EXPECT(col_relate(&mask, &in_the_gap) == COL_APART);
}

static void measures(void)
{
    const col_shape a = col_make_circle(0, 0, 5);
    const col_shape b = col_make_circle(7, 0, 5);
    const col_contact contact = col_measure(&a, &b);
    EXPECT(contact.status == COL_STATUS_OK && contact.relation == COL_OVERLAPPING);
    EXPECT(is_about(contact.distance, -3) && is_at(contact.normal, -1, 0));
    EXPECT(is_at(contact.point_a, 5, 0) && is_at(contact.point_b, 2, 0));
}

static void moves(void)
{
    const col_shape walls[] = {col_make_box(20, -10, 1, 20), col_make_box(5, -10, 1, 20)};
    const col_hit ray = col_raycast(vec(0, 0), vec(100, 0), walls, 2);
    EXPECT(ray.status == COL_STATUS_OK && ray.hit && !ray.started_inside && ray.index == 1);
    EXPECT(is_about(ray.fraction, 0.05F) && is_at(ray.point, 5, 0) && is_at(ray.normal, -1, 0));

    const col_shape ball = col_make_circle(0, 0, 1);
    const col_hit toward = col_sweep(&ball, vec(8, 0), walls, 2);
    const col_hit away = col_sweep(&ball, vec(-8, 0), walls, 2);
    EXPECT(toward.hit && is_about(toward.fraction, 0.5F) && !away.hit && away.fraction == 1);

    const col_slide_result slid = col_slide(&ball, vec(8, 3), walls, 2);
    const col_shape end = col_moved(&ball, slid.move, NULL);
    EXPECT(slid.status == COL_STATUS_OK && !slid.started_inside && !col_overlaps(&end, &walls[1]));
    EXPECT(slid.wall_count == 1 && slid.walls[0] == 1);
    EXPECT(fabsf(slid.move.x - 4) < 0.1F && fabsf(slid.move.y - 3) < 0.1F);
}

static void crowds(void)
{
    const col_box boxes[] = {
        {{0, 0}, {2, 2}}, {{9, 9}, {10, 10}}, {{2, 0}, {4, 2}}, {{20, 20}, {21, 21}}};
    col_index *index = col_index_create(3);
    EXPECT(index != NULL);
    EXPECT(col_index_build(index, boxes, 4) == COL_STATUS_FULL);
    EXPECT(col_index_build(index, boxes, 3) == COL_STATUS_OK);

    col_pair pair;
    uint32_t found[2];
    EXPECT(col_index_pairs(index, &pair, 1) == 1 && pair.a == 0 && pair.b == 2);
    EXPECT(col_index_query(index, boxes[1], found, 2) == 1 && found[0] == 1);
    EXPECT(col_index_query(index, boxes[0], found, 1) == 2);
    col_index_destroy(index);
}

int main(void)
{
    constants();
    layouts();
    shapes();
    invalid_shapes();
    relations();
    measures();
    moves();
    crowds();
    puts("every promise is kept");
    return EXIT_SUCCESS;
}
