/* Writes SVG elements, with coordinates rounded to keep the files small. */
#include "svg.h"

#include <math.h>
#include <stdarg.h>

enum {
    TEXT_SIZE = 14,
    TITLE_SIZE = 16,
    CORNER_RADIUS = 6,
    FARTHEST = 10000
};

static const struct {
    const char *light, *dark;
} palette[] = {
    [NO_COLOUR] = {"none", "none"},        [PAPER] = {"#fff", "#151b23"},
    [INK] = {"#1f2328", "#f0f6fc"},        [GREY] = {"#59636e", "#a5aeb8"},
    [PALE_GREY] = {"#dfe4e9", "#333b45"},  [GREEN] = {"#1a7f37", "#56d364"},
    [PALE_GREEN] = {"#e6f6ea", "#18321f"}, [BLUE] = {"#0969da", "#6cb6ff"},
    [RED] = {"#cf222e", "#ff7b72"},        [PALE_RED] = {"#ffefed", "#3d1f21"},
    [ORANGE] = {"#b35900", "#ffa657"},     [PURPLE] = {"#8250df", "#d2a8ff"},
};

/* To a tenth; adding 0.0 turns -0 into 0. */
static double rounded(double value)
{
    return round(value * 10.0) / 10.0 + 0.0;
}

static void write_escaped(FILE *svg, const char *text)
{
    for (; *text != '\0'; text++) {
        if (*text == '<' || *text == '>' || *text == '&') {
            fprintf(svg, "&#%d;", *text);
        } else {
            fputc(*text, svg);
        }
    }
}

/* Elements carry their light colours, for viewers that know no CSS. */
static void write_dark_style(FILE *svg)
{
    fputs("<style>@media(prefers-color-scheme:dark){", svg);
    for (size_t c = PAPER; c < sizeof palette / sizeof *palette; c++) {
        const char *light = palette[c].light;
        const char *dark = palette[c].dark;
        fprintf(svg, ".plot [fill='%s']{fill:%s}.plot [stroke='%s']{stroke:%s}",
                light, dark, light, dark);
    }
    fputs("}</style>\n", svg);
}

static void end_with_pen(FILE *svg, struct pen pen)
{
    fprintf(svg, " fill=\"%s\"", palette[pen.fill].light);
    if (pen.line != NO_COLOUR) {
        fprintf(svg, " stroke=\"%s\"", palette[pen.line].light);
    }
    if (pen.width > 0.0) {
        fprintf(svg, " stroke-width=\"%g\"", pen.width);
    }
    if (pen.dash == DASHED) {
        fputs(" stroke-dasharray=\"7 4\"", svg);
    } else if (pen.dash == DOTTED) {
        fputs(" stroke-dasharray=\"0 5\" stroke-linecap=\"round\"", svg);
    }
    fputs("/>\n", svg);
}

static void begin_rect(FILE *svg, struct box box)
{
    fprintf(svg, "<rect x=\"%g\" y=\"%g\" width=\"%g\" height=\"%g\"",
            rounded(box.x), rounded(box.y), rounded(box.width),
            rounded(box.height));
}

void svg_begin(FILE *svg, int height, const char *language, const char *title,
               const char *description)
{
    const double zoom = 1.2;
    fprintf(svg,
            "<svg xmlns=\"http://www.w3.org/2000/svg\" class=\"plot\" "
            "role=\"img\" lang=\"%s\" viewBox=\"0 0 %d %d\" width=\"%g\" "
            "height=\"%g\" font-size=\"%d\" stroke-linejoin=\"round\" "
            "font-family=\"'Noto Sans','Noto Sans Thai',"
            "'Leelawadee UI',Thonburi,Helvetica,Arial,sans-serif\">\n<title>",
            language, SVG_WIDTH, height, SVG_WIDTH * zoom, height * zoom,
            TEXT_SIZE);
    write_escaped(svg, title);
    fputs("</title>\n<desc>", svg);
    write_escaped(svg, description);
    fputs("</desc>\n", svg);
    write_dark_style(svg);

    svg_box(svg, (struct box){0.5, 0.5, SVG_WIDTH - 1, height - 1},
            (struct pen){.line = PALE_GREY, .fill = PAPER});
    struct font font = {.anchor = FROM_LEFT, .size = TITLE_SIZE, .bold = true};
    svg_text(svg, (struct point){14, 24}, font, "%s", title);
}

