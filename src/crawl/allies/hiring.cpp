#include "crawl/allies/allies.hpp"
#include "crawl/exploration/exploration.hpp"
#include "crawl/town/town.hpp"
#include "crawl/world/handler.hpp"
#include "tenfoot/catalog/catalog.hpp"
#include "tenfoot/catalog/character_tables.hpp"
#include "tenfoot/core/ready_party.hpp"
#include "tenfoot/detail/protocol/ally_commands.hpp"

/// SRD, Retainers: finding applicants, and making them offers.
namespace tenfoot {
namespace {

constexpr std::int64_t wage_cp_per_level = 100;
constexpr int usual_share_pct = 50;

Applicant make_applicant(Game& game, const Candidate& person) {
    const std::int64_t usual_wage = person.level > 0 ? wage_cp_per_level * person.level : wage_cp_per_level / 2;
    return {.id = game.ids.next(IdPrefix::applicant),
            .character = roll_person(game, person, {}, Stream::hiring),
            .wage_cp_per_day = person.wage_cp_per_day.value_or(usual_wage),
            .treasure_share_pct = person.treasure_share_pct.value_or(usual_share_pct),
            .candidate_id = person.id};
}

Candidate stranger(Game& game, const Id& class_id, int level) {
    std::vector<Text> taken;
    for (const Creature& member : game.party()) taken.push_back(member.sheet->name);
    for (const Applicant& other : game.hiring->applicants) taken.push_back(other.character.sheet->name);
    return {{.name = roll_name(taken, game.dice[Stream::hiring]), .class_id = class_id, .level = level}};
}

/// SRD, Adventuring Parties; but nobody applies who outranks every possible employer.
Candidate roll_stranger(Game& game) {
    int highest = 1;
    for (const Creature& member : game.party()) {
        if (member.role == Role::player_character && member.living()) highest = std::max<int>(highest, member.level);
    }
    Dice& dice = game.dice[Stream::hiring];
    const NpcClassRow& row = roll_on(dungeon_tables().npc_classes, dice);
    return stranger(game, row.class_id, std::min(dice.roll(row.basic), highest));
}

Rejections check(const Game& game, const SeekRetainers& /*command*/) {
    TF_REQUIRE(check_service(game, ServiceKind::hiring_hall));
    TF_REQUIRE(check_hands(game));
    const std::int64_t fee_gp = hiring_hall(game).search_fee_gp;
    return spendable_cp(game) < 100 * fee_gp ? refuse(Why::purchase_insufficient_funds, {{"cost_gp", fee_gp}})
                                             : Rejections{};
}

void apply(Game& game, const SeekRetainers& /*command*/) {
    const HiringHall& hall = hiring_hall(game);
    collect(game, {}, 100 * hall.search_fee_gp);
    pass_turns(game, turns_per_day, Pace::travelling);

    const auto add = [&](const Candidate& person) {
        Applicant applicant = make_applicant(game, person);
        game.hiring.edit().applicants.push_back(std::move(applicant));
    };
    std::erase_if(game.hiring.edit().applicants, [](const Applicant& one) { return one.candidate_id.empty(); });
    for (const Candidate& candidate : hall.candidates) {
        const bool is_here =
            any_of(game.hiring->applicants, [&](const Applicant& one) { return one.candidate_id == candidate.id; });
        if (!is_here && !contains(game.hiring->departed, candidate.id)) add(candidate);
    }
    for (int more = std::min(game.dice[Stream::hiring].roll(hall.applicants_dice), most_applicants); more > 0; --more)
        add(roll_stranger(game));
    game.emit(ApplicantsFoundEvent{terms_of_applicants(game), hall.search_fee_gp});
}

struct OfferPlan {
    const OfferRetainer* offer;
    const Creature* employer;
    const Applicant* applicant;
};

Checked<OfferPlan> check(const Game& game, const OfferRetainer& command) {
    TF_REQUIRE(known_character(game, command.character_id).rejections());
    TF_TRY(employer, able_member(game, command.character_id));
    const Applicant* applicant = find_by_id(game.hiring->applicants, command.applicant_id);
    if (!applicant) return refuse(Why::hiring_unknown_applicant, {{"applicant", command.applicant_id}});
    const Param who{"character", employer->id}, whom{"name", applicant->character.sheet->name};
    if (contains(applicant->refused, employer->id)) return refuse(Why::hiring_already_refused, {who, whom});
    if (applicant->character.level > employer->level) return refuse(Why::hiring_level_too_high, {who, whom});
    if (!has_room_for_a_retainer(game, *employer)) return refuse(Why::hiring_limit_reached, {who});
    return OfferPlan{&command, employer, applicant};
}

int generosity_of(const OfferRetainer& offer, const Applicant& asked) {
    const std::int64_t handsome_wage = asked.wage_cp_per_day > 0 ? 2 * asked.wage_cp_per_day : wage_cp_per_level;
    const int wage = offer.wage_cp_per_day < asked.wage_cp_per_day ? -1
                     : offer.wage_cp_per_day >= handsome_wage      ? 1
                                                                   : 0;
    if (offer.treasure_share_pct < asked.treasure_share_pct) return wage - 1;
    return offer.treasure_share_pct == 100 && asked.treasure_share_pct < 100 ? wage + 1 : wage;
}

HiringReaction reaction_to_offer(int total) {
    using enum HiringReaction;
    return total <= 2 ? ill_will : total <= 5 ? refused : total <= 8 ? roll_again : accepted;
}

HiringReactionRolledEvent weigh(Game& game, const OfferPlan& plan) {
    const int modifier = score_row(plan.employer->score(Ability::cha)).reactions +
                         generosity_of(*plan.offer, *plan.applicant) + plan.employer->sheet->reputation -
                         (game.hiring->ill_will ? 1 : 0);
    HiringReactionRolledEvent weighed{plan.employer->id,         plan.applicant->id, {}, modifier, 0,
                                      HiringReaction::roll_again};
    while (weighed.result == HiringReaction::roll_again) {
        weighed.total = weighed.rolls.emplace_back(game.dice[Stream::hiring].roll(2 * d6)) + modifier;
        weighed.result = reaction_to_offer(weighed.total);
    }
    game.emit(weighed);
    return weighed;
}

void take_on(Game& game, Creature character, Service terms) {
    for (const Item& item : character.goods->items) {
        KitItem* same = find_by_id(terms.own_kit, item.handle());
        if (same) same->quantity += item.quantity;
        if (!same) terms.own_kit.push_back({item.handle(), item.quantity});
    }
    character.sheet.edit().service = std::move(terms);
    join_party(game, std::move(character));
}

void apply(Game& game, const OfferPlan& plan) {
    const OfferRetainer& offer = *plan.offer;
    const HiringReactionRolledEvent weighed = weigh(game, plan);
    Applicant applicant = *plan.applicant;
    OfferAnsweredEvent answer{OfferAnsweredEvent::offer_refused, offer.character_id,    applicant.id,
                              applicant.character.sheet->name,   offer.wage_cp_per_day, offer.treasure_share_pct};
    Hiring& hiring = game.hiring.edit();
    if (weighed.result == HiringReaction::refused) {
        find_by_id(hiring.applicants, applicant.id)->refused.push_back(offer.character_id);
        return game.emit(std::move(answer));
    }
    std::erase_if(hiring.applicants, [&](const Applicant& one) { return one.id == applicant.id; });
    if (!applicant.candidate_id.empty()) hiring.departed.push_back(applicant.candidate_id);
    if (weighed.result == HiringReaction::ill_will) {
        answer.code = OfferAnsweredEvent::offer_ill_will;
        game.emit(std::move(answer));
        if (!std::exchange(hiring.ill_will, true)) game.emit(IllWillChangedEvent{true});
        return;
    }
    answer.code = OfferAnsweredEvent::offer_accepted;
    answer.member_id = applicant.character.id = game.ids.next(IdPrefix::character);
    game.emit(std::move(answer));
    Service terms = new_service(game, *plan.employer);
    terms.loyalty = std::min(most_loyalty, terms.loyalty + (weighed.total >= 12 ? 1 : 0));
    terms.wage_cp_per_day = offer.wage_cp_per_day;
    terms.treasure_share_pct = offer.treasure_share_pct;
    game.emit(LoyaltyChangedEvent{applicant.character.id, terms.loyalty});
    take_on(game, std::move(applicant.character), std::move(terms));
}

Rejections check(const Game& game, const SetReputation& command) {
    return known_member(game, command.character_id).rejections();
}

void apply(Game& game, const SetReputation& command) {
    set_reputation(game, *game.find(command.character_id), command.reputation);
}

void apply(Game& game, const SetHiringIllWill& command) {
    game.hiring.edit().ill_will = command.ill_will;
    game.emit(IllWillChangedEvent{command.ill_will});
}

}  // namespace

TF_HANDLE(SeekRetainers)
TF_HANDLE(OfferRetainer)
TF_HANDLE(SetReputation)
TF_HANDLE_ALWAYS(SetHiringIllWill)

const HiringHall& hiring_hall(const Game& game) {
    static const HiringHall usual;
    return town_here(game).retainers ? *town_here(game).retainers : usual;
}

std::vector<ApplicantTerms> terms_of_applicants(const Game& game) {
    std::vector<ApplicantTerms> all;
    for (const Applicant& one : game.hiring->applicants) {
        all.push_back({one.id, one.character.sheet->name, one.character.character_class->id, one.character.level,
                       one.wage_cp_per_day, one.treasure_share_pct});
    }
    return all;
}

bool has_room_for_a_retainer(const Game& game, const Creature& employer) {
    const int hired = count_where(game.party(), [&](const Creature& one) {
        return one.role == Role::retainer && one.living() && one.sheet->service->employer_id == employer.id;
    });
    return employer.role == Role::player_character && employer.active() &&
           hired < score_row(employer.score(Ability::cha)).max_retainers;
}

Service new_service(const Game& game, const Creature& employer) {
    return {.employer_id = employer.id,
            .controller_id = employer.id,
            .loyalty = score_row(employer.score(Ability::cha)).retainer_loyalty,
            .xp_share_pct = game.rules.retainer_xp_pct};
}

bool hire_a_fighter(Game& game) {
    const Creature* employer = nullptr;
    for (const Creature& member : game.party()) {
        const bool is_better = !employer || member.score(Ability::cha) > employer->score(Ability::cha);
        if (is_better && has_room_for_a_retainer(game, member)) employer = &member;
    }
    if (!employer) return false;
    Service terms = new_service(game, *employer);
    terms.wage_cp_per_day = wage_cp_per_level;
    terms.treasure_share_pct = usual_share_pct;
    take_on(game, roll_person(game, stranger(game, "fighter", 1), {}, Stream::hiring), std::move(terms));
    return true;
}

}  // namespace tenfoot
