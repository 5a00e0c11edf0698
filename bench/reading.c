/* Reading a line, in the plain form and in a player's own words. */
#include "timing.h"

static void inspect(void *data)
{
    const struct command_job *job = data;
    assegai_result *result = assegai_inspect(job->context, job->line, NULL);
    insist(result, job->line);
    assegai_result_free(result);
}

void time_reading(void)
{
    static const char *const lines[][2] = {
        {"Reading a plain line",
         "fire veteran line 12 breech-rifle at green 20 spear hard-cover range 14"},
        {"The same in a player's words", "fire 12 veteran Martini-Henrys in line at 20 green "
                                         "spearmen in hard cover, 14 inches"},
        {"An order among 40 units", "impi17 charges the company3 from 8 inches"},
        {"A question of 25 words",
         "What are the odds if my twelve veteran redcoats, formed in line behind the mealie bags, "
         "are charged by thirty Zulus from nine inches away?"}};
    assegai_context *context = context_with("rule doubling volley");
    must_run(context, "unit company side queen british-company x20", NULL);
    must_run(context, "unit impi side king zulu-warriors x20", NULL);
    for (int i = 0; i < COUNT(lines); i++)
        report(lines[i][0], seconds_for(inspect, &(struct command_job){context, lines[i][1]}),
               REFERENCE_PEER / 2000, "");
    assegai_free(context);
}
