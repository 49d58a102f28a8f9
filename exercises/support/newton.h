/* โค้ดที่มีให้: หนึ่งก้าวของวิธีนิวตัน สำหรับการถดถอยโลจิสติก
 * Given code: one step of Newton's method for logistic regression. */
#ifndef NEWTON_H
#define NEWTON_H

#include <stddef.h>

/* ขยับ w และ *bias หนึ่งก้าว โดย gradient คือผลของ logistic_gradient ที่จุดปัจจุบัน
 * คืนระยะของค่าที่ขยับมากที่สุด ซึ่งจะเข้าใกล้ 0 เมื่อถึงจุดต่ำสุด
 *
 * Moves w and *bias by one step; gradient is logistic_gradient at where they
 * stand. Returns the largest change made, which nears 0 at the minimum. */
double newton_step(double *w, double *bias, const double *gradient,
                   const double *x, size_t n, size_t d);

#endif
