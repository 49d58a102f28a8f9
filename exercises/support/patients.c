/* Draws the points that scikit-learn's make_blobs gives after NumPy's seed(2).
 * Each draw must come in NumPy's order, or every later point changes. */
#include "patients.h"

#include <math.h>
#include <stddef.h>
#include <stdint.h>

enum {
    SEED = 2,
    STATE_WORDS = 624,
    TWIST_OFFSET = 397
};

/* The Mersenne Twister, MT19937. */
struct generator {
    uint32_t state[STATE_WORDS];
    size_t next;
};

static void seed(struct generator *g)
{
    g->state[0] = SEED;
    for (uint32_t i = 1; i < STATE_WORDS; i++) {
        uint32_t previous = g->state[i - 1];
        g->state[i] = 1812433253U * (previous ^ (previous >> 30)) + i;
    }
    g->next = 0;
}

static uint32_t draw_word(struct generator *g)
{
    size_t i = g->next;
    g->next = (i + 1) % STATE_WORDS;
    uint32_t y =
        (g->state[i] & 0x80000000U) | (g->state[g->next] & 0x7fffffffU);
    g->state[i] = g->state[(i + TWIST_OFFSET) % STATE_WORDS] ^ (y >> 1) ^
                  (y % 2 == 1 ? 0x9908b0dfU : 0);

    y = g->state[i];
    y ^= y >> 11;
    y ^= (y << 7) & 0x9d2c5680U;
    y ^= (y << 15) & 0xefc60000U;
    return y ^ (y >> 18);
}

/* From 0 up to 1, with all 53 bits of a double random. */
static double draw_uniform(struct generator *g)
{
    double high = draw_word(g) >> 5;
    double low = draw_word(g) >> 6;
    return (high * 0x1p26 + low) / 0x1p53;
}

/* Two values from the bell curve, by the polar method. */
static void draw_normal_pair(struct generator *g, double pair[2])
{
    double u = 0.0;
    double v = 0.0;
    double radius = 0.0;
    while (radius >= 1.0 || radius == 0.0) {
        u = 2.0 * draw_uniform(g) - 1.0;
        v = 2.0 * draw_uniform(g) - 1.0;
        radius = u * u + v * v;
    }
    double stretch = sqrt(-2.0 * log(radius) / radius);
    pair[0] = stretch * v;
    pair[1] = stretch * u;
}

/* From 0 to most, each as likely as the others. */
static size_t draw_index(struct generator *g, size_t most)
{
    size_t mask = 0;
    while (mask < most) {
        mask = 2 * mask + 1;
    }
    size_t index = draw_word(g) & mask;
    while (index > most) {
        index = draw_word(g) & mask;
    }
    return index;
}

static void swap_patients(double *x, int *truth, size_t i, size_t k)
{
    for (size_t j = 0; j < SUBSTANCE_COUNT; j++) {
        double amount = x[i * SUBSTANCE_COUNT + j];
        x[i * SUBSTANCE_COUNT + j] = x[k * SUBSTANCE_COUNT + j];
        x[k * SUBSTANCE_COUNT + j] = amount;
    }
    int label = truth[i];
    truth[i] = truth[k];
    truth[k] = label;
}

void generate_patients(double x[PATIENT_COUNT * SUBSTANCE_COUNT],
                       int truth[PATIENT_COUNT])
{
    struct generator g;
    seed(&g);

    double centre[2][SUBSTANCE_COUNT];
    for (size_t label = 0; label < 2; label++) {
        for (size_t j = 0; j < SUBSTANCE_COUNT; j++) {
            centre[label][j] = 2.0 + 18.0 * draw_uniform(&g);
        }
    }

    for (size_t i = 0; i < PATIENT_COUNT; i++) {
        double noise[SUBSTANCE_COUNT];
        draw_normal_pair(&g, noise);
        truth[i] = i >= PATIENT_COUNT / 2;
        for (size_t j = 0; j < SUBSTANCE_COUNT; j++) {
            /* An amount cannot be negative. */
            x[i * SUBSTANCE_COUNT + j] =
                fabs(centre[truth[i]][j] + 2.5 * noise[j]);
        }
    }

    for (size_t i = PATIENT_COUNT - 1; i > 0; i--) {
        swap_patients(x, truth, i, draw_index(&g, i));
    }
}
