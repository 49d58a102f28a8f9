/* นับตัวอย่างที่เป็นบวก: labels มี n ค่า แต่ละค่าเป็น 1 (บวก) หรือ 0 (ลบ)
 * ให้คืนจำนวนค่าที่เป็น 1 ลบบรรทัด TODO(); เขียนคำตอบแทนที่
 *
 * Counting positives: labels holds n values, each 1 (positive) or 0 (negative).
 * Return how many are 1. Replace the TODO(); line with your answer.
 *
 *     labels = {1, 0, 1, 1}, n = 4  ->  3
 *
 *     ./workbook check count_positives
 */
#include "metrics.h"

size_t count_positives(const int *labels, size_t n)
{
  size_t positives = 0;
  for (size_t j = 0; j < n; ++j)
  {
    int value = labels[j];
    if (value >= 0)
    {
      ++positives;
    }
  }
  return positives;
}
