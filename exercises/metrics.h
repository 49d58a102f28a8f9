/* ชนิดข้อมูลและต้นแบบของทุกฟังก์ชันในแบบฝึกหัด พร้อมข้อตกลงของแต่ละฟังก์ชัน
 * ไฟล์นี้มีไว้อ่าน ไม่ต้องแก้ เพราะตัวตรวจใช้สำเนาของตัวเองเสมอ
 *
 * ข้อตกลงที่ใช้ทุกข้อ
 *   - truth (ค่าจริง) มาก่อน predicted (ค่าทาย) และมีอย่างละ n ค่า
 *   - ป้ายกำกับเป็น 0 (ลบ) หรือ 1 (บวก) เว้นแต่ข้อนั้นจะบอกเป็นอย่างอื่น
 *   - n เป็น 0 ได้ เว้นแต่ข้อนั้นจะบอกเป็นอย่างอื่น ส่วน d เป็น 1 ขึ้นไป
 *   - ถ้าตัวหารเป็นศูนย์ หรือไม่มีตัวอย่างเลย คะแนนเป็น 0.0
 *   - x เก็บข้อมูล n แถว แถวละ d ค่า เรียงต่อกันทีละแถว
 *   - ข้อมูลเข้าไม่มี NaN ค่าอนันต์ หรือพอยน์เตอร์ NULL
 *
 * Every type and prototype of the exercises, each with its contract.
 * Read this file but leave it as it is: the checker uses its own copy.
 *
 * True of every exercise:
 *   - truth comes before predicted, and each holds n values.
 *   - Labels are 0 (negative) or 1 (positive), unless stated otherwise.
 *   - n may be 0, unless stated otherwise. d is at least 1.
 *   - A ratio with a zero denominator is 0.0, and so is a score of no samples.
 *   - x holds n rows of d values, row after row.
 *   - No input is a NaN, an infinity or a null pointer.
 */
#ifndef METRICS_H
#define METRICS_H

#include <stddef.h>

/* ลบ TODO(); ออก แล้วเขียนคำตอบแทนที่
 * Replace TODO(); with your answer. */
#define TODO() exercise_not_written()
_Noreturn void exercise_not_written(void);

/* ฟังก์ชันที่ยังไม่ได้เขียนย่อมยังไม่ได้ใช้พารามิเตอร์ จึงไม่ต้องเตือน
 * An unwritten function uses none of its parameters, which needs no warning. */
#pragma GCC diagnostic ignored "-Wunused-parameter"

/* จำนวนบวกจริง บวกปลอม ลบปลอม และลบจริง แต่ละค่าอาจมากถึงหลายพันล้าน
 * Counts of the four outcomes. Each may run into the billions. */
struct confusion {
    size_t tp, fp, fn, tn;
};

enum outcome {
    TRUE_POSITIVE,
    FALSE_POSITIVE,
    FALSE_NEGATIVE,
    TRUE_NEGATIVE
};

/* ---- 00_getting_started ---- */

/* จำนวนป้ายกำกับที่เป็น 1
 * How many labels are 1. */
size_t count_positives(const int *labels, size_t n);

/* ---- 01_accuracy ---- */

/* สัดส่วนของตัวอย่างที่ค่าทายตรงกับค่าจริง ป้ายกำกับเป็น int ค่าใดก็ได้
 * The share of samples where predicted equals truth. Labels are any ints. */
double accuracy(const int *truth, const int *predicted, size_t n);

/* ---- 02_positive_negative ---- */

/* out[i] เป็น 1 ถ้า labels[i] เท่ากับ positive นอกนั้นเป็น 0
 * ป้ายกำกับเป็น int ค่าใดก็ได้ และ out มีที่ n ช่อง
 * out[i] is 1 where labels[i] equals positive, and 0 elsewhere.
 * Labels are any ints; out has room for n. */
void binarize(const int *labels, size_t n, int positive, int *out);

/* ---- 03_four_outcomes ---- */

/* ผลของการทายหนึ่งครั้ง
 * The outcome of one prediction. */
enum outcome outcome_of(int truth, int predicted);

