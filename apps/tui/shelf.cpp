#include "tui/shelf.hpp"

#include "cli/files.hpp"
#include "system/system.hpp"
#include "tenfoot/detail/base/ranges.hpp"
#include "tui/words.hpp"

namespace tenfoot::tui {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t longest_file_name = 100;

fs::path data_folder() { return os::data_folder() / "tenfoot"; }

bool suits_a_file_name(char byte) {
    const auto code = static_cast<unsigned char>(byte);
    return code >= 0x80 || std::isalnum(code) != 0 || contains(std::string_view(" -_'(),"), byte);
}

}  // namespace

std::string Shelf::Entry::age() const {
    const auto minutes = std::chrono::floor<std::chrono::minutes>(fs::file_time_type::clock::now() - written).count();
    if (minutes < 1) return "just now";
    if (minutes < 60) return counted(minutes, "minute") + " ago";
    return (minutes < 24 * 60 ? counted(minutes / 60, "hour") : counted(minutes / 60 / 24, "day")) + " ago";
}

Shelf Shelf::saves_of(std::string_view adventure_name) {
    std::string folder(adventure_name.substr(0, longest_file_name));
    std::ranges::replace_if(folder, [](char byte) { return byte == ' ' || !suits_a_file_name(byte); }, '-');
    return Shelf(data_folder() / "saves" / os::path_of(folder));
}

Shelf Shelf::parties() { return Shelf(data_folder() / "parties"); }
Shelf Shelf::dungeons() { return Shelf(data_folder() / "dungeons"); }
Shelf Shelf::settings() { return Shelf(data_folder()); }

std::vector<Shelf::Entry> Shelf::entries() const {
    std::vector<Entry> found;
    std::error_code absent;
    for (const fs::directory_entry& file : fs::directory_iterator(folder_, absent)) {
        if (file.path().extension() != ".json") continue;
        found.push_back({file.path().stem().string(), file.path().string(), file.last_write_time(absent)});
    }
    std::ranges::sort(found, std::ranges::greater{}, &Entry::written);
    return found;
}

bool Shelf::has(const std::string& name) const {
    std::error_code absent;
    return fs::exists(path_of(name), absent);
}

void Shelf::make_folder() const {
    std::error_code fault;
    fs::create_directories(folder_, fault);
    if (fault) throw Error(Faults{{.message = "cannot be made: " + fault.message(), .file = folder_.string()}});
}

std::string Shelf::unused(const std::string& stem) const {
    int number = 1;
    while (has(words(stem, " ", number))) ++number;
    return words(stem, " ", number);
}

void Shelf::remove(const std::string& name) const {
    for (const fs::path& path : {path_of(name), cli::log_beside(path_of(name))}) {
        std::error_code fault;
        fs::remove(path, fault);
        if (fault) throw Error(Faults{{.message = "cannot be deleted: " + fault.message(), .file = path.string()}});
    }
}

std::string Shelf::put(const std::string& name, std::string_view document) const {
    if (name.size() > longest_file_name || !all_of(name, suits_a_file_name)) {
        throw Error("a name is up to 100 letters, digits, spaces and hyphens");
    }
    make_folder();
    cli::clear_drafts(folder_);
    cli::write_file(path_of(name), document);
    return path_of(name).string();
}

}  // namespace tenfoot::tui
