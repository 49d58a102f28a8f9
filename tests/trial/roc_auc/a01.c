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
    double wins = 0;
    double pos = count_positives(truth, n);
    for (size_t i = 0; i < n; i++) {
        for (size_t j = 0; j < n; j++) {
            if (truth[i] == 1 && truth[j] == 0) {
                if (score[i] > score[j])
                    wins += 1;
                else if (score[i] == score[j])
                    wins += 0.5;
            }
        }
    }
    return wins / (pos * (n - pos));
}
