/*
 * en: Gradient descent crawls at one rate, and bounces at twice that
 * th: การเคลื่อนลงตามเกรเดียนต์: ก้าวสั้นก็ช้า ก้าวยาวก็แกว่ง
 */
#include "common/study.h"
#include "common/table.h"

static const double rates[] = {1e-4, 2e-4};
static const int stops[] = {0, 1, 10, 100, 1000, 10000};

static void descend(struct study *study, double rate, int steps)
{
    for (int step = 0; step < steps; step++) {
        double gradient[SUBSTANCE_COUNT + 1] = {0};
        study_gradient(study, gradient);
        gradient_step(study->w, &study->bias, gradient, SUBSTANCE_COUNT, rate);
    }
}

int main(int argc, char **argv)
{
    struct study studies[LENGTH(rates)];
    struct table table = {0};
    table_add(&table, SAY("Steps", "จำนวนก้าว"));
    for (size_t r = 0; r < LENGTH(rates); r++) {
        study_start(&studies[r]);
        table_add(&table, SAY("\tLoss at rate %g", "\tค่าสูญเสียเมื่อ rate = %g"),
                  rates[r]);
    }
    table_add(&table, "\n");

    int taken = 0;
    for (size_t k = 0; k < LENGTH(stops); k++) {
        table_add(&table, "%d", stops[k]);
        for (size_t r = 0; r < LENGTH(rates); r++) {
            descend(&studies[r], rates[r], stops[k] - taken);
            table_add(&table, "\t%.3f", study_loss(&studies[r]));
        }
        table_add(&table, "\n");
        taken = stops[k];
    }
    table_print(&table);
    return 0;
}
