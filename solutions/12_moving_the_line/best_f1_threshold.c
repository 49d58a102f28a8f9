/* คืนค่าใน score ที่ใช้เป็นค่าขีดแบ่ง (บวกเมื่อ score >= ค่านั้น) แล้วได้ F1 สูงสุด
 * ถ้าดีเท่ากันให้เลือกค่าที่สูงที่สุด คะแนนที่เท่ากันต้องข้ามค่าขีดแบ่งไปพร้อมกัน
 * n มีตั้งแต่ 1 ถึง 16000 ลูปซ้อนลูปจึงช้าเกินไป ให้เรียงครั้งเดียวด้วย rank_by_score
 * (มีให้ใน support/ranking.h) แล้วไล่จากบนลงล่าง
 *
 * Return the value in score that, as the threshold (positive where score >= it),
 * gives the best F1; of equals, the highest. Tied scores cross together.
 * n runs from 1 to 16000, too many for a loop inside a loop: sort once with
 * rank_by_score (given in support/ranking.h), and walk down from the top.
 *
 *     truth = {1, 0, 1, 0}, score = {0.9, 0.7, 0.6, 0.1}  ->  0.6
 *
 *     ./workbook check best_f1_threshold
 */
#include "metrics.h"
#include "support/ranking.h"

#include <stdlib.h>

double best_f1_threshold(const int *truth, const double *score, size_t n)
{
    struct sample *ranked = rank_by_score(truth, score, n);
    double best_threshold = ranked[0].score;
    double best_f1 = 0.0;

    /* ตอนเริ่มยังไม่ทายว่าใครเป็นบวก ตัวอย่างบวกทุกตัวจึงเป็น FN
     * Nobody is called positive yet, so every positive starts as an FN. */
    struct confusion c = {0};
    c.fn = count_positives(truth, n);
    for (size_t i = 0; i < n; i++) {
        if (ranked[i].truth == 1) {
            c.tp++;
            c.fn--;
        } else {
            c.fp++;
        }
        /* คะแนนที่เท่ากันข้ามเกณฑ์พร้อมกัน จึงรอให้ครบกลุ่มก่อน
         * Equal scores cross together, so wait for the last of them. */
        if (i + 1 == n || ranked[i + 1].score != ranked[i].score) {
            double f1 = f1_score(c);
            if (f1 > best_f1) {
                best_f1 = f1;
                best_threshold = ranked[i].score;
            }
        }
    }
    free(ranked);
    return best_threshold;
}
