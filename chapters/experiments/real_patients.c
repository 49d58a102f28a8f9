/*
 * en: Real tumours, scored on the training data and in five folds
 * th: ก้อนเนื้อของคนไข้จริง: คะแนนบนข้อมูลฝึก และจากการตรวจสอบไขว้ห้าส่วน
 */
#include "common/breast_cancer.h"
#include "common/experiment.h"
#include "common/report.h"

#include <stdio.h>
#include <string.h>

enum {
    FOLDS = 5
};

static struct confusion test_on_training_data(const struct tumours *tumours)
{
    static double x[LENGTH(tumours->x)];
    memcpy(x, tumours->x, sizeof x);
    standardize(x, TUMOUR_COUNT, FEATURE_COUNT, tumours->x, TUMOUR_COUNT);

    double w[FEATURE_COUNT] = {0};
    double bias = 0.0;
    logistic_fit(x, tumours->malignant, TUMOUR_COUNT, FEATURE_COUNT, w, &bias);
    return counts_at_bias(w, bias, x, tumours->malignant, TUMOUR_COUNT,
                          FEATURE_COUNT);
}

static void print_result(const char *method, struct confusion c)
{
    printf("%s: TP/FP/FN/TN = %zu/%zu/%zu/%zu\n", method, c.tp, c.fp, c.fn,
           c.tn);
    print_report(c);
}

int main(int argc, char **argv)
{
    static struct tumours tumours;
    load_tumours(&tumours);

    print_result(SAY("On the training data", "วัดบนข้อมูลฝึก"),
                 test_on_training_data(&tumours));
    putchar('\n');
    print_result(SAY("Five-fold cross-validation", "ตรวจสอบไขว้ห้าส่วน"),
                 cross_validate(tumours.x, tumours.malignant, TUMOUR_COUNT,
                                FEATURE_COUNT, FOLDS));
    return 0;
}
