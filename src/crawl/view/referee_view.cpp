#include "crawl/stored/records.hpp"
#include "crawl/view/known.hpp"
#include "crawl/world/chart.hpp"
#include "tenfoot/detail/base/ranges.hpp"
#include "tenfoot/wire/codec.hpp"

namespace tenfoot {
namespace {

struct Guidance {
    TF_RECORD(Guidance, "An author's advice to whoever narrates.");
    TF_FIELD(Text, source,
             "Such as town, dungeon:ID, level:DUNGEON:LEVEL, area:ID, feature:ID, gate:SIDE, quest:ID or trigger:ID.");
    TF_FIELD(Text, text, "The advice. It is never shown to players.");
};

struct QuestStanding {
    TF_RECORD(QuestStanding, "How a quest stands.");
    TF_FIELD(QuestStatus, status, "Whether it has begun or ended.") = QuestStatus::inactive;
    TF_FIELD(std::vector<Id>, hidden, "The objectives that the players cannot see.");
    TF_FIELD(std::vector<Id>, complete, "Those that have been met.");
};

struct AttemptView {
    TF_RECORD(AttemptView, "A try that a member has used up.");
    TF_FIELD(Try, what, "What they tried.") = Try::listen;
    TF_FIELD(Id, where, "The reference of the cell, the door or the feature.");
    TF_FIELD(Id, member, "Who tried.");
};

struct Legend {
    TF_RECORD(Legend, "The reference of each index that the rest of this view uses.");
    TF_FIELD(wire::Dictionary<Id>, levels, "Those that have been visited.");
    TF_FIELD(wire::Dictionary<Id>, areas, "Those that have been entered.");
};

std::string level_ref(const Level& level) { return level.dungeon->id.str() + ':' + std::to_string(level.number); }

class RefereeView : public Window<Game> {
public:
    RefereeView() = default;
    explicit RefereeView(const Game& game) : Window(game, game), stored_(stored::store(game)) {}

