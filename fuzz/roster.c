/* An input is a roster file. Its units must then be fit to fight and to save. */
#include "store/roster.h"
#include "command/commands.h"
#include "exercise.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    assegai_context *context = new_context();
    struct battle *battle = context->battle;
    struct phrase ignored = {""};
    assegai_error error = {0};
    if (read_roster((const char *)data, size, "army.csv", battle, &ignored, &error)) {
        draft_text(battle, &battle->draft.text, "roster army.csv");
        REQUIRE(battle_ready(battle, NULL));
        battle_commit(battle);
        exercise_units(context);
        check_round_trip(context);
    } else {
        check_error(&error);
        battle_abandon(battle);
    }
    assegai_free(context);
    return 0;
}
