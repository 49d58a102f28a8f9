/* เลือกเครื่องตามราคาของความผิดพลาด: บวกปลอมครั้งละ fp_cost ลบปลอมครั้งละ fn_cost
 * คืนดัชนี (นับจาก 0) ของเครื่องที่ราคารวมต่ำสุด ถ้าเท่ากันให้เลือกเครื่องแรก n >= 1
 *
 * Choose by what errors cost: fp_cost for each false positive, fn_cost for each
 * false negative. Return the index (from 0) of the device with the lowest total;
 * of equals, the first. n >= 1.
 *
 *     (fp, fn) = (0, 2) and (2, 0), fp_cost = 1, fn_cost = 10  ->  1
 *
 *     ./workbook check cheapest_device
 */
#include "metrics.h"

size_t cheapest_device(const struct confusion *devices, size_t n,
                       double fp_cost, double fn_cost)
{
  double cheapest = 0;
  size_t pos = 0;
  for (size_t i = 0; i < n; i++) {
    struct confusion dev = devices[i];
    double price = dev.fn * fp_cost + dev.fp * fn_cost;
    if (price < cheapest) {
      cheapest = price;
      pos = i;
    }
  }
  return pos;
}
