#include "analysis/lines/character.hpp"

#include "analysis/lines/names.hpp"
#include "analysis/lines/scanner.hpp"
#include "base/suggest.hpp"
#include "catalog/lookup.hpp"
#include "tenfoot/core/creation.hpp"
#include "tenfoot/detail/base/ranges.hpp"
#include "text/layout.hpp"

namespace tenfoot::lines {
namespace {

constexpr std::size_t most_parts_of_a_name = 4;

class CharacterReader {
public:
    CharacterReader(Scanner& in, const Catalog& catalog) : in_(in), catalog_(catalog) {}

    void read_class() {
        while (in_.peek().kind == Token::word || in_.sees("-")) ++in_.at;
        if (in_.at == 0) in_.expected("a class", "begin like fighter 2");
        line.class_name = {in_.since(0), in_.problem(0, {})};
        line.calling = class_named(catalog_, line.class_name.value);
        const int lowest = line.calling ? line.calling->first_level : 1;
        line.level = in_.at_pause() ? lowest : number("a level", lowest, line.calling ? line.calling->max_level() : 99);
    }

    void read_field() {
        const std::size_t first = in_.at;
        const Token& second = in_.peek(1);
        if (in_.peek().kind == Token::number &&
            (second.kind == Token::number || second.text == "," || second.text == "/"))
            return read_scores();
        if (const std::optional<Ability> ability =
                second.kind == Token::number || second.text == ":" ? in_.one_of<Ability>() : std::nullopt) {
            in_.take(":");
            line.scores[*ability] = number("a score", 3, 18);
        } else if (const std::optional<Alignment> alignment = in_.one_of<Alignment>()) {
            line.alignment = alignment;
        } else if (in_.take("hp")) {
            in_.take(":");
            line.max_hp = number("hit points", 0, limits::number);
            if (in_.take("/"))
                line.hp = std::exchange(line.max_hp, number("hit points", std::max(1, *line.max_hp), limits::number));
            if (line.max_hp == 0) in_.stumble(first, "a character has at least 1 hit point");
            if (line.hp) line.particulars.push_back(in_.problem(first, {}));
        } else if (in_.take("no gear")) {
            if (!line.gear) line.gear.emplace();
        } else if (const std::size_t valuables = line.valuables.size(); read_particular()) {
            if (line.valuables.size() > valuables) line.particulars.push_back(in_.problem(first, {}));
        } else {
            read_belonging();
        }
    }

    CharacterLine line;

private:
    std::int64_t amount(std::string_view what, std::int64_t least, std::int64_t most) {
        if (in_.peek().kind != Token::number || in_.peek().value < least || in_.peek().value > most)
            in_.expected(std::string(what) + " from " + grouped(least) + " to " + grouped(most));
        return *in_.number();
    }
    int number(std::string_view what, int least, int most) { return static_cast<int>(amount(what, least, most)); }

    void read_scores() {
        for (const Ability ability : values_of<Ability>) {
            if (ability != Ability::str) in_.take_any({",", "/"});
            line.scores[ability] = number("six scores, each", 3, 18);
        }
    }

    bool read_particular() {
        const auto* coin =
            first_where(denominations, [&](const Denomination& one) { return in_.peek(1).text == one.name; });
        if (coin && in_.peek().kind == Token::number) {
            if (!line.coins) line.coins.emplace();
            (*line.coins).*coin->count += amount("coins", 0, limits::wealth);
            ++in_.at;
        } else if (in_.take("xp")) {
            line.xp = amount("experience", 0, limits::wealth);
        } else if (in_.take("spells")) {
            in_.take(":");
            line.spells = in_.take("none") ? std::vector<MemorizedSpell>() : read_spells();
        } else if (in_.take_any({"spell book", "book"})) {
            for (const MemorizedSpell& known : read_spells()) line.book.push_back(known.spell);
        } else if (in_.take("speaks")) {
            do line.languages.emplace_back(as_id(phrase("and")));
            while (in_.take("and"));
        } else {
            return read_valuable();
        }
        return true;
    }

    /// Up to a pause, or to that word.
    std::string phrase(std::string_view end) {
        const std::size_t first = in_.at;
        while (!in_.at_pause() && !in_.sees(end)) ++in_.at;
        return in_.since(first);
    }

