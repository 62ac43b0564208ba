#include "analysis/tuning/in_words.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "analysis/drawing/source_map.hpp"
#include "base/suggest.hpp"
#include "tenfoot/catalog/catalog.hpp"

namespace tenfoot::tuning {
namespace {

std::string_view rest_of_line(std::string_view text, std::size_t at) {
    return text.substr(at, text.find_first_of("\r\n", at) - at);
}

/// Makes `1 ogre` of `2 ogres`, if the name is written as the book has it. Only its ending changes, so capitals stay.
std::optional<Splice> inflected(std::string_view text, std::size_t name, const std::string& was,
                                const std::string& is) {
    const std::string_view after = text.substr(std::min(text.size(), name + was.size()), 1);
    const bool runs_on = !after.empty() && std::isalpha(static_cast<unsigned char>(after.front())) != 0;
    if (was == is || runs_on || !equal_ignoring_case(text.substr(name, was.size()), was)) return std::nullopt;
    const auto kept = static_cast<std::size_t>(std::ranges::mismatch(was, is).in1 - was.begin());
    return Splice{name + kept, was.size() - kept, is.substr(kept)};
}

/// Over the `(hp 3, 5)` that follows the name; or if there is none, after each word that may be the name's last.
std::vector<Splice> places_for_hit_points(std::string_view text, std::size_t name, const KeyedMonster& was,
                                          const KeyedMonster& is) {
    const std::string aside = is.hit_points ? fmt::format("(hp {})", fmt::join(*is.hit_points, ", ")) : "";
    std::vector<Splice> places;
    if (was.hit_points) {
        for (std::size_t at = text.find('(', name); at != std::string_view::npos; at = text.find('(', at + 1)) {
            if (equal_ignoring_case(text.substr(at + 1, 2), "hp")) return {{at, text.find(')', at) + 1 - at, aside}};
        }
        return places;
    }
    const std::string_view line = rest_of_line(text, name);
    for (std::size_t end = 1; end <= line.size(); ++end) {
        if (line[end - 1] != ' ' && (end == line.size() || line[end] == ' ' || line[end] == ','))
            places.push_back({name + end, 0, ' ' + aside});
    }
    return places;
}

}  // namespace

std::vector<Draft> monsters_in_words(std::string_view text, const std::string& path, const KeyedMonster& was,
                                     const KeyedMonster& is, const Catalog& catalog) {
    const SourceMap source(text);
    const std::optional<SourceSpan> count = source.find(path + (was.count_dice ? ".count_dice" : ".count_fixed"));
    const std::optional<SourceSpan> kind = source.find(path + ".template_id");
    if (!count || !kind) return {};
    const std::size_t name = kind->offset;
    std::vector<Draft> drafts(1);
    if (was.count() != is.count()) {
        // A lone monster may have been written with no number.
        drafts.front().push_back(
            {count->offset, count->length, count_in_words(is.count()) + (count->length == 0 ? " " : "")});
        const auto called = [&](const KeyedMonster& line) {
            return kind_in_words(*catalog.monster(line.template_id), line.count_fixed != 1);
        };
        if (const std::optional<Splice> ending = inflected(text, name, called(was), called(is)))
            drafts.insert(drafts.begin(), Draft{drafts.front().front(), *ending});
    }
    if (was.hit_points == is.hit_points) return drafts;
    std::vector<Draft> with_hit_points;
    for (const Draft& draft : drafts) {
        for (const Splice& aside : places_for_hit_points(text, name, was, is))
            with_hit_points.emplace_back(draft).push_back(aside);
    }
    return with_hit_points;
}

std::vector<Draft> chance_in_words(std::string_view text, const std::string& path, const std::string& chance) {
    const SourceMap source(text);
    std::vector<Draft> drafts;
    if (const std::optional<SourceSpan> written = source.find(path + ".chance_in_six")) {
        const std::string_view word = text.substr(written->offset, written->length);
        drafts.push_back({{written->offset, std::min(word.size(), word.find('-')), chance}});  // Of `1-in-6` too.
    }
    const std::size_t margin = start_of_line(text, source.find(path).value_or(SourceSpan{}).line);
    if (const std::size_t colon = rest_of_line(text, margin).find(':'); colon != std::string_view::npos) {
        for (const char* then : {",", ""}) drafts.push_back({{margin + colon + 1, 0, ' ' + chance + " in 6" + then}});
    }
    return drafts;
}

}  // namespace tenfoot::tuning
