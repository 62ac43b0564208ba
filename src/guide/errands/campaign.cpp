#include "guide/errands/run.hpp"
#include "guide/menus/moment.hpp"

namespace tenfoot::guide {

void take_up(Run& run, const Errand& errand) {
    const PlayerView& view = run.view();
    const bool is_another = view.campaign()->key != errand.adventure;
    if (!run.insist(BeginAdventure{*errand.adventure})) return;
    if (view.mode() == Mode::returning) {
        run.say(is_another ? words("The party goes back to ", view.adventure_name(), ".") : "The party goes on.");
        if (!run.insist(ResumeAdventure{})) return;
    } else {
        run.say({view.adventure_name().str(), Tone::strong});
        for (Passage& passage : opening_page(view)) run.say(std::move(passage));
    }
    if (errand.dungeon_id && view.mode() == Mode::traveling)
        run_errand(run, {.errand = Task::set_out, .dungeon_id = errand.dungeon_id});
}

}  // namespace tenfoot::guide
