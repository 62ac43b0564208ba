#include "save/osrlib/import.hpp"

#include "base/suggest.hpp"
#include "crawl/board/board.hpp"
#include "crawl/campaign/campaign.hpp"
#include "save/stored.hpp"
#include "tenfoot/core/monsters.hpp"
#include "tenfoot/detail/base/ranges.hpp"
#include "tenfoot/save/save.hpp"
#include "tenfoot/wire/codec.hpp"
#include "wire/document.hpp"

// The migrations between osrlib's schemas only move fields, drop them and add empty ones, apart from what the
// adventure's reader sees to. So one importer reads them all.
namespace tenfoot::osrlib {
namespace {

constexpr Rounds latest_clock = Rounds{1} << 52;
/// From this one on, osrlib has monsters' missiles, ammunition and closing to strike, and remembers survivors.
constexpr int fuller_schema = 5;

std::shared_ptr<const Adventure> import_adventure(const Layout& save) {
    const Part adventure = save.need("adventure");
    wire::Json payload = adventure.json;
    // A party that came from another adventure keeps its own hours.
    if (const Part hour = save["start_hour"]; !hour.absent() && payload.is_object())
        payload.set("start_hour", wire::Json::number(hour.count(23)));
    return read_adventure_payload(payload, save.schema, adventure.here(), Strictness::imported);
}

void import_rules(Game& game, const Layout& save) {
    game.rules = save.schema >= fuller_schema ? Ruleset{.caster_requirements = false} : Ruleset::simplified();
    const Part ruleset = save.need("ruleset");
    wire::read_into(game.rules, ruleset.json, ruleset.here());
    ruleset.context.throw_errors();
}

void import_dice(Game& game, const Layout& save) {
    game.dice.seed = save.need("master_seed").read<Seed>();
    const Part streams = save.need("rng_streams");
    if (save.schema < fuller_schema) streams.expect_only(names_of<Stream>);
    for (const Stream stream : values_of<Stream>) game.dice.dice[stream] = streams[name_of(stream)].read<Dice>();
}

void import_ids(Game& game, const Layout& save) {
    const Part counters = save["allocator"]["counters"];
    for (const IdPrefix prefix : values_of<IdPrefix>) {
        const std::int64_t last = counters[prefix == IdPrefix::magic_item ? "magic-item" : name_of(prefix)].count();
        game.ids.last[prefix] = std::max(game.ids.last[prefix], last);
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

void import_expedition(Game& game, const Layout& save, const References& references) {
    Expedition& expedition = game.expedition;
    expedition.odometer = static_cast<int>(save["odometer_thirds"].count(1'000'000'000));
    expedition.unrested = save["turns_since_rest"].count();
    expedition.since_wandering = save["wandering_counter"].count();
    expedition.noise = save["noise_since_check"].read<bool>();
    if (const Part brought = save["treasure_snapshot_cp"]; !brought.absent())
        expedition.worth_cp = brought.count(std::numeric_limits<std::int64_t>::max());
    for (const DefeatedMonster& monster : save["defeated_monsters"].read<std::vector<DefeatedMonster>>()) {
        expedition.monster_xp = std::min(expedition.monster_xp + monster.xp, limits::wealth);
    }
    for (const auto& [key, fact] : {std::pair{"alerted_areas", Fact::alerted}, {"heard_areas", Fact::heard}}) {
        for (const Id& ref : save[key].read<Ids>()) {
            if (const Area* area = references.area(ref)) game.dungeon.edit().record(*area, fact);
        }
    }
}

void import_story(Game& game, const Layout& save) {
    Story& story = game.story.edit();
    story.opened = save["opened_round"].count(game.clock);
    story.flags = save["flags"].read<Flags>();
    story.fired = save["fired_triggers"].read<Register<Id>>();
    story.journal = save["journal"].read<std::vector<JournalEntry>>();
    for (const Alarm& alarm : game.adventure->alarms) {
        if (const Part set = save["flag_rounds"][alarm.since_flag.view()]; !set.absent())
            story.flag_rounds[alarm.since_flag] = set.count(game.clock);
    }
    const bool is_won = save["mode"].json.text == name_of(Mode::victory);
    const auto states = save["quests"].read<wire::Dictionary<QuestState>>();
    for (const Quest& quest : game.adventure->quests) {
        const QuestState* state = states.find(quest.id);
        if (!state) continue;
        if (quest.activation && state->status != QuestStatus::inactive) story.activated.add(quest.index);
        if (state->status == QuestStatus::completed) story.completed.add(quest.index);
        if (state->status == QuestStatus::failed) story.failed.add(quest.index);
        if (save["concluded_by"].json.text == quest.id && !is_won) story.homeward = quest.index;
        for (const Objective& objective : quest.objectives) {
            const ObjectiveState* step = state->objectives.find(objective.id);
            if (step && step->revealed && objective.hidden) story.revealed.add(objective.index);
            if (step && step->complete) story.achieved.add(objective.index);
        }
    }
}

void import_mode(Game& game, const Layout& save) {
    const Part stated = save.need("mode");
    const auto mode = stated.read<Mode>();
    if (mode == Mode::game_over) game.ending = Ending::game_over;
    if (mode == Mode::victory) game.ending = Ending::victory;
    if (mode == Mode::left) game.ending = Ending::left;
    if (game.mode() == mode && (save["battle"].absent() || game.encounter)) return;
    stated.require({{.message = "is " + std::string(name_of(mode)) +
                                ", which disagrees with the location, the encounter or the battle",
                     .code = "inconsistent"}});
}

void refresh_everyone(Game& game) {
    for (const auto side : {game.party(), game.foes()}) {
        for (Creature& creature : side) refresh(creature);
    }
    if (game.allied) game.assign_controllers();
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

Game import_game(const Layout& save, std::shared_ptr<const Adventure> adventure) {
    Game game;
    game.adventure = std::move(adventure);
    game.key = game.adventure->key;
    import_rules(game, save);
    const References references(*game.adventure);

    game.clock = save.need("clock_rounds").count(latest_clock);
    import_dice(game, save);
    import_party(game, save);
    import_members_state(game, save);
    import_ids(game, save);
    import_expedition(game, save, references);
    import_dungeon(game, save, references);
    import_story(game, save);
    import_journey(game, save);
    import_encounter(game, save, references);
    import_lairs(game, save, references);
    import_company(game, save);
    import_grid(game, save);
    import_mode(game, save);
    import_effects(game, save, references);
    import_absences(game, save);
    save.payload.require(check_game(game));
    refresh_everyone(game);
    if (game.mode() == Mode::tactical) {
        find_lamps(game);
        look_about(game);
    }
    for (const Creature& foe : game.foes()) {
        if (foe.living()) start_regenerating(game, foe);
    }

    return game;
}

}  // namespace tenfoot::osrlib

namespace tenfoot {

Session import_osrlib_save(const Part& payload, int schema) {
    using namespace osrlib;
    const Layout save(payload, schema);
    save.review();
    Session session(import_game(save, import_adventure(save)));
    read_listener_state(save["listener_state"], session);
    session.history()->imported = logs_as_written(save.logs());
    return session;
}

void carry_over(Game& game, const wire::Json& party_state, wire::ReadContext& context) {
    using namespace osrlib;
    context.path.clear();
    const wire::Json& opened = *wire::open_document(party_state, "party_state", context).payload;
    const Part payload{opened, context.path, context};
    const Layout state = Layout::of_party_state(payload);
    const Rounds clock = state["clock_rounds"].count(latest_clock);
    import_members_state(game, state, clock);
    import_ids(game, state);
    import_effects(game, state, References(*game.adventure), clock);
    import_absences(game, state, clock);
    payload.require(check_game(game));
    refresh_everyone(game);
    if (game.adventure->campaign) begin_campaign(game);
}

}  // namespace tenfoot
