#include "tui/screen/terminal.hpp"

#include <poll.h>
#include <unistd.h>

#include <clocale>
#include <csignal>
#include <cstdlib>

#define NCURSES_NOMACROS
#define NCURSES_WIDECHAR 1
#include <curses.h>

namespace tenfoot::tui {
namespace {

constexpr int escape_delay_ms = 25;
/// How often a wait for a key looks for a signal that came just before it began.
constexpr int signal_check_ms = 250;

struct Ink {
    short colour;
    attr_t style;
    attr_t style_without_colour;
};

/// In the order of `Tone`, whose number is that of its colour pair.
constexpr std::array<Ink, 8> inks{{{-1, A_NORMAL, A_NORMAL},
                                   {-1, A_DIM, A_DIM},
                                   {-1, A_BOLD, A_BOLD},
                                   {COLOR_GREEN, A_NORMAL, A_NORMAL},
                                   {COLOR_RED, A_BOLD, A_BOLD},
                                   {COLOR_CYAN, A_NORMAL, A_NORMAL},
                                   {COLOR_YELLOW, A_NORMAL, A_NORMAL},
                                   {-1, A_REVERSE, A_REVERSE}}};

/// ncurses knows how to draw these on a terminal that has no Unicode.
const cchar_t* line_drawing(wchar_t letter) {
    switch (letter) {
        case L'─': return WACS_HLINE;
        case L'│': return WACS_VLINE;
        case L'┌': return WACS_ULCORNER;
        case L'┐': return WACS_URCORNER;
        case L'└': return WACS_LLCORNER;
        case L'┘': return WACS_LRCORNER;
        case L'├': return WACS_LTEE;
        case L'┤': return WACS_RTEE;
        case L'┬': return WACS_TTEE;
        case L'┴': return WACS_BTEE;
        case L'┼': return WACS_PLUS;
        case L'·': return WACS_BULLET;
        case L'↑': return WACS_UARROW;
        case L'→': return WACS_RARROW;
        case L'↓': return WACS_DARROW;
        case L'←': return WACS_LARROW;
        case L'█':
        case L'▀':
        case L'▄': return wcwidth(letter) == 1 ? nullptr : WACS_BLOCK;
        default: return nullptr;
    }
}

Key key_of(wint_t code, bool is_function_key) {
    if (!is_function_key) {
        if (code == '\033') return {Key::escape};
        if (code == '\b' || code == '\177') return {Key::erase};
        return {Key::letter, static_cast<wchar_t>(code)};
    }
    switch (code) {
        case KEY_UP: return {Key::up};
        case KEY_DOWN: return {Key::down};
        case KEY_LEFT: return {Key::left};
        case KEY_RIGHT: return {Key::right};
        case KEY_PPAGE: return {Key::page_up};
        case KEY_NPAGE: return {Key::page_down};
        case KEY_BACKSPACE: return {Key::erase};
        case KEY_ENTER: return {Key::letter, enter_key};
        case KEY_MOUSE:
            if (MEVENT mouse{}; getmouse(&mouse) == OK && (mouse.bstate & BUTTON1_PRESSED) != 0)
                return {Key::click, 0, mouse.x, mouse.y};
            return {Key::resize};
        default: return {Key::resize};
    }
}

/// Even a crash gives the terminal back.
void restore_on_crash() {
    struct sigaction action{};
    action.sa_flags = static_cast<int>(SA_RESETHAND);
    action.sa_handler = [](int signal) {
        endwin();
        raise(signal);
    };
    for (const int signal : {SIGSEGV, SIGABRT, SIGBUS, SIGFPE, SIGILL}) sigaction(signal, &action, nullptr);
}

}  // namespace

std::unique_ptr<Terminal> Terminal::open() {
    std::setlocale(LC_CTYPE, "");
    if (!newterm(nullptr, stdout, stdin)) return nullptr;
    std::unique_ptr<Terminal> terminal(new Terminal());
    return tigetstr("cup") ? std::move(terminal) : nullptr;
}

Terminal::Terminal() {
    restore_on_crash();
    cbreak();
    noecho();
    keypad(stdscr, true);
    nodelay(stdscr, true);
    set_escdelay(escape_delay_ms);
    curs_set(0);
    const char* no_colour = std::getenv("NO_COLOR");
    coloured_ = (!no_colour || *no_colour == 0) && has_colors() && start_color() == OK && use_default_colors() == OK;
    for (std::size_t pair = 1; coloured_ && pair < inks.size(); ++pair) {
        init_pair(static_cast<short>(pair), inks[pair].colour, -1);
    }
}

Terminal::~Terminal() { endwin(); }

Canvas Terminal::canvas() const { return {getmaxx(stdscr), getmaxy(stdscr)}; }

void Terminal::paint(const Canvas& canvas) const {
    werase(stdscr);
    for (int y = 0; y < canvas.bounds().height; ++y) {
        for (int x = 0; x < canvas.bounds().width; ++x) {
            const Glyph& glyph = canvas.at(x, y);
            if (glyph.letter == 0) continue;
            const auto pair = static_cast<std::size_t>(glyph.tone);
            wattr_set(stdscr, coloured_ ? inks[pair].style : inks[pair].style_without_colour,
                      static_cast<short>(coloured_ ? pair : 0), nullptr);
            const std::array<wchar_t, 3> letters{glyph.letter, glyph.accent, 0};
            cchar_t text{};
            setcchar(&text, letters.data(), A_NORMAL, 0, nullptr);
            const cchar_t* line = line_drawing(glyph.letter);
            mvwadd_wch(stdscr, y, x, line ? line : &text);
        }
    }
    wrefresh(stdscr);
}

void Terminal::hear_clicks(bool wanted) {
    if (std::exchange(hears_clicks_, wanted) == wanted) return;
    mousemask(wanted ? BUTTON1_PRESSED : 0, nullptr);
    mouseinterval(0);
}

bool Terminal::key_within(int milliseconds) const {
    pollfd input{.fd = STDIN_FILENO, .events = POLLIN};
    const bool ready = poll(&input, 1, milliseconds) > 0;
    if ((input.revents & (POLLHUP | POLLERR | POLLNVAL)) != 0) throw Farewell{};
    heed_signals();
    return ready;
}

Key Terminal::next_key() const {
    while (true) {
        wint_t code = 0;
        if (const int got = wget_wch(stdscr, &code); got != ERR) return key_of(code, got == KEY_CODE_YES);
        key_within(signal_check_ms);
    }
}

}  // namespace tenfoot::tui