void svg_end(FILE *svg)
{
    fputs("</svg>\n", svg);
}

void svg_text(FILE *svg, struct point at, struct font font, const char *format,
              ...)
{
    static const char *const anchors[] = {
        [CENTRED] = "middle", [FROM_LEFT] = "start", [FROM_RIGHT] = "end"};
    if (!svg_can_draw(at)) {
        return;
    }
    char text[512];
    va_list values;
    va_start(values, format);
    vsnprintf(text, sizeof text, format, values);
    va_end(values);

    double x = rounded(at.x);
    double y = rounded(at.y);
    fprintf(svg,
            "<text x=\"%g\" y=\"%g\" dy=\".35em\" text-anchor=\"%s\" "
            "fill=\"%s\"",
            x, y, anchors[font.anchor],
            palette[font.colour == NO_COLOUR ? INK : font.colour].light);
    if (font.size != 0) {
        fprintf(svg, " font-size=\"%d\"", font.size);
    }
    if (font.upwards) {
        fprintf(svg, " transform=\"rotate(-90 %g %g)\"", x, y);
    }
    fputs(font.bold ? " font-weight=\"bold\">" : ">", svg);
    write_escaped(svg, text);
    fputs("</text>\n", svg);
}

void svg_box(FILE *svg, struct box box, struct pen pen)
{
    begin_rect(svg, box);
    fprintf(svg, " rx=\"%d\"", CORNER_RADIUS);
    end_with_pen(svg, pen);
}

void svg_line(FILE *svg, const char *id, struct point from, struct point to,
              struct pen pen)
{
    if (!svg_can_draw(from) || !svg_can_draw(to)) {
        return;
    }
    fputs("<line", svg);
    if (id != NULL) {
        fprintf(svg, " id=\"%s\"", id);
    }
    fprintf(svg, " x1=\"%g\" y1=\"%g\" x2=\"%g\" y2=\"%g\"", rounded(from.x),
            rounded(from.y), rounded(to.x), rounded(to.y));
    end_with_pen(svg, pen);
}

void svg_curve(FILE *svg, const struct point *points, size_t n, struct pen pen)
{
    const double too_near_to_see = 1.0;
    const struct point *last = NULL;
    fputs("<path d=\"", svg);
    for (const struct point *p = points; p < points + n; p++) {
        if (!svg_can_draw(*p)) {
            last = NULL;
        } else if (last == NULL || p + 1 == points + n ||
                   hypot(p->x - last->x, p->y - last->y) > too_near_to_see) {
            fprintf(svg, "%c%g %g", last == NULL ? 'M' : ' ', rounded(p->x),
                    rounded(p->y));
            last = p;
        }
    }
    fputc('"', svg);
    end_with_pen(svg, pen);
}

void svg_marks(FILE *svg, const struct point *points, size_t n,
               enum shape shape, double radius, struct pen pen)
{
    double side = 2.0 * radius;
    fputs("<path d=\"", svg);
    for (const struct point *p = points; p < points + n; p++) {
        if (!svg_can_draw(*p)) {
            continue;
        }
        if (shape == SQUARE) {
            fprintf(svg, "M%g %gh%gv%gh-%gz", rounded(p->x - radius),
                    rounded(p->y - radius), side, side, side);
        } else {
            /* One arc, nearly all the way round. */
            fprintf(svg, "M%g %ga%g %g 0 1 0 .1 0z", rounded(p->x),
                    rounded(p->y - radius), radius, radius);
        }
    }
    fputc('"', svg);
    end_with_pen(svg, pen);
}

bool svg_can_draw(struct point point)
{
    return fabs(point.x) < FARTHEST && fabs(point.y) < FARTHEST;
}

void svg_begin_clip(FILE *svg, const char *id, struct box box)
{
    fprintf(svg, "<clipPath id=\"%s\">", id);
    begin_rect(svg, box);
    fprintf(svg, "/></clipPath>\n<g clip-path=\"url(#%s)\">\n", id);
}

void svg_end_clip(FILE *svg)
{
    fputs("</g>\n", svg);
}
