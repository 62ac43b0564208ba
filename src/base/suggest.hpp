#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace tenfoot {

/// Whether two words are the same but for the case of ASCII letters.
bool equal_ignoring_case(std::string_view a, std::string_view b);

/// `text` in double quotes, cut short and with control characters escaped, so that a message can show it.
std::string quote(std::string_view text);

/// `text` with control characters escaped, so that it cannot drive a terminal. Line feeds and tabs are kept.
std::string printable(std::string_view text);

/// Finds the name that a misspelling was meant to be: offer it each candidate.
class NearestName {
public:
    explicit NearestName(std::string_view misspelt);

    void offer(std::string_view candidate);
    /// The first of the nearest candidates, or empty if none was near.
    const std::string& name() const { return name_; }
    /// `did you mean "goblin"?`, or empty.
    std::string suggestion() const;

private:
    std::string misspelt_;
    std::string name_;
    std::size_t edits_to_beat_;
};

/// `did you mean "goblin"?`, or empty. The candidates are strings, texts, or records with an `id`.
template <class Range>
std::string did_you_mean(std::string_view misspelt, const Range& candidates) {
    NearestName nearest(misspelt);
    for (const auto& candidate : candidates) {
        if constexpr (requires { candidate.id; }) {
            nearest.offer(candidate.id.view());
        } else if constexpr (requires { candidate->id; }) {
            nearest.offer(candidate->id.view());
        } else if constexpr (requires { candidate.view(); }) {
            nearest.offer(candidate.view());
        } else {
            nearest.offer(candidate);
        }
    }
    return nearest.suggestion();
}

}  // namespace tenfoot
