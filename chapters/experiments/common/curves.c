/* Draws the scores against the bias, and the PR and ROC curves. */
#include "curves.h"
#include "figure.h"
#include "support/ranking.h"

#include <stdlib.h>

typedef double measure(struct confusion c);

/* A curve of one measure against another, as the threshold falls. */
struct trade_off {
    measure *x, *y;
    struct point chance[2]; /* the line that guessing gives */
    struct point chance_label;
    struct point offsets[3]; /* of the labels of the three lines' dots */
};

static const struct pen guide = {.line = GREY, .width = 1.5, .dash = DOTTED};

static void draw_sweep(const struct chart *chart, const struct study *study,
                       measure *score, struct pen pen, struct point label_at,
                       const char *label)
{
    struct point points[SWEEP_STEPS];
    for (int step = 0; step < SWEEP_STEPS; step++) {
        double shift = sweep_shift(step);
        points[step] = (struct point){shift, score(study_counts(study, shift))};
    }
    pen.width = 2.5;
    chart_curve(chart, points, SWEEP_STEPS, pen);
    svg_text(chart->svg, chart_place(chart, label_at.x, label_at.y),
             (struct font){.colour = pen.line, .bold = true}, "%s", label);
}

static void draw_bias_scores(const struct study *study)
{
    struct chart chart = {
        .area = chart_area(52, 250),
        .x = {sweep_shift(0), sweep_shift(SWEEP_STEPS - 1), 2,
              SAY("Amount added to the bias", "ค่าที่บวกเพิ่มให้ไบแอส")},
        .y = {0, 1, 0.2, SAY("Score", "คะแนน")},
    };
    struct figure figure = {
        .name = "bias_scores",
        .title = SAY("As recall rises, precision falls",
                     "ความระลึกได้ยิ่งสูง ความเที่ยงยิ่งต่ำ"),
        .description = SAY(
            "Precision, recall and F1 against the bias. Precision falls and "
            "recall rises as the bias grows; F1 peaks near where they cross.",
            "กราฟความเที่ยง ความระลึกได้ และ F1 เมื่อไบแอสเพิ่มขึ้น "
            "ความเที่ยงลดลง ความระลึกได้เพิ่มขึ้น และ F1 สูงสุดใกล้จุดที่สองเส้นตัดกัน")};
    figure_open_chart(&chart, figure);
    draw_sweep(&chart, study, precision,
               (struct pen){.line = PURPLE, .dash = DASHED},
               (struct point){5.8, 0.44}, PRECISION);
    draw_sweep(&chart, study, recall,
               (struct pen){.line = ORANGE, .dash = DOTTED},
               (struct point){5.8, 0.93}, RECALL);
    draw_sweep(&chart, study, f1_score, (struct pen){.line = INK},
               (struct point){7, 0.73}, "F1");
    figure_close(chart.svg);
}

/* The share of the negatives called positive: recall, with the classes of the
 * truth swapped. */
static double false_positive_rate(struct confusion c)
{
    return recall((struct confusion){c.fp, c.tp, c.tn, c.fn});
}

/* The counts with each patient's score as the threshold, highest first. */
static void lower_threshold(const struct study *study,
                            struct confusion counts[PATIENT_COUNT])
{
    double score[PATIENT_COUNT];
    study_scores(study, score);
    struct sample *ranked = rank_by_score(study->truth, score, PATIENT_COUNT);
    for (size_t i = 0; i < PATIENT_COUNT; i++) {
        int predicted[PATIENT_COUNT] = {0};
        apply_threshold(score, PATIENT_COUNT, ranked[i].score, predicted);
        counts[i] = count_outcomes(study->truth, predicted, PATIENT_COUNT);
    }
    free(ranked);
}

