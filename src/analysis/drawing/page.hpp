#pragma once

#include "analysis/drawing/speech.hpp"
#include "tenfoot/analysis/region_map.hpp"

/// Writing an adventure in words. Each function says what it can of a record, in forms that have been read back, and
/// takes that out of the record. Whatever is left is written as `field: value`, so nothing is lost.
namespace tenfoot::drawing {

class Page {
public:
    /// `scope` knows the names of the whole adventure.
    explicit Page(Scope& scope) : scope(scope) {}

    void line(int depth, std::string_view text);
    /// `head: words`, on one line.
    void name(int depth, std::string_view head, const Json& text);
    /// The same, run on over as many lines as it needs.
    void prose(int depth, std::string_view head, const Text& text);
    /// `head: one, two`, run on after a comma.
    void list(int depth, std::string_view head, std::string_view items);
    void json(int depth, std::string_view head, const Json& value);
    /// All that is left of a record of that name.
    void fields(int depth, std::string_view record, Json rest);
    /// Its description, and those that replace it.
    void texts(int depth, Json& record);
    void needs(int depth, Json& record);
    void actions(int depth, const Json& commands, bool has_actor);
    /// Takes the conditions at `field`, if words can say them, and gives them as the end of a head.
    std::string guard(Json& record, const Text& field);
    /// `1-3 if night`.
    std::string row_head(Json& row);

    Scope& scope;
    std::string text;

private:
    void field(int depth, std::string_view head, const wire::Type* type, const Json& value);
};

/// Takes a field out of a record, and gives it.
Json take_field(Json& record, const Text& field);
/// Takes it only if it has that value.
bool take_if_it_is(Json& record, std::string_view path, const Json& value);
/// As it is, or in quotes if it might be read as something else.
std::string name_in_head(const Text& name);

void write_area(Page& page, const std::string& label, Json area);
/// `head` is all before any condition. `is_guarded` says that its area has monsters.
void write_feature(Page& page, const std::string& head, const Text& name, Json feature, bool is_guarded);
void write_door(Page& page, char letter, Json door);
void write_way(Page& page, Json way);
void write_wandering(Page& page, Json wandering, const Text& table_id, int level_number);

/// A table of wanderers, without its dice, which go in the line above.
void write_table(Page& page, int depth, Json table, const Text& id, int level_number);
bool can_be_rows(const Json& table);
std::string dice_of_table(const Json& table);
/// Its features are said to be in `name`. With no `head`, only they are written.
void write_town(Page& page, Json town, const std::string& head, const std::string& name);
void write_trigger(Page& page, Json trigger);
void write_quest(Page& page, Json quest);
/// Takes all five kinds of content, and the characters, out of the payload.
void write_content(Page& page, std::span<const MonsterTemplate> monsters, Json& payload);

void learn_region(Scope& scope, const Json& setting, const RegionSheet& sheet);
/// All but its monsters.
void write_region(Page& page, const Json& setting, const RegionSheet& sheet, bool is_alone);
/// All but where the dungeons lie.
void write_placement(Page& page, const Json& payload);

}  // namespace tenfoot::drawing
