#include "analysis/lines/attacks.hpp"
#include "analysis/lines/fighting_fields.hpp"
#include "analysis/lines/names.hpp"
#include "base/suggest.hpp"
#include "catalog/lookup.hpp"
#include "tenfoot/detail/base/ranges.hpp"
#include "tenfoot/wire/codec.hpp"

namespace tenfoot::lines {
namespace {

using wire::Json;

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
