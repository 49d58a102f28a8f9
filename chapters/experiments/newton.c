/*
 * en: Newton's method reaches the least loss in a few steps
 * th: วิธีนิวตันไปถึงค่าสูญเสียต่ำสุดได้ในไม่กี่ก้าว
 */
#include "support/newton.h"
#include "common/study.h"
#include "common/table.h"

enum {
    LAST_STEP = 8
};

int main(int argc, char **argv)
{
    struct study study;
    study_start(&study);

    struct table table = {0};
    table_add(&table, SAY("Steps\tLoss\n", "จำนวนก้าว\tค่าสูญเสีย\n"));
    for (int step = 0; step <= LAST_STEP; step++) {
        table_add(&table, "%d\t%.6f\n", step, study_loss(&study));

        double gradient[SUBSTANCE_COUNT + 1] = {0};
        study_gradient(&study, gradient);
        newton_step(study.w, &study.bias, gradient, study.x, PATIENT_COUNT,
                    SUBSTANCE_COUNT);
    }
    table_print(&table);
    return 0;
}
