#include "crawl/stored/inspector.hpp"
#include "tenfoot/catalog/transport.hpp"

/// Followers, applicants and bodies, to and from their stored form.
namespace tenfoot::stored {

namespace {

/// `Kept` is the company, or another town.
template <class Kept>
Kept store_hiring(const Hiring& hiring) {
    Kept kept{.departed = hiring.departed, .ill_will = hiring.ill_will, .recruit = hiring.recruit};
    for (const auto& [id, character, wage, share, candidate, refused] : hiring.applicants)
        kept.applicants.push_back({id, store(character), wage, share, candidate, refused});
    return kept;
}

template <class Kept>
Hiring restore_hiring(Kept& kept) {
    Hiring hiring{{}, std::move(kept.departed), kept.ill_will, kept.recruit};
    for (auto& [id, character, wage, share, candidate, refused] : kept.applicants)
        hiring.applicants.push_back({id, restore(std::move(character)), wage, share, candidate, refused});
    return hiring;
}

}  // namespace

OtherTown store(const TownState& town) {
    auto kept = store_hiring<OtherTown>(*town.hiring);
    kept.town_id = town.town_id;
    kept.bank = *town.bank;
    return kept;
}

TownState restore(OtherTown town) { return {town.town_id, std::move(town.bank), restore_hiring(town)}; }

Company store_company(const tenfoot::Game& game) {
    auto company = store_hiring<Company>(*game.hiring);
    company.joined = game.comings->joined;
    company.held = game.comings->held;
    for (const tenfoot::Creature& follower : game.followers()) company.followers.push_back(store(follower));
    for (const tenfoot::Body& body : game.comings->bodies) {
        Body& kept = company.bodies.emplace_back(Body{body.spot, store(body.member)});
        for (const tenfoot::Effect& effect : body.effects) kept.effects.push_back(store(effect));
    }
    for (const auto& [member, effects, left, town] : game.absences->away) {
        Absentee& kept = company.away.emplace_back(Absentee{store(member), {}, left, town});
        for (const tenfoot::Effect& effect : effects) kept.effects.push_back(store(effect));
    }
    company.fallen = game.absences->fallen;
    company.heirs = game.absences->heirs;
    if (!game.remains.hit_dice.empty()) company.remains = game.remains;
    return company;
}

void restore_company(tenfoot::Game& game, Company company) {
    for (Creature& follower : company.followers) game.add_follower(restore(std::move(follower)));
    game.hiring = restore_hiring(company);
    Comings& comings = game.comings.edit();
    comings = {std::move(company.joined), std::move(company.held)};
    for (Body& kept : company.bodies) {
        tenfoot::Body& body = comings.bodies.emplace_back(tenfoot::Body{kept.spot, restore(std::move(kept.member))});
        for (Effect& effect : kept.effects) body.effects.push_back(restore(std::move(effect), *game.catalog));
    }
    Absences& absences = game.absences.edit();
    absences = {{}, std::move(company.fallen), std::move(company.heirs)};
    for (auto& [member, effects, left, town] : company.away) {
        absences.away.push_back({restore(std::move(member)), {}, left, town});
        for (Effect& effect : effects)
            absences.away.back().effects.push_back(restore(std::move(effect), *game.catalog));
    }
    game.remains = company.remains.value_or(Remains{});

    const auto has_served = [](const tenfoot::Creature& foe) { return foe.sheet->bond.has_value(); };
    game.allied = game.allied || !comings.held.empty() || !comings.bodies.empty() || any_of(game.foes(), has_served);
    game.assign_controllers();
}

void Inspector::company() {
    const Company& company = game_.company;
    each("company.followers", company.followers, [&](const Creature& follower) {
        creature(follower);
        if (!expect(follower.bond.has_value(), "bond", "a follower needs one")) return;
        const Id& mount = follower.bond->mount_id;
        expect(mount.empty() || (follower.kind && find_by_id(transport().mounts, mount)), "bond.mount_id",
               "no such animal");
    });
    const auto would_serve = [&](Applicant applicant) {
        expect(applicant.character.character_class && applicant.character.id.empty(), "character",
               "needs a class, and no id");
        applicant.character.id = applicant.id;
        creature(applicant.character);
    };
    each("company.applicants", company.applicants, would_serve);
    each("other_towns", game_.other_towns, [&](const OtherTown& town) {
        expect(town.town_id != game_.town_id, "town_id", "is that of the last town");
        each("applicants", town.applicants, would_serve);
        each("bank", town.bank, [&](const Account& account) { goods("goods.items", account.goods); });
    });
    each("company.away", company.away, [&](const Absentee& absentee) {
        const Creature& member = absentee.member;
        expect(member.character_class && !member.bond && !member.service, "member", "must be a player's character");
        expect(absentee.left <= game_.clock, "left", "is later than the clock");
        expect(adventure_.land ? find_by_id(adventure_.land->towns, absentee.town) != nullptr : absentee.town.empty(),
               "town", "there is no such town");
        creature(member);
        each("effects", absentee.effects, [&](const Effect& entry) {
            expect(entry.target == member.id, "target", "is someone else");
            effect(entry);
        });
    });
    each("company.held", company.held, [&](const Held& held) {
        expect(held.town_id ? adventure_.land && find_by_id(adventure_.land->towns, *held.town_id) : true, "town_id",
               "the map has no such town");
        if (held.goes_home) return void(expect(held.id.empty() && !held.leaves, "goes_home", "names no character"));
        expect(find_by_id(adventure_.characters, held.id), "id", "the adventure has no such character");
    });
    each("company.bodies", company.bodies, [&](const Body& body) {
        expect(body.member.character_class && !body.member.bond, "member", "needs a class, and no bond");
        expect(!body.spot || is_real(*body.spot) || is_real_hex(*body.spot), "spot", "the adventure has no such cell");
        creature(body.member);
        each("effects", body.effects, [&](const Effect& entry) { effect(entry); });
    });
}

}  // namespace tenfoot::stored