/* จำนวนของผลแต่ละแบบ ถ้าไม่มีตัวอย่าง ทั้งสี่ค่าเป็น 0
 * How often each outcome occurs. With no samples, all four are 0. */
struct confusion count_outcomes(const int *truth, const int *predicted,
                                size_t n);

/* ความแม่นยำจากจำนวนทั้งสี่ เป็น 0 ถ้าทั้งสี่ค่าเป็น 0
 * Accuracy from the four counts; 0 if all four are 0. */
double accuracy_from_counts(struct confusion c);

/* ---- 04_precision ---- */

/* สัดส่วนที่เป็นบวกจริง ในบรรดาที่ทายว่าบวก เป็น 0 ถ้าไม่ได้ทายว่าบวกเลย
 * Of those called positive, the share that is; 0 if none was called so. */
double precision(struct confusion c);

/* ---- 05_recall ---- */

/* สัดส่วนที่หาเจอ ในบรรดาที่ค่าจริงเป็นบวก เป็น 0 ถ้าค่าจริงไม่มีบวกเลย
 * Of the real positives, the share that was found; 0 if there are none. */
double recall(struct confusion c);

/* ---- 06_trade_off ---- */

/* predicted[i] เป็น 1 ถ้า score[i] >= threshold นอกนั้นเป็น 0
 * predicted[i] is 1 where score[i] >= threshold, and 0 elsewhere. */
void apply_threshold(const double *score, size_t n, double threshold,
                     int *predicted);

/* ค่าสูงสุดใน score ที่ใช้เป็นค่าขีดแบ่งแล้วได้ความระลึกได้อย่างน้อย target
 * truth มีบวกอย่างน้อยหนึ่งตัว, 0 < target <= 1, n <= 300
 * score ไม่ได้เรียงลำดับ อาจซ้ำกัน และอาจติดลบ
 * The highest value in score that, as a threshold, gives a recall of at least
 * target. truth holds at least one positive, 0 < target <= 1 and n <= 300.
 * Scores come in any order, and may be tied or negative. */
double threshold_for_recall(const int *truth, const double *score, size_t n,
                            double target);

/* ---- 07_f1 ---- */

/* ค่าเฉลี่ยฮาร์มอนิกของ a กับ b ซึ่งไม่ติดลบ เป็น 0 ถ้ามีตัวใดเป็น 0
 * The harmonic mean of a and b, neither negative; 0 if either is 0. */
double harmonic_mean(double a, double b);

/* ค่าเฉลี่ยฮาร์มอนิกของความเที่ยงกับความระลึกได้ เป็น 0 ถ้า tp เป็น 0
 * The harmonic mean of precision and recall; 0 if tp is 0. */
double f1_score(struct confusion c);

/* ---- 08_four_devices ---- */

/* ความแม่นยำ ความเที่ยง ความระลึกได้ และคะแนน F1 ตามลำดับ
 * Accuracy, precision, recall and F1, in that order. */
#define REPORT_FORMAT "แม่น=%.3f : เที่ยง=%.3f : ระลึก=%.3f : f1=%.3f"

/* เขียนคะแนนลง out ตาม REPORT_FORMAT โดยไม่ขึ้นบรรทัดใหม่ เหมือน snprintf คือ
 * เขียนไม่เกิน size ไบต์รวม '\0' (size เป็น 0 ได้) และคืนความยาวของข้อความเต็ม
 * Writes the scores to out in REPORT_FORMAT, with no newline. Like snprintf,
 * it writes at most size bytes, '\0' included (size may be 0), and returns the
 * length of the whole line. */
int format_report(char *out, size_t size, struct confusion c);

/* ดัชนีของเครื่องที่ความผิดพลาดมีราคารวมต่ำที่สุด ถ้าเท่ากันให้เลือกเครื่องแรก
 * n >= 1 และราคาไม่ติดลบ
 * The index of the device whose errors cost least; of equals, the first.
 * n >= 1, and neither cost is negative. */
size_t cheapest_device(const struct confusion *devices, size_t n,
                       double fp_cost, double fn_cost);

/* ---- 09_many_classes: ป้ายกำกับเป็น int ค่าใดก็ได้ / labels are any ints ---- */

