// libFuzzer's way in. TENFOOT_FUZZ names the target, and with TENFOOT_FUZZ_PLAY what loads is played on.

#include <cstdlib>

#include "fuzz/targets.hpp"
#include "tenfoot/detail/base/dice.hpp"
#include "tenfoot/detail/base/errors.hpp"
#include "tenfoot/detail/wire/json.hpp"

extern "C" std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t room);

namespace {

using tenfoot::Dice;
using tenfoot::wire::Json;

const tenfoot::test::FuzzTarget& chosen_target() {
    const char* name = std::getenv("TENFOOT_FUZZ");
    for (const auto& target : tenfoot::test::fuzz_targets()) {
        if (name && target.name == name) return target;
    }
    throw std::invalid_argument("TENFOOT_FUZZ must name a target of tests/fuzz/targets.cpp");
}

void gather(Json& json, std::vector<Json*>& values) {
    values.push_back(&json);
    for (Json& item : json.items) gather(item, values);
}

/// Changed bytes seldom get past the parser, so this changes one value and leaves the JSON whole.
void change_a_value(Json& document, Dice& dice) {
    constexpr std::int64_t edges[] = {0,  1,   -1,  2,    3,         7,         14,        15,
                                      36, 100, 999, 1000, 1'000'000, INT32_MAX, INT32_MIN, INT64_MAX};
    std::vector<Json*> values;
    gather(document, values);
    Json& value = *values[dice.pick(values.size())];
    if (value.kind == tenfoot::wire::JsonKind::number && dice.die(4) > 1) {
        value.text = Json::number(edges[dice.pick(std::size(edges))]).text;
    } else if (value.kind == tenfoot::wire::JsonKind::boolean) {
        value.text = Json::boolean(!value.is_true()).text;
    } else if (!value.items.empty() && dice.die(3) > 1) {
        const auto place = value.items.begin() + static_cast<std::ptrdiff_t>(dice.pick(value.items.size()));
        dice.die(2) == 1 ? value.items.erase(place) : value.items.insert(place, Json(*place));
    } else {
        std::vector<Json*> alike = values;
        if (dice.die(4) > 1) std::erase_if(alike, [&](const Json* other) { return other->key != value.key; });
        Json other = *alike[dice.pick(alike.size())];
        other.key = value.key;
        value = std::move(other);
    }
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    static const tenfoot::test::FuzzTarget& target = chosen_target();
    using enum tenfoot::test::Depth;
    static const auto depth = std::getenv("TENFOOT_FUZZ_PLAY") ? playing : reading;
    target.survives({reinterpret_cast<const char*>(data), size}, depth);
    return 0;
}

extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size, std::size_t room, unsigned seed) {
    Dice dice(seed, "mutation");
    if (dice.die(5) == 1) return LLVMFuzzerMutate(data, size, room);
    try {
        Json document = tenfoot::wire::parse({reinterpret_cast<const char*>(data), size});
        change_a_value(document, dice);
        const std::string text = to_string(document);
        if (text.size() > room) return size;
        std::copy(text.begin(), text.end(), data);
        return text.size();
    } catch (const tenfoot::Error&) {
        return LLVMFuzzerMutate(data, size, room);
    }
}
