#include "save/osrlib/layout.hpp"

#include "tenfoot/detail/base/ranges.hpp"

namespace tenfoot::osrlib {
namespace {

// clang-format off
constexpr std::string_view flat_keys[] = {
    "master_seed", "rng_streams", "ruleset", "adventure", "mode", "clock_rounds", "party", "monsters", "npcs",
    "allocator", "ledger", "dungeon_state", "exploration", "encounter", "battle", "flags", "fired_triggers", "journal",
    "quests", "listener_state", "death_records", "defeated_monsters", "treasure_snapshot_cp", "deprivation",
    "command_log", "event_log", "recovered_treasure", "player_effect_ids", "player_handle_key", "flag_rounds", "hiring",
    "joined_characters", "treasure_baselines_cp", "wages_cp", "held_commands"};
constexpr std::string_view blocks[] = {"party_state", "setting_state", "adventure_state", "adventure", "run"};
constexpr std::string_view party_keys[] = {
    "party", "clock", "start_hour", "allocator", "items", "spells", "ledger", "player_effect_ids", "death_records",
    "deprivation", "turns_since_rest", "sleep_count", "last_prepared_sleep", "provisions_day", "reputation",
    "expedition", "fallen", "needed", "away", "journey"};
constexpr std::string_view setting_keys[] = {"towns", "regions"};
constexpr std::string_view adventure_keys[] = {
    "key", "opened_round", "left_round", "concluded_by", "concluded_round", "won_round", "dungeon", "monsters", "npcs",
    "flags", "flag_rounds", "fired_triggers", "quests", "journal", "joined_characters", "listener_state",
    "alerted_areas", "heard_areas", "odometer_thirds", "wandering_counter", "noise_since_check", "items", "spells",
    "parked_effects", "parked_player_effect_ids"};
constexpr std::string_view run_keys[] = {
    "master_seed", "player_handle_key", "ruleset", "mode", "held_commands", "encounter", "battle", "opening",
    "rng_streams", "command_log", "event_log"};
constexpr std::string_view expedition_keys[] = {
    "members", "treasure_snapshot_cp", "treasure_baselines_cp", "wages_cp", "defeated_monsters"};
/// In a flat save these are under `exploration`.
constexpr std::string_view counts[] = {
    "odometer_thirds", "turns_since_rest", "wandering_counter", "noise_since_check", "sleep_count",
    "last_prepared_sleep", "alerted_areas", "heard_areas", "provisions_day"};
// clang-format on

void refuse_if_used(const Part& part, std::string_view needs) {
    if (!part.json.items.empty()) part.require({wire::not_run_yet("", needs)});
}

}  // namespace

Layout::Layout(const Part& whole, int stamped) : payload(whole), schema(stamped) {}

Layout Layout::of_party_state(const Part& payload) {
    Layout layout(payload, 7);
    layout.party_alone_ = true;
    return layout;
}

Part Layout::block(std::string_view name) const {
    if (!party_alone_) return payload.need(name);
    return name == "party_state" ? payload : payload[name];
}

Part Layout::town() const { return block("setting_state")["towns"][block("adventure_state")["key"].json.text.view()]; }

Part Layout::region() const {
    return block("setting_state")["regions"][(*this)["journey"]["setting"].json.text.view()];
}

Part Layout::town(const Id& id) const {
    return block("setting_state")["towns"][(*this)["journey"]["setting"].json.text.str() + ':' + id.str()];
}

Part Layout::part(std::string_view key, bool needed) const {
    const auto in = [&](const Part& holder, std::string_view name) {
        return needed ? holder.need(name) : holder[name];
    };
    if (!in_blocks()) {
        if (key == "reputation") return in(payload["hiring"], key);
        return in(contains(counts, key) ? payload.need("exploration") : payload, key);
    }
    if (key == "hiring") return town();
    if (key == "clock_rounds") return block("party_state")["clock"]["rounds"];
    if (key == "dungeon_state") return in(block("adventure_state"), "dungeon");
    if (contains(party_keys, key)) return in(block("party_state"), key);
    if (contains(expedition_keys, key)) return in(block("party_state")["expedition"], key);
    if (contains(adventure_keys, key)) return in(block("adventure_state"), key);
    return in(contains(run_keys, key) ? block("run") : payload, key);
}

std::vector<Part> Layout::each_of(std::string_view key) const {
    const Part all = (*this)[key];
    if (!all.json.is_object()) return all.elements();
    std::vector<Part> parts;
    parts.reserve(all.json.items.size());
    for (const wire::Json& item : all.json.items)
        parts.push_back({item, wire::member_path(all.path, item.key.view()), all.context});
    return parts;
}

std::vector<Part> Layout::holders_of_content() const {
    if (!in_blocks()) return {};
    return {block("party_state"), block("adventure_state"), town(), region()};
}

void Layout::review() const {
    payload.expect_only(in_blocks() ? std::span<const std::string_view>(blocks) : flat_keys);
    if (const Part mode = (*this)["mode"]; mode.json.text == name_of(Mode::returning))
        mode.require({wire::not_run_yet("", "a campaign")});
    if (!in_blocks()) return;
    block("party_state").expect_only(party_keys);
    block("setting_state").expect_only(setting_keys);
    block("adventure_state").expect_only(adventure_keys);
    block("run").expect_only(run_keys);
    if (const Part trip = (*this)["expedition"]; !trip.absent()) trip.expect_only(expedition_keys);
    refuse_if_used((*this)["parked_effects"], "a campaign");
}

}  // namespace tenfoot::osrlib
