/*
 * en: The harmonic mean beside the arithmetic mean
 * th: ค่าเฉลี่ยฮาร์มอนิกเทียบกับค่าเฉลี่ยเลขคณิต
 */
#include "common/table.h"

#define ARITHMETIC SAY("Arithmetic mean", "ค่าเฉลี่ยเลขคณิต")
#define HARMONIC SAY("Harmonic mean", "ค่าเฉลี่ยฮาร์มอนิก")

static const double pairs[][2] = {
    {0.5, 0.5}, {0.6, 1.0}, {0.9, 0.1}, {1.0, 0.01}, {1.0, 0.0},
};

static double arithmetic_mean(double a, double b)
{
    return (a + b) / 2.0;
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
    return 0;
}
