#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "system/system.hpp"

namespace tenfoot::tui {

/// A folder of named documents in the player's data folder.
class Shelf {
public:
    struct Entry {
        std::string name;
        std::string path;
        std::filesystem::file_time_type written;

        /// `5 minutes ago`.
        std::string age() const;
    };

    static Shelf saves_of(std::string_view adventure_name);
    static Shelf parties();
    static Shelf dungeons();
    static Shelf settings();

    /// Newest first.
    std::vector<Entry> entries() const;
    std::filesystem::path path_of(const std::string& name) const { return folder_ / os::path_of(name + ".json"); }
    const std::filesystem::path& folder() const { return folder_; }
    /// Throws `Error`.
    void make_folder() const;
    bool has(const std::string& name) const;
    /// `stem 1`, or the first number that is free.
    std::string unused(const std::string& stem) const;
    /// Stores it whole or not at all, and returns its path. Throws `Error`.
    std::string put(const std::string& name, std::string_view document) const;

    /// Throws `Error`.
    void remove(const std::string& name) const;

private:
    explicit Shelf(std::filesystem::path folder) : folder_(std::move(folder)) {}

    std::filesystem::path folder_;
};

}  // namespace tenfoot::tui