    TF_RECORD(RefereeView, "The whole present state, without the dice, the logs or the adventure.");
    TF_SHOWN(Mode, mode, "Which commands apply.") { return game().mode(); }
    TF_SHOWN(Rounds, clock_rounds, "Rounds since the game began.") { return game().clock; }
    TF_SHOWN(PartyLocation, location, "Where the party is.") { return players().location(); }
    TF_SHOWN(std::optional<RoomView>, room, "What the players know of it.") { return players().room(); }
    TF_SHOWN_IF_ANY(const std::optional<Journey>&, journey, "On a map: where it truly is.") { return game().journey; }
    TF_SHOWN_IF_ANY(const std::optional<stored::Wilds>&, wilds, "What play has made of the map.") {
        return stored_.wilds;
    }
    TF_SHOWN(std::vector<Guidance>, guidance, "That of this place and its gates, active quests and fired triggers.");
    TF_SHOWN_IF_ANY(const std::vector<RefereeSection>&, sections, "The module's text for the referee.") {
        return adventure().referee_sections;
    }
    TF_SHOWN_IF_ANY(const std::vector<RosterEntry>&, roster, "Who is who.") { return adventure().roster; }
    TF_SHOWN(const Ruleset&, rules, "The rules in force.") { return game().rules; }
    TF_SHOWN(const std::vector<stored::Creature>&, party, "In marching order, with the dead.") { return stored_.party; }
    TF_SHOWN(const std::vector<stored::Creature>&, foes, "Those of the encounter, with the dead.") {
        return stored_.foes;
    }
    TF_SHOWN(const stored::Company&, company, "Followers, animals, applicants and the like.") {
        return stored_.company;
    }
    TF_SHOWN(const std::optional<stored::Encounter>&, encounter, "Null if there is none.") { return stored_.encounter; }
    TF_SHOWN(const std::vector<stored::Lair>&, lairs, "Keyed encounters that have survivors.") { return stored_.lairs; }
    TF_SHOWN(const std::vector<stored::Effect>&, effects, "On creatures and places, oldest first.") {
        return stored_.effects;
    }
    TF_SHOWN(const stored::Expedition&, expedition, "The counts that time and travel keep.") {
        return stored_.expedition;
    }
    TF_SHOWN(MapViews, explored, "The players' map.") { return players().explored(); }
    TF_SHOWN(wire::Dictionary<DoorState>, doors, "Those that have been changed, by reference.");
    TF_SHOWN(wire::Dictionary<EnumSet<Fact>>, sites, "What has become true of areas and features, by reference.");
    TF_SHOWN(std::vector<AttemptView>, attempts, "The tries that have been used up.");
    TF_SHOWN(const std::vector<Opening>&, openings, "Holes in walls.") { return game().dungeon->openings; }
    TF_SHOWN_IF_ANY(const std::vector<Departure>&, ways_found, "The hidden transitions that the party knows of.") {
        return game().dungeon->ways_found;
    }
    TF_SHOWN(const std::vector<Pile>&, piles, "What lies on the floor.") { return game().dungeon->piles; }
    TF_SHOWN(const std::vector<Cache>&, caches, "Rolled treasure not yet taken.") { return game().dungeon->caches; }
    TF_SHOWN(std::vector<Id>, emptied_caches, "The authored caches taken.") { return players().emptied_caches(); }
    TF_SHOWN(const Flags&, flags, "In the order first set.") { return game().story->flags; }
    TF_SHOWN(const std::vector<Id>&, fired_triggers, "In the order first fired.") {
        return game().story->fired.values();
    }
    TF_SHOWN(wire::Dictionary<QuestStanding>, quests, "Every quest, by id.");
    TF_SHOWN(const std::vector<JournalEntry>&, journal, "Oldest first.") { return game().story->journal; }
    TF_SHOWN_IF_ANY(const std::vector<CampaignRun>&, runs, "Those of its campaign.") { return game().campaign->runs; }
    TF_SHOWN_IF_ANY(std::vector<ChapterView>, adventures, "Every one of its campaign.") { return chapters_of(game()); }
    TF_SHOWN(Legend, legend, "What the indices of levels and areas stand for.");

private:
    PlayerView players() const { return PlayerView(game()); }
    const Adventure& adventure() const { return *game().adventure; }

