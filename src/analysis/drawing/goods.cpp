#include <fmt/format.h>

#include "analysis/drawing/speech.hpp"
#include "base/suggest.hpp"
#include "tenfoot/detail/base/ranges.hpp"

/// `250 gp, 2 flasks of oil, scroll of light and shield, silver mould worth 200 gp`.
namespace tenfoot::drawing {
namespace {

constexpr auto coin_values = std::to_array<std::pair<std::string_view, std::int64_t>>(
    {{"pp", 500}, {"gp", 100}, {"ep", 50}, {"sp", 10}, {"cp", 1}});
constexpr std::string_view gem_words =
    "gem|gemstone|stone|agate|amber|amethyst|crystal|diamond|emerald|garnet|jade|jet|moonstone|onyx|opal|pearl|quartz|"
    "ruby|sapphire|spar|topaz|turquoise";
constexpr std::size_t most_commas_in_a_name = 6;

std::optional<Good> coins_in(Words words) {
    const std::size_t size = words.text().size();
    if (size < 3 || !looks_like_amount(words) || !words.part(size - 2).is("pp|gp|ep|sp|cp")) return std::nullopt;
    const Words amount = words.part(0, size - 2);
    if (words.split_at("worth").size() > 1 || (is_letter(amount.text().back()) && !number_in(amount)))
        return std::nullopt;
    Good coins{Good::Sort::coins, words, read_amount(amount), words.part(size - 2).plain()};
    if (coins.amount.integer() > limits::wealth || coins.amount.integer().value_or(0) < 0)
        words.fail("there cannot be so many coins");
    return coins;
}

/// How many, and of what.
std::pair<std::int64_t, Words> counted(Words words) {
    const std::optional<std::int64_t> count =
        words.rest().empty() || words.text().starts_with('+') ? std::nullopt : number_in(words.first());
    if (!count) return {1, words};
    if (*count < 1 || *count > limits::items_granted) words.fail("there can be from 1 to 10,000 of a thing");
    return {*count, words.rest().first().is("x") ? words.rest().rest() : words.rest()};
}

Json read_valuable(Words name, Words worth) {
    const auto [price, sort] = worth.with_aside();
    const std::size_t size = price.text().size();
    const std::optional<Good> coins = coins_in(price.plain().ends_with(" each") ? price.part(0, size - 5) : price);
    if (name.empty() || !coins || coins->amount.is_string() || worth_in_cp(*coins) % 100 != 0 ||
        (!sort.empty() && !sort.is("gem|jewellery")))
        worth.fail("a valuable has a name, and a worth in whole gold pieces", "write silver mould worth 200 gp");
    static const auto gems = each_of(gem_words);
    const std::string last = name_key(name.each().back().said());
    const bool is_gem =
        sort.empty() ? any_of(gems, [&](std::string_view gem) { return last == name_key(gem); }) : sort.is("gem");
    Json valuable = name.object();
    put(valuable, "kind", Json::string(is_gem ? "gem" : "jewellery"));
    if (!name.said().empty()) put(valuable, "name", name.string());
    put(valuable, "value_gp", price.mean(Json::number(worth_in_cp(*coins) / 100)));
    return valuable;
}

/// The spells of a scroll are all of one list, which settles whose `light` is meant.
Json read_scroll(Scope& scope, Words spells, bool is_clerics) {
    std::vector<std::vector<Id>> choices;
    const auto is_prayer = [](const Id& id) {
        return Catalog::standard()->spell(id) && Catalog::standard()->spell(id)->list == SpellList::cleric;
    };
    for (const Words part : spells.split(',')) {
        for (const Words name : part.split_at("and")) {
            if (name.empty()) continue;
            std::vector<Id> found = scope.names.find(Kind::spell, name.said());
            choices.push_back(found.empty() ? std::vector{scope.names.read(Kind::spell, name)} : found);
            is_clerics = is_clerics || all_of(choices.back(), is_prayer);
        }
    }
    if (!contains(std::array<std::size_t, 5>{1, 2, 3, 5, 7}, choices.size()))
        spells.fail("a scroll has 1, 2, 3, 5 or 7 spells", "make two scrolls of it");
    Json ids = spells.mean(Json::of(JsonKind::array));
    for (const std::vector<Id>& found : choices) {
        const Id* fitting = first_where(found, [&](const Id& id) { return is_prayer(id) == is_clerics; });
        ids.items.push_back(spells.mean(Json::string(fitting ? *fitting : found.front())));
    }
    return ids;
}

/// The spells of `scroll of ...`, or nothing.
Words spells_of_scroll(Words name) {
    if (name.first().is("cleric|divine|arcane")) name = name.rest();
    return name.first().is("scroll|scrolls") && name.rest().first().is("of") ? name.rest().rest() : Words();
}

Good read_good(Scope& scope, Words words) {
    if (const std::optional<Good> coins = coins_in(words)) return *coins;
    const auto [count, name] = counted(words);
    Good good{Good::Sort::item, words, words.mean(Json::number(count))};
    if (const std::vector<Words> halves = name.split_at("worth"); halves.size() == 2) {
        good.sort = Good::Sort::valuable;
        good.more = read_valuable(halves[0], halves[1]);
    } else if (const Words spells = spells_of_scroll(name);
               !spells.empty() && scope.names.find(Kind::item, name.text()).empty()) {
        good.more = read_scroll(scope, spells, name.first().is("cleric|divine"));
        good.id = fmt::format("spell_scroll_{}", good.more.items.size());
    } else if (looks_like_amount(name) && scope.names.find(Kind::item, name.text()).empty()) {
        name.fail(quote(name.text()) + " is not a number of coins or of things",
                  "write 250 gp, 2d6x10 sp or 3 torches: only coins are rolled");
    } else {
        good.id = read_item(scope, name);
    }
    return good;
}

/// `sword +1, +3 vs undead` and `scroll of light, shield and sleep` are each one thing.
bool is_one_thing(const Scope& scope, Words first, Words last) {
    const Words all = first.through(last),
                name = all.first().integer() > 0 && !all.text().starts_with('+') ? all.rest() : all;
    if (const Words spells = spells_of_scroll(name); !spells.empty()) {
        const auto is_spell = [&](Words one) {
            return one.empty() || !scope.names.find(Kind::spell, one.text()).empty();
        };
        return first.split_at("and").size() == 1 && last.split_at("and").size() == 2 &&
               all_of(spells.split(','), [&](Words part) { return all_of(part.split_at("and"), is_spell); });
    }
    // Such a name is in the order in which it is printed, so `shield, +1 sword` is two things.
    const std::vector<Id> found = scope.names.find(Kind::item, name.text());
    return found.size() == 1 && contains(scope.names.name_of(Kind::item, found.front()), ',');
}

void add_coins(Json& owner, const Good& coins, std::int64_t count) {
    const std::string path = "coins." + coins.id.str();
    put(owner, path, coins.words.mean(Json::number(count + value_at(owner, path).integer().value_or(0))));
}

void add_rolled_coins(Json& cache, const Good& coins) {
    Json& heap = list_in(cache, "rolled_coins").emplace_back(coins.words.object());
    put(heap, "dice", coins.amount);
    if (coins.id != "gp") put(heap, "denomination", Json::string(coins.id));
}

Json command_for(const Good& good, const char* type) {
    Json command = good.sort == Good::Sort::valuable ? good.more : good.words.object();
    put(command, "command_type", Json::string(type));
    if (good.sort != Good::Sort::item) return command;
    put(command, "item_id", Json::string(good.id));
    put(command, "quantity", good.amount);
    if (!good.more.is_null()) put(command, "spell_ids", good.more);
    return command;
}

}  // namespace

std::vector<Good> read_goods(Scope& scope, Words words) {
    require_short(words);
    const std::vector<Words> parts = words.split(',');
    if (parts.empty()) words.fail("the goods are missing here", "write 250 gp, crypt key, silver mould worth 200 gp");
    std::vector<Good> goods;
    bool is_whole = true;
    for (std::size_t first = 0, last = 0; first < parts.size(); first = last + 1) {
        last = std::min(parts.size() - 1, first + most_commas_in_a_name);
        while (last > first && !is_one_thing(scope, parts[first], parts[last])) --last;
        const Words good = parts[first].through(parts[last]);
        is_whole = scope.attempt([&] {
            goods.push_back(read_good(scope, good.first().is("and") ? good.rest() : good));
        }) && is_whole;
    }
    if (!is_whole) words.fail("");
    return goods;
}

Id read_item(Scope& scope, Words words) {
    const std::span<const Id> valuable = scope.valuables.find(words.said());
    if (valuable.empty() || !scope.names.find(Kind::item, words.said()).empty())
        return scope.names.read(Kind::item, words);
    return *scope.named_valuables.insert(valuable.front()).first;
}

std::int64_t worth_in_cp(const Good& coins) {
    if (coins.amount.is_string()) coins.words.fail("this is a fixed sum, and cannot be rolled");
    return *coins.amount.integer() *
           first_where(coin_values, [&](const auto& coin) { return coin.first == coins.id.view(); })->second;
}

void fill_cache(Scope& scope, Json& cache, Words words) {
    for (const Good& good : read_goods(scope, words)) {
        if (good.sort == Good::Sort::coins) {
            good.amount.is_string() ? add_rolled_coins(cache, good) : add_coins(cache, good, *good.amount.integer());
            continue;
        }
        Json unit = good.sort == Good::Sort::valuable ? good.more : good.words.mean(Json::string(good.id));
        const char* list = good.sort == Good::Sort::valuable ? "valuables"
                           : scope.names.is_magic(good.id)   ? "magic_item_ids"
                                                             : "item_ids";
        if (good.more.is_array()) {
            put(unit = good.words.object(), "template_id", Json::string(good.id));
            put(unit, "spell_ids", good.more);
            list = "magic_items";
        }
        const auto count = static_cast<std::size_t>(*good.amount.integer());
        scope.spend(count, good.words.place());
        list_in(cache, list).insert(list_in(cache, list).end(), count, unit);
    }
}

Json gifts_of(Scope& scope, Words words) {
    Json commands = words.mean(Json::of(JsonKind::array));
    for (const Good& good : read_goods(scope, words)) {
        Json command = command_for(good, good.sort == Good::Sort::coins  ? "grant_coins"
                                         : good.sort == Good::Sort::item ? "grant_item"
                                                                         : "grant_valuable");
        if (good.sort == Good::Sort::coins && good.amount.is_string()) {
            put(command, "coins_dice", good.amount);
            if (good.id != "gp") put(command, "denomination", Json::string(good.id));
        } else if (good.sort == Good::Sort::coins) {
            add_coins(command, good, *good.amount.integer());
        }
        const auto count = static_cast<std::size_t>(good.sort == Good::Sort::valuable ? *good.amount.integer() : 1);
        scope.spend(count, good.words.place());
        commands.items.insert(commands.items.end(), count, command);
    }
    return commands;
}

Json losses_of(Scope& scope, Words words) {
    Json commands = words.mean(Json::of(JsonKind::array));
    for (const Good& good : read_goods(scope, words)) {
        if (!good.more.is_null()) good.words.fail("what is taken is named, and no more", "write take silver mould");
        Json& command = commands.items.emplace_back(
            command_for(good, good.sort == Good::Sort::coins ? "remove_coins" : "remove_item"));
        if (good.sort == Good::Sort::coins) put(command, "value_cp", Json::number(worth_in_cp(good)));
        if (good.sort == Good::Sort::item) put(command, "character_id", Json::string("@?carrier"));
    }
    return commands;
}

}  // namespace tenfoot::drawing
