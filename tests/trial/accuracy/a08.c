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

static int is_right(int t, int p)
{
    if (t == 1 && p == 1) {
        return 1;
    }
    if (t == 0 && p == 0) {
        return 1;
    }
    return 0;
}

double accuracy(const int *truth, const int *predicted, size_t n)
{
    int sum = 0;
    for (size_t i = 0; i < n; i++) {
        sum += is_right(truth[i], predicted[i]);
    }
    return n == 0 ? 0.0 : (double)sum / n;
}
