#include "save/osrlib/import.hpp"

#include "save/stored.hpp"
#include "tenfoot/core/monsters.hpp"
#include "tenfoot/detail/base/ranges.hpp"
#include "tenfoot/save/save.hpp"
#include "tenfoot/wire/codec.hpp"

// The migrations between osrlib's schemas only drop fields and add empty ones, apart from a trap's trigger, which the
// adventure's reader sees to. So one importer reads all four.
namespace tenfoot::osrlib {
namespace {

// clang-format off
constexpr std::string_view payload_keys[] = {
    "master_seed", "rng_streams", "ruleset", "adventure", "mode", "clock_rounds", "party", "monsters", "npcs",
    "allocator", "ledger", "dungeon_state", "exploration", "encounter", "battle", "flags", "fired_triggers", "journal",
    "quests", "listener_state", "death_records", "defeated_monsters", "treasure_snapshot_cp", "deprivation",
    "command_log", "event_log", "recovered_treasure"};
// clang-format on

struct Clock {
    TF_RECORD(Clock, "The clock and the purse that the return to town is measured against.");
    TF_FIELD(Rounds, clock_rounds, "", .min = 0, .limit = Rounds{1} << 52);
    TF_FIELD(std::optional<std::int64_t>, treasure_snapshot_cp, "", .min = 0);
};

void import_clock(Game& game, const Part& payload) {
    wire::Json both = wire::Json::of(wire::JsonKind::object);
    for (const char* key : {"clock_rounds", "treasure_snapshot_cp"}) {
        if (const wire::Json* given = payload.json.find(key)) both.set(key, *given);
    }
    const auto clock = wire::read<Clock>(both, payload.here());
    game.clock = clock.clock_rounds;
    game.expedition.worth_cp = clock.treasure_snapshot_cp;
}

void import_dice(Game& game, const Part& payload) {
    game.dice.seed = payload.need("master_seed").read<Seed>();
    const Part streams = payload.need("rng_streams");
    streams.expect_only(names_of<Stream>);
    for (const Stream stream : values_of<Stream>) game.dice.dice[stream] = streams[name_of(stream)].read<Dice>();
}

void import_ids(Game& game, const Part& payload) {
    const Part counters = payload.need("allocator")["counters"];
    for (const IdPrefix prefix : values_of<IdPrefix>) {
        const Part counter = counters[prefix == IdPrefix::magic_item ? "magic-item" : name_of(prefix)];
        const auto last = counter.read<std::int64_t>();
        if (last < 0 || last > limits::wealth) counter.require({{.message = "is not a count", .code = "out_of_range"}});
        game.ids.last[prefix] = last;
    }
    // Whatever the party came with may have an id that a counter has yet to reach.
    const auto bring = [&](const Id& id) {
        if (!id.empty() && !game.ids.used(id)) game.ids.brought.edit().push_back(id);
    };
    for (const Creature& member : game.party()) {
        bring(member.id);
        for (const Item& item : member.goods->items) bring(item.instance_id);
        for (const Valuable& valuable : member.goods->valuables) bring(valuable.instance_id);
    }
}

void import_party(Game& game, const Part& payload) {
    const Part members = payload.need("party").need("members");
    const auto sheets = members.read<std::vector<CharacterSheet>>();
    Faults faults;
    game.catalog = with_foreign_items(game.adventure->catalog, sheets, faults);
    for (std::size_t i = 0; i < sheets.size(); ++i) {
        Faults found;
        game.add_member(resolve(sheets[i], *game.catalog, found));
        wire::add_under(faults, wire::element_path("", i), std::move(found));
    }
    members.require(std::move(faults));
    game.founders = static_cast<int>(game.party().size());

    const auto deaths = payload["death_records"].read<wire::Dictionary<DeathRecord>>();
    const auto wants = payload["deprivation"].read<wire::Dictionary<Deprivation>>();
    for (Creature& member : game.party()) {
        if (const DeathRecord* death = deaths.find(member.id))
            member.sheet.edit().death = {death->round, death->cause == "poison"};
        if (const Deprivation* want = wants.find(member.id)) {
            member.sheet.edit().food_days = want->food_days;
            member.sheet.edit().water_days = want->water_days;
        }
    }
}

void import_expedition(Game& game, const Part& payload, const References& references) {
    const auto counts = payload.need("exploration").read<Exploration>();
    Expedition& expedition = game.expedition;
    expedition.odometer = counts.odometer_thirds;
    expedition.unrested = counts.turns_since_rest;
    expedition.since_wandering = counts.wandering_counter;
    expedition.noise = counts.noise_since_check;
    for (const DefeatedMonster& monster : payload["defeated_monsters"].read<std::vector<DefeatedMonster>>()) {
        expedition.monster_xp = std::min(expedition.monster_xp + monster.xp, limits::wealth);
    }
    for (Creature& member : game.party()) {
        const int* prepared = counts.last_prepared_sleep.find(member.id);
        member.sheet.edit().slept = (prepared ? *prepared : 0) < counts.sleep_count;
    }
    for (const auto& [refs, fact] :
         {std::pair{&counts.alerted_areas, Fact::alerted}, {&counts.heard_areas, Fact::heard}}) {
        for (const Id& ref : *refs) {
            if (const Area* area = references.area(ref)) game.dungeon.edit().record(*area, fact);
        }
    }
}

void import_story(Game& game, const Part& payload) {
    Story& story = game.story.edit();
    story.flags = payload["flags"].read<Flags>();
    story.fired = payload["fired_triggers"].read<Register<Id>>();
    story.journal = payload["journal"].read<std::vector<JournalEntry>>();
    const auto states = payload["quests"].read<wire::Dictionary<QuestState>>();
    for (const Quest& quest : game.adventure->quests) {
        const QuestState* state = states.find(quest.id);
        if (!state) continue;
        if (quest.activation && state->status != QuestStatus::inactive) story.activated.add(quest.index);
        if (state->status == QuestStatus::completed) story.completed.add(quest.index);
        for (const Objective& objective : quest.objectives) {
            const ObjectiveState* step = state->objectives.find(objective.id);
            if (step && step->revealed && objective.hidden) story.revealed.add(objective.index);
            if (step && step->complete) story.achieved.add(objective.index);
        }
    }
}

void import_mode(Game& game, const Part& payload) {
    const Part stated = payload.need("mode");
    const auto mode = stated.read<Mode>();
    if (mode == Mode::game_over) game.ending = Ending::game_over;
    if (mode == Mode::victory) game.ending = Ending::victory;
    if (game.mode() == mode && (payload["battle"].absent() || game.encounter)) return;
    stated.require({{.message = "is " + std::string(name_of(mode)) +
                                ", which disagrees with the location, the encounter or the battle",
                     .code = "inconsistent"}});
}

}  // namespace

Goods goods_of(const Bundle& bundle, const Catalog& catalog, const Part& where) {
    Goods goods{.coins = bundle.coins, .valuables = {bundle.valuables.begin(), bundle.valuables.end()}};
    Faults faults;
    for (const MagicItemInstance& instance : bundle.magic_items) {
        Faults found;
        goods.items.push_back(resolve(instance, catalog, found));
        wire::add_under(faults, wire::element_path("magic_items", goods.items.size() - 1), std::move(found));
    }
    where.require(std::move(faults));
    return goods;
}

}  // namespace tenfoot::osrlib

