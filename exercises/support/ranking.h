/* โค้ดที่มีให้: เรียงตัวอย่างตามคะแนน
 * Given code: samples in the order of their scores. */
#ifndef RANKING_H
#define RANKING_H

#include <stddef.h>

struct sample {
    double score;
    int truth;
};

/* คืนอาร์เรย์ใหม่ n ช่อง เรียงจากคะแนนสูงไปต่ำ ใช้เสร็จแล้วต้อง free
 * Returns a new array of n samples, the highest score first. free it. */
struct sample *rank_by_score(const int *truth, const double *score, size_t n);

#endif
