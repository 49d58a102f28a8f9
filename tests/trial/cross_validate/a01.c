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

struct confusion cross_validate(const double *x, const int *truth, size_t n,
                                size_t d, size_t folds)
{
    struct confusion all = {0};
    double *raw = malloc(n * d * sizeof(double));
    double *tr = malloc(n * d * sizeof(double));
    double *te = malloc(n * d * sizeof(double));
    int *ytr = malloc(n * sizeof(int));
    int *yte = malloc(n * sizeof(int));
    double w[d], b;
    for (size_t f = 0; f < folds; f++) {
        size_t ntr = 0, nte = 0;
        for (size_t i = 0; i < n; i++) {
            if (i % folds == f) {
                memcpy(te + nte * d, x + i * d, d * sizeof(double));
                yte[nte++] = truth[i];
            } else {
                memcpy(raw + ntr * d, x + i * d, d * sizeof(double));
                ytr[ntr++] = truth[i];
            }
        }
        memcpy(tr, raw, ntr * d * sizeof(double));
        standardize(tr, ntr, d, raw, ntr);
        standardize(te, nte, d, tr, ntr);
        logistic_fit(tr, ytr, ntr, d, w, &b);
        struct confusion c = counts_at_bias(w, b, te, yte, nte, d);
        all.tp += c.tp;
        all.fp += c.fp;
        all.fn += c.fn;
        all.tn += c.tn;
    }
    free(raw);
    free(tr);
    free(te);
    free(ytr);
    free(yte);
    return all;
}
