/*
 * en: Counts and scores as the bias moves from b - 6 to b + 6
 * th: จำนวนทั้งสี่และคะแนน เมื่อเลื่อนไบแอสจาก b - 6 ถึง b + 6
 */
#include "common/study.h"
#include "common/table.h"

enum {
    FARTHEST_SHIFT = 6
};

int main(int argc, char **argv)
{
    struct study study;
    study_fit(&study);

    struct table table = {0};
    table_add(&table, SAY("Shift", "เลื่อนไป"));
    table_end_with_result_headings(&table);
    for (int shift = -FARTHEST_SHIFT; shift <= FARTHEST_SHIFT; shift++) {
        struct confusion c =
            counts_at_bias(study.w, study.bias + shift, study.x, study.truth,
                           PATIENT_COUNT, SUBSTANCE_COUNT);
        table_add(&table, shift == 0 ? "%d" : "%+d", shift);
        table_end_with_results(&table, c);
    }
    table_print(&table);
    return 0;
}
