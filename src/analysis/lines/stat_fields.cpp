#include "analysis/lines/stat_fields.hpp"

#include "analysis/lines/attacks.hpp"
#include "analysis/lines/names.hpp"
#include "base/suggest.hpp"
#include "catalog/combat_tables.hpp"
#include "catalog/lookup.hpp"
#include "tenfoot/detail/base/ranges.hpp"
#include "tenfoot/wire/codec.hpp"

namespace tenfoot::lines {
namespace {

using wire::Json;

struct Reading {
    Scanner& in;
    const Catalog& catalog;
    Json& monster;
    std::string_view form;  ///< Of the field that is being read.

    std::int64_t number() const { return in.need_number(form); }
    /// What a bracket holds, up to the `)` or a comma.
    std::string words() const {
        const std::size_t first = in.at;
        while (!in.at_pause() && !in.sees(")")) ++in.at;
        return in.since(first);
    }
    void skip_brackets() const {
        if (!in.take("(")) return;
        while (!in.done() && !in.sees(")")) ++in.at;
        in.need(")", form);
    }
    Json& part(const Text& name) const { return object_in(monster, name); }
};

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

void read_mv(const Reading& at) {
    Scanner& in = at.in;
    const auto feet = [&] {
        const std::int64_t count = at.number();
        in.take_any({"'", "ft", "feet"});
        return count;
    };
    const auto manner = [&] {
        const std::size_t first = in.at;
        while (in.peek().kind == Token::word && !sees_field(in)) ++in.at;
        const std::string words = lower_case(in.since(first));
        return words == "fly" ? "flying" : words == "swim" ? "swimming" : words == "glide" ? "gliding" : words;
    };
    std::vector<Json> modes;
    do {
        std::string how = in.peek(1).kind == Token::number ? manner() : "";
        const std::int64_t rate = feet();
        Json& mode = modes.emplace_back(
            object_of({{"rate_feet", Json::number(rate)}, {"encounter_rate_feet", Json::number(rate / 3)}}));
        if (in.take("(")) {
            mode.set("encounter_rate_feet", Json::number(feet()));
            in.need(")", at.form);
        }
        if (how.empty()) how = manner();
        if (!how.empty()) mode.set("descriptor", Json::string(how));
    } while (in.take_any({"/", "or"}) || ((in.sees(", fly") || in.sees(", swim")) && in.take(",")));
    at.monster.set("movement", array_of(std::move(modes)));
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

void read_al(const Reading& at) {
    const auto one = [&] {
        for (const std::string_view name : names_of<Alignment>) {
            if (at.in.peek().kind == Token::word &&
                (name.starts_with(at.in.peek().text) || (at.in.sees("chaos") && name[0] == 'c')))
                return ++at.in.at, Json::string(name);
        }
        at.in.expected("Lawful, Neutral, Chaotic or Any", did_you_mean(at.in.peek().text, names_of<Alignment>));
    };
    Json alignment = object_of();
    if (at.in.take("any")) {
        for (const std::string_view name : names_of<Alignment>)
            list_in(alignment, "options").push_back(Json::string(name));
    } else {
        do list_in(alignment, "options").push_back(one());
        while (at.in.take_any({"or", "/"}));
    }
    if (at.in.take(", usually")) alignment.set("usual", one());
    at.monster.set("alignment", alignment);
}

void read_xp(const Reading& at) {
    at.monster.set("xp", Json::number(at.number()));
    at.monster.erase("xp_notes");
    at.in.take("each");
    at.skip_brackets();
}

void read_na(const Reading& at) {
    const auto one = [&] {
        if (const std::optional<DiceExpr> dice = at.in.dice())
            return object_of({{"dice", Json::string(to_string(*dice))}});
        if (at.in.take_any({"special", "see below"})) return object_of({{"see_below", Json::boolean(true)}});
        return object_of({{"fixed", Json::number(at.number())}});
    };
    const Json dungeon = one();
    at.monster.set("number_appearing", object_of({{"dungeon", dungeon}, {"lair", dungeon}}));
    if (!at.in.take("(")) return;
    at.part("number_appearing").set("lair", one());
    at.in.need(")", at.form);
}

void read_tt(const Reading& at) {
    Scanner& in = at.in;
    Json& treasure = at.monster.set("treasure", object_of());
    const auto read_parts = [&](const char* letters) {
        do {
            const std::size_t first = in.at;
            if (in.take_any({"none", "nil"})) continue;
            if (in.take_any({"special", "see below"})) {
                treasure.set("see_below", Json::boolean(true));
            } else if (const std::optional<std::int64_t> gold = in.number()) {
                in.need("gp", "TT C + 1,000 gp");
                treasure.set("extra_gp", Json::number(*gold));
            } else if (in.peek().kind == Token::word) {
                const bool is_letter = in.peek().text.size() == 1;
                do ++in.at;
                while (!is_letter && in.peek().kind == Token::word && !sees_field(in));
                list_in(treasure, is_letter ? letters : "special")
                    .push_back(Json::string(capitalised(in.since(first))));
            } else {
                in.expected("a treasure type", "write it like " + std::string(at.form));
            }
        } while (in.take("+"));
    };
    read_parts("letters");
    if (in.take("x")) treasure.set("multiplier", Json::number(at.number()));
    if (!in.take("(")) return;
    read_parts("parenthetical");
    in.need(")", at.form);
}

void read_harmed_only_by(const Reading& at) {
    std::vector<Json> keys;
    do {
        const std::optional<DamageKey> key = at.in.one_of<DamageKey>();
        if (!key) at.in.expected("silver, holy, magic, fire or cold");
        keys.push_back(Json::string(name_of(*key)));
    } while (at.in.take_any({"or", "and"}));
    at.part("defenses").set("harmed_only_by", array_of(std::move(keys)));
}

void add_once(Json& object, const Text& list, std::string_view word) {
    if (!contains(list_in(object, list), Json::string(word))) list_in(object, list).push_back(Json::string(word));
}

void read_immune_to(const Reading& at) {
    constexpr std::pair<std::string_view, Condition> causes[] = {
        {"poison", Condition::poisoned},        {"charm", Condition::charmed}, {"sleep", Condition::asleep},
        {"paralysis", Condition::paralysed},    {"fear", Condition::afraid},   {"disease", Condition::diseased},
        {"petrification", Condition::petrified}};
    Json& defences = at.part("defenses");
    do {
        if (const auto* cause = first_where(causes, [&](const auto& one) { return at.in.take(one.first); })) {
            add_once(defences, "condition_immunities", name_of(cause->second));
        } else if (const std::optional<Element> element = at.in.one_of<Element>()) {
            object_in(defences, "energy").set(name_of(*element), object_of({{"immunity", Json::string("all")}}));
        } else {
            at.in.expected(
                "an element such as fire, or poison, charm, sleep, paralysis, fear, disease or petrification");
        }
    } while (at.in.take_any({"or", "and"}));
}

void add_category(const Reading& at, Category category) {
    add_once(at.monster, "categories", name_of(category));
    if (category != Category::undead) return;
    for (const Condition condition : {Condition::poisoned, Condition::charmed, Condition::asleep})
        add_once(at.part("defenses"), "condition_immunities", name_of(condition));
}

struct StatReader {
    std::string_view form;
    void (*read)(const Reading&);
    std::array<std::string_view, 6> keys;  ///< One that begins another comes after it.
};

constexpr StatReader stat_readers[] = {
    {"AC 6 [13]", read_ac, {"ac", "armour class", "armor class"}},
    {"HD 2+1* (10hp)", read_hd, {"hd", "hit dice"}},
    {"hp 9", read_hp, {"hp", "hit points"}},
    {"Att 1 × bite (1d6)", read_att, {"att", "# at", "# att", "at", "attacks", "atk"}},
    {"D 1-6", read_dmg, {"d", "dmg", "dam", "damage"}},
    {"THAC0 18 [+1]", read_thac0, {"thac 0", "thaco", "ab"}},
    {"MV 120' (40') / 180' (60') flying", read_mv, {"mv", "move", "movement"}},
    {"SV D12 W13 P14 B15 S16 (2)", read_sv, {"sv", "save as", "save", "saves", "saving throws"}},
    {"ML 8", read_ml, {"ml", "morale"}},
    {"AL Chaotic", read_al, {"al", "alignment"}},
    {"XP 25", read_xp, {"xp"}},
    {"NA 1d6 (2d8)", read_na, {"na", "number appearing", "no . appearing"}},
    {"TT R (C)", read_tt, {"tt", "treasure type"}},
    {"harmed only by silver or magic", read_harmed_only_by, {"harmed only by"}},
    {"immune to fire and sleep", read_immune_to, {"immune to"}}};

const StatReader* take_key(Scanner& in) {
    return first_where(stat_readers, [&](const StatReader& reader) {
        return any_of(reader.keys, [&](std::string_view key) { return !key.empty() && in.take(key); });
    });
}

[[noreturn]] void refuse_field(Scanner& in) {
    NearestName nearest(in.peek().text);
    for (const StatReader& reader : stat_readers) {
        for (const std::string_view key : reader.keys) nearest.offer(key);
    }
    for (const std::string_view category : names_of<Category>) nearest.offer(category);
    in.expected(
        "AC, HD, hp, Att, D, THAC0, MV, SV, ML, AL, XP, NA, TT, a kind such as undead, harmed only by or immune to",
        is_ability_tag(in.peek().text) ? "an ability goes on a line of its own, below" : nearest.suggestion());
}

}  // namespace

bool is_near_average(std::int64_t hit_points, std::int64_t count, std::int64_t die, std::int64_t modifier) {
    return count > 0 && std::abs(count * (die + 1) / 2 + modifier - hit_points) <= 1;
}

Json saves_of(const SavingThrows& values, const std::string& save_as) {
    return object_of({{"values", wire::parse(wire::write(values))}, {"save_as", Json::string(save_as)}});
}

int as_hit_dice(std::int64_t count) { return static_cast<int>(std::clamp<std::int64_t>(count, 0, 999)); }

bool sees_field(Scanner& in) {
    const std::size_t here = in.at;
    const bool found = take_key(in) != nullptr;
    in.at = here;
    return found;
}

void read_fields(Scanner& in, const Catalog& catalog, Json& monster, Problems& problems) {
    std::vector<const StatReader*> given;
    while (in.next_field()) {
        const std::size_t first = in.at;
        try {
            if (const StatReader* reader = take_key(in)) {
                if (contains(given, reader)) in.stumble(first, quote(in.since(first)) + " is given twice");
                given.push_back(reader);
                in.take(":");
                reader->read({in, catalog, monster, reader->form});
                if (!in.at_pause() && !in.sees(".") && !sees_field(in))
                    in.expected("a comma", "write it like " + std::string(reader->form));
            } else if (const std::optional<Category> category = in.one_of<Category>()) {
                add_category({in, catalog, monster}, *category);
            } else {
                refuse_field(in);
            }
        } catch (const Stumble& stumble) {
            problems.push_back(stumble.problem);
            // What begins with a number is more of the same field.
            do in.skip_to_pause();
            while (in.next_field() && in.peek().kind == Token::number);
        }
    }
}

}  // namespace tenfoot::lines
