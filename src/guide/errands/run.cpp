#include "guide/errands/run.hpp"

#include "guide/news/chronicle.hpp"
#include "habits/upkeep.hpp"

namespace tenfoot::guide {
namespace {

constexpr int most_commands = 2'000;

std::size_t cells_stood_on(const PlayerView& view) {
    std::size_t cells = 0;
    for (const MapView& map : view.explored()) cells += map.trail_stood_on().size();
    return cells;
}

}  // namespace

Rejections Run::play(const CommandRef& command) {
    if (sent_ == most_commands) stop(Stop::too_long);
    if (is_stopped()) return refuse(Why::errand_pointless);
    const std::size_t trodden = cells_stood_on(view());
    CommandResult result = execute_and_note(session_, command);
    if (!result.accepted()) return std::move(result.rejections);
    ++sent_;
    narrator_.observe(session_.game(), result.events);
    News news =
        tell_news(session_, narrator_, result.events, {manner_.shows_dice, quietly, cells_stood_on(view()) > trodden});
    matters_ = matters_ || news.matters;
    for (Event& event : result.events) report_.events.push_back(std::move(event));
    tell(std::move(news.page));
    return {};
}

void Run::tell(Page page) {
    // Ten heaves at one door are one piece of news.
    std::erase_if(page,
                  [&](const Passage& passage) { return std::exchange(last_told_, passage.text()) == passage.text(); });
    if (!watcher_) {
        std::ranges::move(page, std::back_inserter(report_.news));
    } else if (!watcher_(page)) {
        stop(Stop::interrupted);
    }
}

void Run::say(Passage passage) { tell({std::move(passage)}); }

bool Run::insist(const CommandRef& command) {
    if (is_stopped()) return false;
    const Rejections refusal = play(command);
    if (!refusal.empty() && !is_stopped()) decline(refusal);
    return refusal.empty();
}

void Run::decline(const Rejections& why, Stop how) {
    if (is_stopped()) return;
    if (sent_ == 0) report_.rejections = why;
    for (const Rejection& reason : why) say({narrator_.tell(reason), Tone::gold});
    stop(sent_ == 0 ? Stop::refused : how);
}

Report Run::finish() && {
    if (sent_ == 0 && report_.accepted()) report_.rejections = refuse(Why::errand_pointless);
    report_.stopped = stopped_.value_or(Stop::done);
    return std::move(report_);
}

bool would_tend_light(const PlayerView& view, const Notebook& notes, const Guide::Manner& manner) {
    return manner.lights_torches && !notes.chose_the_dark && light_is_failing(view.supplies()) && light_at_hand(view);
}

void tend_light(Run& run) {
    if (would_tend_light(run.view(), run.notes(), run.manner())) light_up(run);
}

}  // namespace tenfoot::guide
