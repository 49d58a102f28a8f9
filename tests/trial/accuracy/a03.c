/* ความแม่นยำ: จากที่ทายไปทั้งหมด ทายถูกเป็นสัดส่วนเท่าไร
 * ป้ายกำกับเป็นจำนวนเต็มค่าใดก็ได้ ถ้าไม่มีตัวอย่างเลย ให้คืนค่า 0
 *
 * Accuracy: of all the predictions, the share that is right.
 * Labels may be any integers. Return 0 if there are no samples.
 *
 *     truth = {0, 1, 2, 2}, predicted = {0, 1, 2, 0}  ->  0.75
 *
 *     ./workbook check accuracy
 */
#include "metrics.h"

double accuracy(const int *truth, const int *predicted, size_t n)
{
    if (n == 0) return 0.0;

    int hits = 0;
    for (size_t k = 0; k < n; k++) {
        /* the device got this one */
        if (truth[k] == 1 && predicted[k] == 1) {
            hits++;
        }
    }
    return (double)hits / (double)n;
}
