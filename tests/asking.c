/* Each player's own dice, choices and phases. */
#include "command/dispatch.h"
#include "seat_scripts.h"
#include <stdlib.h>
#include <string.h>

#define FORCES                                                \
    "unit guards side british veteran line 12 breech-rifle\n" \
    "unit marines side british 12 breech-rifle\n"             \
    "unit ansar side mahdi green mass 20 spear\n"
#define PLAYERS FORCES "player Ann guards\nplayer Bob marines\nplayer Zed ansar\n"
#define ASKED PLAYERS "dice british mahdi ask\n"
#define PHASED PLAYERS "rule phases on\nrule loser-half-moves on\nturn dice 6 6 1 1\n"

static const char *const scripts[] = {
    /* Each rolls his own. 7 and 9 beat 3; (7 + 9) x 2 / 4 is 8 hits, and of those 9 against 4
       kills. */
    ASKED "turn british\n"
          "@british/Ann\n"
          "volley guards at ansar range 9 => \"faces\": [10, 12]\n"
          "!answer 7 9 3 => this takes 2\n"
          "!answer 11 9 => cannot show 11\n"
          "!answer stand => numbers that you rolled\n"
          "@british/Bob\n"
          "!!answer 7 9 => for Ann to answer\n"
          "@british/Ann\n"
          "answer 7 => \"faces\": [12]\n"
          "9 => \"player\": \"Zed\"\n"
          "!!answer 3 => for Zed to answer\n"
          "@spectator\n"
          "state => Ansar's range die\n"
          "!!answer 3 => only watches\n"
          "@mahdi/Zed\n"
          "!answer question 1 3 => answered already\n"
          "answer question 3 3 => \"faces\": [10, 10, 10, 10, 10, 10, 10, 10]\n"
          "@british/Ann\n"
          "!!undo => has had a part\n"
          "!!answer cancel => has had a part\n"
          "answer 9 1 1 1 1 1 1 1 auto => \"faces\": [4, 4, 4, 4, 4, 4, 4, 4]\n"
          "@mahdi/Zed\n"
          "answer 4 4 4 4 4 4 4 4 => confidence test\n"
          "answer 6 => \"hits\": 8, \"wounded\": 0, \"killed\": 1\n"
          "!!undo => not your side's\n"
          "state => \"asking\": null\n"
          "log 1 => \"command\": \"volley guards at ansar range 9\"\n"
          "@umpire\n"
          "undo => Undone: volley guards at ansar range 9\"\n"
          "show ansar => \"figures\": 20\n",

    /* A side that does not ask never waits, and typed dice are used first. */
    FORCES "dice mahdi ask\n"
           "reaction guards threat 0 =/> asking\n"
           "!fire guards at ansar range 9 dice 1 1 1 1 1 1 1 1 => this took\n"
           "@british\n"
           "!fire guards at ansar range 9 dice 1 1 5 => before it waits for Mahdi\n"
           "fire guards at ansar range 9 dice 1 1 => \"faces\": [4]\n"
           "@umpire\n"
           "!dice mahdi auto => Mahdi has yet to answer\n"
           "answer cancel => after these dice: 1 1\n"
           "dice mahdi auto\n"
           "fire guards at ansar range 9 =/> asking\n"
           "!answer 3 => No order is waiting\n",

    /* A charge: the choice comes once it has set off, and only if there is one. */
    ASKED "dice mahdi auto\n"
          "turn mahdi\n"
          "@mahdi\n"
          "charge ansar at guards range 9 dice 1 => \"balked\"\n"
          "undo\n"
          "charge ansar at guards range 9 dice 6 => \"choices\": [\"stand\", \"withdraw\"]\n"
          "@british/Ann\n"
          "answer withdraw => \"result\": \"fled\"\n"
          "@umpire\n"
          "undo\n"
          "withdraw guards\n"
          "standing british never-react\n"
          "@mahdi\n"
          "charge ansar at guards range 9 dice 6 => Guards' confidence test\n",

    /* Standing orders, which are secret. */
    ASKED "dice mahdi auto\n"
          "turn mahdi\n"
          "@british/Ann\n"
          "!!standing marines stand => not yours\n"
          "standing guards withdraw\n"
          "@mahdi\n"
          "log =/> standing\n"
          "state =/> [\"withdraw\"]\n"
          "charge ansar at guards range 9 dice 6 => \"result\": \"fled\"\n"
          "undo\n"
          "@british/Ann\n"
          "standing guards ask\n"
          "@mahdi\n"
          "charge ansar at guards range 9 dice 6\n"
          "@british/Ann\n"
          "answer stand always => \"choices\": [\"marines\", \"none\"]\n"
          "state => \"standing\": [\"stand\"]\n"
          "@british/Bob\n"
          "!answer marines => How far off\n"
          "!answer marines range 900 => cannot fire that far\n"
          "answer marines range 5 => Guards' confidence test\n"
          "@british/Ann\n"
          "answer 10\n"
          "@mahdi\n"
          "state => Marines' dice\n",

    /* Reaction fire is offered to each player in turn, before the second move. */
    ASKED "dice mahdi auto\n"
          "turn mahdi\n"
          "@mahdi\n"
          "move ansar =/> asking\n"
          "move ansar => \"choices\": [\"guards\", \"none\"]\n"
          "@british/Ann\n"
          "answer none always => \"choices\": [\"marines\", \"none\"]\n"
          "@british/Bob\n"
          "answer marines range 9 => Marines' dice\n"
          "answer 1 1 => moved 8\n"
          "state => \"actions\": 0\n"
          "@umpire\n"
          "turn mahdi\n"
          "move ansar twice => \"player\": \"Bob\"\n",

    /* An ambush is not given away by asking, nor by its own dice. */
    ASKED "unit zqambush side mahdi 9 breech-rifle\n"
          "hide zqambush\n"
          "turn british\n"
          "@british/Ann\n"
          "move guards twice =/> asking\n"
          "@mahdi/Zed\n"
          "panic zqambush => \"faces\": [8]\n"
          "@british/Ann\n"
          "state => \"asking\": null\n"
          "!answer 3 => No order is waiting\n"
          "log =/> zq\n"
          "@mahdi/Zed\n"
          "answer cancel\n"
          "@british/Ann\n"
          "log =/> Cancelled\n",

    /* One that comes out of hiding to move is seen by those who may react. */
    ASKED "unit zqambush side mahdi 9 spear\nhide zqambush\nturn mahdi\n@mahdi/Zed\n"
          "move zqambush twice => \"player\": \"Ann\"\n@british/Ann\nanswer none => \"Bob\"",

    /* A die is not to be had by taking its unit, and one that is taken back is told. */
    ASKED "@british/Ann\nfire guards at ansar range 9\n@british/Bob\n"
          "!player Bob guards => Ann has yet to answer\n@british/Ann\nanswer 1\nundo\n@mahdi\n"
          "log 1 => \"dice\": \"1\"\n@british/Bob\nfire guards at ansar range 9\n"
          "@british/Ann\nanswer 10 10\n@british/Bob\n!!answer cancel => has had a part",

    /* In phases it holds up only its own units, and the phase. */
    ASKED "unit horse side mahdi 9 spear\n"
          "rule phases on\n"
          "turn dice 6 6 1 1\n"
          "phase\n"
          "@british/Ann\n"
          "fire guards at ansar range 9\n"
          "@british/Bob\n"
          "!fire marines at ansar range 9 => Ann has yet to answer\n"
          "fire marines at horse range 9 => \"player\": \"Bob\"\n"
          "answer 1 auto => Horse's range die\n"
          "@umpire\nundo\n@british/Bob\nfire marines at horse range 9\n"
          "answer 1 1\n"
          "@umpire\n"
          "!phase => yet to answer\n"
          "!set ansar hard-cover => yet to answer\n"
          "player Cy guards\n"
          "@mahdi\n"
          "answer 4 => Horse's confidence test\n"
          "@british/Cy\n"
          "answer 1 1\n",

    /* On a table, nobody may step into its line of fire. */
    ASKED "table 72 48\n"
          "place guards 36,10 north\n"
          "set marines line\n"
          "place marines 10,10 north\n"
          "place ansar 36,24 south\n"
          "fire guards at ansar\n"
          "!place marines 36,17 north => yet to answer\n"
          "place marines 12,10 north\n"
          "!auto => waiting for an\n",

    /* Each side rolls for the initiative, and a second tap begins no second turn. */
    ASKED "rule phases on\n"
          "@british/Ann\n"
          "turn => \"faces\": [6, 6]\n"
          "@mahdi/Zed\n"
          "!turn => yet to answer\n"
          "@british/Bob\n"
          "answer 1 2\n"
          "@mahdi/Zed\n"
          "answer 3 4 => \"initiative\": \"mahdi\"\n",

    /* A phase ends when all have finished, and the empty ones pass. */
    PHASED "@mahdi/Zed\n"
           "!!declare ansar at guards => declares first\n"
           "@british/Ann\n"
           "finished 2 => \"players\": [\"Bob\"]\n"
           "finished 2 => \"phase\": 2\n"
           "@british/Bob\n"
           "finished 2 => \"players\": [\"Zed\"]\n"
           "@mahdi/Zed\n"
           "orders ansar => \"declare\"\n"
           "finished 2 turn 1 => \"phase\": 3\n"
           "!finished 2 => nothing has been ended\n"
           "!finished 3 turn 2 => nothing has been ended\n"
           "!!finished british => Only the umpire\n"
           "@british/Ann\n"
           "fire guards at ansar range 40 => \"players\": [\"Bob\"]\n"
           "@british/Bob\n"
           "finished 3 => \"players\": [\"Ann\", \"Bob\"]\n"
           "phase => \"players\": [\"Ann\"]\n"
           "@umpire\n"
           "finished Ann => Phase 5, defensive fire, is over\n"
           "state => \"awaited\": [{\"side\": \"mahdi\", \"player\": \"Zed\"}]\n"
           "finished mahdi => \"turn_over\": true\n"
           "undo => Undone: finished mahdi\"\n"
           "state => \"phase\": 6\n",

    /* Until somebody says `finished`, no phase ends by itself. */
    PHASED "phase 5 => \"phase\": 5\n"
           "note hello => \"noted\"\n"
           "next => \"phase\": 5\n",
};

