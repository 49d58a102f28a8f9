/*
 * en: The table of four outcomes, filled in by outcome_of
 * th: ตารางผลทั้งสี่แบบ ที่เติมด้วย outcome_of
 */
#include "common/figure.h"
#include "common/outcome.h"
#include "common/table.h"

enum {
    LEFT = 106,
    TOP = 96,
    CELL_WIDTH = 152,
    CELL_HEIGHT = 86,
    GAP = 6
};

static const char *class_name(int label)
{
    return label == 1 ? SAY("positive", "บวก") : SAY("negative", "ลบ");
}

/* Positive comes first, in the columns of the truth and in the rows. */
static struct point centre_of(int truth, int predicted)
{
    return (struct point){LEFT + (1.5 - truth) * CELL_WIDTH,
                          TOP + (1.5 - predicted) * CELL_HEIGHT};
}

static void draw_cell(FILE *svg, int truth, int predicted)
{
    const char *const meanings[2][2] = {
        {SAY("rightly cleared", "ไม่ป่วย และทายถูก"),
         SAY("a false alarm", "ไม่ป่วย แต่ทายว่าป่วย")},
        {SAY("ill, but missed", "ป่วย แต่หาไม่เจอ"),
         SAY("ill, and found", "ป่วย และหาเจอ")},
    };
    struct outcome_style style = style_of(truth, predicted);
    struct point at = centre_of(truth, predicted);
    double width = CELL_WIDTH - GAP;
    double height = CELL_HEIGHT - GAP;
    svg_box(svg,
            (struct box){at.x - width / 2, at.y - height / 2, width, height},
            style.pen);
    struct font large = {
        .colour = style.is_error ? RED : GREEN, .size = 20, .bold = true};
    svg_text(svg, (struct point){at.x, at.y - 21}, large, "%s", style.initials);
    svg_text(svg, (struct point){at.x, at.y + 3}, (struct font){.bold = true},
             "%s", style.name);
    svg_text(svg, (struct point){at.x, at.y + 23},
             (struct font){.colour = GREY, .size = 13}, "%s",
             meanings[truth][predicted]);
}

static void draw_outcomes(void)
{
    FILE *svg = figure_open((struct figure){
        "outcomes", SAY("The four outcomes", "ผลทั้งสี่แบบ"),
        SAY("Predictions are in rows and the truth in columns. The top row "
            "holds TP and FP, and the bottom row FN and TN.",
            "แถวคือค่าทาย คอลัมน์คือค่าจริง แถวบนมี TP กับ FP แถวล่างมี FN กับ TN"),
        TOP + 2 * CELL_HEIGHT + 10});
    svg_text(svg, (struct point){LEFT + CELL_WIDTH, TOP - 40},
             (struct font){.bold = true}, "%s", TRUTH);
    svg_text(svg, (struct point){22, TOP + CELL_HEIGHT},
             (struct font){.bold = true, .upwards = true}, "%s", PREDICTION);
    for (int label = 1; label >= 0; label--) {
        struct point at = centre_of(label, label);
        svg_text(svg, (struct point){at.x, TOP - 14}, (struct font){0}, "%s",
                 class_name(label));
        svg_text(svg, (struct point){LEFT - 6, at.y},
                 (struct font){.anchor = FROM_RIGHT}, "%s", class_name(label));
        draw_cell(svg, 1, label);
        draw_cell(svg, 0, label);
    }
    figure_close(svg);
}

int main(int argc, char **argv)
{
    struct table table = {0};
    table_add(&table, "%s\t%s: %s\t%s: %s\n", PREDICTION, TRUTH, class_name(1),
              TRUTH, class_name(0));
    for (int predicted = 1; predicted >= 0; predicted--) {
        table_add(&table, "%s", class_name(predicted));
        for (int truth = 1; truth >= 0; truth--) {
            struct outcome_style style = style_of(truth, predicted);
            table_add(&table, "\t%s (%s)", style.name, style.initials);
        }
        table_add(&table, "\n");
    }
    table_print(&table);

    if (figures_wanted()) {
        draw_outcomes();
    }
    return 0;
}
