#include "analysis/drawing/names.hpp"

#include "base/suggest.hpp"
#include "tenfoot/detail/base/ranges.hpp"
#include "tenfoot/text/narrator.hpp"

namespace tenfoot::drawing {
namespace {

constexpr std::array<std::string_view, 6> kind_words{"monster", "item", "spell", "class", "person", "dungeon"};

}  // namespace

void Names::define(Kind kind, std::string_view name, const Id& id) {
    own_[static_cast<std::size_t>(kind)].add_entry(name, id);
}

void Names::define_monster(std::string_view name, const Id& id, std::string_view plural) {
    define(Kind::monster, name, id);
    nicknames_.add(plural, id, 0);
    nicknames_.add(name.substr(name.rfind(' ') + 1), id, 1);
}

void Names::define_magic_item(std::string_view name, const Id& id) {
    define(Kind::item, name, id);
    magic_.insert(id);
}

bool Names::is_taken(Kind kind, const Id& id) const { return is_own(kind, id) || is_in_book(kind, id); }
bool Names::is_magic(const Id& id) const { return magic_.contains(id) || Catalog::standard()->magic_item(id); }

std::vector<Id> Names::find(Kind kind, std::string_view name) const {
    if (is_own(kind, name)) return {name};
    std::span<const Id> found = own(kind).find(name);
    // Most names are an id with spaces, and so need no index to be made.
    if (found.empty() && is_in_book(kind, slug(name)) && !contains(name, '-')) return {slug(name)};
    if (found.empty()) found = book_of(kind).find(name);
    if (found.empty() && kind == Kind::monster) found = nicknames_.find(name);
    return {found.begin(), found.end()};
}

Id Names::read(Kind kind, Words name) const {
    const std::string said = name.said();
    if (name.is_quoted() && is_taken(kind, said)) return said;
    const std::vector<Id> found = find(kind, said);
    if (found.size() == 1) return found.front();
    const std::string word(kind_words[static_cast<std::size_t>(kind)]);
    if (said.empty()) name.fail("the name of a " + word + " is missing here");
    if (!found.empty()) {
        std::string choices;
        for (const Id& id : found) choices += (choices.empty() ? "write " : " or ") + write(kind, id);
        name.fail("more than one " + word + " is called " + quote(said), choices);
    }
    NearestName nearest(said), nearest_one(said.ends_with('s') ? said.substr(0, said.size() - 1) : said);
    for (const NameIndex* index : {&own(kind), &book_of(kind)}) {
        for (const auto& [id, known] : index->names()) {
            std::string spaced = id.str();
            std::ranges::replace(spaced, '_', ' ');
            for (NearestName* each : {&nearest, &nearest_one}) each->offer(known), each->offer(spaced);
        }
    }
    const std::string guess = nearest.name().empty() ? nearest_one.suggestion() : nearest.suggestion();
    name.fail(
        "there is no " + word + ' ' + quote(said),
        guess.empty() ? "define it in an entry that begins " + word + ' ' + printable(said.substr(0, 60)) : guess);
}

std::string Names::name_of(Kind kind, const Id& id) const {
    const auto& names = (is_own(kind, id) ? own(kind) : book_of(kind)).names();
    const auto found = names.find(id);
    return found == names.end() ? id.str() : found->second;
}

std::string Names::write(Kind kind, const Id& id, bool several) const {
    std::string name = name_of(kind, id), spaced = id.str();
    std::ranges::replace(spaced, '_', ' ');
    if (!is_own(kind, id)) name = plain(name);
    if (const std::size_t comma = name.find(", "); kind == Kind::monster && comma != std::string::npos)
        name = name.substr(comma + 2) + ' ' + name.substr(0, comma);
    const auto is_plain = [](char letter) {
        return is_letter(letter) || is_digit(letter) || contains(std::string_view(" +-'"), letter);
    };
    const auto is_grammar = [](const std::string& word) {
        return is_among(word, "if|unless|and|or|not|to|on|for|from|again|worth|everyone");
    };
    for (const std::string& one : {name, spaced}) {
        if (one.empty() || !is_letter(one.front()) || !all_of(one, is_plain) ||
            any_of(naming::words_of(one), is_grammar))
            continue;
        const std::string written = several ? english_plural(one) : one;
        if (written == trimmed(written) && find(kind, written) == std::vector{id}) return written;
    }
    return wire::to_string(Json::string(id));
}

}  // namespace tenfoot::drawing
