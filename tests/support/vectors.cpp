#include "support/vectors.hpp"

#include <gtest/gtest.h>

#include <iomanip>

#include "support/files.hpp"
#include "tenfoot/catalog/catalog.hpp"
#include "tenfoot/core/party_document.hpp"

namespace tenfoot::test {
namespace {

bool is_left_out(const wire::Json& value) {
    if (value.is_array() || value.is_object()) return value.items.empty();
    return value.is_null() || (value.kind == wire::JsonKind::boolean && !value.is_true());
}

void prune(wire::Json& json) {
    for (wire::Json& part : json.items) prune(part);
    if (!json.is_object()) return;
    std::erase_if(json.items, is_left_out);
    std::ranges::sort(json.items, {}, &wire::Json::key);
}

}  // namespace

std::vector<wire::Json> known_answers(const std::string& file, const Text& list) {
    std::vector<wire::Json> cases = wire::parse(read_file("tests/fixtures/vectors/" + file + ".json"))[list].items;
    if (cases.empty()) throw std::runtime_error(file + " has no cases in " + list.str());
    return cases;
}

int int_of(const wire::Json& number) { return static_cast<int>(number.integer().value()); }

std::vector<int> ints_of(const wire::Json& list) {
    std::vector<int> numbers;
    std::ranges::transform(list.items, std::back_inserter(numbers), int_of);
    return numbers;
}

std::vector<Id> ids_of(const wire::Json& list) {
    std::vector<Id> ids;
    std::ranges::transform(list.items, std::back_inserter(ids), &wire::Json::text);
    return ids;
}

Seed seed_of(const wire::Json& known) { return parse_seed(known["seed"].text.view()).value(); }

std::string next_in_hex(Dice dice) {
    std::ostringstream digits;
    digits << std::hex << std::setfill('0') << std::setw(16) << dice.next();
    return digits.str();
}

std::string canonical(wire::Json json) {
    prune(json);
    return is_left_out(json) ? "" : wire::to_string(json);
}

wire::Json magic_items_json(std::span<const Item> items) {
    Creature bearer{.character_class = Catalog::standard()->classes().front(), .alignment = Alignment::neutral};
    for (const Item& item : items) bearer.goods.edit().items.emplace_back(item).slot = Slot::pack;
    wire::Json written = wire::parse(write_character(bearer))["payload"]["inventory"]["items"];
    for (wire::Json& item : written.items) {
        item.erase("instance_type");
        if (item["quantity"].integer() == 1) item.erase("quantity");
    }
    return written;
}

void expect_treasure(const Goods& goods, const wire::Json& known) {
    for (const Denomination& coin : denominations) {
        EXPECT_EQ(goods.coins.*coin.count, known["coins"][coin.name].integer().value_or(0)) << coin.name;
    }
    std::string valuables;
    for (const Valuable& valuable : goods.valuables) {
        if (!valuables.empty()) valuables += ' ';
        valuables += name_of(valuable.kind).front() + std::to_string(valuable.value_gp);
    }
    EXPECT_EQ(valuables, known["valuables"].text.view());
    EXPECT_EQ(canonical(magic_items_json(goods.items)), canonical(known["items"]));
}

}  // namespace tenfoot::test
