#include "tui/front.hpp"

#include <unistd.h>

#include <csignal>

#include "system/system.hpp"

namespace tenfoot::tui {
namespace {

volatile std::sig_atomic_t asked_to_stop = 0;

}  // namespace

void heed_signals() {
    if (asked_to_stop != 0) throw Farewell{};
}

#ifdef TENFOOT_NO_SCREEN
std::unique_ptr<Front> open_screen_front() { return nullptr; }
#endif

std::unique_ptr<Front> open_front(bool plain) {
    os::catch_stop_signals([](int) { asked_to_stop = 1; });
    const bool on_terminal = isatty(STDIN_FILENO) != 0 && isatty(STDOUT_FILENO) != 0;
    std::unique_ptr<Front> screen = on_terminal && !plain ? open_screen_front() : nullptr;
    return screen ? std::move(screen) : open_plain_front();
}

bool Front::offer(const Menu& menu) {
    const std::optional<std::size_t> chosen = choose(menu);
    if (chosen && menu.choices[*chosen].act) menu.choices[*chosen].act();
    return chosen.has_value();
}

bool Front::confirm(const std::string& question, const std::string& yes) {
    Menu menu{.title = "Are you sure?", .body = {question}};
    menu.add("No", {}, 'n');
    menu.add(yes, {}, 'y');
    return choose(menu) == 1;
}

}  // namespace tenfoot::tui
