/* A pair of axes, and drawing in their units. */
#ifndef CHART_H
#define CHART_H

#include "svg.h"

/* Ticks run from low to high. An axis with no step is not drawn. */
struct axis {
    double low, high, step;
    const char *label;
};

struct chart {
    FILE *svg;
    struct box area;
    struct axis x, y;
};

/* An area as wide as the card allows, with room for the axes' labels. */
struct box chart_area(double top, double height);

/* The height of a card that ends under this area's axis. */
int chart_card_height(struct box area);

/* Where a point of the data lies on the card. */
struct point chart_place(const struct chart *chart, double x, double y);

void chart_axes(const struct chart *chart);

/* The points are changed into places on the card. */
void chart_curve(const struct chart *chart, struct point *points, size_t n,
                 struct pen pen);

/* A dot at (x, y), and its label, moved from it by offset on the card. */
void chart_dot(const struct chart *chart, double x, double y,
               struct point offset, const char *label);

#endif
