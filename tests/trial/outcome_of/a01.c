/* ผลสี่แบบ: คำว่าบวกหรือลบบอกว่าเราทายอะไร คำว่าจริงหรือปลอมบอกว่าทายถูกไหม
 * ให้คืน TRUE_POSITIVE, FALSE_POSITIVE, FALSE_NEGATIVE หรือ TRUE_NEGATIVE
 *
 * Four outcomes: "positive" or "negative" is what we predicted, and "true" or
 * "false" is whether we were right. Return TRUE_POSITIVE, FALSE_POSITIVE,
 * FALSE_NEGATIVE or TRUE_NEGATIVE.
 *
 *     truth = 0, predicted = 1  ->  FALSE_POSITIVE
 *
 *     ./workbook check outcome_of
 */
#include "metrics.h"

enum outcome outcome_of(int truth, int predicted)
{
    if (truth == 1 && predicted == 1) {
        return TRUE_POSITIVE;
    } else if (truth == 1 && predicted == 0) {
        return FALSE_POSITIVE;
    } else if (truth == 0 && predicted == 1) {
        return FALSE_NEGATIVE;
    } else {
        return TRUE_NEGATIVE;
    }
}