static void draw_trade_off(const struct chart *chart, const struct study *study,
                           const struct confusion counts[PATIENT_COUNT],
                           struct trade_off curve)
{
    chart_curve(chart, curve.chance, LENGTH(curve.chance), guide);
    svg_text(chart->svg,
             chart_place(chart, curve.chance_label.x, curve.chance_label.y),
             (struct font){.colour = GREY, .anchor = FROM_LEFT},
             SAY("guessing", "เดาสุ่ม"));

    struct point points[PATIENT_COUNT];
    for (size_t i = 0; i < PATIENT_COUNT; i++) {
        points[i] = (struct point){curve.x(counts[i]), curve.y(counts[i])};
    }
    chart_curve(chart, points, PATIENT_COUNT,
                (struct pen){.line = PURPLE, .width = 2.5});

    static const struct {
        double shift;
        const char *name;
    } lines[] = {{-3, "b − 3"}, {0, "b"}, {+3, "b + 3"}};
    for (size_t k = 0; k < LENGTH(lines); k++) {
        struct confusion c = study_counts(study, lines[k].shift);
        chart_dot(chart, curve.x(c), curve.y(c), curve.offsets[k],
                  lines[k].name);
    }
}

static struct chart square_chart(const char *x_label, const char *y_label)
{
    struct chart chart = {.area = chart_area(52, 0),
                          .x = {0, 1, 0.2, x_label},
                          .y = {0, 1, 0.2, y_label}};
    chart.area.height = chart.area.width;
    return chart;
}

static void draw_pr_curve(const struct study *study,
                          const struct confusion counts[PATIENT_COUNT])
{
    struct chart chart = square_chart(RECALL, PRECISION);
    struct figure figure = {
        .name = "pr_curve",
        .title = SAY("The PR curve of the 1000 patients",
                     "เส้นโค้ง PR ของคนไข้ 1000 คน"),
        .description = SAY(
            "Precision stays near 1 until recall is high, then drops to that "
            "of guessing. Dots mark the biases b − 3, b and b + 3.",
            "ความเที่ยงอยู่ใกล้ 1 จนความระลึกได้สูงมาก แล้วจึงตกลงมาเท่าการเดาสุ่ม "
            "จุดสามจุดคือไบแอส b − 3, b และ b + 3")};
    figure_open_chart(&chart, figure);
    /* A guess is as precise as calling everyone positive. */
    double chance = precision(counts[PATIENT_COUNT - 1]);
    draw_trade_off(&chart, study, counts,
                   (struct trade_off){recall,
                                      precision,
                                      {{0, chance}, {1, chance}},
                                      {0.02, chance + 0.04},
                                      {{-2, 17}, {-9, 11}, {-11, 0}}});
    figure_close(chart.svg);
}

static void draw_roc_curve(const struct study *study,
                           const struct confusion counts[PATIENT_COUNT])
{
    struct chart chart =
        square_chart(SAY("False positive rate", "อัตราบวกปลอม"), RECALL);
    struct figure figure = {
        .name = "roc_curve",
        .title = SAY("The ROC curve of the 1000 patients",
                     "เส้นโค้ง ROC ของคนไข้ 1000 คน"),
        .description =
            SAY("The curve hugs the top left corner, far above the diagonal of "
                "guessing. Dots mark the biases b − 3, b and b + 3.",
                "เส้นโค้งชิดมุมซ้ายบน สูงกว่าเส้นทแยงของการเดาสุ่มมาก "
                "จุดสามจุดคือไบแอส b − 3, b และ b + 3")};
    figure_open_chart(&chart, figure);
    draw_trade_off(&chart, study, counts,
                   (struct trade_off){false_positive_rate,
                                      recall,
                                      {{0, 0}, {1, 1}},
                                      {0.53, 0.48},
                                      {{11, -6}, {9, 11}, {2, 17}}});
    figure_close(chart.svg);
}

void draw_curves(const struct study *study)
{
    draw_bias_scores(study);

    struct confusion counts[PATIENT_COUNT];
    lower_threshold(study, counts);
    draw_pr_curve(study, counts);
    draw_roc_curve(study, counts);
}
