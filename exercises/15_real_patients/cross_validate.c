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
    TODO();
}
