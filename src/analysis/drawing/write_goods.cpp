#include <fmt/format.h>

#include "analysis/drawing/speech.hpp"

/// Goods, in words.
namespace tenfoot::drawing {
namespace {

std::string write_units(Scope& scope, const Text& id, std::int64_t count, const Json& spells) {
    std::string name = spells.items.empty() ? scope.names.write(Kind::item, id, count > 1) : "scroll of ";
    for (const Json& spell : spells.items)
        name += (&spell == spells.items.data() ? "" : " and ") + scope.names.write(Kind::spell, spell.text);
    return count == 1 ? name : fmt::format("{} {}", count, name);
}

std::string write_valuable(Scope& scope, const Json& valuable) {
    const std::string_view name = valuable["name"].text.view();
    std::string words;
    for (const std::string& one : {std::string(name), quoted_text(name)}) {
        for (const std::string& sort : {std::string(), " (" + valuable["kind"].text.str() + ')'}) {
            words = fmt::format("{} worth {} gp{}", one, valuable["value_gp"].text.view(), sort);
            const Json made = name.find_first_of("\\;:/\"") != std::string_view::npos && one == name
                                  ? Json()
                                  : try_reading(scope, words, [&](Words each) {
                                        return read_goods(scope, each.split(',').front()).front().more;
                                    });
            if (made["name"].text == valuable["name"].text && made["kind"].text == valuable["kind"].text) return words;
        }
    }
    return words;
}

void add_to_list(std::string& list, const std::string& words) { list += (list.empty() ? "" : ", ") + words; }

std::string write_rolled(const Json& dice, const Json& denomination) {
    return dice.text.str() + ' ' + (denomination.is_string() ? denomination.text.str() : "gp");
}

}  // namespace

std::string write_coins(std::int64_t cp) {
    return cp % 100 == 0  ? fmt::format("{} gp", cp / 100)
           : cp % 10 == 0 ? fmt::format("{} sp", cp / 10)
                          : fmt::format("{} cp", cp);
}

std::string write_cache(Scope& scope, const Json& cache) {
    std::string list;
    for (const Json& coins : cache["coins"].items) {
        if (coins.text != "0") add_to_list(list, coins.text.str() + ' ' + coins.key.str());
    }
    for (const Json& heap : cache["rolled_coins"].items)
        add_to_list(list, write_rolled(heap["dice"], heap["denomination"]));
    for (const char* name : {"item_ids", "magic_item_ids"}) {
        const std::vector<Json>& ids = cache[name].items;
        for (auto first = ids.begin(), end = first; first != ids.end(); first = end) {
            end = std::find_if(first, ids.end(), [&](const Json& id) { return id.text != first->text; });
            add_to_list(list, write_units(scope, first->text, end - first, {}));
        }
    }
    for (const Json& item : cache["magic_items"].items)
        add_to_list(list, write_units(scope, item["template_id"].text, 1, item["spell_ids"]));
    for (const Json& valuable : cache["valuables"].items) add_to_list(list, write_valuable(scope, valuable));
    return list;
}

std::string write_gift(Scope& scope, const Json& command) {
    if (command.find("item_id"))
        return write_units(scope, command["item_id"].text, command["quantity"].integer().value_or(1),
                           command["spell_ids"]);
    if (command.find("kind")) return write_valuable(scope, command);
    if (command["value_cp"].integer()) return write_coins(*command["value_cp"].integer());
    if (!command["coins_dice"].is_string()) return write_cache(scope, command);
    return write_rolled(command["coins_dice"], command["denomination"]);
}

}  // namespace tenfoot::drawing
