#pragma once

#include <vector>

#include "tenfoot/detail/catalog/vocabulary.hpp"

namespace tenfoot {

/// What every row of a table that is read by a number starts with. Rows run upwards.
struct Band {
    TF_RECORD(Band, "One row of a table that is read by a number.");
    TF_FIELD(int, up_to, "The highest number that gives this row.") = 0;
};

/// The row that `number` gives. A number past the table gives its last row.
template <class Row>
const Row& row_for(const std::vector<Row>& table, std::int64_t number) {
    for (const Row& row : table) {
        if (number <= row.up_to) return row;
    }
    return table.back();
}

/// Rolls one die with as many sides as the table covers.
template <class Row>
const Row& roll_on(const std::vector<Row>& table, Dice& dice) {
    return row_for(table, dice.die(table.back().up_to));
}

struct AlignmentRow : Band {
    TF_RECORD(AlignmentRow, "One row of a table of alignments.");
    TF_EXTENDS(Band);
    TF_FIELD(Alignment, alignment, "The alignment.");
};

struct NumberRow : Band {
    TF_RECORD(NumberRow, "One row of a table of numbers.");
    TF_EXTENDS(Band);
    TF_FIELD(int, value, "The number.");
};

}  // namespace tenfoot
