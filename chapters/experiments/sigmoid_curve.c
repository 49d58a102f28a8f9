/*
 * en: The sigmoid turns any score into a probability
 * th: ซิกมอยด์เปลี่ยนคะแนนค่าใดก็ได้ให้เป็นความน่าจะเป็น
 */
#include "common/figure.h"
#include "common/table.h"

#define SCORE SAY("Decision score z", "คะแนนตัดสิน z")
#define PROBABILITY SAY("Probability of illness", "ความน่าจะเป็นที่ป่วย")

enum {
    REACH = 6,
    SAMPLES = 120
};

static void draw_sigmoid(void)
{
    struct chart chart = {.area = chart_area(52, 200),
                          .x = {-REACH, REACH, 2, SCORE},
                          .y = {0, 1, 0.5, PROBABILITY}};
    struct figure figure = {
        .name = "sigmoid",
        .title = SAY("The sigmoid", "ซิกมอยด์"),
        .description = SAY("An S-shaped curve that rises from near 0, through "
                           "0.5 at a score of 0, to near 1.",
                           "เส้นโค้งรูปตัว S ขึ้นจากใกล้ 0 ผ่าน 0.5 เมื่อคะแนนเป็น 0 "
                           "ไปจนใกล้ 1")};
    figure_open_chart(&chart, figure);

    struct point points[SAMPLES + 1];
    for (int i = 0; i <= SAMPLES; i++) {
        double z = REACH * (2.0 * i / SAMPLES - 1.0);
        points[i] = (struct point){z, sigmoid(z)};
    }
    svg_line(chart.svg, NULL, chart_place(&chart, 0, 0),
             chart_place(&chart, 0, 1),
             (struct pen){.line = RED, .width = 1.5, .dash = DASHED});
    chart_curve(&chart, points, LENGTH(points),
                (struct pen){.line = PURPLE, .width = 2.5});
    chart_dot(&chart, 0, sigmoid(0), (struct point){11, 12},
              SAY("even odds", "โอกาสครึ่งต่อครึ่ง"));
    svg_text(chart.svg, chart_place(&chart, -3, 0.875),
             (struct font){.colour = BLUE}, "%s", CALLED_NEGATIVE);
    svg_text(chart.svg, chart_place(&chart, 3, 0.125),
             (struct font){.colour = GREEN}, "%s", CALLED_POSITIVE);
    figure_close(chart.svg);
}

int main(int argc, char **argv)
{
    struct table table = {0};
    table_add(&table, "%s\t%s\n", SCORE, PROBABILITY);
    for (int z = -REACH; z <= REACH; z += 2) {
        table_add(&table, "%d\t%.3f\n", z, sigmoid(z));
    }
    table_print(&table);

    if (figures_wanted()) {
        draw_sigmoid();
    }
    return 0;
}
