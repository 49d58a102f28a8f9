/* การตรวจสอบไขว้: แถว i อยู่ในส่วนที่ i % folds ให้กันไว้ทีละส่วน ใช้แถวที่เหลือ
 * เป็นข้อมูลฝึก ปรับมาตรฐานทั้งสองชุดด้วยข้อมูลฝึก หาเส้นแบ่งจากข้อมูลฝึก
 * แล้วทายส่วนที่กันไว้ คืนจำนวนทั้งสี่ที่รวมจากทุกส่วน 2 <= folds <= n
 *
 * Cross-validation: row i is in fold i % folds. Hold out each fold in turn and
 * train on the other rows: standardize both sets by the training rows, fit on
 * the training rows, and predict the fold. Return the four counts, added up over
 * the folds. 2 <= folds <= n.
 *
 *     exercises/data/breast_cancer.csv, folds = 5
 *     ->  tp = 203, fp = 4, fn = 9, tn = 353
 *
 *     ./workbook check cross_validate
 */
#include "metrics.h"

#include <stdlib.h>
#include <string.h>

static size_t pick(const double *x, const int *truth, size_t n, size_t d,
                   size_t folds, size_t k, int inside, double *rows, int *labels)
{
    size_t used = 0;
    for (size_t i = 0; i < n; i++) {
        if ((i % folds == k) == inside) {
            memcpy(rows + used * d, x + i * d, d * sizeof *rows);
            labels[used] = truth[i];
            used++;
        }
    }
    return used;
}

struct confusion cross_validate(const double *x, const int *truth, size_t n,
                                size_t d, size_t folds)
{
    struct confusion total = {0};
    for (size_t k = 0; k < folds; k++) {
        double *learn = malloc(n * d * sizeof *learn);
        double *copy = malloc(n * d * sizeof *copy);
        double *exam = malloc(n * d * sizeof *exam);
        int *learn_y = malloc(n * sizeof *learn_y);
        int *exam_y = malloc(n * sizeof *exam_y);
        size_t a = pick(x, truth, n, d, folds, k, 0, learn, learn_y);
        size_t b = pick(x, truth, n, d, folds, k, 1, exam, exam_y);
        memcpy(copy, learn, a * d * sizeof *copy);
        standardize(learn, a, d, copy, a);
        standardize(exam, b, d, copy, a);
        double weights[d];
        double bias;
        logistic_fit(learn, learn_y, a, d, weights, &bias);
        struct confusion part = counts_at_bias(weights, bias, exam, exam_y, b, d);
        total.tp = part.tp;
        total.fp = part.fp;
        total.fn = part.fn;
        total.tn = part.tn;
        free(learn);
        free(copy);
        free(exam);
        free(learn_y);
        free(exam_y);
    }
    return total;
}
