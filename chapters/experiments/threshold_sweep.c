/*
 * en: Precision and recall of ten patients as the threshold falls
 * th: ความเที่ยงและความระลึกได้ของคนไข้สิบคน เมื่อลดค่าขีดแบ่งลงทีละขั้น
 */
#include "common/examples.h"
#include "common/table.h"
#include "support/ranking.h"

#include <stdlib.h>

int main(int argc, char **argv)
{
    struct table table = {0};
    table_add(&table, "%s" COUNT_HEADINGS "\t%s\t%s\n", THRESHOLD, PRECISION,
              RECALL);

    struct sample *ranked = rank_by_score(ten_truth, ten_scores, TEN);
    for (size_t i = 0; i < TEN; i++) {
        int predicted[TEN] = {0};
        apply_threshold(ten_scores, TEN, ranked[i].score, predicted);
        struct confusion c = count_outcomes(ten_truth, predicted, TEN);
        table_add(&table, "%.2f", ranked[i].score);
        table_add_counts(&table, c);
        table_add(&table, "\t%.3f\t%.3f\n", precision(c), recall(c));
    }
    free(ranked);
    table_print(&table);
    return 0;
}
