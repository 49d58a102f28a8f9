/*
 * en: The threshold that gives the 1000 patients their best F1
 * th: ค่าขีดแบ่งที่ให้ F1 สูงสุดกับคนไข้ 1000 คน
 */
#include "common/study.h"
#include "common/table.h"

int main(int argc, char **argv)
{
    struct study study;
    study_fit(&study);
    double score[PATIENT_COUNT];
    study_scores(&study, score);

    double best = best_f1_threshold(study.truth, score, PATIENT_COUNT);
    int predicted[PATIENT_COUNT] = {0};
    apply_threshold(score, PATIENT_COUNT, best, predicted);

    struct table table = {0};
    table_add(&table, "%s", THRESHOLD);
    table_end_with_result_headings(&table);
    table_add(&table, "%.3f", best);
    table_end_with_results(
        &table, count_outcomes(study.truth, predicted, PATIENT_COUNT));
    table_print(&table);
    return 0;
}
