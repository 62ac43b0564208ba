#include "tenfoot/text/entries.hpp"

#include "base/suggest.hpp"
#include "tenfoot/text/narrator.hpp"
#include "text/layout.hpp"

namespace tenfoot {
namespace {

std::string ranges_line(const MissileRanges& ranges) {
    return joined(std::array{ranges.short_, ranges.medium, ranges.long_}, " / ", [](const RangeBand& band) {
        return std::to_string(band.min_feet) + "'-" + std::to_string(band.max_feet) + '\'';
    });
}

std::string per_level(int step, std::string_view unit = "") {
    return step == 0 ? "" : " + " + std::to_string(step) + std::string(unit) + " a level";
}

std::string range_line(const std::optional<Range>& range) {
    if (!range) return "the caster";
    return range->touch ? "touch" : std::to_string(range->feet) + '\'' + per_level(range->per_level, "'");
}

std::string duration_line(const std::optional<Duration>& duration) {
    if (!duration) return "";
    const DiceExpr& amount = duration->amount;
    return (amount.count == 0 ? std::to_string(amount.least()) : to_string(amount)) + ' ' +
           std::string(name_of(duration->unit)) + (amount.most() == 1 ? "" : "s") + per_level(duration->per_level);
}

std::string modes_line(const std::vector<Power>& powers) {
    return joined(powers, ", ", [](const Power& power) {
        return (power.mode.empty() ? "use" : power.mode.str()) + (power.reversed ? " (reversed)" : "") +
               (power.for_the_referee() ? " [referee]" : "");
    });
}

std::string list_in_words(const Spell& spell) {
    if (!spell.own_list.empty()) return spaced(spell.own_list.view());
    return spell.list == SpellList::cleric ? "cleric" : "magic-user";
}

std::string shouted(std::string text) {
    for (char& letter : text) letter = letter >= 'a' && letter <= 'z' ? static_cast<char>(letter - 'a' + 'A') : letter;
    return text;
}

std::string requirements_line(const AbilityScores& least) {
    std::vector<std::string> needs;
    for (const Ability ability : values_of<Ability>) {
        if (least[ability] > 0) needs.push_back(std::string(name_of(ability)) + ' ' + std::to_string(least[ability]));
    }
    return joined(needs, ", ", shouted);
}

std::string ids_in_words(const std::vector<Id>& ids) {
    return joined(ids, ", ", [](const Id& id) { return spaced(id.view()); });
}

std::string allowed_line(const std::optional<std::vector<Id>>& allowed) {
    return !allowed ? "any" : allowed->empty() ? "none" : ids_in_words(*allowed);
}

std::string column(const std::string& text, std::size_t width) {
    return std::string(width - std::min(width, text.size()), ' ') + text;
}

std::string item_line(const Item& item) {
    std::string line =
        (item.quantity > 1 ? std::to_string(item.quantity) + " × " : "") + name_in_pack(item.name().str(), item.base);
    if (item.magic && item.base && item.base != item.magic->base) line += " (" + item.base->name.str() + ')';
    if (item.enchantment->charges) line += ", charges: " + std::to_string(*item.enchantment->charges);
    if (item.enchantment->uses) line += ", uses: " + std::to_string(*item.enchantment->uses);
    if (!item.enchantment->spells.empty())
        line += ": " + joined(item.enchantment->spells, ", ", [](const Spell* spell) { return spell->name.view(); });
    if (const auto& mind = item.enchantment->sentience) {
        line += ", sentient (" + std::string(name_of(mind->alignment)) + ", INT " + std::to_string(mind->intelligence) +
                ", Ego " + std::to_string(mind->ego);
        for (const auto* powers : {&mind->sensory_powers, &mind->extraordinary_powers}) {
            for (const Id& power : *powers) line += ", " + spaced(power.view());
        }
        line += (mind->special_purpose ? ", made to slay " + spaced(mind->special_purpose->view()) : "") + ')';
    }
    return line;
}

/// Lower case, with one `_` between words, so that `Fire Ball` meets `fire_ball`.
std::string as_id(std::string_view name) {
    std::string id;
    for (const char letter : name) {
        const bool upper = letter >= 'A' && letter <= 'Z';
        if (upper || letter == '+' || (letter >= 'a' && letter <= 'z') || (letter >= '0' && letter <= '9')) {
            id += upper ? static_cast<char>(letter - 'A' + 'a') : letter;
        } else if (!id.empty() && id.back() != '_') {
            id += '_';
        }
    }
    if (id.ends_with('_')) id.pop_back();
    return id;
}

template <class Visit>
void for_each_entry(const Catalog& catalog, Visit visit) {
    for (const auto* entry : catalog.classes()) visit(*entry);
    for (const auto* entry : catalog.monsters()) visit(*entry);
    for (const auto* entry : catalog.equipment()) visit(*entry);
    for (const auto* entry : catalog.spells()) visit(*entry);
    for (const auto* entry : catalog.magic_items()) visit(*entry);
    for (const Mount& mount : transport().mounts) visit(mount);
    for (const Vehicle& vehicle : transport().vehicles) visit(vehicle);
    for (const Vessel& vessel : transport().vessels) visit(vessel);
    for (const Priced& priced : transport().tack) visit(priced);
    for (const Priced& priced : transport().ship_weapons) visit(priced);
}

}  // namespace

std::string describe(const Equipment& item) {
    EntrySheet sheet(item.name.view(), item.id.view());
    if (!item.description.empty()) sheet.paragraph(item.description.view());
    sheet.row("Type", name_of(item.item_type)).row("Cost", grouped(item.cost_gp) + " gp");
    if (item.weight_coins > 0) sheet.row("Weight", grouped(item.weight_coins) + " coins");
    if (item.ac) sheet.row("Armour Class", std::to_string(*item.ac) + " [" + std::to_string(19 - *item.ac) + ']');
    if (item.ac_bonus) sheet.row("Armour Class", std::to_string(*item.ac_bonus) + " better");
    if (item.capacity_coins) sheet.row("Holds", grouped(*item.capacity_coins) + " coins");
    if (item.fights) {
        sheet.row("Damage", to_string(item.fights->damage)).row("Qualities", joined(item.fights->qualities));
        if (item.fights->missile_ranges) sheet.row("Ranges", ranges_line(*item.fights->missile_ranges));
    }
    return sheet.take();
}

std::string describe(const MagicItem& item) {
    EntrySheet sheet(item.name.view(), item.id.view());
    sheet.paragraph(item.summary.view()).row("Type", spaced(name_of(item.form)) + (item.cursed ? ", cursed" : ""));
    if (item.base) sheet.row("Counts as", item.base->name.view());
    if (item.bonus != 0) sheet.row("Bonus", with_sign(item.bonus));
    for (const Versus& versus : item.versus)
        sheet.row("Bonus", with_sign(versus.bonus) + " against " + joined(versus.against));
    if (item.users != Users::anyone)
        sheet.row("Used by", std::string(name_of(item.users)) + (item.users == Users::casters ? "" : " casters"));
    sheet.row("Powers", modes_line(item.powers));
    if (item.manual) sheet.paragraph("Some or all of what it does is left to the referee.");
    return sheet.take();
}

std::string describe(const Spell& spell) {
    return EntrySheet(spell.name.view(), spell.id.view())
        .paragraph(spell.summary.view())
        .row("Level", list_in_words(spell) + ' ' + std::to_string(spell.level))
        .row("Range", range_line(spell.range))
        .row("Duration", duration_line(spell.duration))
        .row("Reversed", spell.reversed_name.value_or(Text()).view())
        .row("Modes", modes_line(spell.modes))
        .take();
}

std::string describe(const CharacterClass& character_class) {
    EntrySheet sheet(character_class.name.view(), character_class.id.view());
    sheet.row("Requirements", requirements_line(character_class.requirements))
        .row("Prime requisite", shouted(joined(character_class.prime_requisites)))
        .row("Hit Die", 'd' + std::to_string(character_class.hit_die))
        .row("Armour", allowed_line(character_class.allowed_armour) + (character_class.shields ? ", and shields" : ""))
        .row("Weapons", allowed_line(character_class.allowed_weapons))
        .row("Except", ids_in_words(character_class.forbidden_weapons))
        .row("Languages", ids_in_words(character_class.languages));
    sheet.line(std::string("Level         XP     HD  THAC0   Saving Throws") +
               (character_class.spell_list ? "        Spells" : ""));
    for (int level = 1; level <= character_class.max_level(); ++level) {
        const ClassLevel& row = character_class.at(level);
        const std::string dice =
            std::to_string(row.hit_dice) + (row.hit_point_bonus ? with_sign(row.hit_point_bonus) : "");
        std::string saves = saves_line(row.saves);
        const std::string slots = joined(row.spell_slots, " ", [](int n) { return n == 0 ? "-" : std::to_string(n); });
        if (!slots.empty()) saves.resize(21, ' ');
        sheet.line(column(std::to_string(level), 5) + column(grouped(row.xp), 11) + column(dice, 7) +
                   column(std::to_string(row.thac0), 7) + "   " + saves.append(slots));
    }
    return sheet.take();
}

std::string describe(const Goods& goods) {
    if (goods.empty()) return "Nothing.\n";
    const Coins& coins = goods.coins;
    std::string purse;
    for (const auto& [count, metal] :
         {std::pair{coins.pp, " pp"}, {coins.gp, " gp"}, {coins.ep, " ep"}, {coins.sp, " sp"}, {coins.cp, " cp"}}) {
        if (count > 0) purse += (purse.empty() ? "" : ", ") + grouped(count) + metal;
    }
    std::int64_t worth = coins.worth_gp();
    EnumArray<ValuableKind, std::string> valuables;
    for (const Valuable& valuable : goods.valuables) {
        std::string& list = valuables[valuable.kind];
        list += (list.empty() ? "" : ", ") + grouped(valuable.value_gp) + " gp";
        worth += valuable.value_gp;
    }
    EntrySheet sheet("Treasure",
                     "worth " + grouped(worth) + " gp" + (goods.items.empty() ? "" : ", besides the items"));
    sheet.row("Coins", purse)
        .row("Gems", valuables[ValuableKind::gem])
        .row("Jewellery", valuables[ValuableKind::jewellery]);
    for (const Item& item : goods.items) sheet.row(item.magic ? "Magic item" : "Item", item_line(item));
    return sheet.take();
}

std::string describe(const StockedRoom& room, const Catalog& catalog) {
    std::string line(name_of(room.contents));
    if (room.npc_party) {
        line = std::string(name_of(room.npc_party->kind)) + " adventurers, a party of " +
               std::to_string(room.npc_party->count);
    } else if (room.encounter) {
        line = joined(room.encounter->monsters, ", ", [&](const KeyedMonster& group) {
            const Text& name = catalog.monster(group.template_id)->name;
            return std::to_string(group.count().least()) + ' ' +
                   (group.count().least() == 1 ? name.str() : english_plural(name.view()));
        });
    }
    if (room.treasure_present) line += room.treasure ? ", with unguarded treasure" : ", with their treasure";
    return printable(line) + '\n';
}

std::vector<std::string> look_up(const Catalog& catalog, std::string_view name) {
    const std::string wanted = as_id(name);
    std::vector<std::string> exact;
    std::vector<std::string> partial;
    NearestName nearest(wanted);
    for_each_entry(catalog, [&](const auto& entry) {
        const std::string id = as_id(entry.id.view());
        const std::string title = as_id(entry.name.view());
        nearest.offer(id);
        nearest.offer(title);
        if (id == wanted || title == wanted) {
            exact.push_back(describe(entry));
        } else if (('_' + id + "__" + title + '_').find('_' + wanted + '_') != std::string::npos && !wanted.empty()) {
            partial.push_back(describe(entry));
        }
    });
    if (!exact.empty()) return exact;
    if (!partial.empty()) return partial;
    throw ContentValidationError(
        Faults{{.message = "nothing in the catalog is called " + quote(name), .suggestion = nearest.suggestion()}});
}

std::string name_in_pack(const std::string& name, const Equipment* kind) {
    if (!kind || kind->lot_size <= 1) return name;
    const std::size_t bracket = name.find(" (");
    const std::size_t comma = name.find(',', bracket);
    return comma == std::string::npos ? name.substr(0, bracket) : name.substr(0, comma) + ")";
}

}  // namespace tenfoot
