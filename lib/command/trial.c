#include "command/trial.h"
#include "odds/enumerate.h"
#include <string.h>

static int always_one(void *data, int faces, const char *purpose)
{
    (void)data, (void)faces, (void)purpose;
    return 1;
}

bool put_to_trial(assegai_context *context, const char *line, bool tested, struct trial *trial)
{
    struct enumerator dice = {0};
    *trial = (struct trial){.least = MAX_DISTANCE};
    do {
        assegai_result *result =
            try_line(context, line, tested ? enumerator_ask : always_one, &dice, &trial->refusal);
        if (!result)
            return false;
        const double distance = assegai_result_number(result, "distance", 0);
        const bool passed = assegai_result_int(result, "passed", 1) &&
                            strcmp(text_of(result->root, "result"), "balked") != 0;
        trial->chance[passed] += enumerator_chance(&dice);
        if (passed) {
            trial->least = distance < trial->least ? distance : trial->least;
            trial->most = distance > trial->most ? distance : trial->most;
        }
        assegai_result_free(result);
    } while (enumerator_next(&dice));
    return true;
}
