#include "tui/autosave.hpp"

#include <charconv>
#include <cstring>

#include "base/suggest.hpp"
#include "cli/files.hpp"
#include "system/system.hpp"
#include "tui/words.hpp"

namespace tenfoot::tui {
namespace {

constexpr std::string_view autosave_stem = "autosave ";

std::string autosave_name(int number, bool in_danger) {
    return words(autosave_stem, number, in_danger ? ", in danger" : "");
}

/// 0 for a name that is not an autosave's. Some file systems do not tell letter cases apart.
int autosave_number(std::string_view name) {
    int number = 0;
    std::from_chars(name.data() + std::min(autosave_stem.size(), name.size()), name.data() + name.size(), number);
    const auto is_called = [&](bool in_danger) { return equal_ignoring_case(name, autosave_name(number, in_danger)); };
    return number > 0 && (is_called(false) || is_called(true)) ? number : 0;
}

}  // namespace

bool Autosave::is_name_of_one(const std::string& name) { return autosave_number(name) != 0; }

Autosave::Autosave(Shelf shelf, const std::string& name) : shelf_(std::move(shelf)) {
    const int number = autosave_number(name);
    if (number == 0 || !name.starts_with(autosave_stem) || claim(number)) return;
    throw Error("That game is open in another terminal. Leave it there first, and it will be saved.");
}

bool Autosave::claim(int number) {
    // Each autosave is a byte of one file.
    shelf_.make_folder();
    const std::string path = shelf_.folder().string() + ".lock";
    lock_.reset(std::fopen(path.c_str(), "a"));
    const int cause = lock_ ? os::lock_byte(lock_.get(), number) : errno;
    if (cause == 0) number_ = number;
    if (cause == 0 || (lock_ && cause == EAGAIN)) return cause == 0;
    throw Error(Faults{{.message = words("cannot be locked: ", std::strerror(cause)), .file = path}});
}

void Autosave::write(const Session& session, Occasion occasion) {
    const bool is_first = number_ == 0;
    const auto is_unused = [&](int number) {
        return !shelf_.has(autosave_name(number, false)) && !shelf_.has(autosave_name(number, true));
    };
    // The claim comes first, or another terminal could save there and leave in between.
    for (int number = 1; is_first && !(claim(number) && is_unused(number));) ++number;
    const std::string name = autosave_name(number_, session.game().encounter && !is_first);
    const std::filesystem::path log = cli::log_beside(shelf_.path_of(name));
    const std::optional<Logged> before = std::exchange(logged_, std::nullopt);
    if (occasion == Occasion::leaving) {
        shelf_.put(name, write_save(session));
        std::error_code absent;
        std::filesystem::remove(log, absent);
        return;
    }
    const Instalment instalment = write_instalment(session, before);
    if (instalment.logged) before ? cli::append_to_file(log, instalment.log) : cli::write_file(log, instalment.log);
    shelf_.put(name, instalment.save);
    logged_ = instalment.logged;
}

}  // namespace tenfoot::tui
