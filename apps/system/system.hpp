#pragma once

#include <cstdint>
#include <cstdio>
#include <filesystem>
#include <span>

/// All that differs between Windows and the rest. The build takes `windows.cpp` or `posix.cpp`.
namespace tenfoot::os {

/// Has files and streams pass bytes as they are, and a console show them as UTF-8.
void prepare_streams();

/// From UTF-8. MinGW's library would take a plain string for Latin-1, though it gives a path back as UTF-8.
inline std::filesystem::path path_of(std::string_view name) { return std::u8string(name.begin(), name.end()); }

std::filesystem::path executable();
/// Where this user's programs keep their files. Throws `Error` if there is no such place.
std::filesystem::path data_folder();
/// False if the system has none to give.
bool fill_with_entropy(std::span<std::byte> bytes);

/// Calls `handler` in place of ending the program, and lets a wait for input end so that a game can save itself.
void catch_stop_signals(void (*handler)(int));
bool has_ended(std::int64_t process);

/// These three return 0, or the cause of the failure as `errno` has it.
int may_add_files_to(const std::filesystem::path& folder);
int flush_to_disk(int file);
/// `EAGAIN` if another program has that byte. The system lifts the lock however this one ends.
int lock_byte(std::FILE* file, int offset);

/// Gives an open file the owner and the permissions of another, as far as this user may.
void copy_permissions(const std::filesystem::path& from, int file);

}  // namespace tenfoot::os
