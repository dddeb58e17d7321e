/* The formulas of predicates.h again, in exact numbers. */
#include "predicates.h"

#include "exact.h"

typedef struct exact_vec {
    exact x, y;
} exact_vec;

static exact coordinate(float from, float to, float step, double steps)
{
    const exact plain = col_priv_exact_subtract(col_priv_exact(to), col_priv_exact(from));
    if (steps == 0)
        return plain;
    return col_priv_exact_add(plain,
                              col_priv_exact_multiply(col_priv_exact(step), col_priv_exact(steps)));
}

static exact_vec vector_of(arrow u)
{
    return (exact_vec){coordinate(u.from.x, u.to.x, u.step.x, u.steps.x),
                       coordinate(u.from.y, u.to.y, u.step.y, u.steps.y)};
}

static exact cross_product(const exact_vec *u, const exact_vec *v)
{
    return col_priv_exact_subtract(col_priv_exact_multiply(u->x, v->y),
                                   col_priv_exact_multiply(u->y, v->x));
}

static exact dot_product(const exact_vec *u, const exact_vec *v)
{
    return col_priv_exact_add(col_priv_exact_multiply(u->x, v->x),
                              col_priv_exact_multiply(u->y, v->y));
}

static exact squared_sum(radii reach)
{
    const exact sum = col_priv_exact_add(col_priv_exact(reach.a), col_priv_exact(reach.b));
    return col_priv_exact_multiply(sum, sum);
}

double col_priv_exact_cross(arrow u, arrow v)
{
    const exact_vec a = vector_of(u);
    const exact_vec b = vector_of(v);
    return col_priv_exact_rounded(cross_product(&a, &b));
}

double col_priv_exact_dot(arrow u, arrow v)
{
    const exact_vec a = vector_of(u);
    const exact_vec b = vector_of(v);
    return col_priv_exact_rounded(dot_product(&a, &b));
}

double col_priv_exact_length_excess(arrow u, radii reach)
{
    const exact_vec a = vector_of(u);
    return col_priv_exact_rounded(col_priv_exact_subtract(dot_product(&a, &a), squared_sum(reach)));
}

double col_priv_exact_line_excess(arrow line, arrow u, radii reach)
{
    const exact_vec along = vector_of(line);
    const exact_vec offset = vector_of(u);
    const exact area = cross_product(&along, &offset);
    const exact allowed = col_priv_exact_multiply(squared_sum(reach), dot_product(&along, &along));
    return col_priv_exact_rounded(
        col_priv_exact_subtract(col_priv_exact_multiply(area, area), allowed));
}

double col_priv_segment_excess(arrow line, arrow from_start, arrow from_end, radii reach)
{
    if (dot(line, from_start) <= 0)
        return length_excess(from_start, reach);
    if (dot(line, from_end) >= 0)
        return length_excess(from_end, reach);
    const dvec along = dvec_between(line.from, line.to);
    return line_excess(line, from_start, reach) / dvec_dot(along, along);
}
