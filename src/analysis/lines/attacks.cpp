#include "analysis/lines/attacks.hpp"

#include "catalog/lookup.hpp"
#include "tenfoot/detail/base/ranges.hpp"

namespace tenfoot::lines {
namespace {

using wire::Json;

constexpr std::string_view attack_form = "Att 2 × claw (1d3), 1 × bite (1d6 + poison)";

bool sees_another_attack(const Scanner& in) {
    const bool leads_on = in.peek(1).kind == Token::number || in.peek(1).text == "[";
    return leads_on && (in.sees("or") || in.sees("/") || in.sees("and"));
}

/// Up to whatever ends a name.
std::string read_phrase(Scanner& in) {
    const std::size_t first = in.at;
    constexpr std::array<std::string_view, 5> ends{"(", ")", "]", "+", "."};
    while (!in.at_pause() && !contains(ends, in.peek().text) && !sees_another_attack(in)) ++in.at;
    return in.since(first);
}

/// One of the things that a hit does: dice, points, `by weapon`, or an effect.
void read_harm(Scanner& in, Json& attack) {
    const std::size_t first = in.at;
    const bool has_damage = attack.find("damage") || attack.find("fixed_damage");
    if (in.take_any({"by weapon", "weapon"})) {
        attack.set("by_weapon", Json::boolean(true));
        if (in.peek(1).kind == Token::number && in.peek(2).text != "d" && (in.sees("+") || in.sees("-")))
            attack.set("by_weapon_modifier", Json::number(*in.signed_number()));
        return;
    }
    if (const std::optional<DiceExpr> dice = has_damage ? std::nullopt : in.dice()) {
        if (!in.sees("hull")) return void(attack.set("damage", Json::string(to_string(*dice))));
    } else if (const std::optional<std::int64_t> points = has_damage ? std::nullopt : in.number()) {
        in.take_any({"hp", "points", "point"});
        if (in.sees("or") && in.peek(1).kind == Token::number) {
            list_in(attack, "fixed_damage_options").push_back(Json::number(*points));
            while (in.peek(1).kind == Token::number && in.take("or"))
                list_in(attack, "fixed_damage_options").push_back(Json::number(*in.number()));
            in.take("hp");
            return;
        }
        if (!in.sees("hull")) return void(attack.set("fixed_damage", Json::number(*points)));
    }
    in.at = first;
    const std::string effect = as_id(read_phrase(in));
    if (effect.empty()) in.expected("damage or an effect", "write it like " + std::string(attack_form));
    list_in(attack, "effects").push_back(Json::string(effect));
}

void read_harms(Scanner& in, Json& attack, bool bracketed) {
    do {
        read_harm(in, attack);
    } while (in.take_any({"+", "plus"}) || (bracketed ? in.take_any({"or", ",", "and"})
                                                      : (in.sees("or by") || in.sees("or weapon")) && in.take("or")));
    if (attack.find("by_weapon") && !attack.find("damage") && !attack.find("fixed_damage"))
        attack.set("damage", Json::string("1d6"));
}

Json read_attack(Scanner& in) {
    Json attack = object_of({{"name", Json::string("attack")}});
    const std::size_t first = in.at;
    const auto sees_dice = [&] {
        const std::size_t here = in.at;
        const bool found = in.dice().has_value();
        in.at = here;
        return found;
    };
    std::int64_t count = 1;
    if (!sees_dice()) {
        count = in.number().value_or(1);
        if (!in.take("x") && in.at > first && sees_field(in)) return attack.set("count", Json::number(count)), attack;
    }
    attack.set("count", Json::number(count));
    if (sees_dice()) return read_harms(in, attack, false), attack;

    const std::size_t named = in.at;
    std::string name = read_phrase(in);
    // `bite 1d6`
    if (const std::size_t end = std::exchange(in.at, named); !in.peek(end - named).text.starts_with('(')) {
        while (in.at < end && !sees_dice()) ++in.at;
        name = in.since(named);
        if (in.at < end) read_harms(in, attack, false);
    } else {
        in.at = end;
    }
    // `2 claws`, but not `2 × fists`.
    if (count > 1 && named == first + 1 && name.ends_with('s')) name.pop_back();
    if (!name.empty()) attack.set("name", Json::string(name));
    if (in.take("(")) {
        read_harms(in, attack, true);
        in.need(")", attack_form);
    } else if (in.take("+")) {
        read_harms(in, attack, false);
    }
    if (in.at == first) in.expected("an attack", "write it like " + std::string(attack_form));
    return attack;
}

/// A comma leads on to another attack unless a field follows it.
bool take_comma_between_attacks(Scanner& in) {
    if (!in.take(",")) return false;
    const bool goes_on = !sees_field(in) && (in.peek().kind == Token::number || in.peek(1).text == "(");
    if (!goes_on) --in.at;
    return goes_on;
}

}  // namespace

Json read_attacks(Scanner& in) {
    Json routines = array_of();
    if (in.take_any({"none", "nil"})) return routines;
    do {
        const bool bracketed = in.take("[");
        std::vector<Json> attacks;
        do {
            attacks.push_back(read_attack(in));
        } while (in.take_any({"/", "and"}) || take_comma_between_attacks(in));
        if (bracketed) in.need("]", "Att [2 × claw (1d3), 1 × bite (1d6)] or 1 × gaze");
        routines.items.push_back(object_of({{"attacks", array_of(std::move(attacks))}}));
    } while (in.take("or"));
    return routines;
}

void read_damage(Scanner& in, Json& routines) {
    const std::size_t first = in.at;
    std::vector<Json> harms;
    do {
        read_harms(in, harms.emplace_back(object_of()), false);
    } while (in.take_any({"/", "or"}));
    in.take("each");

    if (routines.items.empty()) {
        const Json attack = object_of({{"name", Json::string("attack")}, {"count", Json::number(std::ssize(harms))}});
        routines.items.push_back(object_of({{"attacks", array_of({attack})}}));
    }
    std::size_t entries = 0;
    std::int64_t blows = 0;
    for (const Json& routine : routines.items) {
        entries += routine["attacks"].items.size();
        for (const Json& attack : routine["attacks"].items) blows += attack["count"].integer().value_or(1);
    }
    const bool one_each_blow = harms.size() != 1 && harms.size() != entries;
    if (one_each_blow && blows != std::ssize(harms)) {
        in.stumble(first, "the number of damages, " + std::to_string(harms.size()) + ", is not that of the attacks",
                   "give one for all, or one for each, as in #AT 3; D 1-3/1-3/1-6");
    }
    std::size_t next = 0;
    for (Json& routine : routines.items) {
        std::vector<Json> dealt;
        for (Json& attack : list_in(routine, "attacks")) {
            const std::int64_t copies = one_each_blow ? attack["count"].integer().value_or(1) : 1;
            if (one_each_blow) attack.set("count", Json::number(1));
            for (std::int64_t i = 0; i < copies; ++i) {
                Json& one = dealt.emplace_back(attack);
                one.erase("damage");
                one.erase("fixed_damage");
                for (const Json& member : harms[next++ % harms.size()].items) one.set(member.key, member);
            }
        }
        list_in(routine, "attacks") = std::move(dealt);
    }
}

}  // namespace tenfoot::lines
