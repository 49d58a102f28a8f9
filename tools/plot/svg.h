/* Writes SVG: shapes and text on a card that suits light and dark pages. */
#ifndef SVG_H
#define SVG_H

#include <stdbool.h>
#include <stddef.h>
#include <stdio.h>

/* Narrow, so that text can still be read when a phone shrinks the figure. */
enum {
    SVG_WIDTH = 420
};

enum colour {
    NO_COLOUR,
    PAPER,
    INK,
    GREY,
    PALE_GREY,
    GREEN,
    PALE_GREEN,
    BLUE,
    RED,
    PALE_RED,
    ORANGE,
    PURPLE
};

enum dash {
    SOLID,
    DASHED,
    DOTTED
};

enum anchor {
    CENTRED,
    FROM_LEFT,
    FROM_RIGHT
};

enum shape {
    CIRCLE,
    SQUARE
};

struct point {
    double x, y;
};

struct box {
    double x, y, width, height;
};

/* A pen with no line draws no outline, and one with no fill only that. */
struct pen {
    enum colour line, fill;
    double width;
    enum dash dash;
};

/* Fields left at zero give plain centred ink of the usual size. */
struct font {
    enum colour colour;
    enum anchor anchor;
    int size;
    bool bold;
    bool upwards;
};

/* The title heads the card; the description is for screen readers. */
void svg_begin(FILE *svg, int height, const char *language, const char *title,
               const char *description);
void svg_end(FILE *svg);

/* Text is escaped, and centred vertically on its point. */
void svg_text(FILE *svg, struct point at, struct font font, const char *format,
              ...) __attribute__((format(printf, 4, 5)));

void svg_box(FILE *svg, struct box box, struct pen pen);

/* id may be NULL. */
void svg_line(FILE *svg, const char *id, struct point from, struct point to,
              struct pen pen);

/* These two leave out points that svg_can_draw refuses. */
void svg_curve(FILE *svg, const struct point *points, size_t n, struct pen pen);
void svg_marks(FILE *svg, const struct point *points, size_t n,
               enum shape shape, double radius, struct pen pen);

/* False for a NaN, and for a point absurdly far from the card. */
bool svg_can_draw(struct point point);

/* What is drawn between these two is cut to the box. */
void svg_begin_clip(FILE *svg, const char *id, struct box box);
void svg_end_clip(FILE *svg);

#endif
