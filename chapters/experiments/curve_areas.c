/*
 * en: Average precision and ROC AUC, also where positives are rare
 * th: ความเที่ยงเฉลี่ยและ ROC AUC รวมถึงกรณีที่บวกมีน้อย
 */
#include "common/examples.h"
#include "common/study.h"
#include "common/table.h"

enum {
    RARE_POSITIVES = 25
};

static void add_areas(struct table *table, const char *name, const int *truth,
                      const double *score, size_t n)
{
    size_t positives = count_positives(truth, n);
    table_add(table, "%s\t%zu\t%zu\t%.3f\t%.3f\n", name, positives,
              n - positives, average_precision(truth, score, n),
              roc_auc(truth, score, n));
}

/* Drops all but the first few positives, and returns how many samples stay. */
static size_t make_positives_rare(int *truth, double *score, size_t n)
{
    size_t kept = 0;
    size_t positives = 0;
    for (size_t i = 0; i < n; i++) {
        if (truth[i] == 0 || ++positives <= RARE_POSITIVES) {
            truth[kept] = truth[i];
            score[kept] = score[i];
            kept++;
        }
    }
    return kept;
}

int main(int argc, char **argv)
{
    struct study study;
    study_fit(&study);
    double score[PATIENT_COUNT];
    study_scores(&study, score);

    struct table table = {0};
    table_add(&table,
              SAY("Data\tPositives\tNegatives\tAverage precision\tROC AUC\n",
                  "ข้อมูล\tบวก\tลบ\tความเที่ยงเฉลี่ย\tROC AUC\n"));
    add_areas(&table, SAY("Ten patients", "คนไข้สิบคน"), ten_truth, ten_scores,
              TEN);
    add_areas(&table, SAY("1000 patients", "คนไข้ 1000 คน"), study.truth, score,
              PATIENT_COUNT);
    size_t kept = make_positives_rare(study.truth, score, PATIENT_COUNT);
    add_areas(&table, SAY("The same, few ill", "ชุดเดิม แต่คนป่วยมีน้อย"),
              study.truth, score, kept);
    table_print(&table);
    return 0;
}
