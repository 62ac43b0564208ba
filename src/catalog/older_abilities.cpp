#include <utility>

#include "base/suggest.hpp"
#include "catalog/link.hpp"

namespace tenfoot {
namespace {

using wire::Json;

Json json_of(bool value) { return Json::boolean(value); }
Json json_of(std::int64_t value) { return Json::number(value); }
Json json_of(const Text& value) { return Json::string(value); }

Json json_of(const std::vector<ParamAtom>& atoms) {
    Json list = Json::of(wire::JsonKind::array);
    for (const ParamAtom& atom : atoms) {
        list.items.push_back(std::visit([](const auto& value) { return json_of(value); }, atom));
    }
    return list;
}

Json json_of(const Params& params) {
    Json object = Json::of(wire::JsonKind::object);
    for (const auto& [key, param] : params.entries) {
        object.set(key, std::visit([](const auto& value) { return json_of(value); }, param));
    }
    return object;
}

void rename(Json& params, std::initializer_list<std::pair<Text, Text>> names) {
    for (const auto& [older, present] : names) {
        if (Json* param = params.find(older)) param->key = present;
    }
}

bool says(const Json& params, const Text& key, std::string_view word) {
    return equal_ignoring_case(params[key].text.view(), word);
}

SpeltAbility as_rider(Json params, Affliction affliction, std::optional<SaveCategory> save) {
    params.set("affliction", Json::string(name_of(affliction)));
    if (save) params.set("save", Json::string(name_of(*save)));
    return {"rider", std::move(params)};
}

SpeltAbility older_paralysis(Json params) {
    rename(params, {{"unaffected", "spares"}});
    SpeltAbility rider = as_rider(std::move(params), Affliction::paralysis, SaveCategory::paralysis);
    rider.implied.set("unit", Json::string(name_of(TimeUnit::turn)));
    return rider;
}

SpeltAbility older_petrification(Json params) {
    const bool by_gaze = says(params, "vector", "gaze");
    const bool by_breath = says(params, "vector", "breath");
    params.erase("vector");
    if (by_gaze) return {"gaze", std::move(params)};
    if (!by_breath) {
        return as_rider(std::move(params), Affliction::petrification, SaveCategory::paralysis);
    }
    // The older spelling gives no figures, so they are the gorgon's.
    params.set("feet", Json::number(60));
    params.set("in_six", Json::number(3));
    params.set("affliction", Json::string(name_of(Affliction::petrification)));
    return {"breath", std::move(params)};
}

SpeltAbility older_breath(Json params) {
    if (says(params, "damage", "current_hp")) params.erase("damage");
    if (says(params, "outcome", "death")) params.set("death", Json::boolean(true));
    if (says(params, "targeting", "single")) params.set("shape", Json::string(name_of(BreathShape::single)));
    rename(params, {{params.find("length_feet") ? "length_feet" : "range_feet", "feet"},
                    {"diameter_feet", "span_feet"},
                    {"uses_per_day", "uses"},
                    {"per_round_chance_in_six", "in_six"}});
    // These describe what the range track cannot tell apart, or repeat the rule for every breath.
    for (const char* unread : {"outcome", "targeting", "save", "save_effect", "width_feet", "height_feet", "range_feet",
                               "mouth_width_feet", "end_width_feet", "alternate"}) {
        params.erase(unread);
    }
    return {"breath", std::move(params)};
}

}  // namespace

SpeltAbility respell(const MonsterAbility& ability) {
    Json params = json_of(ability.params);
    const std::string_view tag = ability.tag.view();
    if (tag == "paralysis") return older_paralysis(std::move(params));
    if (tag == "petrification") return older_petrification(std::move(params));
    if (tag == "breath_weapon") return older_breath(std::move(params));
    if (tag == "disease" && says(params, "kind", "mummy_rot")) {
        params.erase("kind");
        return as_rider(std::move(params), Affliction::mummy_rot, std::nullopt);
    }
    if (tag == "poison") {
        // A poison that does anything but kill is only prose.
        if (params.find("outcome") && !says(params, "outcome", "death")) return {};
        params.erase("outcome");
        rename(params, {{"onset_dice", "onset"}, {"onset_amount", "onset"}, {"save_modifier", "modifier"}});
    }
    if (tag == "energy_drain") rename(params, {{"xp_policy", "xp"}});
    if (tag == "regeneration") rename(params, {{"delay_rounds", "delay"}});
    return {ability.tag, std::move(params)};
}

}  // namespace tenfoot
