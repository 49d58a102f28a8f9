/* Names the outcome that the learner's outcome_of gives. */
#include "outcome.h"
#include "experiment.h"
#include "metrics.h"

struct outcome_style style_of(int truth, int predicted)
{
    const struct pen right = {.fill = PALE_GREEN};
    const struct pen wrong = {.line = RED, .fill = PALE_RED, .dash = DASHED};
    const struct outcome_style styles[] = {
        [TRUE_POSITIVE] = {"TP", "tp", SAY("true positive", "บวกจริง"), false,
                           right},
        [FALSE_POSITIVE] = {"FP", "fp", SAY("false positive", "บวกปลอม"), true,
                            wrong},
        [FALSE_NEGATIVE] = {"FN", "fn", SAY("false negative", "ลบปลอม"), true,
                            wrong},
        [TRUE_NEGATIVE] = {"TN", "tn", SAY("true negative", "ลบจริง"), false,
                           right},
    };
    size_t outcome = outcome_of(truth, predicted);
    if (outcome >= LENGTH(styles)) {
        return (struct outcome_style){"?", "?", "?", true, wrong};
    }
    return styles[outcome];
}
