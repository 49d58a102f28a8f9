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

/* จำนวนนับเป็น NAN ไม่ได้ ถ้าหน่วยความจำไม่พอจึงคืนศูนย์ทั้งสี่ค่าแทน
 * A count cannot be NAN, so with too little memory this returns four zeros. */
static struct confusion test_fold(const double *x, const int *truth, size_t n,
                                  size_t d, size_t folds, size_t fold)
{
    double *rows = malloc(n * d * sizeof *rows);
    double *scaled = malloc(n * d * sizeof *scaled);
    int *labels = malloc(n * sizeof *labels);
    if (rows == NULL || scaled == NULL || labels == NULL) {
        /* free(NULL) ไม่มีผลอะไร / free(NULL) does nothing. */
        free(labels);
        free(scaled);
        free(rows);
        struct confusion nothing = {0};
        return nothing;
    }

    /* แถวฝึกเติมจากด้านหน้า แถวที่กันไว้เติมจากด้านหลัง
     * Training rows go in from the front, held-out rows from the back. */
    size_t n_train = 0;
    size_t n_test = 0;
    for (size_t i = 0; i < n; i++) {
        size_t place;
        if (i % folds == fold) {
            n_test++;
            place = n - n_test;
        } else {
            place = n_train;
            n_train++;
        }
        memcpy(&rows[place * d], &x[i * d], d * sizeof *rows);
        labels[place] = truth[i];
    }

    /* standardize เขียนทับข้อมูล จึงเก็บค่าดิบไว้ใน rows
     * standardize overwrites its data, so rows keeps the raw values. */
    memcpy(scaled, rows, n * d * sizeof *scaled);
    standardize(scaled, n, d, rows, n_train);

    double w[d];
    double bias = 0.0;
    logistic_fit(scaled, labels, n_train, d, w, &bias);
    struct confusion c = counts_at_bias(w, bias, &scaled[n_train * d],
                                        &labels[n_train], n_test, d);
    free(labels);
    free(scaled);
    free(rows);
    return c;
}

struct confusion cross_validate(const double *x, const int *truth, size_t n,
                                size_t d, size_t folds)
{
    struct confusion total = {0};
    for (size_t fold = 0; fold < folds; fold++) {
        struct confusion c = test_fold(x, truth, n, d, folds, fold);
        /* ทุกส่วนมีอย่างน้อยหนึ่งแถว ถ้านับไม่ได้เลยแปลว่าหน่วยความจำไม่พอ
         * Every fold has a row, so counting none means that memory ran out. */
        if (c.tp == 0 && c.fp == 0 && c.fn == 0 && c.tn == 0) {
            return c;
        }
        total.tp += c.tp;
        total.fp += c.fp;
        total.fn += c.fn;
        total.tn += c.tn;
    }
    return total;
}
