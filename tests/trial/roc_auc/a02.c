/* พื้นที่ใต้เส้นโค้ง ROC: ถ้าจับคู่บวกหนึ่งตัวกับลบหนึ่งตัวให้ครบทุกคู่
 * ตัวบวกได้คะแนนสูงกว่าเป็นสัดส่วนเท่าไร คู่ที่คะแนนเท่ากันนับครึ่งคู่
 * มีทั้งบวกและลบเสมอ n อาจมากถึง 16000 จึงต้องใช้เวลา O(n log n)
 *
 * The area under the ROC curve: of all the pairs of one positive and one
 * negative, the share in which the positive scores higher. A tie counts half.
 * Both classes always occur. n reaches 16000: use O(n log n) time.
 *
 *     truth = {1, 0, 1, 0}, score = {0.9, 0.7, 0.6, 0.1}  ->  0.75
 *
 *     ./workbook check roc_auc
 */
#include "metrics.h"
#include "support/ranking.h"

#include <stdlib.h>

double roc_auc(const int *truth, const double *score, size_t n)
{
    struct sample *ranked = rank_by_score(truth, score, n);
    size_t tp = 0, fp = 0;
    size_t old_tp = 0, old_fp = 0;
    double area = 0;
    for(size_t i = 0; i < n; i++){
        if(ranked[i].truth == 1){
            tp++;
        } else {
            fp++;
        }
        if(i == n - 1 || ranked[i].score != ranked[i + 1].score){
            area += (fp - old_fp) * (tp + old_tp) / 2;
            old_tp = tp;
            old_fp = fp;
        }
    }
    free(ranked);
    return area / ((double)tp * fp);
}
