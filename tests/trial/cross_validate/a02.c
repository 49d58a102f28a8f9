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

static struct confusion one_round(const double *x, const int *truth, size_t n,
                                  size_t d, size_t folds, size_t fold)
{
    double *train = malloc(n * d * sizeof *train);
    double *copy = malloc(n * d * sizeof *copy);
    double *test = malloc(n * d * sizeof *test);
    int *train_y = malloc(n * sizeof *train_y);
    int *test_y = malloc(n * sizeof *test_y);
    size_t n_train = 0;
    size_t n_test = 0;

    for (size_t i = 0; i < n; i++)
    {
        if (i % folds == fold)
        {
            for (size_t j = 0; j < d; j++)
                test[n_test * d + j] = x[i * d + j];
            test_y[n_test] = truth[i];
            n_test++;
        }
        for (size_t j = 0; j < d; j++)
            train[n_train * d + j] = x[i * d + j];
        train_y[n_train] = truth[i];
        n_train++;
    }
    memcpy(copy, train, n_train * d * sizeof *copy);
    standardize(train, n_train, d, copy, n_train);
    standardize(test, n_test, d, copy, n_train);

    double weights[d];
    double bias;
    logistic_fit(train, train_y, n_train, d, weights, &bias);
    struct confusion c = counts_at_bias(weights, bias, test, test_y, n_test, d);
    free(train);
    free(copy);
    free(test);
    free(train_y);
    free(test_y);
    return c;
}

struct confusion cross_validate(const double *x, const int *truth, size_t n,
                                size_t d, size_t folds)
{
    struct confusion all = {0, 0, 0, 0};
    for (size_t k = 0; k < folds; k++)
    {
        struct confusion c = one_round(x, truth, n, d, folds, k);
        all.tp += c.tp;
        all.fp += c.fp;
        all.fn += c.fn;
        all.tn += c.tn;
    }
    return all;
}
