/* A learner's file from version 1.0. Never edit it. Two functions are right, and circle_box is
 * wrong on purpose: it takes the circle for the square around it. */
#include <math.h>
#include <stdbool.h>

#ifndef SHOW
#define SHOW(name)
#endif

bool circle_circle(double x1, double y1, double r1, double x2, double y2, double r2)
{
    double distance = hypot(x2 - x1, y2 - y1);
    SHOW(distance);
    return distance < r1 + r2;
}

bool circle_box(double cx, double cy, double r, double x, double y, double w, double h)
{
    return cx + r > x && cx - r < x + w && cy + r > y && cy - r < y + h;
}

bool box_box(double x1, double y1, double w1, double h1, double x2, double y2, double w2, double h2)
{
    return x1 <= x2 + w2 && x2 <= x1 + w1 && y1 <= y2 + h2 && y2 <= y1 + h1;
}
