#include "base/suggest.hpp"
#include "save/osrlib/import.hpp"
#include "tenfoot/detail/base/ranges.hpp"
#include "tenfoot/wire/codec.hpp"

/// Retainers and companions, and those who would be.
namespace tenfoot::osrlib {
namespace {

struct CompanionRecord {
    TF_RECORD(CompanionRecord, "The terms of a companion.");
    TF_FIELD(Id, member_id, "");
    TF_DEFAULTED(std::optional<Id>, controller_id, "");
    TF_DEFAULTED(int, xp_share_pct, "", .min = 0, .max = 100) = 50;
    TF_DEFAULTED(std::optional<Id>, appears_as, "");
};

struct RetainerRecord : CompanionRecord {
    TF_RECORD(RetainerRecord, "The terms of a retainer.");
    TF_EXTENDS(CompanionRecord);
    TF_FIELD(Id, employer_id, "", .min_size = 1);
    TF_FIELD(int, loyalty, "", .min = least_loyalty, .max = most_loyalty) = 7;
    TF_FIELD(std::int64_t, wage_cp_per_day, "", .min = 0, .limit = 1'000'000'000) = 0;
    TF_FIELD(int, treasure_share_pct, "", .min = 0, .max = 100) = 0;
    TF_DEFAULTED(std::int64_t, owed_cp, "", .min = 0, .limit = limits::wealth) = 0;
    TF_DEFAULTED(std::int64_t, adventure_share_cp, "", .min = 0, .limit = limits::wealth) = 0;
    TF_DEFAULTED(std::optional<std::int64_t>, treasure_baseline_cp, "", .min = 0, .limit = limits::wealth);
    TF_DEFAULTED(bool, deserting, "") = false;
    TF_DEFAULTED(bool, unsettled, "") = false;
};

struct ApplicantRecord {
    TF_RECORD(ApplicantRecord, "Someone who would be a retainer.");
    TF_FIELD(Id, id, "", .min_size = 1);
    TF_FIELD(CharacterSheet, character, "");
    TF_FIELD(std::int64_t, wage_cp_per_day, "", .min = 0, .limit = 1'000'000'000) = 0;
    TF_FIELD(int, treasure_share_pct, "", .min = 0, .max = 100) = 0;
    TF_DEFAULTED(std::optional<Id>, candidate_id, "");
    TF_DEFAULTED(Ids, refused, "");
};

Service& take_on(Game& game, const Part& where, const CompanionRecord& record, Role role) {
    Creature* member = find_by_id(game.party(), record.member_id);
    if (!member || member->sheet->service) {
        where.require({{.path = "member_id",
                        .message = quote(record.member_id.view()) + (member ? " has two records" : " is no member"),
                        .code = "inconsistent"}});
    }
    member->role = role;
    game.allied = true;
    return member->sheet.edit().service.emplace(Service{
        .controller_id = record.controller_id, .xp_share_pct = record.xp_share_pct, .appears_as = record.appears_as});
}

void import_applicant(Game& game, const Part& part) {
    const auto old = part.read<ApplicantRecord>();
    const Id candidate = old.candidate_id.value_or(Id());
    const auto is_the_same = [&](const Applicant& other) { return other.candidate_id == candidate; };
    if (!candidate.empty() &&
        (contains(game.hiring->departed, candidate) || any_of(game.hiring->applicants, is_the_same)))
        return;
    Faults faults;
    Creature character = resolve(old.character, *game.catalog, faults);
    part["character"].require(std::move(faults));
    character.id = {};
    game.hiring.edit().applicants.push_back(
        {old.id, std::move(character), old.wage_cp_per_day, old.treasure_share_pct, candidate, old.refused});
}

void import_hiring(Game& game, const Part& town) {
    Hiring& hiring = game.hiring.edit();
    hiring.departed = town["departed_candidates"].read<Ids>();
    hiring.ill_will = town["ill_will"].read<bool>();
    hiring.recruit = town["recruit"]["scores"].read<std::optional<AbilityScores>>();
    // Here a candidate who has once answered stays on the list.
    for (const std::string_view list : {"applicants", "met_candidates"}) {
        for (const Part& applicant : town[list].elements()) import_applicant(game, applicant);
    }
}

void import_comings(Game& game, const Layout& save) {
    Comings& comings = game.comings.edit();
    const auto joined = save["joined_characters"].read<wire::Dictionary<Id>>();
    for (const auto& [id, member_id] : joined.entries) comings.joined.push_back({id, member_id});
    for (const Part& held : save["held_commands"].elements()) {
        const auto type = held.need("command_type").read<Id>();
        const bool goes_home = type == "place_party" && held["ends_expedition"].read<bool>();
        if (type != "join_party" && type != "leave_party" && !goes_home) {
            held.require({{.path = "command_type",
                           .message = "only join_party, leave_party and a place_party that ends the trip can wait",
                           .code = "inconsistent"}});
        }
        comings.held.push_back(goes_home ? Held{.goes_home = true}
                                         : Held{held.need("character_ref").read<Id>(), type == "leave_party"});
        game.allied = true;
    }
}

void import_peril(Game& game, const Part& peril) {
    if (!game.encounter || !game.encounter->battle) return;
    game.encounter->battle->mustered = static_cast<int>(peril["began"].read<Ids>().size());
    for (Creature& member : game.party()) {
        if (member.role == Role::retainer)
            member.sheet.edit().service->tested = peril["checked"][member.id.view()].read<EnumSet<LoyaltyCause>>();
    }
}

}  // namespace

void import_service(Game& game, const Layout& save) {
    for (const Part& part : save["party"]["companions"].elements())
        take_on(game, part, part.read<CompanionRecord>(), Role::companion);
    for (const Part& part : save["party"]["retainers"].elements()) {
        const auto old = part.read<RetainerRecord>();
        Service& terms = take_on(game, part, old, Role::retainer);
        terms.employer_id = old.employer_id;
        terms.loyalty = old.loyalty;
        terms.wage_cp_per_day = old.wage_cp_per_day;
        terms.treasure_share_pct = old.treasure_share_pct;
        terms.owed_cp = old.owed_cp;
        terms.share_cp = old.adventure_share_cp;
        terms.brought_cp = old.treasure_baseline_cp.value_or(0);
        terms.unsettled = old.unsettled;
        terms.deserting = old.deserting;
    }
    for (Creature& member : game.party()) {
        CreatureSheet& sheet = member.sheet.edit();
        sheet.reputation = std::clamp(save["reputation"][member.id.view()].read<int>(), worst_reputation, 0);
        if (const Part brought = save["treasure_baselines_cp"][member.id.view()]; sheet.service && !brought.absent())
            sheet.service->brought_cp = brought.count();
    }
    game.founders =
        std::max(1, count_where(game.party(), [](const Creature& one) { return one.role == Role::player_character; }));
}

void import_company(Game& game, const Layout& save) {
    game.expedition.wages_cp = save["wages_cp"].count();
    import_hiring(game, save["hiring"]);
    if (const Land* land = game.adventure->land.get()) {
        const Id last = game.town_id;
        for (const SettingTown& town : land->towns) {
            if (save.town(town.id).absent()) continue;
            switch_town(game, town.id);
            import_hiring(game, save.town(town.id));
        }
        switch_town(game, last);
    }
    import_comings(game, save);
    import_peril(game, save["battle"]["peril"]);
}

}  // namespace tenfoot::osrlib
