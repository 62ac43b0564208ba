#pragma once

#include <gtest/gtest.h>

#include <cmath>
#include <numeric>
#include <vector>

namespace tenfoot::test {

/// Pearson's test of counts against weights, at about p = 0.0001.
inline testing::AssertionResult fits(const std::vector<int>& counts, const std::vector<int>& weights) {
    const double scale =
        std::accumulate(counts.begin(), counts.end(), 0.0) / std::accumulate(weights.begin(), weights.end(), 0.0);
    double statistic = 0;
    for (std::size_t i = 0; i < weights.size(); ++i) {
        statistic += std::pow(counts.at(i) - scale * weights[i], 2) / (scale * weights[i]);
    }
    // The Wilson-Hilferty approximation of the critical value.
    const auto freedom = static_cast<double>(weights.size() - 1);
    const double variance = 2 / (9 * freedom);
    const double critical = freedom * std::pow(1 - variance + 3.72 * std::sqrt(variance), 3);
    if (statistic < critical) return testing::AssertionSuccess();
    return testing::AssertionFailure() << "chi-square is " << statistic << ", and should be below " << critical;
}

}  // namespace tenfoot::test
