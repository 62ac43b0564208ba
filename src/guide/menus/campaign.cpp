#include "guide/menus/moment.hpp"
#include "tenfoot/crawl/legal.hpp"

/// Other adventures, those who stay in town, and going on after an ending.
namespace tenfoot::guide {
namespace {

std::string levels_text(const ChapterView& chapter) {
    if (chapter.min_level == 0) return "";
    if (chapter.min_level == chapter.max_level) return words("For level ", chapter.min_level, ".");
    return words("For levels ", chapter.min_level, " to ", chapter.max_level, ".");
}

std::string standing_text(const ChapterView& chapter) {
    switch (chapter.standing) {
        case Standing::unopened: return levels_text(chapter);
        case Standing::unfinished: return "Unfinished.";
        case Standing::homeward:
            return words("All that is left is to get home", chapter.home_town.empty() ? "" : " to ", chapter.home_town,
                         ".");
        case Standing::won: return "Won.";
        case Standing::lost: break;
    }
    return "Lost.";
}

bool is_over(const ChapterView& chapter) { return EnumSet{Standing::won, Standing::lost}.has(chapter.standing); }

Choice& offer_lead(const Moment& now, Menu& menu, const LeadView& lead, char key) {
    Errand errand{.errand = Task::take_up, .adventure = lead.key};
    std::string label = words(lead.standing == Standing::unopened ? "Take up " : "Go back to ", lead.name);
    if (!lead.dungeon_id.empty()) {
        errand.dungeon_id = lead.dungeon_id;
        label = words("Go down into ", lead.dungeon_name);
    }
    Choice& choice = now.offer(menu, std::move(label), key, errand);
    choice.id = words("take_up:", lead.key, lead.dungeon_id.empty() ? "" : ":", lead.dungeon_id);
    choice.note = standing_text(lead);
    const int best = std::ranges::max(now.party(), {}, &MemberView::level).level();
    if (lead.standing == Standing::unopened && best < lead.min_level)
        choice.ask = words(lead.name, " is meant for a party of level ", lead.min_level, " or more. Go on?");
    return choice;
}

Menu adventures_menu(const Moment& now) {
    const CampaignView campaign = *now.view.campaign();
    Menu menu{.title = campaign.name.str()};
    if (!campaign.description.empty()) menu.body.emplace_back(campaign.description.str(), Tone::story);
    for (const ChapterView& chapter : campaign.adventures) {
        const bool is_now = chapter.key == campaign.key && chapter.standing == Standing::unfinished;
        menu.body.emplace_back(words(chapter.name, ". "), Tone::strong)
            .add(is_now ? "Under way." : standing_text(chapter));
    }
    for (const LeadView& lead : now.view.leads()) offer_lead(now, menu, lead, 0);
    if (Choice* retire = now.offer_if_possible(menu, "Retire, for now", 'r', LeaveAdventure{}))
        retire->note = "Shows the tally. The party can take the road again.";
    return menu;
}

Menu absences_menu(const Moment& now) {
    Menu menu{.title = "Who stays in town?",
              .body = {{"They rest and earn nothing. If the party falls, they can go on in its place.", Tone::faint}},
              .stays = true};
    for (const AwayView& one : now.view.away()) {
        Choice& choice = now.offer(menu, words(one.name, " rejoins"), 0, Rejoin{one.id});
        choice.id = one.id.str();
        choice.note = words("Left ", one.town_name.empty() ? "" : words("in ", one.town_name, ", "),
                            time_text(now.view, one.left_round), ", with ", one.current_hp, "/", one.max_hp, " hp.");
    }
    for (const MemberView& member : now.party()) {
        if (!member.kind())
            now.offer(menu, words("Leave ", member_text(member)), 0, LeaveBehind{member.id()}).id = member.id().str();
    }
    return menu;
}

void add_carrying_on(const Moment& now, Menu& menu) {
    const std::vector<AwayView> away = now.view.away();
    const std::vector<CarryOn> ways = ways_to_carry_on(now.view);
    for (const CarryOn& way : ways) {
        std::vector<std::string> names;
        for (const Id& id : way.character_ids) names.push_back(find_by_id(away, id)->name.str());
        const Text& town = find_by_id(away, way.character_ids.front())->town_name;
        Choice& choice = now.offer(menu, words("Carry on with ", listed(names), town.empty() ? "" : ", in ", town),
                                   menu.choices.empty() ? 'c' : 0, way);
        choice.id = "carry_on:" + way.character_ids.front().str();
        choice.note = "The fallen lie where they fell, and can be fetched with their goods.";
        hint(choice, "carry on");
    }
}

}  // namespace

void add_leads(const Moment& now, Menu& menu) {
    // Without a map every adventure is a lead, and they are kept to their own menu.
    for (const LeadView& lead : now.view.travel() ? now.view.leads() : std::vector<LeadView>()) {
        if (lead.dungeon_id.empty() && is_over(lead)) continue;
        const char key = lead.dungeon_id.empty() ? 'T' : 'd';
        const bool is_taken = any_of(menu.choices, [&](const Choice& one) { return one.key == std::string{key}; });
        Choice& choice = offer_lead(now, menu, lead, is_taken ? '\0' : key);
        if (!is_taken) hint(choice, lead.dungeon_id.empty() ? "take up" : "go down");
    }
}

void add_campaign(const Moment& now, Menu& menu) {
    const Mode mode = now.view.mode();
    if (mode == Mode::town) {
        Choice& absences = now.nest(menu, "Who stays in town", 'W', absences_menu);
        const auto waits_here = [&](const AwayView& one) { return now.allows(Rejoin{one.id}); };
        if (any_of(now.view.away(), waits_here)) hint(absences, "rejoin");
    }
    const std::optional<CampaignView> campaign =
        mode == Mode::town || mode == Mode::traveling ? now.view.campaign() : std::nullopt;
    if (!campaign) return;
    Choice& adventures = now.nest(menu, "Adventures", 'a', adventures_menu);
    const auto is_done = [&](const ChapterView& one) { return one.key == campaign->key && is_over(one); };
    if (!now.view.travel() && any_of(campaign->adventures, is_done)) hint(adventures, "adventures");
}

void add_ways_on(const Moment& now, Menu& menu) {
    add_carrying_on(now, menu);
    const std::optional<CampaignView> campaign = now.view.campaign();
    std::size_t number = 0;
    for (const LeadView& lead : now.view.leads()) {
        const bool is_this = lead.key == campaign->key;
        Choice& choice = offer_lead(now, menu, lead, is_this ? 'c' : key_for_number(++number));
        if (is_this) {
            choice.label = "Go on from here";
            choice.note.clear();
        }
        if (is_this || !is_over(lead)) hint(choice, is_this ? "go on" : "take up");
    }
}

Menu returning_menu(const Moment& now) {
    Menu menu;
    hint(now.offer(menu, words("Resume ", now.view.adventure_name()), 'c', ResumeAdventure{}), "resume");
    return menu;
}

}  // namespace tenfoot::guide
