#pragma once

#include "tenfoot/adventure/campaign.hpp"
#include "tenfoot/analysis/solver.hpp"

/// Everything that is wrong with a file, in one pass.
namespace tenfoot {

/// Checks the text of an adventure, a drawing, a party or a content pack; the last two are `valid` or `invalid`. It
/// throws nothing for bad input. Findings are in the order of the file, errors first.
Solution check_document(std::string_view text, const std::string& file, std::int64_t bound = default_search_bound,
                        const Fetch& fetch = {});

/// `{"verdict", "findings", "walkthrough"}`, on one line.
std::string check_json(const Solution& solution);
/// For a terminal, with the line of `text` that each finding is on.
std::string check_text(const Solution& solution, std::string_view text);

}  // namespace tenfoot
