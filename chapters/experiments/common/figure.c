/* Opens and closes the figures' files, and draws the marks for patients. */
#include "figure.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

/* Under `workbook run` no file can be written. The folder is then "-", and each
 * name and figure goes to this descriptor, with a NUL after it. */
enum {
    FIGURES_FD = 3
};

static const char *folder(void)
{
    const char *path = getenv("WORKBOOK_FIGURES");
    return path != NULL ? path : "";
}

static _Noreturn void fail_to_write(void)
{
    fail(SAY("Cannot write a figure in %s (%s). Check that the folder exists, "
             "is yours and has room.",
             "เขียนรูปลงใน %s ไม่ได้ (%s) "
             "ให้ดูว่ามีโฟลเดอร์นี้อยู่ มีสิทธิ์เขียน และยังมีที่ว่าง"),
         folder(), strerror(errno));
}

bool figures_wanted(void)
{
    return folder()[0] != '\0';
}

/* The figure that is being drawn. */
static const char *name;
static char *text;
static size_t size;

FILE *figure_open(struct figure figure)
{
    name = figure.name;
    FILE *svg = allocated(open_memstream(&text, &size));
    svg_begin(svg, figure.height, SAY("en", "th"), figure.title,
              figure.description);
    return svg;
}

void figure_open_chart(struct chart *chart, struct figure figure)
{
    figure.height = chart_card_height(chart->area);
    chart->svg = figure_open(figure);
    chart_axes(chart);
}

static bool save_in_folder(void)
{
    char path[FILENAME_MAX];
    snprintf(path, sizeof path, "%s/%s.svg", folder(), name);
    FILE *file = fopen(path, "w");
    if (file == NULL) {
        return false;
    }
    bool written = fwrite(text, 1, size, file) == size;
    return fclose(file) == 0 && written;
}

void figure_close(FILE *svg)
{
    svg_end(svg);
    fclose(svg);
    bool saved = strcmp(folder(), "-") == 0
                     ? dprintf(FIGURES_FD, "%s%c%s%c", name, 0, text, 0) > 0
                     : save_in_folder();
    if (!saved) {
        fail_to_write();
    }
    free(text);
}

void draw_patients(FILE *svg, const struct point *points, size_t n, int label,
                   double radius)
{
    if (label == 1) {
        svg_marks(svg, points, n, CIRCLE, radius,
                  (struct pen){.line = PAPER, .fill = GREEN, .width = 0.5});
    } else {
        /* A square looks larger than a disc of the same width. */
        struct pen pen = {.line = BLUE, .fill = PAPER, .width = 0.7};
        pen.width += radius / 10.0;
        svg_marks(svg, points, n, SQUARE, 0.8 * radius, pen);
    }
}

void draw_badge(FILE *svg, struct point at, int label, double radius,
                const char *text)
{
    draw_patients(svg, &at, 1, label, radius);
    struct font font = {.colour = label == 1 ? PAPER : BLUE,
                        .size = (int)(1.3 * radius),
                        .bold = true};
    svg_text(svg, at, font, "%s", text);
}