/* เขียนป้ายกำกับที่พบใน truth หรือ predicted ลง out ค่าละครั้ง จากน้อยไปมาก
 * แล้วคืนจำนวน out มีที่ 2n ช่อง ช่องที่เหลือจะเป็นค่าอะไรก็ได้
 * Writes each label found in truth or predicted to out, once, in rising order,
 * and returns how many. out has room for 2n; the rest may hold anything. */
size_t distinct_labels(const int *truth, const int *predicted, size_t n,
                       int *out);

/* จำนวนทั้งสี่ เมื่อให้ label เป็นบวกและกลุ่มอื่นเป็นลบ label อาจไม่มีในข้อมูลเลย
 * The four counts with label as positive and all others as negative.
 * label need not occur in the data. */
struct confusion one_vs_rest(const int *truth, const int *predicted, size_t n,
                             int label);

/* ค่าเฉลี่ยของ F1 ของทุกกลุ่มที่พบใน truth หรือ predicted
 * The mean F1 over every class found in truth or predicted. */
double f1_macro(const int *truth, const int *predicted, size_t n);

/* ค่าเฉลี่ยของ F1 ของทุกกลุ่ม ถ่วงน้ำหนักด้วยจำนวนของกลุ่มนั้นใน truth
 * The mean F1, each class weighted by how often it occurs in truth. */
double f1_weighted(const int *truth, const int *predicted, size_t n);

/* ---- 10_thousand_patients ---- */

/* ผลรวมถ่วงน้ำหนักของ row (d ค่า) บวกไบแอส
 * The weighted sum of the d values in row, plus the bias. */
double decision_score(const double *w, double bias, const double *row,
                      size_t d);

/* predicted[i] เป็น 1 ถ้าคะแนนของแถว i มากกว่า 0 ถ้าเป็น 0 พอดีหรือน้อยกว่าเป็น 0
 * predicted[i] is 1 where row i scores above 0; at exactly 0 or below, 0. */
void predict(const double *w, double bias, const double *x, size_t n, size_t d,
             int *predicted);

/* ค่า b ที่ทำให้จุด (a, b) ได้คะแนน 0 โดย w มีสองค่าและ w[1] ไม่เป็น 0
 * The b at which the point (a, b) scores 0. w holds two values; w[1] != 0. */
double boundary_at(const double *w, double bias, double a);

/* ---- 11_logistic_regression ---- */

/* ความน่าจะเป็นที่ได้จากคะแนน z โดย z มีขนาดใหญ่เท่าใดก็ได้
 * The probability that a score z stands for. z may be of any size. */
double sigmoid(double z);

/* ผลรวมค่าสูญเสียของทุกแถว บวกค่าปรับของ w และไบแอส คะแนนอาจมีขนาดเกิน 1000
 * ถ้า n เป็น 0 จะเหลือแต่ค่าปรับ
 * The loss summed over the rows, plus the penalty on w and on the bias.
 * Scores may lie beyond +-1000. With n = 0 only the penalty is left. */
double logistic_loss(const double *w, double bias, const double *x,
                     const int *truth, size_t n, size_t d);

/* เกรเดียนต์ของ logistic_loss มี d + 1 ค่า ค่าสุดท้ายเป็นของไบแอส
 * ตอนเริ่ม gradient มีค่าขยะอยู่ ถ้า n เป็น 0 จะเหลือแต่ส่วนของค่าปรับ
 * The gradient of logistic_loss: d + 1 values, the bias last. gradient holds
 * rubbish at the start. With n = 0 only the penalty's part is left. */
void logistic_gradient(const double *w, double bias, const double *x,
                       const int *truth, size_t n, size_t d, double *gradient);

/* ขยับ w และ *bias สวนทางกับ gradient (d + 1 ค่า) เป็นระยะ rate เท่า
 * Moves w and *bias against gradient (d + 1 values), by rate times it. */
void gradient_step(double *w, double *bias, const double *gradient, size_t d,
                   double rate);

