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

size_t distinct_labels(const int *truth, const int *predicted, size_t n,
                       int *out)
{
    size_t m = 0;
    for(size_t i = 0; i < 2 * n; i++){
        int v = i < n ? truth[i] : predicted[i - n];
        int seen = 0;
        for(size_t j = 0; j < m; j++){
            if(out[j] == v){
                seen = 1;
                break;
            }
        }
        if(!seen){
            out[m] = v;
            m++;
        }
    }
    /* sort */
    for(size_t i = 0; i < m; i++){
        for(size_t j = i + 1; j < m; j++){
            if(out[j] < out[i]){
                out[i] = out[j];
                out[j] = out[i];
            }
        }
    }
    return m;
}
