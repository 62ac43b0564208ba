#include <array>

#include "base/suggest.hpp"
#include "tenfoot/text/narrator.hpp"

namespace tenfoot {
namespace {

struct PluralEnding {
    std::string_view one;
    std::string_view many;
};

/// The first that a name ends with applies.
constexpr PluralEnding plural_endings[] = {
    {"human", "humans"},  {"shaman", "shamans"}, {"man", "men"},    {"wolf", "wolves"},    {"elf", "elves"},
    {"dwarf", "dwarves"}, {"thief", "thieves"},  {"fish", "fish"},  {"swine", "swine"},    {"cyclops", "cyclopes"},
    {"djinni", "djinn"},  {"efreeti", "efreet"}, {"mouse", "mice"}, {"child", "children"}, {"folk", "folk"},
    {"dead", "dead"},     {"bass", "bass"},      {"ss", "sses"},    {"us", "uses"},        {"os", "oses"},
    {"s", "s"},           {"x", "xes"},          {"ch", "ches"},    {"sh", "shes"},        {"ay", "ays"},
    {"ey", "eys"},        {"oy", "oys"},         {"y", "ies"}};

}  // namespace

std::string english_name(std::string_view name) {
    constexpr std::string_view not_the_class = " (Monster)";
    if (name.ends_with(not_the_class)) name.remove_suffix(not_the_class.size());
    const std::size_t comma = name.find(", ");
    if (comma == std::string_view::npos) return std::string(name);
    const std::size_t end = std::min(name.find(" (", comma), name.size());
    const std::string_view qualifier = name.substr(comma, end - comma).substr(end > comma + 1 ? 2 : 1);
    if (qualifier.empty() || qualifier[0] < 'A' || qualifier[0] > 'Z' || qualifier.find(',') != std::string_view::npos)
        return std::string(name);
    return std::string(qualifier).append(" ").append(name.substr(0, comma)).append(name.substr(end));
}

std::string english_plural(std::string_view name) {
    // The noun comes before any qualifier: `Hydra (5 HD)`, `Ape, White`, `Priest of Chaos`.
    std::size_t end = std::min(name.find(','), name.size());
    for (const std::string_view mark : {" (", " of "}) end = std::min(end, name.find(mark));
    const std::string_view noun = name.substr(0, end);
    const std::string qualifier(name.substr(end));
    for (const auto& [one, many] : plural_endings) {
        if (noun.size() < one.size() || !equal_ignoring_case(noun.substr(noun.size() - one.size()), one)) continue;
        const std::size_t kept = one[0] == many[0] ? 1 : 0;  // The first letter keeps its case.
        return std::string(noun.substr(0, noun.size() - one.size() + kept)).append(many.substr(kept)) + qualifier;
    }
    return std::string(noun) + 's' + qualifier;
}

}  // namespace tenfoot
