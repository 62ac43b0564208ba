#include "tenfoot/detail/core/scene.hpp"

#include <charconv>

#include "tenfoot/catalog/catalog.hpp"
#include "tenfoot/detail/base/ranges.hpp"

namespace tenfoot {
namespace {

const Text& spelt(IdPrefix prefix) {
    static const EnumArray<IdPrefix, Text> prefixes{
        {"character-", "monster-", "npc-", "group-", "effect-", "valuable-", "magic-item-", "cache-", "applicant-"}};
    return prefixes[prefix];
}

}  // namespace

Id IdCounters::next(IdPrefix prefix) {
    for (;;) {
        Id id = Text::numbered(spelt(prefix), static_cast<std::uint64_t>(++last[prefix]));
        if (!contains(*brought, id)) return id;
    }
}

bool IdCounters::used(const Id& id) const {
    if (contains(*brought, id)) return true;
    return any_of(values_of<IdPrefix>, [&](IdPrefix prefix) {
        if (!id.view().starts_with(spelt(prefix).view())) return false;
        const std::string_view digits = id.view().substr(spelt(prefix).view().size());
        std::uint64_t number = 0;
        std::from_chars(digits.data(), digits.data() + digits.size(), number);
        return number >= 1 && number <= static_cast<std::uint64_t>(last[prefix]) &&
               Text::numbered(spelt(prefix), number) == id;
    });
}

Scene::Scene(Seed seed, const Ruleset& ruleset) : Scene(Catalog::standard(), seed, ruleset) {}

Scene::Scene(std::shared_ptr<const Catalog> content, Seed seed, const Ruleset& ruleset)
    : rules(ruleset), catalog(std::move(content)) {
    dice.seed = seed;
}

const Creature* Scene::find(const Id& id) const {
    const Creature* member = find_by_id(party(), id);
    if (member) return member;
    const Creature* foe = find_by_id(foes(), id);
    return foe ? foe : find_by_id(followers(), id);
}

Creature* Scene::find(const Id& id) {
    const Creature* found = std::as_const(*this).find(id);
    return found ? &roster[found->handle] : nullptr;
}

Creature& Scene::add_member(Creature character) {
    character.side = Side::party;
    character.controller = Controller::players;
    const std::optional<Service>& service = character.sheet->service;
    character.role = !service                       ? Role::player_character
                     : service->employer_id.empty() ? Role::companion
                                                    : Role::retainer;
    allied = allied || service;
    character.encumbrance = rules.encumbrance;
    refresh(character);
    return roster.add(std::move(character));
}

Creature& Scene::add_follower(Creature follower) {
    follower.side = Side::party;
    follower.controller = Controller::policy;
    follower.role = follower.sheet->bond->mount_id.empty() ? Role::follower : Role::animal;
    follower.encumbrance = rules.encumbrance;
    allied = true;
    refresh(follower);
    return roster.add(std::move(follower));
}

void Scene::assign_controllers() {
    const bool led =
        any_of(party(), [](const Creature& one) { return one.role == Role::player_character && one.active(); });
    for (Creature& member : party()) {
        const std::optional<Service>& service = member.sheet->service;
        member.controller = Controller::players;
        if (!service || !led || !member.active()) continue;
        if (!service->controller_id && rules.referee == Attendance::present) member.controller = Controller::referee;
        if (service->deserting && member.controller == Controller::players) member.controller = Controller::policy;
    }
}

Creature& Scene::add_foe(Creature foe) {
    foe.side = Side::monsters;
    Creature& added = roster.add(std::move(foe));
    added.controller = Controller::policy;
    added.role = Role::foe;
    added.encumbrance = rules.encumbrance;
    refresh(added);
    return added;
}

}  // namespace tenfoot
