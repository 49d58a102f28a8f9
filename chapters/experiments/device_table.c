/*
 * en: Each device's four counts and four scores
 * th: จำนวนทั้งสี่และคะแนนทั้งสี่ของเครื่องตรวจแต่ละเครื่อง
 */
#include "common/examples.h"
#include "common/table.h"

int main(int argc, char **argv)
{
    struct table table = {0};
    table_add(&table, "%s", DEVICE);
    table_end_with_result_headings(&table);
    for (size_t k = 0; k < DEVICE_COUNT; k++) {
        table_add(&table, "%zu", k + 1);
        table_end_with_results(
            &table, count_outcomes(ten_truth, device_results[k], TEN));
    }
    table_print(&table);
    return 0;
}
