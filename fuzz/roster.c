/* An input is a roster file. Its units must then be fit to fight and to save. */
#include "store/roster.h"
#include "command/command.h"
#include "exercise.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    assegai_context *context = new_context();
    struct battle *battle = context->battle;
    struct roster_notes notes = {0};
    struct buffer bytes = {0};
    assegai_error error = {0};
    buffer_append(&bytes, (const char *)data, size);
    if (read_roster(&bytes, "army.csv", battle, &notes, &error)) {
        draft_event(battle, (struct event_heading){EVENT_COMMAND, EVERYONE}, "roster army.csv",
                    "roster");
        REQUIRE(battle_ready(battle, NULL));
        battle_commit(battle);
        exercise_units(context);
        check_round_trip(context);
    } else {
        check_error(&error);
        battle_abandon(battle);
    }
    buffer_free(&bytes);
    assegai_free(context);
    return 0;
}
