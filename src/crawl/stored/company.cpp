#include "crawl/stored/inspector.hpp"
#include "tenfoot/catalog/transport.hpp"

/// Followers, applicants and bodies, to and from their stored form.
namespace tenfoot::stored {

Company store_company(const tenfoot::Game& game) {
    const Hiring& hiring = *game.hiring;
    Company company{.departed = hiring.departed,
                    .ill_will = hiring.ill_will,
                    .recruit = hiring.recruit,
                    .joined = game.comings->joined,
                    .held = game.comings->held};
    for (const tenfoot::Creature& follower : game.followers()) company.followers.push_back(store(follower));
    for (const auto& [id, character, wage, share, candidate, refused] : hiring.applicants)
        company.applicants.push_back({id, store(character), wage, share, candidate, refused});
    for (const tenfoot::Body& body : game.comings->bodies) {
        Body& kept = company.bodies.emplace_back(Body{body.spot, store(body.member)});
        for (const tenfoot::Effect& effect : body.effects) kept.effects.push_back(store(effect));
    }
    if (!game.remains.hit_dice.empty()) company.remains = game.remains;
    return company;
}

void restore_company(tenfoot::Game& game, Company company) {
    for (Creature& follower : company.followers) game.add_follower(restore(std::move(follower)));
    Hiring& hiring = game.hiring.edit();
    hiring = {{}, std::move(company.departed), company.ill_will, company.recruit};
    for (auto& [id, character, wage, share, candidate, refused] : company.applicants)
        hiring.applicants.push_back({id, restore(std::move(character)), wage, share, candidate, refused});
    Comings& comings = game.comings.edit();
    comings = {std::move(company.joined), std::move(company.held)};
    for (Body& kept : company.bodies) {
        tenfoot::Body& body = comings.bodies.emplace_back(tenfoot::Body{kept.spot, restore(std::move(kept.member))});
        for (Effect& effect : kept.effects) body.effects.push_back(restore(std::move(effect), *game.catalog));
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
    each("company.applicants", company.applicants, [&](Applicant applicant) {
        expect(applicant.character.character_class && applicant.character.id.empty(), "character",
               "needs a class, and no id");
        applicant.character.id = applicant.id;
        creature(applicant.character);
    });
    each("company.held", company.held, [&](const Held& held) {
        if (held.goes_home) return void(expect(held.id.empty() && !held.leaves, "goes_home", "names no character"));
        expect(find_by_id(adventure_.characters, held.id), "id", "the adventure has no such character");
    });
    each("company.bodies", company.bodies, [&](const Body& body) {
        expect(body.member.character_class && !body.member.bond, "member", "needs a class, and no bond");
        expect(!body.spot || is_real(*body.spot), "spot", "the adventure has no such cell");
        creature(body.member);
        each("effects", body.effects, [&](const Effect& entry) { effect(entry); });
    });
}

}  // namespace tenfoot::stored
