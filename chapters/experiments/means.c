/*
 * en: The harmonic mean beside the arithmetic mean
 * th: ค่าเฉลี่ยฮาร์มอนิกเทียบกับค่าเฉลี่ยเลขคณิต
 */
#include "common/figure.h"
#include "common/table.h"

#define ARITHMETIC SAY("Arithmetic mean", "ค่าเฉลี่ยเลขคณิต")
#define HARMONIC SAY("Harmonic mean", "ค่าเฉลี่ยฮาร์มอนิก")

enum {
    SAMPLES = 80
};

static const double pairs[][2] = {
    {0.5, 0.5}, {0.6, 1.0}, {0.9, 0.1}, {1.0, 0.01}, {1.0, 0.0},
};

static double arithmetic_mean(double a, double b)
{
    return (a + b) / 2.0;
}

static void draw_mean(const struct chart *chart, double (*mean)(double, double),
                      struct pen pen, struct point label_at, const char *label)
{
    struct point points[SAMPLES + 1];
    for (int i = 0; i <= SAMPLES; i++) {
        double b = (double)i / SAMPLES;
        points[i] = (struct point){b, mean(1.0, b)};
    }
    chart_curve(chart, points, LENGTH(points), pen);
    svg_text(chart->svg, chart_place(chart, label_at.x, label_at.y),
             (struct font){.colour = pen.line, .bold = true}, "%s", label);
}

static void draw_means(void)
{
    struct chart chart = {.area = chart_area(52, 250),
                          .x = {0, 1, 0.2, RECALL},
                          .y = {0, 1, 0.2, SAY("Mean", "ค่าเฉลี่ย")}};
    struct figure figure = {
        .name = "means",
        .title = SAY("Two means, with precision held at 1",
                     "ค่าเฉลี่ยสองแบบ เมื่อความเที่ยงเป็น 1"),
        .description = SAY("As recall falls to 0, the arithmetic mean stops at "
                           "0.5, while the harmonic mean falls to 0 with it.",
                           "เมื่อความระลึกได้ลดลงถึง 0 ค่าเฉลี่ยเลขคณิตหยุดอยู่ที่ 0.5 "
                           "แต่ค่าเฉลี่ยฮาร์มอนิกลดลงถึง 0 ด้วย")};
    figure_open_chart(&chart, figure);
    draw_mean(&chart, arithmetic_mean,
              (struct pen){.line = ORANGE, .width = 2.5, .dash = DASHED},
              (struct point){0.22, 0.75}, ARITHMETIC);
    draw_mean(&chart, harmonic_mean, (struct pen){.line = PURPLE, .width = 2.5},
              (struct point){0.42, 0.3}, HARMONIC);
    figure_close(chart.svg);
}

int main(int argc, char **argv)
{
    struct table table = {0};
    table_add(&table, "%s\t%s\t%s\t%s\n", PRECISION, RECALL, ARITHMETIC,
              HARMONIC);
    for (size_t k = 0; k < LENGTH(pairs); k++) {
        double a = pairs[k][0];
        double b = pairs[k][1];
        table_add(&table, "%.2f\t%.2f\t%.3f\t%.3f\n", a, b,
                  arithmetic_mean(a, b), harmonic_mean(a, b));
    }
    table_print(&table);

    if (figures_wanted()) {
        draw_means();
    }
    return 0;
}
