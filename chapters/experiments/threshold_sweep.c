/*
 * en: Precision and recall of ten patients as the threshold falls
 * th: ความเที่ยงและความระลึกได้ของคนไข้สิบคน เมื่อลดค่าขีดแบ่งลงทีละขั้น
 */
#include "common/examples.h"
#include "common/figure.h"
#include "common/outcome.h"
#include "common/table.h"
#include "support/ranking.h"

#include <stdlib.h>

static const double cut = 0.5;

/* The ill stand in the upper lane and the healthy in the lower, so the cut
 * divides the figure into the four outcomes. */
static void draw_lane(const struct chart *chart, int truth)
{
    double y = chart_place(chart, 0, truth + 0.5).y;
    svg_text(chart->svg, (struct point){chart->area.x - 8, y},
             (struct font){.anchor = FROM_RIGHT, .size = 13}, "%s",
             truth == 1 ? SAY("ill", "ป่วย") : SAY("healthy", "ไม่ป่วย"));
    for (int predicted = 0; predicted <= 1; predicted++) {
        struct outcome_style style = style_of(truth, predicted);
        struct point at =
            chart_place(chart, predicted ? 0.95 : 0.05, truth + 0.83);
        svg_text(
            chart->svg, at,
            (struct font){.colour = style.is_error ? RED : GREY, .bold = true},
            "%s", style.initials);
    }
    for (size_t i = 0; i < TEN; i++) {
        if (ten_truth[i] == truth) {
            char number[8];
            snprintf(number, sizeof number, "%zu", i + 1);
            draw_badge(chart->svg,
                       chart_place(chart, ten_scores[i], truth + 0.45), truth,
                       9.5, number);
        }
    }
}

static void draw_threshold(void)
{
    struct chart chart = {.area = chart_area(68, 124),
                          .x = {0, 1, 0.1, SAY("Score", "คะแนน")},
                          .y = {.low = 0, .high = 2}};
    struct figure figure = {
        .name = "threshold",
        .title =
            SAY("Ten patients and a threshold of 0.5", "คนไข้สิบคนกับค่าขีดแบ่ง 0.5"),
        .description =
            SAY("Patients 6, 7, 9 and 10 reach the threshold, though 6 and 7 "
                "are healthy. Patient 8 is ill, but falls just short of it.",
                "คนที่ 6, 7, 9 และ 10 ได้คะแนนถึงค่าขีดแบ่ง แต่คนที่ 6 กับ 7 ไม่ป่วย "
                "ส่วนคนที่ 8 ป่วยแต่คะแนนไม่ถึง")};
    figure_open_chart(&chart, figure);
    FILE *svg = chart.svg;
    svg_line(svg, NULL, chart_place(&chart, 0, 1), chart_place(&chart, 1, 1),
             (struct pen){.line = GREY});
    svg_line(svg, NULL, chart_place(&chart, cut, 0),
             chart_place(&chart, cut, 2.4),
             (struct pen){.line = RED, .width = 2.5, .dash = DASHED});
    svg_text(svg, chart_place(&chart, cut - 0.03, 2.23),
             (struct font){.anchor = FROM_RIGHT}, "← %s", CALLED_NEGATIVE);
    svg_text(svg, chart_place(&chart, cut + 0.03, 2.23),
             (struct font){.anchor = FROM_LEFT}, "%s →", CALLED_POSITIVE);
    draw_lane(&chart, 1);
    draw_lane(&chart, 0);
    figure_close(svg);
}

int main(int argc, char **argv)
{
    struct table table = {0};
    table_add(&table, "%s" COUNT_HEADINGS "\t%s\t%s\n", THRESHOLD, PRECISION,
              RECALL);

    struct sample *ranked = rank_by_score(ten_truth, ten_scores, TEN);
    for (size_t i = 0; i < TEN; i++) {
        int predicted[TEN] = {0};
        apply_threshold(ten_scores, TEN, ranked[i].score, predicted);
        struct confusion c = count_outcomes(ten_truth, predicted, TEN);
        table_add(&table, "%.2f", ranked[i].score);
        table_add_counts(&table, c);
        table_add(&table, "\t%.3f\t%.3f\n", precision(c), recall(c));
    }
    free(ranked);
    table_print(&table);

    if (figures_wanted()) {
        draw_threshold();
    }
    return 0;
}