START_TEST(each_has_his_say)
{
    assegai_context *context = seeded_context(1);
    play(context, scripts[_i]);
    assegai_free(context);
}
END_TEST

static json_t *asking_in(assegai_context *context)
{
    assegai_result *state = assegai_run(context, "state", NULL);
    json_t *asking = json_incref(json_object_get(state->root, "asking"));
    json_object_del(asking, "reason"); /* which is in the history, and a `load` has none */
    assegai_result_free(state);
    return asking;
}

static void check_saved(assegai_context *context, const json_t *asking)
{
    assegai_context *other = seeded_context(2);
    char *text = assegai_battle_save_text(context, NULL);
    assegai_result_free(assegai_battle_load_text(other, text, strlen(text), NULL));
    sit(other, "british");
    json_t *again = asking_in(other);
    require(json_equal(asking, again), "it was not saved: %s", text_of(asking, "text"));
    json_decref(again);
    free(text);
    assegai_free(other);
}

static struct phrase any_answer(const json_t *asking, struct generator *chance)
{
    const json_t *faces = json_object_get(asking, "faces"),
                 *choices = json_object_get(asking, "choices");
    struct phrase line = phrase("answer");
    for (size_t i = 0; i < json_array_size(faces) && i < 40; i++)
        phrase_add(&line, " ", "%d",
                   generator_die(chance, (int)json_integer_value(json_array_get(faces, i))));
    if (!choices)
        return line;
    const size_t last = json_array_size(choices) - 1,
                 pick = (size_t)generator_die(chance, (int)last + 1) - 1;
    const bool is_unit = pick < last && !strcmp(text_of(asking, "kind"), "react");
    return phrase(is_unit ? "answer \"%s\"" : "answer %s", text_at(choices, pick));
}

