-- Right answers as a beginner would write them, in which repair_faults.lua plants its faults. Each
-- is its exercise's name, and then what follows the includes.
return {
  count = {
    "count_positives",
    [[
size_t count_positives(const int *labels, size_t n)
{
    size_t count = 0;
    for (size_t i = 0; i < n; i++) {
        if (labels[i] == 1) {
            count++;
        }
    }
    return count;
}]],
  },
  accuracy = {
    "accuracy",
    [[
double accuracy(const int *truth, const int *predicted, size_t n)
{
    if (n == 0) {
        return 0;
    }
    size_t same = 0;
    size_t i = 0;
    while (i < n) {
        if (truth[i] == predicted[i])
            same += 1;
        i++;
    }
    return (double)same / n;
}]],
  },
  binarize = {
    "binarize",
    [[
void binarize(const int *labels, size_t n, int positive, int *out)
{
    for (size_t i = 0; i < n; i++) {
        if (labels[i] == positive)
            out[i] = 1;
        else
            out[i] = 0;
    }
}]],
  },
  outcome = {
    "outcome_of",
    [[
enum outcome outcome_of(int truth, int predicted)
{
    if (truth == 1 && predicted == 1) {
        return TRUE_POSITIVE;
    } else if (truth == 0 && predicted == 1) {
        return FALSE_POSITIVE;
    } else if (truth == 1) {
        return FALSE_NEGATIVE;
    }
    return TRUE_NEGATIVE;
}]],
  },
  outcomes = {
    "count_outcomes",
    [[
struct confusion count_outcomes(const int *truth, const int *predicted, size_t n)
{
    struct confusion c = {0};
    for (size_t i = 0; i < n; i++) {
        switch (outcome_of(truth[i], predicted[i])) {
        case TRUE_POSITIVE: c.tp++; break;
        case FALSE_POSITIVE: c.fp++; break;
        case FALSE_NEGATIVE: c.fn++; break;
        default: c.tn++;
        }
    }
    return c;
}]],
  },
  precision = {
    "precision",
    [[
double precision(struct confusion c)
{
    size_t called = c.tp + c.fp;
    if (called == 0) {
        return 0;
    }
    return (double)c.tp / called;
}]],
  },
  mean = {
    "harmonic_mean",
    [[
double harmonic_mean(double a, double b)
{
    if (a == 0 || b == 0) {
        return 0;
    }
    return 2 * a * b / (a + b);
}]],
  },
  f1 = {
    "f1_score",
    [[
double f1_score(struct confusion c)
{
    double p = precision(c);
    double r = recall(c);
    return harmonic_mean(p, r);
}]],
  },
  report = {
    "format_report",
    [[
int format_report(char *out, size_t size, struct confusion c)
{
    double a = accuracy_from_counts(c);
    return snprintf(out, size, REPORT_FORMAT, a, precision(c), recall(c), f1_score(c));
}]],
  },
  cheapest = {
    "cheapest_device",
    [[
size_t cheapest_device(const struct confusion *devices, size_t n, double fp_cost, double fn_cost)
{
    size_t best = 0;
    double lowest = INFINITY;
    for (size_t i = 0; i < n; i++) {
        double cost = devices[i].fp * fp_cost + devices[i].fn * fn_cost;
        if (cost < lowest) {
            best = i;
            lowest = cost;
        }
    }
    return best;
}]],
  },
  labels = {
    "distinct_labels",
    [[
static int rising(const void *left, const void *right)
{
    int a = *(const int *)left, b = *(const int *)right;
    return (a > b) - (a < b);
}
size_t distinct_labels(const int *truth, const int *predicted, size_t n, int *out)
{
    memcpy(out, truth, n * sizeof(int));
    memcpy(out + n, predicted, n * sizeof(int));
    qsort(out, 2 * n, sizeof *out, rising);
    size_t kept = 0;
    for (size_t i = 0; i < 2 * n; i++) {
        if (kept == 0 || out[i] != out[kept - 1]) {
            out[kept++] = out[i];
        }
    }
    return kept;
}]],
  },
  predict = {
    "predict",
    [[
void predict(const double *w, double bias, const double *x, size_t n, size_t d, int *predicted)
{
    for (size_t i = 0; i < n; i++) {
        double sum = 0;
        for (size_t j = 0; j < d; j++) {
            sum += w[j] * x[i * d + j];
        }
        sum += bias;
        predicted[i] = sum > 0;
    }
}]],
  },
  rows = {
    "counts_at_bias",
    [[
struct confusion counts_at_bias(const double *w, double bias, const double *x, const int *truth, size_t n, size_t d)
{
    int *guesses = malloc(n * sizeof(int));
    for (size_t i = 0; i < n; i++) {
        guesses[i] = decision_score(w, bias, &x[i * d], d) > 0;
    }
    struct confusion c = count_outcomes(truth, guesses, n);
    free(guesses);
    return c;
}]],
  },
  sigmoid = { "sigmoid", [[
double sigmoid(double z)
{
    return 1 / (1 + exp(-z));
}]] },
  step = {
    "gradient_step",
    [[
void gradient_step(double *w, double *bias, const double *gradient, size_t d, double rate)
{
    for (size_t j = 0; j < d; j++) {
        w[j] -= rate * gradient[j];
    }
    *bias -= rate * gradient[d];
}]],
  },
  fit = {
    "logistic_fit",
    [[
void logistic_fit(const double *x, const int *truth, size_t n, size_t d, double *w, double *bias)
{
    double gradient[d + 1];
    memset(w, 0, d * sizeof(double));
    *bias = 0;
    for (int round = 0; round < 100; round++) {
        logistic_gradient(w, *bias, x, truth, n, d, gradient);
        if (fabs(newton_step(w, bias, gradient, x, n, d)) < 1e-9) {
            break;
        }
    }
}]],
  },
  matthews = {
    "matthews",
    [[
double matthews(struct confusion c)
{
    double tp = c.tp, fp = c.fp, fn = c.fn, tn = c.tn;
    double below = sqrt((tp + fp) * (tp + fn) * (tn + fp) * (tn + fn));
    double above = tp * tn - fp * fn;
    return below == 0 ? 0 : above / below;
}]],
  },
}
