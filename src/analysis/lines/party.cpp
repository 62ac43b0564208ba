#include "analysis/lines/character.hpp"
#include "analysis/lines/names.hpp"
#include "analysis/lines/scanner.hpp"
#include "base/byte_order_mark.hpp"
#include "base/suggest.hpp"
#include "catalog/lookup.hpp"
#include "core/equipping.hpp"
#include "tenfoot/core/advancement.hpp"
#include "tenfoot/core/creation.hpp"
#include "tenfoot/core/party_document.hpp"
#include "tenfoot/core/ready_party.hpp"
#include "tenfoot/core/treasure.hpp"
#include "tenfoot/detail/base/ranges.hpp"
#include "text/layout.hpp"

/// A file of character lines, and the dice that fill in what it leaves out.
namespace tenfoot::lines {
namespace {

constexpr std::size_t most_characters = 100;
constexpr std::string_view blanks = " \t";

struct SourceLine {
    std::string_view text;  ///< Without its comment.
    int number = 0;
};

/// Those that are not blank.
std::vector<SourceLine> lines_of(std::string_view text, std::size_t most) {
    text = without_byte_order_mark(text);
    std::vector<SourceLine> all;
    for (int number = 1; !text.empty() && all.size() < most; ++number) {
        const std::size_t end = std::min(text.find_first_of("\r\n"), text.size());
        const std::string_view line = text.substr(0, std::min(end, text.substr(0, end).find("//")));
        if (line.find_first_not_of(blanks) != std::string_view::npos) all.push_back({line, number});
        text.remove_prefix(std::min(text.size(), end + (text.substr(end).starts_with("\r\n") ? 2 : 1)));
    }
    return all;
}

std::string_view stripped(std::string_view text) {
    text.remove_prefix(std::min(text.find_first_not_of(blanks), text.size()));
    return text.substr(0, text.find_last_not_of(blanks) + 1);
}

void refuse_unknown_names(const CharacterLine& line, const Catalog& catalog, Problems& problems) {
    const auto& [class_name, where] = line.class_name;
    if (!line.calling && !class_name.empty()) {
        const std::string all =
            joined(catalog.classes(), ", ", [](const CharacterClass* one) { return lower_case(one->name.view()); });
        problems.push_back({where.offset, where.length,
                            "unknown class " + quote(class_name) + "; expected one of " + all,
                            did_you_mean(as_id(class_name), catalog.classes())});
    }
    for (const auto& [thing, place] : line.gear.value_or(std::vector<Said<Belonging>>())) {
        if (thing.unknown.empty()) continue;
        NearestName nearest(lower_case(thing.unknown));
        for (const Equipment* item : catalog.equipment()) nearest.offer(item_words(*item, 1, catalog));
        for (const MagicItem* item : catalog.magic_items()) nearest.offer(lower_case(item->name.view()));
        for (const std::string_view alignment : names_of<Alignment>) nearest.offer(alignment);
        problems.push_back(
            {place.offset, place.length,
             "expected an item, scores, hp, xp, an alignment, coins or spells, not " + quote(thing.unknown),
             nearest.suggestion()});
    }
}

Item item_for(Scene& scene, const Belonging& thing, int level) {
    if (!thing.magic) return {.base = thing.plain, .quantity = thing.count.value_or(thing.plain->lot_size)};
    Item item = make_magic_item(scene, *thing.magic, tier_at(level));
    item.identified = true;
    if (thing.plain) item.base = thing.plain;
    if (thing.count && thing.magic->quantity) item.quantity = *thing.count;
    Enchantment& magic = item.enchantment.edit();
    magic.sentience.reset();  // A sword has no mind that its line does not give it.
    if (thing.charges) magic.charges = thing.charges;
    if (!thing.spells.empty()) magic.spells = thing.spells, magic.spell_list = thing.spells.front()->list;
    return item;
}

/// What cannot be worn or wielded with what came before it stays in the pack.
void outfit(Scene& scene, Creature& character, const std::vector<Said<Belonging>>& gear) {
    character.goods.edit().items.clear();
    for (const auto& [thing, place] : gear) {
        const int copies = thing.magic && !thing.magic->quantity ? std::min(thing.count.value_or(1), 100) : 1;
        for (int i = 0; i < copies; ++i) {
            const Item& held = stow(character.goods.edit(), item_for(scene, thing, character.level));
            const Checked<Slot> slot = check_equip(character, held);
            if (thing.packed || !slot || !(held.magic || held.base->item_type <= ItemType::armour)) continue;
            const bool is_taken = (*slot == Slot::armour || *slot == Slot::shield) && in_slot(*character.goods, *slot);
            if (!is_taken) reslot(character.goods.edit(), held, *slot);
        }
    }
}

void teach(Creature& caster, const CharacterLine& line, Problems& problems) {
    const CharacterClass& calling = *line.calling;
    CreatureSheet& sheet = caster.sheet.edit();
    if (line.spells || !line.book.empty()) sheet.spell_book.clear(), sheet.memorized.clear();
    const auto room_for = [&](const Spell& spell) {
        return count_where(sheet.memorized, [&](const MemorizedSpell& held) {
                   return held.spell->level == spell.level;
               }) < calling.at(line.level).slots(spell.level);
    };
    const auto inscribe = [&](const Spell* spell) {
        if (calling.spell_book && !contains(sheet.spell_book, spell)) sheet.spell_book.push_back(spell);
    };
    for (const Spell* spell : line.book) {
        inscribe(spell);
        if (!line.spells && room_for(*spell)) sheet.memorized.push_back({spell});
    }
    for (const MemorizedSpell& held : line.spells.value_or(std::vector<MemorizedSpell>())) {
        if (!room_for(*held.spell)) {
            problems.push_back(
                {0, 0,
                 "there is no room in memory for " + quote(held.spell->name.view()) +
                     ": at this level the class holds " +
                     std::to_string(calling.at(line.level).slots(held.spell->level)) + " of spell level " +
                     std::to_string(held.spell->level),
                 calling.spell_book ? "list it after \"book\", to know it without having it ready" : ""});
        }
        inscribe(held.spell);
        sheet.memorized.push_back(held);
    }
}

Creature roll_character(Scene& scene, const CharacterLine& line, std::string_view name, Dice dice) {
    const CharacterClass& calling = *line.calling;
    Creature character = roll_ready_character(calling, name, line.level, *scene.catalog, dice);
    CreatureSheet& sheet = character.sheet.edit();
    for (const Ability ability : values_of<Ability>) {
        if (line.scores[ability] > 0) sheet.scores[ability] = line.scores[ability];
    }
    if (line.scores[Ability::con] > 0) {
        Creature twin = roll_novice(calling, sheet.scores, {.hp_reroll_at_first_level = true}, dice);
        start_at_level(twin, line.level, dice);
        character.max_hp = twin.max_hp;
    }
    character.max_hp = line.max_hp.value_or(character.max_hp);
    character.hp = line.hp.value_or(character.max_hp);
    character.dead = character.hp == 0;
    if (line.alignment) character.alignment = line.alignment;
    sheet.xp = line.xp.value_or(sheet.xp);
    sheet.extra_languages = line.languages;
    if (line.coins) character.goods.edit().coins = *line.coins;
    for (const Valuable& valuable : line.valuables)
        character.goods.edit().valuables.emplace_back(valuable).instance_id = scene.ids.next(IdPrefix::valuable);
    if (line.gear) outfit(scene, character, *line.gear);
    return character;
}

}  // namespace

bool is_party_lines(std::string_view text) {
    const std::vector<SourceLine> all = lines_of(text, most_characters + 1);
    if (all.empty()) return false;
    const std::string_view first = stripped(all.front().text);
    const std::size_t colon = first.find(':');
    if (colon == std::string_view::npos || first.find_first_of("{[\"/#") == 0 || first.find('\0') < colon) return false;
    // An adventure begins with one of its entries, and has a map.
    constexpr std::array<std::string_view, 12> entries{"name", "description", "party", "town",   "dungeon", "level",
                                                       "area", "monster",     "item",  "person", "quest",   "author"};
    // A hex map need have no corner to know it by, and may come anywhere.
    const auto begins_region = [](const SourceLine& line) {
        return line.text.starts_with("region:") || line.text.starts_with("region ");
    };
    return !any_of(all, begins_region) &&
           !contains(entries, lower_case(first.substr(0, first.find_first_of(" \t:")))) &&
           !any_of(all, [](const SourceLine& line) { return stripped(line.text).starts_with('+'); }) &&
           text.find("\n+") == std::string_view::npos;
}

wire::Json read_party_lines(std::string_view text, const std::string& file, const Catalog& catalog, Seed seed) {
    const std::vector<SourceLine> all = lines_of(text, most_characters + 1);
    if (all.size() > most_characters)
        throw LimitError(Faults{
            {.message = "a party has at most 100 lines", .code = "limit", .file = file, .line = all.back().number}});
    if (all.empty()) throw ContentValidationError(Faults{{.message = "a party needs a character", .file = file}});
    Scene scene(std::shared_ptr<const Catalog>(std::shared_ptr<const Catalog>(), &catalog), seed, {});
    std::vector<Creature> members;
    Faults faults;
    for (const auto& [whole, number] : all) {
        const std::size_t start = whole.find(':') + 1;
        const std::string_view name = stripped(whole.substr(0, start == 0 ? 0 : start - 1));
        Problems problems;
        if (name.empty()) {
            problems.push_back(
                {0, 0, "expected a name and a colon", "give each character one line, like Odo: magic-user 1, hp 3"});
        } else {
            const CharacterLine line = read_character(whole.substr(start), catalog, problems);
            refuse_unknown_names(line, catalog, problems);
            const int namesakes = count_where(members, [&](const Creature& one) { return one.sheet->name == name; });
            const Dice dice(seed, "character " + std::to_string(namesakes) + ' ' + std::string(name));
            if (problems.empty()) teach(members.emplace_back(roll_character(scene, line, name, dice)), line, problems);
        }
        std::ranges::sort(problems, {}, &Problem::offset);
        for (Problem& problem : problems) {
            const int column =
                count_where(whole.substr(0, start + problem.offset), [](char byte) { return (byte & 0xC0) != 0x80; });
            faults.push_back({.message = std::move(problem.message),
                              .suggestion = std::move(problem.suggestion),
                              .code = "bad_character_line",
                              .file = file,
                              .line = number,
                              .column = column + 1});
        }
    }
    if (!faults.empty()) throw ContentValidationError(std::move(faults));

    wire::Json document = wire::parse(write_party(members, &catalog), file);
    // Whatever the loader objects to is put down to its character's line.
    const auto put_at = [](const auto& self, wire::Json& value, int line) -> void {
        value.line = line;
        value.column = 1;
        for (wire::Json& item : value.items) self(self, item, line);
    };
    std::vector<wire::Json>& sheets = list_in(object_in(document, "payload"), "characters");
    for (std::size_t i = 0; i < sheets.size(); ++i) put_at(put_at, sheets[i], all[i].number);
    return document;
}

}  // namespace tenfoot::lines
