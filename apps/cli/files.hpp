#pragma once

#include <filesystem>
#include <string>
#include <string_view>

/// Putting bytes in a file without ever leaving half of them there.
namespace tenfoot::cli {

/// Throws `Error` if `write_file` would fail for want of a folder or of permission.
void require_writable(const std::filesystem::path& path);

/// Writes a file whole or not at all: a crash or a full disk leaves what was there. A link, a pipe, a device and a
/// file's mode stay what they are. Throws `Error`.
void write_file(const std::filesystem::path& path, std::string_view contents);

/// Adds to the end of a file that exists. Throws `Error`.
void append_to_file(const std::filesystem::path& path, std::string_view more);

/// Where an autosave's logs are.
inline std::filesystem::path log_beside(std::filesystem::path save) { return save += ".log"; }

/// Removes what writers that were killed have left in a folder: of the file `name`, or of any if that is empty.
void clear_drafts(const std::filesystem::path& folder, const std::string& name = {});

}  // namespace tenfoot::cli
