/*
 * en: The devices under F0.5, F1, F2 and Matthews' coefficient
 * th: เครื่องตรวจทั้งสี่ เมื่อวัดด้วย F0.5, F1, F2 และสัมประสิทธิ์แมตทิวส์
 */
#include "common/examples.h"
#include "common/table.h"

static const int always_ill[TEN] = {1, 1, 1, 1, 1, 1, 1, 1, 1, 1};

static void end_row(struct table *table, const int *predicted)
{
    struct confusion c = count_outcomes(ten_truth, predicted, TEN);
    table_add(table, "\t%.3f\t%.3f\t%.3f\t%.3f\n", fbeta_score(c, 0.5),
              f1_score(c), fbeta_score(c, 2.0), matthews(c));
}

int main(int argc, char **argv)
{
    struct table table = {0};
    table_add(&table, "%s\tF0.5\tF1\tF2\t%s\n", DEVICE,
              SAY("Matthews", "แมตทิวส์"));
    for (size_t k = 0; k < DEVICE_COUNT; k++) {
        table_add(&table, "%zu", k + 1);
        end_row(&table, device_results[k]);
    }
    table_add(&table, SAY("Always ill", "ตอบว่าป่วยเสมอ"));
    end_row(&table, always_ill);
    table_print(&table);
    return 0;
}
