#include "crawl/allies/allies.hpp"
#include "crawl/magic/magic.hpp"
#include "crawl/referee/subjects.hpp"
#include "crawl/world/handler.hpp"
#include "tenfoot/catalog/catalog.hpp"
#include "tenfoot/core/effects.hpp"
#include "tenfoot/core/goods.hpp"
#include "tenfoot/detail/protocol/ally_commands.hpp"
#include "tenfoot/detail/protocol/ruling_commands.hpp"

/// Leaving the party alive, and what goes with whoever does.
namespace tenfoot {
namespace {

template <class Predicate>
Goods take_items_where(Goods& goods, Predicate wanted) {
    Goods taken;
    std::ranges::copy_if(goods.items, std::back_inserter(taken.items), wanted);
    std::erase_if(goods.items, wanted);
    return taken;
}

Goods take_what_is_not_kept(const Game& game, Goods& goods, Keeps keeps) {
    if (keeps == Keeps::everything) return {};
    Goods handed = take_keys(game, goods);
    if (keeps == Keeps::all_but_keys) return handed;
    const auto is_handed = [&](const Item& item) {
        return (item.magic || keeps == Keeps::nothing) && !item.cursed_revealed;
    };
    pour(handed, take_items_where(goods, is_handed), Stacks::separate);
    pour(handed, {.coins = std::exchange(goods.coins, {}), .valuables = std::exchange(goods.valuables, {})},
         Stacks::separate);
    return handed;
}

Creature* usual_heir(Game& game, const Creature& leaver) {
    const Creature* heir =
        leaver.sheet->service ? find_by_id(game.party(), leaver.sheet->service->employer_id) : nullptr;
    const auto first_other = [&](auto is_fit) {
        return first_where(std::as_const(game).party(),
                           [&](const Creature& one) { return &one != &leaver && is_fit(one); });
    };
    if (!heir || !heir->active())
        heir = first_other([](const Creature& one) { return one.active() && is_open_book(one); });
    if (!heir) heir = first_other([](const Creature&) { return true; });
    return heir ? &game[heir->handle] : nullptr;
}

struct RemoveMemberPlan {
    const Creature* leaver;
    const Creature* heir;
};

Checked<RemoveMemberPlan> check(const Game& game, const RemoveMember& command) {
    if (const Creature* follower = find_by_id(game.followers(), command.character_id))
        return RemoveMemberPlan{follower};
    TF_TRY(leaver, known_member(game, command.character_id));
    if (game.party().size() == 1) return refuse(Why::last_member, {{"character", leaver->id}});
    if (!command.give_to) return RemoveMemberPlan{leaver};
    TF_TRY(heir, known_member(game, *command.give_to));
    if (heir == leaver) return refuse(Why::give_same_member, {{"character", heir->id}});
    return RemoveMemberPlan{leaver, heir};
}

void apply(Game& game, const RemoveMemberPlan& plan) {
    Creature& leaver = game[plan.leaver->handle];
    if (!leaver.is_member()) return part_with_follower(game, leaver, FollowerEvent::dismissed);
    Creature* heir = plan.heir ? &game[plan.heir->handle] : nullptr;
    leave_party(game, leaver, LeaveReason::removed, heir ? Keeps::nothing : Keeps::everything, heir);
}

Checked<Subjects> check(const Game& game, const RemoveCreature& command) {
    const Creature* one = game.find(command.target_id);
    if (!one || !one->in_party()) return living_subjects(game, command.target_id);
    TF_REQUIRE(check(game, RemoveMember{one->id}).rejections());
    return Subjects{{one->handle}};
}

void apply(Game& game, const Subjects& leavers) {
    const Creature* ours = leavers.present.empty() ? nullptr : &game[leavers.present.front()];
    if (!ours || !ours->in_party()) return void(send_off(game, leavers));
    if (game.encounter) {
        std::vector<Loosed>& loosed = game.encounter->loosed;
        std::erase_if(loosed, [&](const Loosed& missile) { return missile.owner == ours->id; });
    }
    apply(game, RemoveMemberPlan{ours});
    if (game.mode() == Mode::battle) dress_line(game);
}

}  // namespace

TF_HANDLE(RemoveMember)
TF_HANDLE(RemoveCreature)

Goods take_keys(const Game& game, Goods& goods) {
    std::vector<Id> pieces;
    for (const Valuable& valuable : goods.valuables) {
        if (!valuable.authored_id.empty()) pieces.push_back(valuable.instance_id);
    }
    Goods keys = take_goods(goods, pieces, {});
    const auto is_key = [&](const Item& item) { return !item.magic && !game.catalog->ware(item.base->id); };
    pour(keys, take_items_where(goods, is_key), Stacks::separate);
    return keys;
}

void strike_off(Game& game, Creature& creature) {
    const Id id = creature.id;
    const Handle handle = creature.handle;
    // Nobody is there to be told of. What lies on an item follows it, or ends with it.
    Events* const events = std::exchange(game.events, nullptr);
    release_where(game, [&](const Effect& effect) { return effect.target == id && !effect.keeps<kept::OnItem>(); });
    game.events = events;
    release_where(game, [&](const Effect& effect) {
        const auto* grip = effect.keeps<kept::Control>();
        return effect.source == id || (grip && grip->kind == id);
    });
    game.loose_ends.loads.erase_if([&](Handle bearer) { return bearer == handle; });
    game.roster.remove(handle);
    settle_magic(game);
}

void leave_party(Game& game, Creature& member, LeaveReason reason, Keeps keeps, Creature* heir) {
    if (!heir) heir = usual_heir(game, member);
    // A game keeps a member to the end, so the last of all goes only as far as being lost.
    if (!heir) return end_in_defeat(game);

    Goods handed = take_what_is_not_kept(game, member.goods.edit(), keeps);
    game.emit(MemberRemovedEvent{member.id, member.sheet->name, reason,
                                 handed.empty() ? std::nullopt : std::optional(heir->id)});
    receive(*heir, std::move(handed), Stacks::merged);

    const Service terms = member.sheet->service.value_or(Service{});
    Creature* employer = terms.owed_cp > 0 && member.living() ? find_by_id(game.party(), terms.employer_id) : nullptr;
    if (employer) set_reputation(game, *employer, employer->sheet->reputation - 1);

    // What they brought was never the party's gain, and what else they take is no longer.
    const std::int64_t taken_cp = add_worth(0, member);
    std::optional<std::int64_t>& brought = game.expedition.worth_cp;
    const std::int64_t own_cp = std::min({terms.brought_cp, taken_cp, brought.value_or(0)});
    if (brought) *brought -= own_cp;
    strike_off(game, member);
    write_off(game, taken_cp - own_cp);
    game.allied = true;
}

}  // namespace tenfoot
