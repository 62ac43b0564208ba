#include "analysis/generation/lexicon.hpp"

#include <algorithm>

#include "tenfoot/detail/base/assert.hpp"

namespace tenfoot::generation {
namespace {

Columns columns_of(std::string_view row) {
    Columns columns;
    while (!row.empty()) columns.push_back(without_margins(take_until(row, '|')));
    return columns;
}

/// From `name`, `name once` or `name: heading | heading`.
WordList list_headed(std::string_view heading, std::string_view scope) {
    constexpr std::string_view once = " once";
    WordList list{scope, take_until(heading, ':')};
    list.once = list.name.ends_with(once);
    list.name.remove_suffix(list.once ? once.size() : 0);
    list.headings = columns_of(heading);
    return list;
}

/// A line, and the indented ones under it.
std::string_view take_row(std::string_view& rest) {
    std::size_t end = rest.find('\n');
    while (end != std::string_view::npos && rest.substr(end).starts_with("\n ")) end = rest.find('\n', end + 1);
    const std::string_view row = rest.substr(0, end);
    rest.remove_prefix(std::min(rest.size(), row.size() + 1));
    return without_margins(row);
}

std::vector<WordList> read_word_lists() {
    std::vector<WordList> lists;
    std::string_view scope;
    for (std::string_view rest = theme_files; !rest.empty();) {
        const std::string_view row = take_row(rest);
        if (row.empty() || row.starts_with("//")) continue;
        if (row.starts_with("== ")) {
            scope = row.substr(3);
        } else if (row.starts_with('[')) {
            lists.push_back(list_headed(row.substr(1, row.size() - 2), scope));
        } else {
            TF_ASSERT(!lists.empty());
            Columns& columns = lists.back().rows.emplace_back(columns_of(row));
            columns.resize(std::max(columns.size(), lists.back().headings.size()));
        }
    }
    std::ranges::sort(lists, {}, [](const WordList& list) { return std::pair(list.name, list.name.data()); });
    return lists;
}

}  // namespace

std::span<const WordList> word_lists() {
    static const std::vector<WordList> lists = read_word_lists();
    return lists;
}

std::span<const WordList> word_lists(std::string_view name) {
    const std::span<const WordList> all = word_lists();
    const auto [first, last] = std::ranges::equal_range(all, name, {}, &WordList::name);
    return {first, last};
}

std::string_view without_margins(std::string_view text) {
    constexpr std::string_view blanks = " \r\n";
    text.remove_prefix(std::min(text.size(), text.find_first_not_of(blanks)));
    return text.substr(0, text.find_last_not_of(blanks) + 1);
}

std::string_view take_until(std::string_view& rest, char separator) {
    const std::string_view first = rest.substr(0, rest.find(separator));
    rest.remove_prefix(std::min(rest.size(), first.size() + 1));
    return first;
}

}  // namespace tenfoot::generation