/* หา w และ *bias ที่ทำให้ logistic_loss ห่างจากค่าต่ำสุดไม่เกิน 1e-6
 * ตอนเริ่มทั้งสองมีค่าขยะอยู่ 1 <= n <= 1000 และอาจมีแค่กลุ่มเดียว
 * Finds w and *bias whose logistic_loss is within 1e-6 of the least. Both hold
 * rubbish at the start. 1 <= n <= 1000; all labels may be the same. */
void logistic_fit(const double *x, const int *truth, size_t n, size_t d,
                  double *w, double *bias);

/* ---- 12_moving_the_line ---- */

/* จำนวนทั้งสี่ เมื่อทายแบบ predict ด้วย w และไบแอสนี้
 * The four counts when predicting, as predict does, with this w and bias. */
struct confusion counts_at_bias(const double *w, double bias, const double *x,
                                const int *truth, size_t n, size_t d);

/* ค่าใน score ที่ใช้เป็นค่าขีดแบ่งแล้วได้ F1 สูงสุด ถ้าเท่ากันให้เลือกค่าที่สูงที่สุด
 * (ถ้าไม่มีบวกเลย จึงได้ค่าสูงสุดของ score) n >= 1 ใช้เวลา O(n log n)
 * The value in score that, as a threshold, gives the best F1; of equals, the
 * highest (so with no positives, the top score). n >= 1. O(n log n). */
double best_f1_threshold(const int *truth, const double *score, size_t n);

/* ---- 13_curves: score ที่เท่ากันนับเป็นค่าขีดแบ่งเดียว / ties are one threshold ---- */

/* ผลรวมของความเที่ยงคูณความระลึกได้ที่เพิ่มขึ้น ของทุกค่าขีดแบ่ง
 * เป็น 0 ถ้าไม่มีบวกเลย ใช้เวลา O(n log n)
 * Precision times the gain in recall, summed over the thresholds; 0 with no
 * positives. O(n log n). */
double average_precision(const int *truth, const double *score, size_t n);

/* พื้นที่ใต้เส้นโค้ง ROC โดย truth มีทั้งบวกและลบเสมอ ใช้เวลา O(n log n)
 * The area under the ROC curve. truth always holds both classes. O(n log n). */
double roc_auc(const int *truth, const double *score, size_t n);

/* ---- 14_other_scores ---- */

/* คะแนน F ที่ให้ความระลึกได้สำคัญเป็น beta เท่า โดย beta > 0 เป็น 0 ถ้า tp เป็น 0
 * The F score in which recall counts beta times as much. beta > 0.
 * 0 if tp is 0. */
double fbeta_score(struct confusion c, double beta);

/* สัมประสิทธิ์สหสัมพันธ์แมตทิวส์ เป็น 0 ถ้าค่าจริงหรือค่าทายมีแค่กลุ่มเดียว
 * The Matthews correlation coefficient; 0 if the truth or the predictions are
 * all of one class. */
double matthews(struct confusion c);

/* ---- 15_real_patients ---- */

/* ปรับแต่ละคอลัมน์ของ x ด้วยค่าเฉลี่ยและส่วนเบี่ยงเบนมาตรฐาน (หารด้วย n_train)
 * ของคอลัมน์นั้นใน train ถ้าคอลัมน์ใน train เป็นค่าคงที่ ให้ลบค่าเฉลี่ยอย่างเดียว
 * n_train >= 1 และ train เป็นคนละอาร์เรย์กับ x
 * Scales each column of x by the mean and the standard deviation (dividing by
 * n_train) of that column of train. One that is constant in train is only
 * centred. n_train >= 1. train and x are separate arrays. */
void standardize(double *x, size_t n, size_t d, const double *train,
                 size_t n_train);

/* จำนวนทั้งสี่รวมจากทุกส่วน แถว i อยู่ในส่วนที่ i % folds แต่ละส่วนถูกทายด้วย
 * แบบจำลองที่ปรับมาตรฐานและฝึกจากส่วนอื่นเท่านั้น 2 <= folds <= n
 * The four counts, pooled over the folds. Row i is in fold i % folds, and is
 * predicted by a model standardised and fitted on the other folds alone.
 * 2 <= folds <= n. */
struct confusion cross_validate(const double *x, const int *truth, size_t n,
                                size_t d, size_t folds);

#endif
