// wrong: The counts are global and carry over from one call to the next.
// told: remembers
#include "metrics.h"

struct confusion table;

struct confusion count_outcomes(const int *truth, const int *predicted,
                                size_t n) {
  for (int i = 0; i < n; i++) {
    enum outcome o = outcome_of(truth[i], predicted[i]);
    if (o == TRUE_POSITIVE) table.tp += 1;
    if (o == FALSE_POSITIVE) table.fp += 1;
    if (o == FALSE_NEGATIVE) table.fn += 1;
    if (o == TRUE_NEGATIVE) table.tn += 1;
  }
  return table;
}
