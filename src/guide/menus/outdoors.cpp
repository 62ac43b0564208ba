#include "guide/menus/moment.hpp"

/// Riding, carts, hunting, tolls and buried treasure.
namespace tenfoot::guide {

void add_saddle(const Moment& now, Menu& menu, const AllyView& ally) {
    if (!now.view.travel()) return;
    if (!ally.rider_id().empty()) {
        now.offer(menu, words("Have ", name_on_our_side(now.view, ally.rider_id()), " walk"), 'w',
                  Dismount{ally.rider_id()});
    }
    for (const MemberView& member : now.party()) {
        if (Choice* ride = now.offer_if_possible(menu, words("Have ", member.name(), " ride it"), 0,
                                                 MountAnimal{member.id(), ally.id()}))
            ride->id = "ride:" + member.id().str();
    }
    if (ally.vehicle_id().empty()) return;
    now.offer(menu, words("Abandon the ", unslugged(ally.vehicle_id())), 'a', AbandonVehicle{ally.id()}).ask =
        "The animals will take what they can of its load, and it will be lost. Go on?";
}

void add_riding(const Moment& now, Menu& menu) {
    if (!now.view.travel()) return;
    if (Choice* mount = now.offer_if_possible(menu, "Mount up", 'M', MountAnimal{})) {
        mount->note = "Each keeps their mount, and rides it whenever the party is in the open.";
        hint(mount, "mount");
    }
    now.offer_if_possible(menu, "Go on foot", 'O', Dismount{});
}

void add_hunting_and_digging(const Moment& now, Menu& menu) {
    now.offer(menu, "Hunt for the day", 'H', Hunt{}).note =
        "One day in six finds animals, which must then be killed. Each Hit Die is five rations.";
    if (Choice* dig = now.offer_if_possible(menu, "Dig for the hoard", 'G', Dig{})) {
        dig->note = "It takes an hour. Such hoards have fierce guardians, who must be beaten first.";
        hint(dig, "dig");
    }
}

void add_toll(const Moment& now, Menu& menu) {
    const int toll = now.view.encounter()->toll_gp();
    if (toll == 0) return;
    Choice& pay = priced(now.offer(menu, "Pay the toll", '$', PayToll{}), toll);
    pay.note = "They will take anything else for a refusal.";
    hint(pay, "pay");
}

}  // namespace tenfoot::guide
