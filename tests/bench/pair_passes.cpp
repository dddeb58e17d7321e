/* Every contender of the pair cases, through one loop. In C++ because Box2D is. */
#include <SDL_rect.h>
#include <box2d/box2d.h>

#include <array>
#include <vector>

#include "bench.h"
#include "out_of_line.h"
#include "pairs.h"

/* Not inlined, so that each contender's loop is compiled alone and alike. */
template <typename A, typename B, typename Test>
[[gnu::noinline]] static double time_tests(const A *a, const B *b, bool *hits, Test test)
{
    const double start = clock_start();
    for (size_t i = 0; i < PAIR_COUNT; i++)
        hits[i] = test(a[i], b[i]);
    return clock_since(start);
}

template <typename A, typename B, typename Test>
static double pass(const figure *figures, bool *hits, A (*first)(const figure &),
                   B (*second)(const figure &), Test test)
{
    std::vector<A> a;
    std::vector<B> b;
    a.reserve(PAIR_COUNT);
    b.reserve(PAIR_COUNT);
    for (size_t i = 0; i < PAIR_COUNT; i++) {
        a.push_back(first(figures[2 * i]));
        b.push_back(second(figures[2 * i + 1]));
    }
    return time_tests(a.data(), b.data(), hits, test);
}

/* ---- A figure in each contender's types ---- */

static col_circle circle(const figure &f)
{
    return f.circle;
}

static col_box box(const figure &f)
{
    return f.box;
}

static col_shape circle_shape(const figure &f)
{
    return col_make_circle(f.circle.center.x, f.circle.center.y, f.circle.radius);
}

static col_shape polygon_shape(const figure &f)
{
    return col_make_polygon(f.outline, CORNERS);
}

static SDL_FRect sdl_rect(const figure &f)
{
    return {f.box.min.x, f.box.min.y, f.box.max.x - f.box.min.x, f.box.max.y - f.box.min.y};
}

static cpBB chipmunk_box(const figure &f)
{
    return cpBBNew(f.box.min.x, f.box.min.y, f.box.max.x, f.box.max.y);
}

static b2AABB box2d_box(const figure &f)
{
    return {{f.box.min.x, f.box.min.y}, {f.box.max.x, f.box.max.y}};
}

static b2CircleShape box2d_circle(const figure &f)
{
    b2CircleShape shape;
    shape.m_p.Set(f.circle.center.x, f.circle.center.y);
    shape.m_radius = f.circle.radius;
    return shape;
}

static b2PolygonShape box2d_outline(const figure &f)
{
    std::array<b2Vec2, CORNERS> corners;
    for (size_t i = 0; i < CORNERS; i++)
        corners[i].Set(f.outline[i].x, f.outline[i].y);
    b2PolygonShape shape;
    shape.Set(corners.data(), CORNERS);
    shape.m_radius = 0; /* without its skin, it is the same shape as ours */
    return shape;
}

static b2Transform unmoved()
{
    b2Transform transform;
    transform.SetIdentity();
    return transform;
}

/* ---- Ours ---- */

double ours_circle_circle(const figure *figures, bool *hits)
{
    return pass(figures, hits, circle, circle,
                [](auto &a, auto &b) { return col_circle_circle(a, b); });
}

double ours_circle_box(const figure *figures, bool *hits)
{
    return pass(figures, hits, circle, box, [](auto &a, auto &b) { return col_circle_box(a, b); });
}

double ours_box_box(const figure *figures, bool *hits)
{
    return pass(figures, hits, box, box, [](auto &a, auto &b) { return col_box_box(a, b); });
}

double ours_polygon(const figure *figures, bool *hits)
{
    return pass(figures, hits, polygon_shape, polygon_shape,
                [](auto &a, auto &b) { return col_overlaps(&a, &b); });
}

static double measure_all(const figure *figures, bool *hits, col_shape (*shape)(const figure &))
{
    return pass(figures, hits, shape, shape,
                [](auto &a, auto &b) { return col_measure(&a, &b).relation == COL_OVERLAPPING; });
}

double ours_circle_contact(const figure *figures, bool *hits)
{
    return measure_all(figures, hits, circle_shape);
}

double ours_polygon_contact(const figure *figures, bool *hits)
{
    return measure_all(figures, hits, polygon_shape);
}

/* ---- The peers ---- */

double plain_circle_circle(const figure *figures, bool *hits)
{
    return pass(figures, hits, circle, circle,
                [](auto &a, auto &b) { return plain_circles_overlap(a, b); });
}

double plain_circle_box(const figure *figures, bool *hits)
{
    return pass(figures, hits, circle, box,
                [](auto &a, auto &b) { return plain_circle_overlaps_box(a, b); });
}

double sdl_box_box(const figure *figures, bool *hits)
{
    return pass(figures, hits, sdl_rect, sdl_rect,
                [](auto &a, auto &b) { return SDL_HasIntersectionF(&a, &b) == SDL_TRUE; });
}

double chipmunk_box_box(const figure *figures, bool *hits)
{
    return pass(figures, hits, chipmunk_box, chipmunk_box,
                [](auto &a, auto &b) { return chipmunk_boxes_overlap(a, b); });
}

double box2d_box_box(const figure *figures, bool *hits)
{
    return pass(figures, hits, box2d_box, box2d_box,
                [](auto &a, auto &b) { return box2d_boxes_overlap(a, b); });
}

double box2d_polygon(const figure *figures, bool *hits)
{
    return pass(figures, hits, box2d_outline, box2d_outline, [place = unmoved()](auto &a, auto &b) {
        return b2TestOverlap(&a, 0, &b, 0, place, place);
    });
}

double box2d_circle_contact(const figure *figures, bool *hits)
{
    return pass(figures, hits, box2d_circle, box2d_circle, [place = unmoved()](auto &a, auto &b) {
        b2Manifold contact;
        b2CollideCircles(&contact, &a, place, &b, place);
        return contact.pointCount > 0;
    });
}

double box2d_polygon_contact(const figure *figures, bool *hits)
{
    return pass(figures, hits, box2d_outline, box2d_outline, [place = unmoved()](auto &a, auto &b) {
        b2Manifold contact;
        b2CollidePolygons(&contact, &a, place, &b, place);
        return contact.pointCount > 0;
    });
}