    bool read_valuable() {
        const std::size_t first = in_.at;
        const std::string name = phrase("worth");
        if (!in_.take("worth")) return in_.at = first, false;
        const bool is_gem = same_name(name, "gem");
        line.valuables.push_back({.kind = is_gem ? ValuableKind::gem : ValuableKind::jewellery,
                                  .name = is_gem || same_name(name, "jewellery") ? "" : name,
                                  .value_gp = amount("gold pieces", 0, 1'000'000'000),
                                  .weight_coins = is_gem ? 1 : 10});
        in_.need("gp", "gem worth 50 gp");
        return true;
    }

    std::optional<MemorizedSpell> own_spell(const std::string& name) const {
        for (const Spell* spell : catalog_.spells()) {
            if (!line.calling || !line.calling->casts(*spell)) continue;
            if (same_name(name, spell->name.view()) || same_name(name, spell->id.view())) return MemorizedSpell{spell};
            if (spell->reversed_name && same_name(name, spell->reversed_name->view()))
                return MemorizedSpell{spell, true};
        }
        return std::nullopt;
    }

    /// With `and` or commas between them. After a comma, what is not one of the class's spells is another field.
    std::vector<MemorizedSpell> read_spells() {
        std::vector<MemorizedSpell> spells;
        for (bool after_comma = false;;) {
            const std::size_t first = in_.at;
            const std::string name = phrase("and");
            const std::optional<MemorizedSpell> spell = own_spell(name);
            if (after_comma && (!spell || equipment_named(catalog_, name))) return in_.at = first - 1, spells;
            if (!spell) {
                NearestName nearest(lower_case(name));
                for (const Spell* other : catalog_.spells()) {
                    if (line.calling && line.calling->casts(*other)) nearest.offer(lower_case(other->name.view()));
                }
                in_.stumble(first, "this class has no spell " + quote(name), nearest.suggestion());
            }
            spells.push_back(*spell);
            after_comma = in_.take(",");
            if (!after_comma && !in_.take("and")) return spells;
        }
    }

    /// `scroll of light and shield`: from one list, and the character's own if it will do.
    bool read_scroll(Belonging& thing, std::size_t first, std::size_t end) {
        const std::size_t after = std::exchange(in_.at, first);
        std::vector<std::string> names;
        for (bool more = in_.take("scroll of"); more; more = in_.at < end && in_.take("and")) {
            const std::size_t start = in_.at;
            while (in_.at < end && !in_.sees("and")) ++in_.at;
            names.push_back(in_.since(start));
        }
        in_.at = after;
        const auto* blank = first_where(
            catalog_.magic_items(), [&](const MagicItem* kind) { return kind->scroll_spells >= std::ssize(names); });
        if (names.empty() || !blank) return false;
        const SpellList own =
            line.calling ? line.calling->spell_list.value_or(SpellList::magic_user) : SpellList::magic_user;
        for (const SpellList list : {own, SpellList::magic_user, SpellList::cleric}) {
            thing.spells.clear();
            for (const std::string& name : names) {
                const auto* spell = first_where(catalog_.spells(), [&](const Spell* one) {
                    return one->list == list && same_name(name, one->name.view());
                });
                if (spell) thing.spells.push_back(*spell);
            }
            if (thing.spells.size() == names.size()) return thing.magic = *blank, true;
        }
        thing.spells.clear();
        return false;
    }

    /// `plate mail +1` is the book's `Armour +1`, made of that.
    void find_enchanted_suit(Belonging& thing, const std::string& name) const {
        for (const Equipment* suit : catalog_.equipment()) {
            const std::string plain = lower_case(suit->name.view());
            const std::size_t place = lower_case(name).find(plain);
            if (!suit->ac || place == std::string::npos) continue;
            const std::string rest = std::string(name).erase(place, plain.size());
            thing.magic = magic_item_named(catalog_, rest + " armour");
            if (!thing.magic) thing.magic = magic_item_named(catalog_, rest);
            if (thing.magic && thing.magic->form == MagicForm::armour) return void(thing.plain = suit);
            thing.magic = nullptr;
        }
    }

    bool sees_note() const { return in_.sees("( packed") || (in_.sees("(") && in_.peek(2).text.starts_with("charge")); }
    void skip_name() {
        for (int depth = 0; !in_.done() && !sees_note() && (depth > 0 || !in_.at_pause()); ++in_.at)
            depth += in_.sees("(") ? 1 : in_.sees(")") ? -1 : 0;
    }

    void read_belonging() {
        Belonging thing;
        // The length of a `10' pole` is no count.
        if (in_.peek().kind == Token::number && in_.peek(1).text == "'") in_.at += 2;
        if (in_.peek().kind == Token::number) thing.count = number("a number", 1, limits::items_granted);
        if (thing.count) in_.take("x");
        const std::size_t first = in_.at;
        skip_name();
        const std::size_t end = in_.at;
        const auto identify = [&] {
            const std::string name = in_.since(first);
            thing.plain = equipment_named(catalog_, name);
            if (!thing.plain) thing.magic = magic_item_named(catalog_, name);
            if (!thing.plain && !thing.magic) find_enchanted_suit(thing, name);
            return thing.plain || thing.magic;
        };
        // A name may have a comma: `sword +1, +3 vs undead`.
        std::vector<std::size_t> ends{end};
        for (; ends.size() < most_parts_of_a_name && in_.take(","); ends.push_back(in_.at)) skip_name();
        for (; !ends.empty(); ends.pop_back()) {
            in_.at = ends.back();
            if (identify()) break;
        }
        if (ends.empty() && !read_scroll(thing, first, end)) thing.unknown = in_.since(first);
        if (in_.at == first) in_.expected("an item");
        const Problem place = in_.problem(first, {});
        while (sees_note() && in_.take("(")) {
            if (in_.take("packed")) {
                thing.packed = true;
            } else {
                thing.charges = number("charges", 0, limits::number);
                ++in_.at;
            }
            in_.need(")", "wand of cold (7 charges) (packed)");
        }
        if (!line.gear) line.gear.emplace();
        line.gear->push_back({std::move(thing), place});
    }

    Scanner& in_;
    const Catalog& catalog_;
};

}  // namespace

CharacterLine read_character(std::string_view line, const Catalog& catalog, Problems& problems) {
    Scanner in(line, problems);
    CharacterReader reader(in, catalog);
    if (line.size() > longest_line) return reader.line;
    for (auto read = &CharacterReader::read_class; read == &CharacterReader::read_class || in.next_field();) {
        try {
            (reader.*std::exchange(read, &CharacterReader::read_field))();
        } catch (const Stumble& stumble) {
            problems.push_back(stumble.problem);
            in.skip_to_pause();
        }
    }
    return reader.line;
}

}  // namespace tenfoot::lines
