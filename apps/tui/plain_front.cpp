#include <iostream>

#include "base/byte_order_mark.hpp"
#include "base/suggest.hpp"
#include "tenfoot/analysis/maps.hpp"
#include "tui/words.hpp"

/// The game as lines and numbered choices.
namespace tenfoot::tui {
namespace {

constexpr std::size_t longest_answer = 200;

class PlainFront final : public Front {
public:
    void show(const PlayerView* view) override { view_ = view; }
    bool has_pictures() const override { return false; }

    void tell(const Passage& passage) override { std::cout << printable(passage.text()) << '\n'; }

    void read(const std::string& title, const Page& page) override {
        std::cout << '\n';
        tell(title);
        for (const Passage& passage : page) tell(passage);
    }

    std::optional<std::size_t> choose(const Menu& menu) override {
        std::cout << '\n';
        work_.clear();
        if (menu.commands && view_) tell_state();
        if (!menu.title.empty()) tell(menu.title);
        for (const Passage& passage : menu.body) tell(passage);
        const std::vector<std::size_t> order = numbering(menu);
        list(menu, order, !menu.commands);
        while (true) {
            const std::string answer = next_line("> ");
            if (answer == "0" && !menu.commands) return std::nullopt;
            for (std::size_t number = 1; number <= order.size(); ++number) {
                const char key = menu.choices[order[number - 1]].key;
                if (answer == std::to_string(number) || answer == key_text(key)) return order[number - 1];
            }
            if (answer == "?") {
                list(menu, order, true);
            } else {
                std::cout << "Type the number of a choice, or ? to list them all.\n";
            }
        }
    }

    std::optional<std::string> ask(const std::string& question, const std::string& suggestion) override {
        const std::string answer = next_line(printable(words(question, " [", suggestion, "; 0 goes back] ")));
        if (answer == "0") return std::nullopt;
        return answer.empty() ? suggestion : answer;
    }

    /// A screen reader would read out every step, so the work is only named.
    void show_work(const std::string& work, const std::string& /*progress*/) override {
        if (std::exchange(work_, work) != work) std::cout << printable(work) << "..." << '\n' << std::flush;
    }

    std::optional<Cell> show_map(const Game& game) override {
        std::cout << sheet_text(player_sheet(game, *view_->map()));
        return std::nullopt;
    }

private:
    /// What is typed for a key. Digits are for the numbers.
    static std::optional<std::string> key_text(char key) {
        if (key == 0 || (key >= '0' && key <= '9')) return std::nullopt;
        return key == enter_key ? "" : std::string(1, key);
    }

    /// Those with a hint come first, so that the short list has no gaps.
    static std::vector<std::size_t> numbering(const Menu& menu) {
        std::vector<std::size_t> order;
        for (const bool hinted : {true, false}) {
            for (std::size_t i = 0; i < menu.choices.size(); ++i) {
                if (menu.choices[i].hint.empty() != hinted) order.push_back(i);
            }
        }
        return order;
    }

    void list(const Menu& menu, const std::vector<std::size_t>& order, bool all) {
        for (std::size_t number = 1; number <= order.size(); ++number) {
            const Choice& choice = menu.choices[order[number - 1]];
            if (!all && choice.hint.empty()) break;
            const std::optional<std::string> key = key_text(choice.key);
            tell(words(number, ". ", choice.label, key ? words(" [", key->empty() ? "Enter" : *key, "]") : "",
                       choice.refused.empty() ? "" : " - not now: ", choice.refused,
                       choice.note.empty() || !choice.refused.empty() ? "" : " - " + choice.note));
        }
        if (!menu.commands) std::cout << "0. Back\n";
        if (!all) std::cout << "?. More\n";
    }

    void tell_state() {
        tell(guide::place_text(*view_) + ".  " + guide::status_of(*view_).text());
        std::string party;
        for (const MemberView& member : view_->party()) {
            party += words(party.empty() ? "" : "; ", guide::member_text(member));
        }
        if (std::exchange(party_, party) != party) tell(party + ".");
    }

    static std::string next_line(const std::string& prompt) {
        std::cout << prompt << std::flush;
        heed_signals();
        std::string line;
        for (int byte = std::cin.get(); byte != '\n'; byte = std::cin.get()) {
            if (byte == EOF && line.empty()) throw Farewell{};
            if (byte == EOF) break;
            if (line.size() < longest_answer) line += static_cast<char>(byte);
        }
        return trimmed(std::string(without_byte_order_mark(line)));
    }

    const PlayerView* view_ = nullptr;
    std::string party_;  // As last told.
    std::string work_;   // The same.
};

}  // namespace

std::unique_ptr<Front> open_plain_front() { return std::make_unique<PlainFront>(); }

}  // namespace tenfoot::tui
