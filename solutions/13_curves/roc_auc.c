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
    struct confusion now = {0};
    struct confusion before = {0};
    double area = 0.0;

    for (size_t i = 0; i < n; i++) {
        if (ranked[i].truth == 1) {
            now.tp++;
        } else {
            now.fp++;
        }
        /* คะแนนที่เท่ากันข้ามเกณฑ์พร้อมกัน จึงรอให้ครบกลุ่มก่อน
         * Equal scores cross together, so wait for the last of them. */
        if (i + 1 == n || ranked[i + 1].score != ranked[i].score) {
            double width = (double)(now.fp - before.fp);
            double height = (double)(now.tp + before.tp) / 2.0;
            area += width * height;
            before = now;
        }
    }
    free(ranked);
    /* พื้นที่ยังมีหน่วยเป็นจำนวนตัวอย่าง จึงหารให้เป็นอัตรา
     * The area is still in counts, so divide to turn them into rates. */
    return area / ((double)now.tp * (double)now.fp);
}
