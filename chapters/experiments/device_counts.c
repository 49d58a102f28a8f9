/*
 * en: Each device's four counts, and the accuracy that they give
 * th: จำนวนทั้งสี่ของเครื่องตรวจแต่ละเครื่อง และความแม่นยำที่คิดจากจำนวนเหล่านั้น
 */
#include "common/examples.h"
#include "common/table.h"

int main(int argc, char **argv)
{
    struct table table = {0};
    table_add(&table, "%s" COUNT_HEADINGS "\t%s\n", DEVICE, ACCURACY);
    for (size_t k = 0; k < DEVICE_COUNT; k++) {
        struct confusion c = count_outcomes(ten_truth, device_results[k], TEN);
        table_add(&table, "%zu", k + 1);
        table_add_counts(&table, c);
        table_add(&table, "\t%.3f\n", accuracy_from_counts(c));
    }
    table_print(&table);
    return 0;
}
