/* Where figures go, and the marks that they all use for patients. */
#ifndef FIGURE_H
#define FIGURE_H

#include "plot/chart.h"
#include "terms.h"

struct figure {
    const char *name; /* the file is NAME.svg */
    const char *title;
    const char *description;
    int height;
};

/* Whether WORKBOOK_FIGURES names a folder for them. */
bool figures_wanted(void);

FILE *figure_open(struct figure figure);

/* Opens a figure of the chart's height, and draws the axes on it. */
void figure_open_chart(struct chart *chart, struct figure figure);

void figure_close(FILE *svg);

/* Green discs for label 1 and hollow blue squares for label 0, so that they
 * differ without colour too. */
void draw_patients(FILE *svg, const struct point *points, size_t n, int label,
                   double radius);

/* One large mark, with text in it. */
void draw_badge(FILE *svg, struct point at, int label, double radius,
                const char *text);

#endif
