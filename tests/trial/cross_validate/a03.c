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

// copies the rows that are in the fold (want = 1) or outside it (want = 0)
static size_t take(const double *x, const int *truth, size_t n, size_t d,
                   size_t folds, size_t k, int want, double *to, int *y) {
    size_t m = 0;
    for (size_t i = 0; i < n; i++) {
        if ((i % folds == k) == want) {
            memcpy(&to[m * d], &x[i * d], d);
            y[m] = truth[i];
            m++;
        }
    }
    return m;
}

struct confusion cross_validate(const double *x, const int *truth, size_t n,
                                size_t d, size_t folds) {
    struct confusion sum = {0};
    double *orig = malloc(sizeof(double) * n * d);
    double *data = malloc(sizeof(double) * n * d);
    int *y = malloc(sizeof(int) * n);
    for (size_t k = 0; k < folds; k++) {
        double w[d];
        double bias = 0;
        size_t big = take(x, truth, n, d, folds, k, 0, orig, y);
        take(x, truth, n, d, folds, k, 0, data, y);
        standardize(data, big, d, orig, big);
        logistic_fit(data, y, big, d, w, &bias);

        size_t small = take(x, truth, n, d, folds, k, 1, data, y);
        standardize(data, small, d, orig, big);
        struct confusion r = counts_at_bias(w, bias, data, y, small, d);
        sum.tp += r.tp;
        sum.fp += r.fp;
        sum.fn += r.fn;
        sum.tn += r.tn;
    }
    free(orig);
    free(data);
    free(y);
    return sum;
}
