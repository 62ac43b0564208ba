#include "tenfoot/guide/guide.hpp"

#include "guide/errands/run.hpp"
#include "guide/menus/moment.hpp"

namespace tenfoot::guide {

namespace {

Menu menu_for(const Moment& now) {
    switch (now.view.mode()) {
        case Mode::town: return town_menu(now);
        case Mode::exploring: return exploring_menu(now);
        case Mode::traveling: return traveling_menu(now);
        case Mode::encounter: return encounter_menu(now);
        case Mode::battle: return battle_menu(now);
        case Mode::tactical: return grid_menu(now);
        case Mode::returning: return returning_menu(now);
        default: return ending(now);
    }
}

}  // namespace

Menu Guide::choices() const {
    const PlayerView view(session_->game());
    Menu menu = menu_for({this, view});
    menu.place = place_text(view);
    menu.status = status_of(view);
    menu.synopsis = synopsis_of(view);
    return menu;
}

std::optional<Menu> Guide::choices(std::span<const std::string> path) const {
    Menu menu = choices();
    for (const std::string& id : path) {
        const Choice* choice = find_by_id(menu.choices, id);
        if (!choice || !choice->opens()) return std::nullopt;
        menu = choice->open();
    }
    return menu;
}

Page Guide::opening() const { return opening_page(PlayerView(session_->game())); }

Report Guide::send(const CommandRef& command) {
    const Watcher nobody;
    Run run(*session_, *narrator_, manner, nobody);
    run.insist(command);
    Report report = std::move(run).finish();
    report.stopped.reset();
    return report;
}

Report Guide::run(const Errand& errand, const Watcher& watcher) {
    Faults faults;
    errand.validate(faults);
    if (!faults.empty()) throw ContentValidationError(std::move(faults));
    Run run(*session_, *narrator_, manner, watcher);
    run_errand(run, errand);
    return std::move(run).finish();
}

Report Guide::choose(const Choice& choice, const Watcher& watcher) {
    if (const auto* errand = std::get_if<Errand>(&choice.deed)) return run(*errand, watcher);
    if (const auto* command = std::get_if<Command>(&choice.deed)) return send(*command);
    throw std::invalid_argument("that choice has neither a command nor an errand");
}

}  // namespace tenfoot::guide
