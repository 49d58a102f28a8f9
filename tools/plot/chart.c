/* Draws axes, and maps data onto the card. */
#include "chart.h"

#include <math.h>

enum {
    LEFT_MARGIN = 60,
    RIGHT_MARGIN = 20,
    BOTTOM_MARGIN = 54
};

struct box chart_area(double top, double height)
{
    return (struct box){LEFT_MARGIN, top,
                        SVG_WIDTH - LEFT_MARGIN - RIGHT_MARGIN, height};
}

int chart_card_height(struct box area)
{
    return (int)(area.y + area.height) + BOTTOM_MARGIN;
}

static double share(struct axis axis, double value)
{
    return (value - axis.low) / (axis.high - axis.low);
}

struct point chart_place(const struct chart *chart, double x, double y)
{
    struct box area = chart->area;
    return (struct point){area.x + area.width * share(chart->x, x),
                          area.y + area.height * (1.0 - share(chart->y, y))};
}

static int tick_count(struct axis axis)
{
    if (axis.step == 0.0) {
        return 0;
    }
    return (int)floor((axis.high - axis.low) / axis.step + 1e-9) + 1;
}

static void draw_tick(FILE *svg, struct point from, struct point to,
                      struct point label, enum anchor anchor, double value)
{
    svg_line(svg, NULL, from, to, (struct pen){.line = PALE_GREY});
    svg_text(svg, label,
             (struct font){.colour = GREY, .anchor = anchor, .size = 13},
             "%s%g", value < 0.0 ? "−" : "", fabs(value));
}

void chart_axes(const struct chart *chart)
{
    FILE *svg = chart->svg;
    struct box area = chart->area;
    double right = area.x + area.width;
    double bottom = area.y + area.height;

    for (int k = 0; k < tick_count(chart->x); k++) {
        double value = chart->x.low + k * chart->x.step;
        double x = chart_place(chart, value, 0.0).x;
        draw_tick(svg, (struct point){x, area.y}, (struct point){x, bottom},
                  (struct point){x, bottom + 14}, CENTRED, value);
    }
    for (int k = 0; k < tick_count(chart->y); k++) {
        double value = chart->y.low + k * chart->y.step;
        double y = chart_place(chart, 0.0, value).y;
        draw_tick(svg, (struct point){area.x, y}, (struct point){right, y},
                  (struct point){area.x - 8, y}, FROM_RIGHT, value);
    }
    svg_line(svg, NULL, (struct point){area.x, bottom},
             (struct point){right, bottom}, (struct pen){.line = GREY});
    svg_text(svg, (struct point){area.x + area.width / 2, bottom + 36},
             (struct font){0}, "%s", chart->x.label);
    if (chart->y.label != NULL) {
        svg_text(svg, (struct point){18, area.y + area.height / 2},
                 (struct font){.upwards = true}, "%s", chart->y.label);
    }
}

void chart_curve(const struct chart *chart, struct point *points, size_t n,
                 struct pen pen)
{
    for (size_t i = 0; i < n; i++) {
        points[i] = chart_place(chart, points[i].x, points[i].y);
    }
    svg_curve(chart->svg, points, n, pen);
}

void chart_dot(const struct chart *chart, double x, double y,
               struct point offset, const char *label)
{
    struct point at = chart_place(chart, x, y);
    svg_marks(chart->svg, &at, 1, CIRCLE, 5,
              (struct pen){.line = PAPER, .fill = INK, .width = 1.5});
    svg_text(chart->svg, (struct point){at.x + offset.x, at.y + offset.y},
             (struct font){.anchor = offset.x < 0 ? FROM_RIGHT : FROM_LEFT},
             "%s", label);
}