    stored::Game stored_;
};

void advise(std::vector<Guidance>& all, const std::string& source, const std::optional<Narrative>& narrative) {
    if (const std::optional<Text> text = text_of(narrative, &Narrative::guidance)) all.push_back({source, *text});
}

void add_notes(std::vector<Guidance>& all, const std::string& source, const auto& part) {
    if (!part.referee_notes.empty()) all.push_back({source, part.referee_notes});
}

void advise_on_feature(std::vector<Guidance>& all, const Feature& feature) {
    const std::string source = "feature:" + feature.id.str();
    add_notes(all, source, feature);
    for (const FeatureUse& use : feature.all_uses()) advise(all, source, use.narrative);
}

void advise_on_town(std::vector<Guidance>& all, const Town& town) {
    add_notes(all, "town", town);
    for (const Feature& feature : town.features) advise_on_feature(all, feature);
}

void advise_on_place(std::vector<Guidance>& all, const Game& game) {
    const Level& level = level_here(game);
    add_notes(all, "dungeon:" + level.dungeon->id.str(), *level.dungeon);
    add_notes(all, "level:" + level_ref(level), level);
    if (const Area* area = area_here(game)) add_notes(all, "area:" + area->id.str(), *area);
    for (const Feature* feature : features_here(game)) advise_on_feature(all, *feature);
    if (!level.guidance.empty()) all.push_back({"level:" + level_ref(level), level.guidance});
    const auto gate_of = [&](const auto* way, std::string_view which) {
        if (way && way->requires_) advise(all, "gate:" + std::string(which), way->requires_->narrative);
    };
    for (const Direction side : values_of<Direction>) {
        gate_of(known_door(game, side), name_of(side));
        gate_of(square_here(game).borders[side].passage, name_of(side));
    }
    gate_of(square_here(game).stairs, "stairs");
}

std::vector<Guidance> RefereeView::guidance() const {
    std::vector<Guidance> all;
    const Story& story = *game().story;
    if (game().position()) advise_on_place(all, game());
    if (game().in_town()) advise_on_town(all, town_here(game()));
    if (const NamedPlace* place = game().outdoors() ? tract_here(game()).place : nullptr)
        add_notes(all, "hex:" + place->at.to_wire().str(), *place);
    for (const Quest& quest : adventure().quests) {
        if (story.status(quest) != QuestStatus::active) continue;
        advise(all, quest.stamp.str(), quest.narrative);
        for (const Objective& objective : quest.objectives) {
            if (story.is_achieved(objective)) continue;
            advise(all, "objective:" + quest.id.str() + ':' + objective.id.str(), objective.narrative);
        }
    }
    for (const Trigger& trigger : adventure().triggers) {
        if (story.fired.has(trigger.id)) advise(all, trigger.stamp.str(), trigger.narrative);
    }
    return all;
}

wire::Dictionary<DoorState> RefereeView::doors() const {
    wire::Dictionary<DoorState> doors;
    for (const DoorState& state : game().dungeon->doors)
        doors.entries.push_back({adventure().door(state.index).ref, state});
    return doors;
}

wire::Dictionary<EnumSet<Fact>> RefereeView::sites() const {
    wire::Dictionary<EnumSet<Fact>> sites;
    for (const auto& [index, facts] : game().dungeon->sites) {
        const bool is_area = index < std::ssize(adventure().areas);
        sites.entries.push_back({is_area ? adventure().area(index).ref : adventure().feature(index).ref, facts});
    }
    return sites;
}

std::vector<AttemptView> RefereeView::attempts() const {
    const auto place_of = [&](const Attempt& attempt) {
        if (attempt.what == Try::listen || attempt.what == Try::pick_lock) return adventure().door(attempt.index).ref;
        if (EnumSet{Try::inspect, Try::disarm, Try::decipher}.has(attempt.what))
            return adventure().feature(attempt.index).ref;
        return adventure().level(attempt.index).cell_ref(attempt.cell);
    };
    std::vector<AttemptView> attempts;
    for (const Attempt& each : game().dungeon->attempts) attempts.push_back({each.what, place_of(each), each.member});
    return attempts;
}

wire::Dictionary<QuestStanding> RefereeView::quests() const {
    wire::Dictionary<QuestStanding> quests;
    for (const Quest& quest : adventure().quests) {
        QuestStanding standing{game().story->status(quest)};
        for (const Objective& objective : quest.objectives) {
            if (!game().story->is_revealed(objective)) standing.hidden.push_back(objective.id);
            if (game().story->is_achieved(objective)) standing.complete.push_back(objective.id);
        }
        quests.entries.push_back({quest.id, std::move(standing)});
    }
    return quests;
}

Legend RefereeView::legend() const {
    Legend legend;
    for (const LevelMap& map : game().dungeon->maps) {
        const Level& level = adventure().level(map.level);
        legend.levels.entries.push_back({std::to_string(level.index), level_ref(level)});
        for (const Area& area : level.areas) {
            if (!any_of(area.cells, [&](Cell cell) { return map.explored.has(cell); })) continue;
            legend.areas.entries.push_back({std::to_string(area.index), area.ref});
        }
    }
    return legend;
}

}  // namespace

std::string referee_view_json(const Game& game) { return wire::write(RefereeView(game)); }

std::string referee_view_schema() { return wire::schema<RefereeView>(); }

}  // namespace tenfoot
