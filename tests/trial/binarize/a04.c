/* บวกคือสิ่งที่เรากำลังตามหา: เขียน 1 ลงใน out ตรงที่ป้ายกำกับเท่ากับ positive
 * และเขียน 0 ตรงที่เหลือ ต้องเขียนให้ครบทั้ง n ช่อง
 *
 * Positive is what we are looking for: write 1 to out wherever the label equals
 * positive, and 0 everywhere else. All n places must be written.
 *
 *     labels = {7, 3, 7, 0}, positive = 7  ->  out = {1, 0, 1, 0}
 *
 *     ./workbook check binarize
 */
#include "metrics.h"

void binarize(const int *labels, size_t n, int positive, int *out)
{
  for(size_t idx = 0; idx < n; idx++){
    out[idx] = (labels[idx] >= positive) ? 1 : 0;
  }
}
