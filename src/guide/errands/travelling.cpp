#include "guide/errands/run.hpp"
#include "habits/roads.hpp"
#include "habits/upkeep.hpp"
#include "tenfoot/protocol/commands.hpp"

/// Journeys over a hex map, with their camps.
namespace tenfoot::guide {
namespace {

bool is_hungry(const PlayerView& view) { return !view.deprivation().entries.empty(); }

}  // namespace

bool leave_town(Run& run) {
    if (const Rejections refusal = run.view().check(SetOut{}); !refusal.empty()) return run.decline(refusal), false;
    const bool quietly = std::exchange(run.quietly, true);
    memorise_the_usual(run);
    if (sleep_till_morning(run)) run.say(words("The party sleeps in ", run.view().town_name(), " first."));
    run.quietly = quietly;
    run.take_news();
    return run.insist(SetOut{});
}

bool travel_to(Run& run, Hex goal) {
    const PlayerView& view = run.view();
    if (view.in_town() && !leave_town(run)) return false;
    const bool was_hungry = is_hungry(view);
    while (view.mode() == Mode::traveling && !run.is_stopped()) {
        if (view.travel()->at() == goal) return true;
        if (run.take_news() || (is_hungry(view) && !was_hungry)) break;
        const Roads roads(view, [&](Hex hex) { return hex == goal; });
        if (!roads.found()) return run.decline(why_no_way(*view.travel())), false;
        if (!must_halt(view)) {
            run.insist(Travel{roads.steps_back_from(goal).back()});
            continue;
        }
        run.say({owes_a_day(view) ? "The party makes camp, for it is due a day's rest." : "The party makes camp.",
                 Tone::faint});
        halt(run);
        // Only those who have slept enough, or the party would lose days over it.
        for (const MemberView& member : view.party()) {
            if (view.mode() == Mode::traveling && member.may_prepare() && lacks_spells(view, member))
                run.play(usual_spells(view, run.notes(), member.id()));
        }
    }
    if (is_hungry(view) && !was_hungry) run.say({"The food or the water has run out.", Tone::bad});
    run.stop(Stop::news);
    return false;
}

}  // namespace tenfoot::guide
