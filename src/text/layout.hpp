#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "tenfoot/detail/catalog/vocabulary.hpp"
#include "text/sentence.hpp"

namespace tenfoot {

/// Each element in words, with `between` between them.
template <class Range, class Words>
std::string joined(const Range& range, std::string_view between, Words words) {
    std::string all;
    for (const auto& element : range) all.append(all.empty() ? "" : between).append(words(element));
    return all;
}

template <class E>
std::string joined(EnumSet<E> set) {
    std::string all;
    for (const E value : values_of<E>) {
        if (set.has(value)) all.append(all.empty() ? "" : ", ").append(spaced(name_of(value)));
    }
    return all;
}

inline std::string with_sign(int number) { return (number < 0 ? "" : "+") + std::to_string(number); }
/// `D12 W13 P14 B15 S16`.
std::string saves_line(const SavingThrows& saves);

/// A heading, and rows of a label and a value that is wrapped to the page.
class EntrySheet {
public:
    explicit EntrySheet(std::string_view heading, std::string_view note = {});

    /// A row with an empty value is left out.
    EntrySheet& row(std::string_view label, std::string_view value);
    EntrySheet& paragraph(std::string_view text);
    EntrySheet& line(std::string_view text);
    std::string take() const;

private:
    void wrap(std::string lead, std::string_view text, std::size_t indent);

    std::string text_;
};

}  // namespace tenfoot
