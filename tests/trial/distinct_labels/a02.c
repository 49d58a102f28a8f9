/* มีกลุ่มอะไรบ้าง: เขียนป้ายกำกับทุกค่าที่พบใน truth หรือ predicted ลงใน out
 * ค่าละครั้งเดียว เรียงจากน้อยไปมาก แล้วคืนจำนวนที่เขียน
 * ป้ายกำกับเป็น int ค่าใดก็ได้ รวมทั้งค่าลบและค่าที่ใหญ่มาก out มีที่ 2n ช่อง
 *
 * Which classes are there? Write every label found in truth or in predicted to
 * out, once each, in rising order, and return how many you wrote.
 * A label is any int, negative and huge ones too. out has room for 2n.
 *
 *     truth = {5, -1, 5}, predicted = {5, 9, 5}  ->  3, out = {-1, 5, 9}
 *
 *     ./workbook check distinct_labels
 */
#include "metrics.h"

#include <stdlib.h>

static int cmp(const void *a, const void *b)
{
    int x = *(const int *)a;
    int y = *(const int *)b;
    return x - y;
}

size_t distinct_labels(const int *truth, const int *predicted, size_t n,
                       int *out)
{
    for (size_t i = 0; i < n; i++) {
        out[i] = truth[i];
        out[n + i] = predicted[i];
    }
    qsort(out, 2 * n, sizeof(int), cmp);

    size_t k = 0;
    for (size_t i = 0; i < 2 * n; i++) {
        if (k == 0 || out[i] != out[k - 1]) {
            out[k] = out[i];
            k++;
        }
    }
    return k;
}