/* The computer plays one side. The other answers at random. */
START_TEST(a_battle_is_fought_out_by_answers)
{
    static const char *const names[] = {"skirmish", "abu-klea", "majuba", "mars-column"};
    assegai_context *context = seeded_context((uint64_t)_i);
    const struct game *game = &context->battle->game;
    struct generator chance = generator_seeded((uint64_t)_i, PLAY_STREAM);
    int questions = 0;
    must_do(context, phrase("scenario %s", names[_i % COUNT(names)]).text);
    must_do(context, _i < COUNT(names) ? "" : "rule phases on");
    must_do(context, "dice british ask");
    must_do(context, phrase("computer \"%s\"", side_name(game, sides_of(game).side[1])).text);
    for (int step = 0; !game->turn.over; step++) {
        require(step < 5000, "the battle came to a stand in turn %d", game->turn.number);
        sit(context, "british");
        json_t *asking = asking_in(context);
        if (json_is_object(asking)) {
            require(!strcmp(text_of(asking, "side"), "british"), "%s", text_of(asking, "text"));
            if (questions++ % 16 == 0) {
                sit(context, "umpire");
                check_saved(context, asking);
                sit(context, "british");
            }
            must_do(context, any_answer(asking, &chance).text);
        } else {
            must_do(context,
                    game->turn.phase && step % 2 && !turn_is_over(game) ? "finished" : "auto");
        }
        json_decref(asking);
    }
    require(questions > 0, "nothing was asked");
    must_do(context, "report");
    assegai_free(context);
}
END_TEST

void add_asking(Suite *suite)
{
    TCase *tests = tcase_create("asking");
    tcase_set_timeout(tests, 120);
    tcase_add_loop_test(tests, each_has_his_say, 0, COUNT(scripts));
    tcase_add_loop_test(tests, a_battle_is_fought_out_by_answers, 0, 8);
    suite_add_tcase(suite, tests);
}
