/*
 * en: The cheapest device, at three prices for the two errors
 * th: เครื่องที่เสียหายน้อยที่สุด เมื่อตั้งราคาความผิดพลาดไว้สามแบบ
 */
#include "common/examples.h"
#include "common/table.h"

static const struct {
    double fp, fn;
} costs[] = {{1, 1}, {1, 10}, {10, 1}};

int main(int argc, char **argv)
{
    struct confusion devices[DEVICE_COUNT];
    for (size_t k = 0; k < DEVICE_COUNT; k++) {
        devices[k] = count_outcomes(ten_truth, device_results[k], TEN);
    }

    struct table table = {0};
    table_add(&table, SAY("Cost of an FP\tCost of an FN\tCheapest device\n",
                          "ราคาของ FP\tราคาของ FN\tเครื่องที่เสียหายน้อยที่สุด\n"));
    for (size_t k = 0; k < LENGTH(costs); k++) {
        size_t cheapest =
            cheapest_device(devices, DEVICE_COUNT, costs[k].fp, costs[k].fn);
        table_add(&table, "%g\t%g\t%zu\n", costs[k].fp, costs[k].fn,
                  cheapest + 1);
    }
    table_print(&table);
    return 0;
}
