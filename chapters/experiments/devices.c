/*
 * en: The article's four devices, each scored in one line
 * th: คะแนนของเครื่องตรวจทั้งสี่ในบทความ เครื่องละหนึ่งบรรทัด
 */
#include "common/examples.h"
#include "common/figure.h"
#include "common/outcome.h"
#include "common/report.h"

enum {
    LEFT = 90,
    COLUMN_WIDTH = 32,
    NUMBER_Y = 52,
    TRUTH_Y = 84,
    PREDICTION_Y = 118,
    OUTCOME_Y = 149,
    LEGEND_Y = 188
};

static void draw_label(FILE *svg, double x, double y, const char *text)
{
    svg_text(svg, (struct point){x, y}, (struct font){.anchor = FROM_LEFT},
             "%s", text);
}

static void draw_sign(FILE *svg, double x, double y, int label, double radius)
{
    draw_badge(svg, (struct point){x, y}, label, radius, label ? "+" : "−");
}

static void draw_patient(FILE *svg, size_t i, int predicted)
{
    double x = LEFT + ((double)i + 0.5) * COLUMN_WIDTH;
    struct outcome_style style = style_of(ten_truth[i], predicted);
    if (style.is_error) {
        svg_box(svg, (struct box){x - 14.5, TRUTH_Y - 18, 29, 97}, style.pen);
    }
    svg_text(svg, (struct point){x, NUMBER_Y}, (struct font){.colour = GREY},
             "%zu", i + 1);
    draw_sign(svg, x, TRUTH_Y, ten_truth[i], 12);
    draw_sign(svg, x, PREDICTION_Y, predicted, 12);
    struct font font = {.colour = style.is_error ? RED : INK,
                        .bold = style.is_error};
    svg_text(svg, (struct point){x, OUTCOME_Y}, font, "%s", style.initials);
}

static void draw_key(FILE *svg)
{
    draw_label(svg, 14, NUMBER_Y, SAY("Patient", "คนที่"));
    draw_label(svg, 14, TRUTH_Y, TRUTH);
    draw_label(svg, 14, PREDICTION_Y, PREDICTION);
    draw_label(svg, 14, OUTCOME_Y, SAY("Outcome", "ผล"));

    draw_sign(svg, 23, LEGEND_Y, 1, 9);
    draw_label(svg, 38, LEGEND_Y, SAY("ill (positive)", "ป่วย (บวก)"));
    draw_sign(svg, 145, LEGEND_Y, 0, 9);
    draw_label(svg, 159, LEGEND_Y, SAY("healthy (negative)", "ไม่ป่วย (ลบ)"));
    svg_box(svg, (struct box){300, LEGEND_Y - 9, 20, 18}, style_of(0, 1).pen);
    draw_label(svg, 327, LEGEND_Y, SAY("a mistake", "ทายผิด"));
}

static void draw_device(size_t k, struct confusion c)
{
    char name[32];
    char title[64];
    char counts[128];
    char description[512];
    snprintf(name, sizeof name, "device_%zu", k + 1);
    snprintf(title, sizeof title, SAY("Device %zu", "เครื่องที่ %zu"), k + 1);
    snprintf(counts, sizeof counts, "TP %zu · FP %zu · FN %zu · TN %zu", c.tp,
             c.fp, c.fn, c.tn);
    snprintf(description, sizeof description,
             SAY("The truth, the prediction and the outcome for each of ten "
                 "patients, of whom the last three are ill: %s.",
                 "ค่าจริง ค่าทาย และผลของคนไข้สิบคน ซึ่งสามคนสุดท้ายป่วย: %s"),
             counts);

    FILE *svg =
        figure_open((struct figure){name, title, description, LEGEND_Y + 22});
    svg_text(svg, (struct point){SVG_WIDTH - 14, 24},
             (struct font){.anchor = FROM_RIGHT}, "%s", counts);
    draw_key(svg);
    for (size_t i = 0; i < TEN; i++) {
        draw_patient(svg, i, device_results[k][i]);
    }
    figure_close(svg);
}

int main(int argc, char **argv)
{
    for (size_t k = 0; k < DEVICE_COUNT; k++) {
        struct confusion c = count_outcomes(ten_truth, device_results[k], TEN);
        print_report(c);
        if (figures_wanted()) {
            draw_device(k, c);
        }
    }
    return 0;
}
