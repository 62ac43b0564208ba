#pragma once

#include "tenfoot/detail/base/time.hpp"
#include "tenfoot/detail/protocol/campaign_events.hpp"

/// What the players know of their campaign, and of those who are not with them.
namespace tenfoot {

struct AwayView {
    TF_RECORD(AwayView, "A member who stayed in town, as they were then.");
    TF_FIELD(Id, id, "What rejoin calls them.");
    TF_FIELD(Text, name, "Their name.");
    TF_FIELD(Id, class_id, "Their class.");
    TF_FIELD(int, level, "Their level.") = 1;
    TF_FIELD(int, current_hp, "Their hit points.") = 0;
    TF_FIELD(int, max_hp, "The same when unhurt.") = 0;
    TF_FIELD(bool, active, "They were neither dead nor stone.") = true;
    TF_FIELD(Rounds, left_round, "The clock when they were left.") = 0;
    TF_SPARSE(Id, town_id, "On a map, where they wait.");
    TF_SPARSE(Text, town_name, "That town's name.");
};

struct EstateView {
    TF_RECORD(EstateView, "What a dead member has at the bank, which an heir could claim.");
    TF_FIELD(Id, id, "What enrol_recruit's heir_of calls them.");
    TF_FIELD(Text, name, "Their name.");
    TF_FIELD(std::int64_t, coins_gp_value, "The coins, before tax.") = 0;
};

TF_ENUM(Standing, unopened, unfinished, homeward, won, lost);

struct ChapterView {
    TF_RECORD(ChapterView, "An adventure of the campaign.");
    TF_FIELD(Id, key, "What begin_adventure calls it.");
    TF_FIELD(Text, name, "Its name.");
    TF_FIELD(Standing, standing, "How far the party has got. If homeward, it is won on coming home.") = {};
    TF_SPARSE(Text, home_town, "On a map, the name of its home town.");
    TF_SPARSE(int, min_level, "The lowest level that it is written for.") = 0;
    TF_SPARSE(int, max_level, "The highest.") = 0;
};

struct LeadView : ChapterView {
    TF_RECORD(LeadView, "An adventure that can be begun, or gone back to, from here.");
    TF_EXTENDS(ChapterView);
    TF_SPARSE(Id, dungeon_id, "Its dungeon that the party stands at.");
    TF_SPARSE(Text, dungeon_name, "That dungeon's name.");
};

struct CampaignView {
    TF_RECORD(CampaignView, "What the players know of their campaign.");
    TF_FIELD(Text, name, "Its name.");
    TF_SPARSE(Text, description, "What they are told of it.");
    TF_FIELD(Id, key, "The adventure that they are in, or were last in.");
    TF_FIELD(std::optional<int>, run, "The number of the open run.");
    TF_FIELD(std::vector<ChapterView>, adventures, "Those that have been opened.");
    TF_SPARSE(bool, over, "The party has fallen, and nobody is left to carry on.") = false;
};

}  // namespace tenfoot
