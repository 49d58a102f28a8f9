/* เก็บตารางไว้ในอาร์เรย์เดียว แล้วส่งให้ฟังก์ชันทีละแถว
 * Keeps a table in one array and hands a function one row at a time. */
#include <stdio.h>

enum {
    STUDENTS = 3,
    QUIZZES = 2
};

static double best_of(const double *row, size_t d)
{
    double best = row[0];
    for (size_t j = 1; j < d; j++) {
        if (row[j] > best) {
            best = row[j];
        }
    }
    return best;
}

int main(void)
{
    const double marks[STUDENTS * QUIZZES] = {7, 9, 8, 5, 4, 6};
    for (size_t i = 0; i < STUDENTS; i++) {
        printf("%.0f\n", best_of(&marks[i * QUIZZES], QUIZZES));
    }
    return 0;
}