namespace tenfoot {

Session import_osrlib_save(const Part& payload, int schema) {
    using namespace osrlib;
    payload.expect_only(payload_keys);
    Game game;
    const Part adventure = payload.need("adventure");
    game.adventure = read_adventure_payload(adventure.json, schema, adventure.here(), Strictness::imported);
    game.rules = Ruleset::simplified();
    const Part ruleset = payload.need("ruleset");
    wire::read_into(game.rules, ruleset.json, ruleset.here());
    payload.context.throw_errors();
    const References references(*game.adventure);

    import_clock(game, payload);
    import_dice(game, payload);
    import_party(game, payload);
    import_ids(game, payload);
    import_expedition(game, payload, references);
    import_dungeon(game, payload, references);
    import_story(game, payload);
    import_encounter(game, payload, references);
    import_mode(game, payload);
    import_effects(game, payload, references);
    payload.require(check_game(game));
    for (const auto side : {game.party(), game.foes()}) {
        for (Creature& creature : side) refresh(creature);
    }
    for (const Creature& foe : game.foes()) {
        if (foe.living()) start_regenerating(game, foe);
    }

    Session session(std::move(game));
    read_listener_state(payload["listener_state"], session);
    session.history()->imported = logs_as_written(payload);
    return session;
}

}  // namespace tenfoot
