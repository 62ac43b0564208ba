#include "tenfoot/save/campaign.hpp"

#include "base/suggest.hpp"
#include "crawl/campaign/campaign.hpp"
#include "crawl/stored/records.hpp"
#include "save/stored.hpp"
#include "tenfoot/wire/codec.hpp"
#include "wire/document.hpp"

/// A campaign's part of a state. Each game in it names its adventure and lists its foreign content, since what its
/// ids mean depends on both.
namespace tenfoot {
namespace {

void expect(const Part& where, bool holds, const char* message) {
    if (!holds) where.require({{.message = message, .code = "inconsistent"}});
}

Game read_chapter(const Part& state, const std::shared_ptr<const Adventure>& any, stored::Keeping keeping) {
    const Part campaign = state.need("campaign");
    campaign.expect_only({{"key", "content", "runs", "parked", "before"}});
    const Adventure* adventure = any->campaign->find(campaign.need("key").read<Id>());
    expect(campaign["key"], adventure, "the campaign has no such adventure");
    expect(campaign["key"], !adventure->land == !any->land, "that adventure has no place on the map");
    Game like;
    like.adventure = sibling(any, *adventure);
    like.catalog = read_packs(campaign["content"], adventure->catalog);
    Game game = read_one_state(state, like, keeping);
    game.key = adventure->key;
    return game;
}

/// One with what it has parked.
Game read_played(const Part& state, const std::shared_ptr<const Adventure>& any) {
    Game game = read_chapter(state, any, stored::Keeping::played);
    std::vector<std::shared_ptr<const Game>>& parked = game.campaign.edit().parked;
    parked.resize(any->campaign->adventures.size());
    for (const Part& part : state["campaign"]["parked"].elements()) {
        auto one = std::make_shared<const Game>(read_chapter(part, any, stored::Keeping::parked));
        const std::size_t number = one->adventure->number;
        expect(part, !parked[number] && number != game.adventure->number, "this adventure has another state");
        expect(part["clock"], one->clock <= game.clock, "is later than the party's");
        parked[number] = std::move(one);
    }
    return game;
}

bool is_between_runs(const Game& game) { return game.ending == Ending::left && !game.encounter; }

/// The campaign of a game, or a new one around it.
wire::Json campaign_of(const Game& game) {
    const Adventure& adventure = *game.adventure;
    return adventure.campaign ? wire::parse(adventure.campaign->document)
                              : campaign_around(adventure, key_for(adventure.name));
}

/// The game is read again on the campaign as it now is. Its logs start afresh.
void move_to(Session& session, const wire::Json& document, wire::ReadContext& context) {
    const Game& game = session.game();
    Game like;
    like.adventure = read_campaign(document, context, Strictness::imported);
    if (!like.adventure->land != !game.adventure->land)
        throw ContentValidationError("an adventure on a hex map cannot join a game that has none");
    wire::Json state = wire::parse(write_state(game));
    if (!game.adventure->campaign) {
        wire::Writer out;
        write_packs(out.begin_object().member("key", like.adventure->key).key("content").begin_array(),
                    game.catalog.get(), game.adventure->catalog.get());
        state.set("campaign", wire::parse(out.end_array().end_object().take()));
    }
    wire::ReadContext quiet;
    Session::Checkpoint moved = session.checkpoint();
    const Part whole{state, "", quiet};
    moved.game =
        game.adventure->campaign ? read_campaign_state(whole, like.adventure) : read_played(whole, like.adventure);
    if (!game.adventure->campaign) adopt_as_first_run(moved.game);
    session.rewind(std::move(moved));
    session.compact();
}

}  // namespace

Faults inspect_runs(const Game& game, const std::vector<CampaignRun>& runs) {
    Faults faults;
    for (std::size_t i = 0; i < runs.size(); ++i) {
        const auto expect_of = [&](bool holds, std::string_view field, const char* message) {
            if (!holds)
                faults.push_back({wire::member_path(wire::element_path("", i), field), message, "", "inconsistent"});
        };
        const CampaignRun& run = runs[i];
        expect_of(static_cast<std::size_t>(run.number) == i + 1, "number", "the runs must be numbered in order from 1");
        expect_of(game.adventure->campaign->find(run.key), "key", "the campaign has no such adventure");
        expect_of(run.outcome || i + 1 == runs.size(), "outcome", "only the last run can be open");
    }
    return faults;
}

std::string write_campaign_state(const Game& game) {
    const CampaignState& campaign = *game.campaign;
    wire::Writer out;
    write_packs(out.begin_object().member("key", game.adventure->key).key("content").begin_array(), game.catalog.get(),
                game.adventure->catalog.get());
    out.end_array().member("runs", campaign.runs).key("parked").begin_array();
    for (const std::shared_ptr<const Game>& parked : campaign.parked) {
        if (parked) out.raw(write_state(*parked));
    }
    out.end_array();
    if (campaign.before) out.key("before").raw(write_state(*campaign.before));
    return out.end_object().take();
}

Game read_campaign_state(const Part& state, const std::shared_ptr<const Adventure>& any) {
    Game game = read_played(state, any);
    const Part runs = state["campaign"]["runs"], before = state["campaign"]["before"];
    CampaignState& campaign = game.campaign.edit();
    campaign.runs = runs.read<std::vector<CampaignRun>>();
    runs.require(inspect_runs(game, campaign.runs));
    const CampaignRun* open = campaign.open_run();
    expect(runs, open ? open->key == game.adventure->key : is_between_runs(game),
           "a game that is in play must be of the open run");
    expect(before, before.absent() == !open, "is given exactly when a run is open");
    if (!open) return game;
    campaign.before = std::make_shared<const Game>(read_played(before, any));
    expect(before, is_between_runs(*campaign.before), "must be between two runs");
    return game;
}

void add_adventure(Session& session, const wire::Json& adventure, const Id& key, const wire::Json& placement,
                   wire::ReadContext& context) {
    wire::Json document = campaign_of(session.game());
    wire::Json entry = wire::Json::of(wire::JsonKind::object);
    entry.set("key", wire::Json::string(key));
    entry.set("adventure", included_file(context.file, adventure));
    entry.set("placement", placement);
    document.find("payload")->find("adventures")->items.push_back(std::move(entry));
    move_to(session, document, context);
}

void place_adventure(Session& session, const Id& key, const wire::Json& placement, wire::ReadContext& context) {
    const Game& game = session.game();
    const Adventure* adventure = game.adventure->campaign ? game.adventure->campaign->find(key) : nullptr;
    if (!adventure) throw ContentValidationError("the campaign has no adventure with the key " + quote(key.view()));
    const bool is_fixed = adventure == game.adventure.get() ||
                          any_of(game.campaign->runs, [&](const CampaignRun& run) { return run.key == key; });
    if (is_fixed) throw ContentValidationError(quote(key.view()) + " has been opened, which fixed its place");
    wire::Json document = campaign_of(game);
    document.find("payload")->find("adventures")->items[adventure->number].set("placement", placement);
    move_to(session, document, context);
}

}  // namespace tenfoot
