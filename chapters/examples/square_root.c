/* หารากที่สองของ 2 ด้วยวิธีนิวตัน และหยุดเมื่อก้าวเล็กมาก
 * Finds the square root of 2 by Newton's method, stopping at a tiny step. */
#include <math.h>
#include <stdio.h>

enum {
    STEP_LIMIT = 20
};

int main(void)
{
    double root = 1.0;
    for (int i = 0; i < STEP_LIMIT; i++) {
        double step = (root * root - 2.0) / (2.0 * root);
        root -= step;
        printf("%.12f\n", root);
        if (fabs(step) < 1e-9) {
            break;
        }
    }
    return 0;
}
