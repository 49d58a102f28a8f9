/*
 * en: How far the tumours' features differ in scale
 * th: ค่าที่วัดจากก้อนเนื้อแต่ละคอลัมน์มีขนาดต่างกันเพียงใด
 */
#include "common/breast_cancer.h"
#include "common/table.h"

/* The mean radius, texture, area, smoothness and fractal dimension. */
static const size_t shown[] = {0, 1, 3, 4, 9};

int main(int argc, char **argv)
{
    static struct tumours tumours;
    load_tumours(&tumours);

    /* What standardize makes of a 0 and of a 1 reveals the mean and the
     * deviation that it found. */
    double probe[2 * FEATURE_COUNT] = {0};
    double *zero = probe;
    double *one = &probe[FEATURE_COUNT];
    for (size_t j = 0; j < FEATURE_COUNT; j++) {
        one[j] = 1.0;
    }
    standardize(probe, 2, FEATURE_COUNT, tumours.x, TUMOUR_COUNT);

    struct table table = {0};
    table_add(&table, SAY("Column\tMean\tStandard deviation\n",
                          "คอลัมน์\tค่าเฉลี่ย\tส่วนเบี่ยงเบนมาตรฐาน\n"));
    for (size_t k = 0; k < LENGTH(shown); k++) {
        size_t j = shown[k];
        double deviation = 1.0 / (one[j] - zero[j]);
        table_add(&table, "`%s`\t%.3f\t%.3f\n", tumours.feature[j],
                  -zero[j] * deviation, deviation);
    }
    table_print(&table);
    return 0;
}
