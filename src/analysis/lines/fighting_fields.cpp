#include "analysis/lines/fighting_fields.hpp"

#include "analysis/lines/attacks.hpp"
#include "catalog/combat_tables.hpp"
#include "catalog/lookup.hpp"
#include "tenfoot/detail/base/ranges.hpp"
#include "tenfoot/wire/codec.hpp"

namespace tenfoot::lines {
namespace {

using wire::Json;

Json read_one_ac(const Reading& at) {
    const std::size_t first = at.in.at;
    const std::int64_t ac = at.in.sees("[") ? ascending_sum - at.in.peek(1).value : at.number();
    std::int64_t ascending = ascending_sum - ac;
    if (at.in.take("[")) {
        ascending = at.number();
        at.in.need("]", at.form);
    } else if (ac > 9) {
        at.in.stumble(first, "armour class descends from 9",
                      "if it is ascending, write AC " + std::to_string(ascending) + " [" + std::to_string(ac) + ']');
    }
    return object_of({{"ac", Json::number(ac)}, {"ac_ascending", Json::number(ascending)}});
}

}  // namespace

void read_ac(const Reading& at) {
    for (const char* old : {"ac", "ac_ascending", "ac_alternates", "attack_roll_required"}) at.monster.erase(old);
    if (at.in.take_any({"no hit roll is needed", "no hit roll required"}))
        return void(at.monster.set("attack_roll_required", Json::boolean(false)));
    for (const Json& member : read_one_ac(at).items) at.monster.set(member.key, member);
    if (at.in.peek(1).kind == Token::word) at.skip_brackets();
    while (at.in.take_any({"or", "/", "("})) {
        const bool bracketed = at.in.since(at.in.at - 1) == "(";
        Json other = read_one_ac(at);
        if (bracketed || at.in.take("(")) {
            other.set("condition", Json::string(at.words()));
            at.in.need(")", at.form);
        }
        list_in(at.monster, "ac_alternates").push_back(std::move(other));
    }
}

void read_hd(const Reading& at) {
    Scanner& in = at.in;
    Json dice = object_of();
    const bool half = in.take_any({"½", "1 / 2", "1 - 4 hp", "1 d 4 hp", "1 d 4"});
    std::int64_t count = half ? 1 : at.number(), modifier = 0, asterisks = 0;
    if (!half && in.take("hp")) dice.set("fixed_hp", Json::number(std::exchange(count, 0)));
    if (in.sees("+") || in.sees("-")) modifier = at.number();
    while (in.take("*")) ++asterisks;
    if (in.take("(")) {
        in.take("hp");
        const std::int64_t hit_points = at.number();
        in.take("hp");
        in.need(")", at.form);
        const bool is_average = count <= limits::number && is_near_average(hit_points, count, half ? 4 : 8, modifier);
        dice.set(is_average ? "average_hp" : "fixed_hp", Json::number(hit_points));
    }
    for (const auto& [key, value] : {std::pair<Text, std::int64_t>{"count", count},
                                     {"die", half ? 4 : 8},
                                     {"modifier", modifier},
                                     {"asterisks", asterisks}})
        dice.set(key, Json::number(value));
    for (const Json& member : dice.items) at.part("hit_dice").set(member.key, member);
}

void read_hp(const Reading& at) {
    const std::int64_t hit_points = at.number();
    at.in.take("each");
    // A list has one for each in a room. A kind has but one, so they are left to the dice.
    bool is_list = false;
    for (; at.in.sees(",") && at.in.peek(1).kind == Token::number; at.in.at += 2) is_list = true;
    if (!is_list) at.part("hit_dice").set("fixed_hp", Json::number(hit_points));
}

void read_att(const Reading& at) { at.monster.set("attacks", read_attacks(at.in)); }

void read_dmg(const Reading& at) {
    list_in(at.monster, "attacks");
    read_damage(at.in, *at.monster.find("attacks"));
}

void read_thac0(const Reading& at) {
    const std::int64_t thac0 = at.in.sees("+") ? ascending_sum - at.number() : at.number();
    at.monster.set("thac0", Json::number(thac0));
    at.monster.set("attack_bonus", Json::number(ascending_sum - thac0));
    if (!at.in.take("[")) return;
    at.monster.set("attack_bonus", Json::number(at.number()));
    at.in.need("]", at.form);
}

void read_sv(const Reading& at) {
    Scanner& in = at.in;
    const std::size_t first = in.at;
    if (in.sees("d") && in.peek(2).text == "w") {
        Json values = object_of();
        for (const std::string_view category : names_of<SaveCategory>) {
            in.need(category.substr(0, 1), at.form);
            values.set(category, Json::number(at.number()));
        }
        const bool bracketed = in.take("(");
        const std::string save_as = bracketed ? at.words() : "";
        if (bracketed) in.need(")", at.form);
        at.monster.set("saves", object_of({{"values", values}, {"save_as", Json::string(save_as)}}));
    } else if (in.take_any({"nm", "nh", "normal man", "normal human", "f 0"})) {
        at.monster.set("saves", saves_of(monster_saves(0), "NH"));
    } else if (const std::optional<std::int64_t> hit_dice = in.number()) {
        at.monster.set("saves", saves_of(monster_saves(as_hit_dice(*hit_dice)), in.since(first)));
    } else {
        while (in.peek().kind == Token::word || in.sees("-")) ++in.at;
        const std::string typed = as_id(in.since(first));
        const auto* calling = first_where(at.catalog.classes(), [&](const CharacterClass* one) {
            return !typed.empty() && one->id.view().starts_with(typed == "mu" ? "m" : typed);
        });
        if (!calling) in.at = first, in.expected("saving throws", "write SV D12 W13 P14 B15 S16, Save F2 or Save NM");
        in.take(":");
        const int level = std::clamp(as_hit_dice(at.number()), 1, (*calling)->max_level());
        at.monster.set("saves", saves_of((*calling)->at(level).saves, in.since(first)));
    }
}

void read_ml(const Reading& at) {
    at.monster.erase("morale_alternates");
    at.monster.set("morale", at.in.take_any({"never checks", "none", "n / a"}) ? Json() : Json::number(at.number()));
    if (!at.in.take("(")) return;
    do {
        const std::int64_t score = at.number();
        const std::string when = at.words();
        list_in(at.monster, "morale_alternates")
            .push_back(object_of(
                {{"score", Json::number(score)}, {"condition", Json::string(when.empty() ? "at times" : when)}}));
    } while (at.in.take(","));
    at.in.need(")", at.form);
}

bool is_near_average(std::int64_t hit_points, std::int64_t count, std::int64_t die, std::int64_t modifier) {
    return count > 0 && std::abs(count * (die + 1) / 2 + modifier - hit_points) <= 1;
}

Json saves_of(const SavingThrows& values, const std::string& save_as) {
    return object_of({{"values", wire::parse(wire::write(values))}, {"save_as", Json::string(save_as)}});
}

int as_hit_dice(std::int64_t count) { return static_cast<int>(std::clamp<std::int64_t>(count, 0, 999)); }

}  // namespace tenfoot::lines
