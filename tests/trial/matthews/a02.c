/* สัมประสิทธิ์สหสัมพันธ์แมตทิวส์ มีค่าตั้งแต่ -1 ถึง 1: เอา TP*TN - FP*FN หารด้วย
 * รากที่สองของผลคูณของผลรวมสองแถวและสองคอลัมน์ในตาราง ถ้าตัวหารเป็น 0 ให้คืนค่า 0
 * ต้องถูกแม้แต่ละจำนวนจะมากถึงหลายพันล้าน
 *
 * The Matthews correlation coefficient, from -1 to 1: TP*TN - FP*FN, over the
 * square root of the product of the table's two row sums and two column sums.
 * Return 0 if that is 0. It must be right for counts in the billions.
 *
 *     tp = 3, fp = 2, fn = 0, tn = 5  ->  0.654653...
 *
 *     ./workbook check matthews
 */
#include "metrics.h"

#include <math.h>

double matthews(struct confusion c)
{
    double tp = c.tp, fp = c.fp, fn = c.fn, tn = c.tn;
    double product = (tp + fp) * (tp + fn) * (tn + fp) * (tn + fn);
    if(product == 0.0)
        return 0.0;
    return (tp * tn - fp * fn) / product;
}
