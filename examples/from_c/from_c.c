/* Starts a game, tries a move on a copy of it, and prints the replies. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <tenfoot.h>

static const char cellar[] =
    "{\"name\": \"The Cellar\", \"town\": {\"name\": \"Millbrook\"}, \"dungeons\": [{\"id\": \"cellar\", \"levels\": ["
    "{\"number\": 1, \"width\": 2, \"height\": 1, \"entrance\": [0, 0], \"edges\": {\"1,0:west\": {\"kind\": "
    "\"open\"}}}"
    "]}]}";

static void must(tenfoot_status status) {
    if (status == TENFOOT_OK) return;
    fprintf(stderr, "%s\n", tenfoot_last_error());
    exit(2);
}

/* Sends a command, and says whether it was accepted. */
static int play(tenfoot_game* game, const char* command) {
    char* reply;
    must(tenfoot_game_request(game, command, 0, &reply));
    puts(reply);
    const int accepted = strstr(reply, "\"accepted\":true") != NULL;
    tenfoot_string_free(reply);
    return accepted;
}

int main(void) {
    tenfoot_adventure* adventure;
    tenfoot_game *game, *what_if;
    must(tenfoot_adventure_load(cellar, &adventure));
    must(tenfoot_game_new(adventure, NULL, NULL, "7", &game));
    tenfoot_adventure_free(adventure);

    play(game, "{\"command_type\": \"enter_dungeon\", \"dungeon_id\": \"cellar\"}");
    must(tenfoot_game_copy(game, &what_if));
    const char east[] = "{\"command_type\": \"move_party\", \"direction\": \"east\"}";
    const int as_expected = play(what_if, east) && !play(what_if, east) && play(game, east);

    tenfoot_game_free(what_if);
    tenfoot_game_free(game);
    return as_expected ? 0 : 1;
}
