#include "metrics.h"

double f1_score(struct confusion c) {
    double first = accuracy_from_counts(c);
    double second = recall(c);
    if (c.tp == 0)
        return 0;
    return 2 * first * second / (first + second);
}
