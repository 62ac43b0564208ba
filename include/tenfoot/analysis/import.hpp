#pragma once

#include "tenfoot/analysis/generate.hpp"

/// Maps from Watabou's One Page Dungeon and from donjon, and levels for virtual tabletops.
namespace tenfoot {

struct ImportOptions {
    TF_RECORD(ImportOptions, "What to make of another tool's map.");
    TF_DEFAULTED(bool, stock, "Fills the rooms, and gives the party a quest.") = false;
    TF_DEFAULTED(int, level, "The party's.", .min = 1, .max = GenerationOptions::highest_level) = 1;
    TF_DEFAULTED(Seed, seed, "For the stocking.") = 0;
};

struct Imported {
    TF_RECORD(Imported, "An adventure that was made from a map.");
    TF_FIELD(Text, name, "The adventure's.");
    TF_FIELD(std::string, words, "The adventure, in the adventure language.");
    TF_FIELD(int, rooms, "How many the map has.") = 0;
    TF_FIELD(std::vector<std::string>, losses, "What could not be carried over as it was.");
};

/// Throws `ContentValidationError`, naming the cause, if the text is not such a map.
Imported import_map(std::string_view text, const std::string& file, const ImportOptions& options = {});
/// On one line.
std::string write_imported(const Imported& imported);

struct MapOrDocument {
    std::string_view maker;  ///< The tool whose export it has the look of, or nothing.
    wire::Json document;
};
/// Throws for text that is neither JSON nor a map.
MapOrDocument read_map_or_document(std::string_view text, const std::string& file);

/// A drawing, or JSON. It throws as either would, and for another tool's map says to import it.
wire::Json read_document(std::string_view text, const std::string& file);

/// A level as the players would see it, with no secret.
struct Tabletop {
    std::string uvtt;  ///< Universal VTT, which has the picture too.
    std::string png;
};
/// A cell of ten feet is `squares_to_a_cell` of the tabletop's squares across.
Tabletop tabletop_of(const Level& level, int squares_to_a_cell = 1);

}  // namespace tenfoot
