#include "tui/menus.hpp"

/// What one member does for the party.
namespace tenfoot::tui {
namespace {

void offer_doers(Play& play, const Task& task) {
    Menu menu{.title = task.deed, .body = {{"Those who are best at it come first.", Tone::faint}}};
    for (const MemberView& member : fit_for(play, task))
        play.offer(menu, member_text(member), task.command(member.id()));
    play.front.offer(menu);
}

}  // namespace

std::vector<MemberView> fit_for(const Play& play, const Task& task) {
    std::vector<MemberView> fit;
    for (const MemberView& member : play.view.party()) {
        if (!play.allows(task.command(member.id()))) continue;
        const auto is_worse = [&](const MemberView& other) { return task.skill(other) < task.skill(member); };
        fit.insert(std::ranges::find_if(fit, is_worse), member);
    }
    return fit;
}

void add_tasks(Play& play, Menu& menu, const std::vector<Task>& tasks) {
    Menu open{.title = "Choose who, to do what?"};
    for (const Task& task : tasks) {
        const std::vector<MemberView> fit = fit_for(play, task);
        if (fit.empty()) continue;
        play.offer(menu, words(task.deed, " (", fit.front().name(), ")"), task.command(fit.front().id()), task.key)
            ->hint = task.hint;
        if (fit.size() > 1) open.add(task.deed, [&play, task] { offer_doers(play, task); }, task.key);
    }
    if (open.choices.empty()) return;
    const auto choose = [&play, open] {
        if (open.choices.size() == 1) {
            open.choices.front().act();
        } else {
            play.front.offer(open);
        }
    };
    menu.add("Choose who does it", choose, 'w');
}

}  // namespace tenfoot::tui
