#include "base/suggest.hpp"
#include "crawl/campaign/campaign.hpp"
#include "save/osrlib/import.hpp"
#include "save/stored.hpp"
#include "tenfoot/save/campaign.hpp"
#include "tenfoot/wire/codec.hpp"
#include "wire/document.hpp"

/// osrlib's campaigns, and those whom its parties have left in towns. Each part is put in the shape of a save, for
/// the one importer to read.
namespace tenfoot::osrlib {
namespace {

using Members = std::initializer_list<std::pair<const char*, wire::Json>>;

wire::Json object_of(Members members) {
    wire::Json object = wire::Json::of(wire::JsonKind::object);
    for (const auto& [key, value] : members) {
        if (!value.is_null()) object.set(key, value);
    }
    return object;
}

void import_absentee(Game& game, const Part& record, Rounds behind) {
    const std::string id = record.need("character")["id"].read<Id>().str();
    const auto by_id = [&](const char* field) { return object_of({{id.c_str(), record.json[field]}}); };
    wire::Json members = wire::Json::of(wire::JsonKind::array);
    members.items.push_back(record.json["character"]);
    const wire::Json alone = object_of({{"party", object_of({{"members", members}})},
                                        {"ledger", object_of({{"effects", record.json["effects"]}})},
                                        {"death_records", by_id("death_record")},
                                        {"deprivation", by_id("deprivation")},
                                        {"reputation", by_id("reputation")}});
    const Layout state = Layout::of_party_state({alone, record.path, record.context});
    const Rounds left = record["left_round"].count();

    Game town(game.catalog, 0, game.rules);
    town.adventure = game.adventure;
    town.clock = std::clamp<Rounds>(left - behind, 0, game.clock);
    import_members(town, state);
    import_members_state(town, state, left - town.clock);
    import_effects(town, state, References(*game.adventure), left - town.clock);
    refresh(town.party().front());
    game.catalog = town.catalog;
    ++game.founders;

    // On a map it is SETTING:TOWN.
    const std::string where = record["town"].read<Text>().str();
    Id town_id = game.journey ? where.substr(where.find(':') + 1) : "";
    if (game.journey && !find_by_id(game.adventure->land->towns, town_id)) town_id = game.adventure->land->home->id;
    game.absences.edit().away.push_back({town.party().front(), town.effects, town.clock, town_id});
}

/// The game that a save would hold if the party had just left this adventure.
Game game_in(const Part& campaign, const std::shared_ptr<const Adventure>& adventure, int schema) {
    const wire::Json& written = campaign.json["adventures"].items[adventure->number]["state"];
    wire::Json party = campaign.json["party_state"];
    wire::Json state = written;
    if (state.is_null()) state = object_of({{"key", wire::Json::string(adventure->key)}});
    if (const Land* land = adventure->land.get(); land && party.is_object() && party["journey"].is_null()) {
        party.set("journey", object_of({{"setting", wire::Json::string(adventure->setting->id)},
                                        {"at", wire::Json::string(land->home->at.to_wire())},
                                        {"town", wire::Json::string(land->home->id)}}));
    }
    // Between runs the party is where its own state has it, and not where it left this adventure.
    const Whereabouts where =
        adventure->land && party["journey"]["town"].is_null() ? Whereabouts::wilderness : Whereabouts::town;
    if (!state.find("dungeon")) state.set("dungeon", object_of({}));
    state.find("dungeon")->set("location", object_of({{"kind", wire::Json::string(name_of(where))}}));
    wire::Json effects = written["parked_effects"];
    if (effects.is_array() && party.is_object()) {
        std::ranges::copy(party["ledger"]["effects"].items, std::back_inserter(effects.items));
        party.set("ledger", object_of({{"effects", effects}}));
        state.erase("parked_effects");
    }
    const Mode mode = written["won_round"].is_null() ? Mode::left : Mode::victory;
    const wire::Json& setting = campaign.json["setting_state"];
    const wire::Json save = object_of(
        {{"party_state", party},
         {"setting_state", setting.is_null() ? object_of({}) : setting},
         {"adventure_state", state},
         {"run", object_of({{"master_seed", wire::Json::number(0)},
                            {"rng_streams", object_of({})},
                            {"ruleset", campaign.json["ruleset"].is_null() ? object_of({}) : campaign.json["ruleset"]},
                            {"mode", wire::Json::string(name_of(mode))}})}});
    const Layout layout({save, campaign.path, campaign.context}, std::max(schema, 6));
    layout.review();
    Game game = import_game(layout, adventure);
    game.story.edit().won = mode == Mode::victory;
    game.ending = Ending::left;
    bring_things_home(game);
    return game;
}

}  // namespace

void import_absences(Game& game, const Layout& save, Rounds behind) {
    for (const Part& record : save["away"].elements()) import_absentee(game, record, behind);
}

}  // namespace tenfoot::osrlib

namespace tenfoot {

Session read_played_campaign(const wire::Json& document, Seed seed, wire::ReadContext& context) {
    wire::ReadContext first_look{.file = context.file, .path = context.path};
    const std::shared_ptr<const Adventure> first = read_campaign(document, context, Strictness::imported);
    const wire::Document opened = wire::open_document(document, "campaign", first_look);
    const Part payload{*opened.payload, first_look.path, context};

    Game content;
    content.adventure = first;
    auto runs = payload["runs"].read<std::vector<CampaignRun>>();
    payload["runs"].require(inspect_runs(content, runs));
    const Adventure* last = first.get();
    for (CampaignRun& run : runs) {
        if (!run.outcome) {
            payload.warn("runs", "run " + std::to_string(run.number) +
                                     " was still open, and counts as abandoned, since its game is in another file");
            run.outcome = RunOutcome::abandoned;
            run.closed_round = run.opened_round;
        }
        if (run.outcome != RunOutcome::abandoned) last = first->campaign->find(run.key);
    }

    Game game = osrlib::game_in(payload, sibling(first, *last), opened.schema_version);
    game.dice = {.seed = seed};
    CampaignState& campaign = game.campaign.edit();
    campaign.runs = std::move(runs);
    for (const Part& entry : payload["adventures"].elements()) {
        const Adventure& adventure = *first->campaign->adventures[campaign.parked.size()];
        std::shared_ptr<const Game>& parked = campaign.parked.emplace_back();
        if (&adventure == last || entry["state"].absent()) continue;
        Game left = parked_part(osrlib::game_in(payload, sibling(first, adventure), opened.schema_version));
        const Rounds left_round = entry["state"]["left_round"].count(game.clock);
        left.story.edit().left = left_round;
        parked = std::make_shared<const Game>(std::move(left));
    }
    if (game.campaign->runs.empty()) begin_campaign(game);
    return Session(std::move(game));
}

}  // namespace tenfoot
