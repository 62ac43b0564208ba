#include "crawl/exploration/exploration.hpp"
#include "crawl/town/bank.hpp"
#include "crawl/town/town.hpp"
#include "crawl/world/handler.hpp"
#include "tenfoot/catalog/catalog.hpp"
#include "tenfoot/core/effects.hpp"
#include "tenfoot/core/goods.hpp"
#include "tenfoot/core/ready_party.hpp"
#include "tenfoot/detail/protocol/referee_commands.hpp"
#include "tenfoot/detail/protocol/town_commands.hpp"
#include "tenfoot/detail/wire/reader.hpp"

/// Joining and leaving the party: recruits, those whom the referee adds, and the dead.
namespace tenfoot {
namespace {

Rejections check(const Game& game, const Recruit& command) {
    if (living_characters(game) >= game.founders) {
        return refuse(Why::recruit_party_full);
    }
    const CharacterClass* calling = command.class_id ? game.catalog->character_class(*command.class_id) : nullptr;
    if (command.class_id && !contains(game.catalog->classes(), calling)) {
        return refuse(Why::unknown_class, {{"class", *command.class_id}});
    }
    return {};
}

void apply(Game& game, const Recruit& command) {
    const Catalog& catalog = *game.catalog;
    Dice& dice = game.dice[Stream::character_creation];
    const CharacterClass* calling = command.class_id ? catalog.character_class(*command.class_id)
                                                     : catalog.classes()[dice.pick(catalog.classes().size())];
    join_party(game, roll_ready_character(*calling, command.name, 1, catalog, dice));
}

struct BurialPlan {
    const Creature* dead;
    const Creature* heir;
};

Checked<BurialPlan> check(const Game& game, const Bury& command) {
    TF_TRY(dead, known_member(game, command.character_id));
    if (dead->living()) return refuse(Why::burial_not_dead, {{"character", dead->id}});
    TF_REQUIRE(check_home(game));
    const Creature* first_able = first_where(game.party(), takes_orders);
    if (!command.heir_id && !first_able) return refuse(Why::no_living_members);
    TF_TRY(heir, able_member(game, command.heir_id ? *command.heir_id : first_able->id));
    return BurialPlan{dead, heir};
}

void apply(Game& game, const BurialPlan& plan) {
    Creature& dead = game[plan.dead->handle];
    release_where(game, [&](const Effect& effect) { return effect.target == dead.id; });
    const bool left_anything = bequeath(game, dead, game[plan.heir->handle]);
    game.emit(
        MemberBuriedEvent{dead.id, dead.sheet->name, left_anything ? std::optional(plan.heir->id) : std::nullopt});
    game.roster.remove(dead.handle);
}

struct NewcomerPlan {
    Creature member;
    std::shared_ptr<const Catalog> catalog;  ///< The game's, with any kinds of item that came along.
    std::vector<Id> ids;
};

Checked<NewcomerPlan> check(const Game& game, const AddMember& command) {
    if (game.encounter && game.ending == Ending::none) return refuse(Why::encounter_in_progress);
    Faults faults;
    NewcomerPlan plan{.catalog = with_foreign_items(game.catalog, {&command.character, 1}, faults)};
    if (faults.empty()) plan.member = resolve(command.character, *plan.catalog, faults);
    if (!faults.empty()) {
        Faults placed;
        wire::add_under(placed, "character", std::move(faults));
        throw ContentValidationError(std::move(placed));
    }
    for (const Id& id : ids_brought_by(plan.member)) {
        if (game.ids.used(id) || contains(plan.ids, id)) return refuse(Why::duplicate_id, {{"id", id}});
        plan.ids.push_back(id);
    }
    return plan;
}

void apply(Game& game, NewcomerPlan& plan) {
    game.catalog = std::move(plan.catalog);
    std::ranges::copy(plan.ids, std::back_inserter(game.ids.brought.edit()));
    join_party(game, std::move(plan.member));
}

}  // namespace

Creature& join_party(Game& game, Creature member) {
    if (member.id.empty()) member.id = game.ids.next(IdPrefix::character);
    if (find_by_id(game.absences->fallen, member.id))
        std::erase_if(game.absences.edit().fallen, [&](const Fallen& one) { return one.id == member.id; });
    // What a newcomer brings is no treasure.
    if (std::optional<std::int64_t>& worth = game.expedition.worth_cp) worth = add_worth(*worth, member);
    if (member.sheet->service) member.sheet.edit().service->brought_cp = add_worth(0, member);
    Creature& joined = game.add_member(std::move(member));
    game.assign_controllers();
    game.emit(MemberAddedEvent{joined.id, joined.sheet->name, joined.role, !joined.active()});
    return joined;
}

int living_characters(const Game& game) {
    return count_where(game.party(),
                       [](const Creature& one) { return one.role == Role::player_character && one.living(); }) +
           count_where(game.absences->away, [](const Absentee& one) { return one.member.living(); });
}

TF_HANDLE(Recruit)
TF_HANDLE(Bury)
TF_HANDLE(AddMember)

}  // namespace tenfoot
