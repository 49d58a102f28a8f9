/* Draws the 1000 patients, alone and with the line in three places. */
#include "scatter.h"
#include "figure.h"

enum {
    MOST_A = 21,
    MOST_B = 17,
    UNIT = 16, /* the same on both axes, so that the line's slope is true */
    LEGEND_Y = 50
};

static const struct pen line_pen = {.line = RED, .width = 2.5, .dash = DASHED};

static struct chart scatter_chart(void)
{
    struct chart chart = {
        .area = chart_area(LEGEND_Y + 18, MOST_B * UNIT),
        .x = {0, MOST_A, 5, SAY("Amount of substance a", "ปริมาณสาร a")},
        .y = {0, MOST_B, 5, SAY("Amount of substance b", "ปริมาณสาร b")},
    };
    chart.area.width = MOST_A * UNIT;
    return chart;
}

struct segment boundary_segment(const struct study *study, double shift)
{
    struct chart chart = scatter_chart();
    double bias = study->bias + shift;
    return (struct segment){
        chart_place(&chart, 0, boundary_at(study->w, bias, 0)),
        chart_place(&chart, MOST_A, boundary_at(study->w, bias, MOST_A))};
}

static void draw_class(const struct chart *chart, const struct study *study,
                       int label, double legend_x, const char *name)
{
    struct point points[PATIENT_COUNT];
    size_t n = 0;
    for (size_t i = 0; i < PATIENT_COUNT; i++) {
        const double *row = &study->x[i * SUBSTANCE_COUNT];
        if (study->truth[i] == label) {
            points[n++] = chart_place(chart, row[0], row[1]);
        }
    }
    draw_patients(chart->svg, points, n, label, 2.5);

    draw_patients(chart->svg, &(struct point){legend_x, LEGEND_Y}, 1, label, 5);
    svg_text(chart->svg, (struct point){legend_x + 11, LEGEND_Y},
             (struct font){.anchor = FROM_LEFT}, "%s", name);
}

static struct chart open_scatter(const struct study *study,
                                 struct figure figure)
{
    struct chart chart = scatter_chart();
    figure_open_chart(&chart, figure);
    draw_class(&chart, study, 0, 130, SAY("healthy (negative)", "ไม่ป่วย (ลบ)"));
    draw_class(&chart, study, 1, 20, SAY("ill (positive)", "ป่วย (บวก)"));
    return chart;
}

static void draw_boundary(const struct study *study, double shift,
                          struct figure figure)
{
    struct chart chart = open_scatter(study, figure);
    FILE *svg = chart.svg;
    char clip[64];
    snprintf(clip, sizeof clip, "%s-area", figure.name);

    svg_begin_clip(svg, clip, chart.area);
    if (shift != 0.0) {
        struct segment fitted = boundary_segment(study, 0.0);
        svg_line(svg, NULL, fitted.from, fitted.to,
                 (struct pen){.line = INK, .width = 2, .dash = DOTTED});
        svg_text(svg, (struct point){fitted.from.x + 4, fitted.from.y - 11},
                 (struct font){.anchor = FROM_LEFT, .size = 13},
                 SAY("before", "เส้นเดิม"));
    }
    struct segment line = boundary_segment(study, shift);
    svg_line(svg, shift == 0.0 ? "boundary-line" : NULL, line.from, line.to,
             line_pen);
    svg_end_clip(svg);

    svg_line(svg, NULL, (struct point){282, LEGEND_Y},
             (struct point){311, LEGEND_Y}, line_pen);
    svg_text(svg, (struct point){317, LEGEND_Y},
             (struct font){.anchor = FROM_LEFT}, SAY("boundary", "เส้นแบ่ง"));
    figure_close(svg);
}

void draw_scatter_plots(const struct study *study)
{
    struct figure scatter = {
        .name = "scatter",
        .title = SAY("1000 patients", "คนไข้ 1000 คน"),
        .description =
            SAY("Two clouds of points that overlap. The ill, green discs, have "
                "more of substance b than the healthy, blue squares.",
                "จุดสองกลุ่มที่ซ้อนกันบางส่วน คนป่วย (วงกลมสีเขียว) "
                "มีสาร b มากกว่าคนไม่ป่วย (สี่เหลี่ยมสีน้ำเงิน)")};
    struct figure fitted = {
        .name = "boundary",
        .title =
            SAY("Above the line, we predict positive", "อยู่เหนือเส้นแบ่ง ทายว่าบวก"),
        .description = SAY("A red dashed line, nearly level, runs between the "
                           "ill above and the healthy below.",
                           "เส้นประสีแดงพาดเกือบเป็นแนวนอน "
                           "ระหว่างคนป่วยด้านบนกับคนไม่ป่วยด้านล่าง")};
    struct figure raised = {
        .name = "boundary_minus_3",
        .title = SAY("Bias − 3: the line moves up", "ไบแอส − 3: เส้นเลื่อนขึ้น"),
        .description = SAY("Almost nobody healthy is above the raised line, "
                           "but many of the ill are below it.",
                           "เหนือเส้นที่เลื่อนขึ้นแทบไม่มีคนไม่ป่วย "
                           "แต่มีคนป่วยตกอยู่ใต้เส้นจำนวนมาก")};
    struct figure lowered = {
        .name = "boundary_plus_3",
        .title = SAY("Bias + 3: the line moves down", "ไบแอส + 3: เส้นเลื่อนลง"),
        .description = SAY("Almost all the ill are above the lowered line, and "
                           "so are many of the healthy.",
                           "คนป่วยเกือบทุกคนอยู่เหนือเส้นที่เลื่อนลง "
                           "แต่ก็มีคนไม่ป่วยปนมาจำนวนมาก")};

    figure_close(open_scatter(study, scatter).svg);
    draw_boundary(study, 0.0, fitted);
    draw_boundary(study, -3.0, raised);
    draw_boundary(study, +3.0, lowered);
}
