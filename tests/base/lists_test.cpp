#include <gtest/gtest.h>

#include <span>

#include "tenfoot/detail/base/by_index.hpp"
#include "tenfoot/detail/base/ranges.hpp"

namespace tenfoot {
namespace {

struct Numbered {
    int index;
    char letter;
};

TEST(ByIndex, KeepsItsEntriesInOrderAndFindsEach) {
    ByIndex<Numbered> list(std::vector<Numbered>{{3, 'b'}, {70, 'c'}});
    list.insert({500, 'd'});
    list.insert({0, 'a'});

    std::string letters;
    for (const Numbered& entry : list) letters += list.find(entry.index)->letter;
    EXPECT_EQ(letters, "abcd");
    for (const int absent : {-1, 1, 499, 501, 10'000}) EXPECT_EQ(list.find(absent), nullptr) << absent;
}

TEST(Ranges, TheHighestIsTheFirstOfThoseWhoTie) {
    const std::vector<Numbered> list{{-4, 'a'}, {-2, 'b'}, {-2, 'c'}};
    const auto index_of = [](const Numbered& entry) { return entry.index; };
    EXPECT_EQ(highest_by(list, index_of)->letter, 'b');
    EXPECT_EQ(highest_by(std::span(list).first(0), index_of), nullptr);
}

}  // namespace
}  // namespace tenfoot
