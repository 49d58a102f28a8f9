/* โค้ดที่มีให้: คนไข้สมมุติ 1000 คน ชุดเดียวกับในบทความ
 * Given code: the article's 1000 invented patients. */
#ifndef PATIENTS_H
#define PATIENTS_H

enum {
    PATIENT_COUNT = 1000,
    SUBSTANCE_COUNT = 2
};

/* แต่ละแถวของ x คือปริมาณสาร a และสาร b ส่วน truth เป็น 1 ถ้าคนนั้นป่วย
 * Each row of x is the amounts of substances a and b; truth is 1 if ill. */
void generate_patients(double x[PATIENT_COUNT * SUBSTANCE_COUNT],
                       int truth[PATIENT_COUNT]);

#endif
