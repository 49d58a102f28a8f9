#include "metrics.h"

double accuracy(const int *truth, const int *predicted, size_t n)
{
  double score = 0;
  if (n < 1)
    return 0;
  for (size_t i = 0; i < n; i++)
  {
    if (truth[i] == predicted[i]);
    {
      score = score + 1;
    }
  }
  return score / n;
}
