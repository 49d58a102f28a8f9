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

static void *allocate(size_t count, size_t size)
{
    void *memory = calloc(count, size);
    if (memory == NULL) {
        abort();
    }
    return memory;
}

static struct confusion test_fold(const double *x, const int *truth, size_t n,
                                  size_t d, size_t folds, size_t fold)
{
    /* แถวฝึกเติมจากด้านหน้า แถวที่กันไว้เติมจากด้านหลัง
     * Training rows fill these from the front, held-out rows from the back. */
    double *rows = allocate(n * d, sizeof *rows);
    int *labels = allocate(n, sizeof *labels);
    size_t n_train = 0;
    size_t n_test = 0;
    for (size_t i = 0; i < n; i++) {
        size_t place = i % folds == fold ? n - ++n_test : n_train++;
        memcpy(&rows[place * d], &x[i * d], d * sizeof *rows);
        labels[place] = truth[i];
    }

    double *scaled = allocate(n * d, sizeof *scaled);
    memcpy(scaled, rows, n * d * sizeof *scaled);
    standardize(scaled, n, d, rows, n_train);

    double w[d];
    double bias = 0.0;
    logistic_fit(scaled, labels, n_train, d, w, &bias);
    struct confusion c = counts_at_bias(w, bias, &scaled[n_train * d],
                                        &labels[n_train], n_test, d);
    free(scaled);
    free(labels);
    free(rows);
    return c;
}

struct confusion cross_validate(const double *x, const int *truth, size_t n,
                                size_t d, size_t folds)
{
    struct confusion total = {0};
    for (size_t fold = 0; fold < folds; fold++) {
        struct confusion c = test_fold(x, truth, n, d, folds, fold);
        total.tp += c.tp;
        total.fp += c.fp;
        total.fn += c.fn;
        total.tn += c.tn;
    }
    return total;
}
