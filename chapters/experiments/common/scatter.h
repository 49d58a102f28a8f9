/* The scatter plot of the 1000 patients. */
#ifndef SCATTER_H
#define SCATTER_H

#include "plot/svg.h"
#include "study.h"

struct segment {
    struct point from, to;
};

/* The ends, on the card, of the line whose bias is moved by shift. */
struct segment boundary_segment(const struct study *study, double shift);

/* scatter, boundary, boundary_minus_3 and boundary_plus_3. */
void draw_scatter_plots(const struct study *study);

#endif
