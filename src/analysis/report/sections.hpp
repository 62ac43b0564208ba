#pragma once

#include "tenfoot/analysis/report.hpp"

/// What a report says, whether as text or as a page.
namespace tenfoot::report {

struct Row {
    std::vector<std::string> cells;
    double bar = -1;  ///< From 0 to 1, for a row that is charted.
};

struct Section {
    std::string title;
    std::vector<std::string> headings;  ///< None for a plain list.
    std::vector<Row> rows;
};

struct Contents {
    std::string title;
    std::string setting;
    std::vector<Section> sections;
};

Contents contents_of(const Simulation& simulation);
Contents contents_of(const SweptSimulation& sweep);

}  // namespace tenfoot::report
