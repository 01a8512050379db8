#include "underheel/sweep/paired_sample.h"

#include <math.h>

static const double NORMAL_QUANTILE = 1.959964; // For 97.5%.

void paired_sample_add(PairedSample *sample, int64_t base, int64_t other) {
    const double difference = (double)(other - base);
    sample->count++;
    sample->base_sum += (double)base;
    sample->other_sum += (double)other;
    sample->squared_differences += difference * difference;
    sample->largest = fmax(sample->largest, (double)(base > other ? base : other));
}

// Student's 97.5% quantile, by the Cornish-Fisher series: within 1% from 3 degrees of freedom.
static double student_quantile(double freedom) {
    const double z = NORMAL_QUANTILE;
    const double zz = z * z;
    const double terms[] = {(zz + 1) / 4, ((5 * zz + 16) * zz + 3) / 96,
                            (((3 * zz + 19) * zz + 17) * zz - 15) / 384};
    return z * (1 + (terms[0] + (terms[1] + terms[2] / freedom) / freedom) / freedom);
}

// A plain t interval has no width when all pairs agree, and is too narrow when a few seeds make
// the whole difference. So two pairs are added, which differ each way by as much as any pair could.
// For a rate this is Bonett and Price's adjustment.
PairedEstimate paired_sample_estimate(const PairedSample *sample) {
    const double count = (double)sample->count;
    const double sum = sample->other_sum - sample->base_sum;
    const double extreme = fmax(sample->largest, 1);
    const double padded_count = count + 2;
    const double centre = sum / padded_count;
    const double squares = sample->squared_differences + 2 * extreme * extreme;
    const double variance = (squares - sum * centre) / (padded_count - 1);
    const double margin = student_quantile(padded_count - 1) * sqrt(variance / padded_count);
    return (PairedEstimate){.base = sample->base_sum / count,
                            .other = sample->other_sum / count,
                            .difference = sum / count,
                            .low = centre - margin,
                            .high = centre + margin};
}
