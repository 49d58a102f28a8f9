/*
 * en: Each of the article's three classes against the rest
 * th: สามกลุ่มในบทความ เมื่อให้เป็นบวกทีละกลุ่ม
 */
#include "common/examples.h"
#include "common/table.h"

int main(int argc, char **argv)
{
    int labels[2 * TEN] = {0};
    size_t classes = distinct_labels(class_truth, class_predicted, TEN, labels);

    struct table table = {0};
    table_add(&table, "%s" COUNT_HEADINGS "\t%s\tF1\n", CLASS, SUPPORT);
    for (size_t k = 0; k < classes && k < LENGTH(labels); k++) {
        struct confusion c =
            one_vs_rest(class_truth, class_predicted, TEN, labels[k]);
        table_add(&table, "%d", labels[k]);
        table_add_counts(&table, c);
        table_add(&table, "\t%zu\t%.3f\n", c.tp + c.fn, f1_score(c));
    }
    table_print(&table);
    return 0;
}
