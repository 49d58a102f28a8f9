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
    struct sample *r = rank_by_score(truth, score, n);
    double positives = count_positives(truth, n);
    double tp = 0, fp = 0, max = 0;
    size_t at = 0;
    for (size_t k = 0; k < n; k++) {
        if (r[k].truth == 1)
            tp++;
        else
            fp++;
        if (k < n - 1 && r[k].score == r[k + 1].score)
            continue;
        double f = 2 * tp / (tp + fp + positives);
        if (f > max) {
            max = f;
            at = k;
        }
    }
    free(r);
    return r[at].score;
}
