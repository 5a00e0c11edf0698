/* Seats: each may do and see only his part. */
#include "command/dispatch.h"
#include "seat_scripts.h"
#include <stdlib.h>
#include <string.h>

#define FORCES                                                \
    "unit guards side british veteran line 12 breech-rifle\n" \
    "unit marines side british 12 breech-rifle\n"             \
    "unit ansar side mahdi green mass 20 spear\n"             \
    "unit zqambush side mahdi 9 spear\n"                      \
    "unit zqlate side mahdi 9 spear\n"                        \
    "hide zqambush in zqwadi\n"                               \
    "reserve zqlate turn 9\n"                                 \
    "briefing mahdi Zqplan is to wait.\n"                     \
    "briefing umpire Zqrain is coming.\n"                     \
    "briefing british Hold the wells.\n"
#define TABLE                                                                   \
    FORCES "table 72 48\nplace guards 36,10 north\nplace marines 20,10 north\n" \
           "place ansar 36,24 south\nplace zqambush 60,30 south\nplace zqlate 10,40 south\n"

/* Less what depends on who gave the last command. */
static char *reply_to(assegai_context *context, const char *line)
{
    assegai_error error;
    assegai_result *result = assegai_run(context, line, &error);
    if (result) {
        json_object_del(result->root, "can_undo");
        json_object_del(result->root, "can_redo");
    }
    return json_of(result, &error);
}

static const char *const scripts[] = {
    /* What is the umpire's */
    TABLE
    "@british\n"
    "!!force move guards 20 => Only the umpire may use `force`\n"
    "!!set guards elite => Only the umpire\n!!place guards 1,1 => Only the umpire\n"
    "!!unit more 9 spear => Only the umpire\n!!remove ansar => Only the umpire\n"
    "!!casualties ansar 2 dead => Only the umpire\n!!seed 1 => Only the umpire\n"
    "!!roll 2d6 => Only the umpire\n!!checkpoint => Only the umpire\n"
    "!!brief on => Only the umpire\n!!dice mahdi ask => not yours\n"
    "!!reserve guards turn 2 => Only the umpire\n!!rename guards g => Only the umpire\n"
    "!!rule phases on => `rule` alone shows\nrule phases\nrule --csv\n"
    "!!weapon bow impact d6 => may change\nweapon bow\n!!terrain woods circle 9,9 2 => may change\n"
    "!!table off => may change\ntable\n!!victory turns 1 => may change\nvictory\n"
    "!!period mars => may change\nperiod\n!!scenario ulundi => may change\nscenario\n"
    "!!scenario copy ulundi x => may change\n!!computer mahdi => may change\ncomputer\n"
    "!!briefing british Win. => may change\n!!save x => Only the umpire\n"
    "!!source x => Only the umpire\n!!report x.html => a file\n!!map --svg x.svg => a file\n"
    "!!forecast trial 1 x.txt => a file\n"
    "@spectator\n!!move guards => only watches\n!!turn => only watches\n!!undo => only watches\n"
    "!!advise => those who play\norders => \"orders\": []\nshow guards",

    /* Everyone hears of a restart, though it puts hidden units back */
    TABLE "turn british\nrestart\n@british\nlog 1 => stands as it did\n"
          "@spectator\nlog 1 => stands as it did",

    /* What a player may say of the terms */
    "unit guards side british 8 sword\nunit ansar side mahdi 8 spear\nobjective rise\n"
    "escape british west\nescape mahdi east\n@british\n!!objective ford => may change\n"
    "!!objective rise off => may change\n!!escape british east => may change\n"
    "!!points british 1 escaped => may change\n!!escape ansar => not yours\nescape guards\n"
    "objective rise held mahdi\n!!concede mahdi => only for british\n"
    "@spectator\n!!concede mahdi => only watches\n!!objective rise held none => only watches\n"
    "@british\nconcede => \"winner\": \"mahdi\"",

    /* Whose units, and whose go */
    TABLE
    "@british\n!!move ansar => Ansar is not yours\n!!move guards ansar => Ansar is not yours\n"
    "!!done mahdi => not yours\n!!join guards ansar as both => not yours\n"
    "!!turn british => who starts a turn\nhide marines\nreveal marines\n"
    "turn dice 6 => \"chooser\": \"british\"\n!!hide marines => only the umpire may hide\n"
    "!!turn => Turn 1 is not over\n@mahdi\n!!first mahdi => for british to choose\n"
    "!!move ansar => for british to choose\norders =/> move\n"
    "@british\nfirst mahdi\n!!first british => no choice\n!!pass => the go of mahdi\n"
    "!!auto => the go of mahdi\n!!advise => the go of mahdi\n!!advise ansar => not yours\n"
    "@mahdi\nmove ansar 1\n@british\n!!done => Ansar is not yours\n"
    "orders => react guards at ansar\norders =/> \"done\"\nreact guards at ansar\n"
    "@umpire\nforce turn mahdi\n@mahdi\nreorganise zqambush\n@british\n"
    "!!done => the go of mahdi\n!move guards => Sides alternate\nnext => \"active\": null",

    /* A turn is not over while a hidden unit has yet to go */
    TABLE "turn british\ndone guards\ndone ansar\ndone marines\n@british\n"
          "next => Mahdi to go.\nstate => \"turn_over\": false\norders =/> \"turn\"\n"
          "!!turn => not over\nforecast trials 2 turns 2 =/> fault\n@mahdi\ndone "
          "zqambush\n@british\nturn",

    /* A side of which nothing is known */
    TABLE "hide ansar\n@british\norders => \"turn\"\nturn dice 6\nfirst british\nstate =/> ansar\n"
          "!forecast trials 2 => no enemy",

    /* A side whose first unit is hidden */
    "unit zqfirst side mahdi 9 spear\nhide zqfirst\nunit guards side british elite 40 "
    "breech-rifle\n"
    "unit ansar side mahdi 2 spear\n@british\nstate brit\n"
    "forecast range 20 trials 4 => \"british\": 1.0",

    /* Phases */
    TABLE "rule phases on\nturn dice 6 6 1 1\n@mahdi\n!!phase 8 => pass over phases\n"
          "phase => Mahdi: finished with phase 2\n!!phase => the phase of british\n"
          "next => \"phase\": 2\n@british\ndone => \"phase\": 3\n@mahdi\n"
          "!!phase => the phase of british\n!!done => the phase of british\n"
          "@british/Ann\nhold guards\n@british/Bob\nhold marines\nphase\nmove marines 1\n"
          "@british/Ann\nmove guards 1\n@british/Bob\nmove marines 1\nphase 5 =/> zq\n"
          "!!turn => not over",

    /* Held fire is not cut short, and a phase in which the enemy has nothing to do is not held up
     */
    FORCES "rule phases on\nturn dice 6 6 1 1\nphase\nhold guards\nphase 7\n@mahdi\n"
           "phase => \"phase\": 7\n@british\nfire guards at ansar range 30\n"
           "phase => \"phase\": 8\nphase => \"phase\": 9",

    /* Before the first turn of a battle that counts them */
    TABLE
    "victory turns 4\n@british\n!!move guards => has not begun\norders =/> move\n"
    "!!fire guards at ansar => has not begun\nhide marines\n!!auto battle => whole battle\nturn",

    /* A square's go */
    TABLE "place marines 28,10 north\njoin guards marines as square\nturn british\n@british\n"
          "move square\nvolley square at ansar\n@mahdi\n"
          "!done ansar => in the middle of its activation\n@british\ndone\n@mahdi\ndone ansar",
    TABLE "idle guards marines ansar zqambush\nremove zqlate\n@british\n"
          "!auto => No unit is able to act\n"
          "!!reorganise guards screened => `screened` is for the umpire",
    /* Words, with a table and without */
    FORCES "@british\n!!fire guards elite at ansar range 9 => may change Guards\n"
           "!!fire guards at ansar shaken range 9 => may change Ansar\n"
           "!!fire guards gatling at ansar range 9 => may change Guards\n"
           "!!fire 50 breech-rifle at ansar range 9 => name each one\n"
           "!!fire guards at ansar range-die d4 => `range-die` is for the umpire\n"
           "!!charge guards at ansar range 4 withdraws => `withdraws` is for the umpire\n"
           "!!join guards marines as both elite => All but the formation\n"
           "odds fire guards elite at ansar range 9\n"
           "fire guards higher-ground at ansar no-cover flank range 30\nmove guards 2 soft-cover\n"
           "@mahdi\n!!charge ansar at guards range 9 react marines 9 => Marines is not yours",
    TABLE "@british\n!!fire guards at ansar no-cover => what the table measures\n"
          "!!fire guards at ansar range 2 => On a table, `range`\n"
          "!!move guards 1 hard-cover => the cover or the ground\n"
          "!!down guards hard-cover => the cover or the ground\nvolley guards at ansar",

    /* Dice */
    TABLE "@british\nfire guards at ansar dice 1 1 => \"value\": 1, \"by\": \"player\"\n"
          "undo\nfire guards at ansar dice 1 1 =/> \"player\", \"owner\": \"ansar\"\n"
          "!fire guards at ansar dice 1 1 1 => this took 2 of yours",

    /* Players and undo */
    TABLE
    "@british/Ann\n!!undo => not your side's\nplayer Ann guards\n"
    "!!player Ann ansar => Ansar is not yours\n!!player Ann mahdi => Mahdi is not yours\n"
    "@mahdi\nplayer Ann mahdi\nplayer Ann none => \"Ann\": [\"guards\"]\n"
    "@british/Ann\nmove guards 1\n@mahdi\n!!undo => not your side's\n"
    "@british/Bob\n!!undo => was Ann's\n@british/ann\nundo\n@mahdi\n!!redo => not your side's\n"
    "@british\n!!redo => was Ann's\n@british/Ann\nredo\n@umpire\ncheckpoint\n@british\n!!undo => "
    "not your side's\n"
    "@umpire\nplace zqambush 20,19\n@british\nmove marines => zqambush\n"
    "!!undo => brought an enemy to light",

    TABLE "@british/Ann\nmove guards 1\n@british\nstate => \"can_undo\": true\n@british/Bob\n"
          "state => \"can_undo\": false",
    TABLE "@british\nstate => \"can_undo\": false\nmove guards 1\nstate => \"can_undo\": true\n"
          "@mahdi\nstate => \"can_undo\": false\n@british\nundo\nstate => \"can_redo\": true",

    /* The computer */
    TABLE "set zqambush doctrine hold\nplace zqambush 66,44 north\ncomputer mahdi\nturn "
          "british\n@british\ndone guards => "
          "\"played\"\n"
          "undo => the computer's answer\nauto =/> zq\nundo\nauto turn =/> zq\nlog =/> zq",
    TABLE "turn british\n@british\nauto turn =/> ansar\", \"reason\nnext => \"side\": \"mahdi\"",

    /* The log */
    TABLE
    "seed 987654\nnote Zqnote\n@mahdi\nnote Zqours\nlog 1 => Zqours\nwheel ansar toward zqa\n"
    "@british\nlog 1 => \"command\": \"wheel\", \"summary\": \"Ansar: wheeled\nlog =/> zq\nlog =/> "
    "Zq\nlog =/> 987654\n"
    "@mahdi\nreorganise zqambush\n@british\nlog 1 => \"command\": \"wheel\"\n"
    "@umpire\nrename zqambush other\nremove other\n@british\nlog =/> zq\nlog =/> other\n"
    "report =/> zq\n@umpire\nundo\nundo\nshow zqambush",

    /* A doctrine is its side's secret, however it is given */
    TABLE "set ansar doctrine flank\nset ansar elite doctrine flank\n"
          "unit horn side mahdi 9 spear doctrine flank\n@british\nlog =/> flank\nlog =/> \"set\"\n"
          "log 1 => \"command\": \"unit\", \"summary\": \"Horn: regular\n"
          "@mahdi\nlog => set ansar doctrine flank",

    /* The open plan leaves out the hidden, reserves, and the turn of an assault */
    TABLE "place ansar 36,44 south\nplace zqambush 66,44 north\ncomputer mahdi\nturn mahdi\n"
          "@british\nlog => The plan of Mahdi\nlog =/> zq\nlog =/> Zq\nlog =/> Guards in turn",
    TABLE "unit zqwagons side mahdi 4 spear baggage\nreserve zqwagons turn 3\n"
          "place zqwagons 42,24 south\nescape mahdi west\npoints mahdi 6 escaped zqwagons\n"
          "computer mahdi\nturn mahdi\n@british\nlog => The plan of Mahdi\nlog =/> Zqwagons",

    /* What stopped a move is told apart from the move */
    TABLE "set ansar line\nset zqambush line\nplace zqambush 36,20\n@mahdi\n"
          "move ansar to 36,20 => Ansar: stopped by Zqambush\n"
          "log 1 => \"units\": [\"ansar\", \"zqambush\"]\n@british\nlog 1 => Ansar: moved\n"
          "log =/> stopped\n@umpire\nreveal zqambush\n@british\nlog =/> stopped",

    /* Events have keys, facts and units */
    TABLE "place guards 30,12.5 east => \"key\": \"now-at\", \"facts\": {\"unit\": \"Guards\", "
          "\"x\": 30, \"y\": 12.5, \"facing\": \"east\"}, \"units\": [\"guards\"]\n"
          "log 1 => \"x\": 30, \"y\": 12.5\nnote x => \"kind\": \"notice\"",

    /* A unit that is hidden later hides what was said of it, under any name or by any command */
    TABLE "detach 4 from ansar as zqpicket\nunit zqa side mahdi 9 spear\nplace zqa 44,24 south\n"
          "player Bob zqa\nplayer Ann guards\nset ansar parent zqa\njoin ansar zqa as zqboth\n"
          "split zqboth\nrename zqa zqb\nhide zqb zqpicket\n@british\nlog =/> Zqp\nlog =/> zqp\n"
          "log =/> zqa\nlog =/> Zqa\nlog =/> Zqb.\nlog =/> zqb\"",

    /* What is taken back stays in the log, if it rolled or revealed */
    TABLE "@british\nmove guards 1\nundo\nlog =/> Taken back\nfire guards at ansar dice 1 1\nundo\n"
          "@mahdi\nlog 1 => Taken back: fire guards at ansar dice 1 1.\n@british\nredo\nlog =/> "
          "Taken back\n"
          "undo\nfire guards at ansar dice 8 8\nundo\nmove guards 1\n@spectator\n"
          "log 3 => dice 1 1\nlog 2 => dice 8 8\nlog 1 =/> Taken back\n"
          "@umpire\nundo\nundo\nnote x\n@mahdi\nlog => Taken back: fire guards at ansar dice 1 1.",
    TABLE "@mahdi\nreveal zqambush\nundo\nlog 1 => Taken back: reveal zqambush\n@british\n"
          "log 1 => Taken back: an order.\nmove guards 1\nlog => Taken back: an order.\nlog =/> "
          "zq\nlog =/> Zq",

    /* A line that has found a hidden enemy stands, whatever is wrong with the rest of it */
    TABLE "place zqambush 36,17\nturn british\n@british\n"
          "move guards twice => Only one move: Guards cannot go that way\nshow zqambush\n"
          "!!undo => brought an enemy to light\n@umpire\nundo\n@british\n"
          "move guards marines => The rest was not done: Sides alternate\nshow zqambush\n"
          "@umpire\nundo\n@british\nmove guards dice 1 => \"key\": \"dice-unused\"\nshow zqambush\n"
          "@umpire\nundo\n@british\n!move marines 1 dice 1 => this took 0 of yours\n"
          "!move marines guards => so nobody has gone",
    TABLE "place zqambush 36,17\n@british\n"
          "move guards marines combat dice 6 99 => \"key\": \"impossible-die\"\nshow zqambush\n"
          "@umpire\nundo\n@british\nmove guards marines combat dice 6 1 => Marines: moved 2\n"
          "@umpire\nundo\ncomputer mahdi\n@solo\nmove guards dice 1 => dice-unused\n"
          "show zqambush",

    /* Inspecting an undo does not show which unit a secret command was about */
    TABLE "set ansar doctrine flank\n?undo => [\"ansar\"]\n@british\n?undo => \"units\": []\n"
          "@umpire\nundo\n@british\n?redo => \"units\": []\nmove guards 1\n?undo => [\"guards\"]",

    /* A refusal that is passed on keeps its key and facts */
    TABLE "set marines suppression 1\nturn british\n"
          "!advise ansar => \"key\": \"not-its-go\", \"facts\": {\"side\": \"british\"\n"
          "options ansar => \"not-its-go\", \"facts\": {\"side\": \"british\", \"other_side\": "
          "\"mahdi\"}, \"units\": [\"ansar\"]\n"
          "odds move ansar => \"key\": \"not-its-go\"\n"
          "recover british => \"nothing-to-recover\", \"facts\": {\"unit\": \"Guards\"",

    /* A refusal names no secret */
    TABLE "place zqambush off\n@british\nauto =/> Zq",

    /* A solo player */
    TABLE "@solo\nshow => zqambush\ncomputer mahdi\nshow =/> zq\nmap =/> zq\nstate =/> zq\n"
          "log =/> zq\nreport =/> zq\nforce show => zqambush\nforce log => zqlate\nforce map => "
          "zqambush\n"
          "!map mahdi => put `force` first\nforce briefing mahdi => Zqplan\n!show zqambush => "
          "Unknown unit\n"
          "set zqambush elite doctrine reserve => Zqambush: elite\nplace zqambush 60,32 => "
          "Zqambush is now at\n"
          "turn british\nnext =/> zq\n!turn => yet to play mahdi\nauto turn =/> zq\nundo =/> zq\n"
          "force auto turn => zqambush\ncomputer british\nshow => zqlate\ncomputer british off\n"
          "show =/> zqlate\n@umpire\nshow => zqlate",

    TABLE "@solo\ncomputer mahdi\nturn british\norders =/> \"unit\": \"ansar\"\n"
          "orders ansar => ansar\nset mahdi elite =/> zq\nforce show zqambush => elite\n"
          "undo\nundo\n!undo => `force undo`\nshow =/> zq\nforce undo\n"
          "show => zqambush",

    TABLE "unit \"mahdi zq\" side mahdi 9 spear\nplace \"mahdi zq\" 60,40\nhide \"mahdi zq\"\n"
          "hide ansar\n@solo\ncomputer mahdi\n!hide mahdi => the whole side: name\n"
          "set mahdi elite =/> zq\nset mahdi side z => ends-solo-play\nundo\nunit scouts side "
          "allies 5 spear => ends-solo-play\nundo\nshow =/> zq",

    /* Briefings for one reader */
    TABLE "player Ann guards\nplayer Bob marines\nbriefing Bob \"Zqflee\"\n@british/Ann\n"
          "briefing =/> Zq\nstate =/> Zq\nlog =/> Zq\ncards british =/> Zq\ncards ann =/> Zq\n"
          "!!briefing Bob => eyes of Bob\n!!cards Bob => eyes of Bob\n"
          "!!briefing umpire => eyes of the umpire\n!!cards umpire => eyes of the umpire\n"
          "@mahdi/Bob\nplayer Bob ansar\nbriefing =/> Zqflee\nstate =/> Zqflee\n"
          "@british/Bob\nbriefing => Zqflee\nstate => Zqflee\ncards Bob => Zqflee\n"
          "@spectator\nbriefing =/> Zq\n!!briefing umpire => eyes of the umpire\n"
          "@solo\ncomputer mahdi\nbriefing =/> Zq\nbriefing Bob => Zqflee\n"
          "!briefing umpire => `force`\nforce briefing umpire => Zqrain",
    TABLE "turn british\nforce move zqambush\nforce hide zqambush\nforce turn british\n@british\n"
          "map turn 1 =/> zq\nmap turn 0 =/> zq\nreport =/> Zq\n@umpire\nreport => Zqambush",

    /* Sheets */
    TABLE
    "@british\nbriefing => Hold the wells\nstate => Hold the wells\n"
    "!!briefing mahdi => the eyes of mahdi\n!!state mahdi => the eyes of mahdi\n"
    "!!map mahdi => the eyes of mahdi\nmap british\n@mahdi\nstate => zqlate\nmap => zqambush\n"
    "@spectator\nbriefing =/> wells\n!!state british => the eyes of british",
    TABLE "victory break mahdi 10\nturn british\ncasualties ansar 9 dead\nturn\n@british\n"
          "score => Mahdi broke.\nlog =/> 38\n@mahdi\nscore => 9 of 38\nlog => 9 of 38",
    TABLE
    "unit more side mahdi 9 spear\nplace more 44,24 south\njoin ansar more as both\nturn\nturn\n"
    "split both\nhide ansar\nhide more\n@british\nreport =/> ansar",

    /* Inspecting */
    TABLE "turn british\nmove guards 1\n?state => \"question\": true\n?rule phases => "
          "\"question\": true\n"
          "?rule phases on => \"question\": false\n?report x.html => \"question\": false\n"
          "?cards british => \"question\": true\n?map --svg x.svg => \"question\": false\n"
          "?briefing british => \"question\": true\n?briefing british Win. => \"question\": false\n"
          "?force set zqa elite => \"question\": false, \"moves_on\": false, \"units\": "
          "[\"zqambush\"]\n@british\n"
          "?odds fire gu at an by range => \"question\": true, \"moves_on\": false, \"units\": "
          "[\"guards\", \"ansar\"]\n"
          "?phase 5 => \"moves_on\": true\n?note => \"moves_on\": false\n?done => \"moves_on\": "
          "true, \"units\": [\"guards\"]\n"
          "?move british => [\"guards\", \"marines\"]\n?done mahdi => [\"ansar\"]\n"
          "?move guards toward zqambush => [\"guards\"]\n?note guards => \"units\": []\n"
          "!!?set guards elite => Only the umpire\n!?fyre => did you mean `fire`\nnext => "
          "\"active\": \"guards\"",
};

START_TEST(each_keeps_to_his_part)
{
    assegai_context *context = seeded_context(1);
    play(context, scripts[_i]);
    assegai_free(context);
}
END_TEST

START_TEST(a_seat_needs_a_side_and_has_no_files)
{
    assegai_context *context = seeded_context(1);
    assegai_error error;
    play(context, TABLE "@british/Ann\nmove guards 1\n@umpire");
    char *saved = assegai_battle_save_text(context, NULL);
    assegai_result_free(assegai_battle_load_text(context, saved, strlen(saved), NULL));
    play(context, "@british/Bob\n!!undo => was Ann's\n@british/Ann\nundo");
    ck_assert(assegai_take_seat(context, ASSEGAI_PLAYER, "zulu", NULL, &error) < 0);
    ck_assert(strstr(error.text, "No side is called `zulu`"));
    ck_assert(assegai_take_seat(context, ASSEGAI_PLAYER, NULL, NULL, &error) < 0);
    ck_assert(strstr(error.text, "needs a side"));
    ck_assert(assegai_take_seat(context, ASSEGAI_PLAYER, "mahdi", "a\nb", &error) < 0);
    ck_assert(strstr(error.text, "player's name"));
    ck_assert(!assegai_battle_save_text(context, &error) && breaks_rule(&error, "seat"));
    ck_assert(!assegai_battle_load_text(context, saved, strlen(saved), &error));
    ck_assert(breaks_rule(&error, "seat"));
    char note[1100];
    snprintf(note, sizeof note, "note %01020d", 0);
    ck_assert(!assegai_run(context, note, &error) && strstr(error.text, "at most 1024 bytes"));
    ck_assert(!assegai_unit_new(context, "zqambush", &error) && strstr(error.text, "Unknown word"));
    assegai_allow_files(context, 0);
    play(context, "@umpire\n?forecast --csv x.csv => \"question\": true");
    free(saved);
    assegai_free(context);
}
END_TEST

static int roll_british(void *asked, assegai_question *question)
{
    ++*(int *)asked;
    ck_assert_str_eq(assegai_result_string(assegai_question_result(question), "side"), "british");
    return assegai_question_faces(question);
}

/* The Guards' 6 carries them into the ambush, and the Marines' die is then the engine's. */
START_TEST(a_question_tells_of_no_ambush)
{
    assegai_context *context = seeded_context(1);
    int asked = 0;
    play(context, TABLE "place ansar 10,30\nplace zqambush 36,20\n@british");
    assegai_on_die(context, roll_british, &asked);
    play(context, "move guards marines combat => a hidden enemy");
    ck_assert_int_eq(asked, 1);
    assegai_free(context);
}
END_TEST

START_TEST(a_player_is_asked_for_his_own_dice_alone)
{
    assegai_context *context = seeded_context(1);
    int asked = 0;
    play(context, TABLE "rule initiative on\n@british");
    assegai_on_die(context, roll_british, &asked);
    play(context, "turn => \"initiative\": \"british\"");
    ck_assert_int_eq(asked, 2);
    play(context, "fire guards at ansar");
    ck_assert_int_gt(asked, 4);
    asked = 0;
    play(context, "@umpire\ndice auto\ncomputer mahdi random\ndice ask\n");
    play(context, "@british\nauto turn => Marines fire");
    ck_assert_int_eq(asked, 0);
    assegai_free(context);
}
END_TEST

static void reload(assegai_context *context, assegai_context *from)
{
    char *saved = assegai_battle_save_text(from, NULL);
    assegai_result *loaded = assegai_battle_load_text(context, saved, strlen(saved), NULL);
    require(loaded, "the battle does not load");
    assegai_result_free(loaded);
    free(saved);
}

START_TEST(what_was_taken_back_is_saved)
{
    assegai_context *context = seeded_context(1);
    play(context, TABLE "reveal zqambush\nundo\n@british\nfire guards at ansar dice 1 1\nundo\n"
                        "move guards 1\n@umpire");
    char *before = reply_to(context, "log");
    reload(context, context);
    char *after = reply_to(context, "log");
    ck_assert_str_eq(before, after);
    play(context, "@spectator\nlog 2 => Taken back: fire guards\nlog 3 => Taken back: an order.\n"
                  "log =/> zq");
    free(before);
    free(after);
    assegai_free(context);
}
END_TEST

/* The umpire's undo rewinds the dice, and neither a player's undo nor his redo does. */
START_TEST(a_player_never_has_the_same_dice_again)
{
    assegai_context *context = seeded_context(1);
    const uint64_t *dice = &context->battle->generator.state;
    play(context, TABLE);
    const uint64_t first = *dice;
    play(context, "fire guards at ansar\nundo");
    ck_assert(*dice == first);
    play(context, "@british\nfire guards at ansar\nfire marines at ansar");
    const uint64_t last = *dice;
    play(context, "undo\nundo\nredo");
    ck_assert(*dice == last && last != first);
    assegai_free(context);
}
END_TEST

/* Two battles that differ only in their seeds, and in what the British may not know. */
static void make_twins(assegai_context *context, assegai_context *twin, int step)
{
    sit(context, "umpire");
    sit(twin, "umpire");
    reload(twin, context);
    reload(context, twin);
    play(twin, "seed 99\nbriefing mahdi Zqmore.\nset zqambush elite 14 sword\n"
               "set ansar doctrine flank\n@mahdi\nnote Zqnote\n@umpire");
    play(twin, step % 2 ? "remove zqlate" : "rename zqlate guardian");
    play(context, "checkpoint");
    play(twin, "checkpoint");
}

/* An order may bring it to light. */
static bool lies_in_wait(const assegai_context *context)
{
    return has(unit_spelt(&context->battle->game, "zqambush"), T_HIDDEN);
}

static void check_same(const char *line, const char *one, const char *other)
{
    int at = 0;
    while (one[at] && one[at] == other[at])
        at++;
    const int from = max_int(0, at - 200);
    require(one[at] == other[at], "%s: %.400s, but %.400s", line, one + from, other + from);
}

static int note_question(void *asked, assegai_question *question)
{
    char *text = assegai_result_render(assegai_question_result(question), ASSEGAI_JSON, 0, NULL);
    buffer_add(asked, text);
    free(text);
    return ASSEGAI_ROLL_FOR_ME;
}

enum route { INSPECTION, COMPLETION, REPLY, DICE_QUESTIONS, LOG, UNDO, LOG_AFTER_UNDO, ROUTES };

/* All that a seat is told about one line. False if it brought the ambush to light. The
 * battle is put back as it was. */
static bool take_every_route(assegai_context *context, const char *line, char *text[ROUTES])
{
    assegai_error error;
    struct buffer asked = {0};
    assegai_result *inspected = assegai_inspect(context, line, &error);
    const bool may_change = inspected && !assegai_result_int(inspected, "question", 0);
    const int cursor = context->battle->cursor;
    const struct generator generator = context->battle->generator;
    text[INSPECTION] = json_of(inspected, &error);
    text[COMPLETION] = json_of(assegai_complete(context, phrase("%s ", line).text, &error), &error);
    assegai_on_die(context, note_question, &asked);
    text[REPLY] = reply_to(context, line);
    assegai_on_die(context, NULL, NULL);
    text[DICE_QUESTIONS] = strdup(buffer_text(&asked));
    const bool changed = cursor != context->battle->cursor;
    const bool unseen = lies_in_wait(context);
    text[LOG] = reply_to(context, changed ? "log 3" : "");
    text[UNDO] = reply_to(context, changed ? "undo" : "");
    text[LOG_AFTER_UNDO] = reply_to(context, changed ? "log 3" : "");
    if (!inspected)
        check_same(line, text[INSPECTION], text[REPLY]);
    require(may_change || (!changed && generator.state == context->battle->generator.state),
            "%s changed the battle", line);
    battle_seek(context->battle, cursor);
    context->battle->generator = generator;
    buffer_free(&asked);
    return unseen;
}

/* An order has the same dice in both. The computer plays its secret units, so with it they part. */
static void check_both(assegai_context *context, assegai_context *twin, const char *line)
{
    char *text[ROUTES], *twins[ROUTES];
    const struct generator own = twin->battle->generator;
    const struct game *game = &context->battle->game;
    const bool alone = !computer_of(game, side_named(game, "mahdi"));
    const bool found = !take_every_route(context, line, text);
    const bool question = strstr(text[INSPECTION], "\"question\": true");
    twin->battle->generator = question ? own : context->battle->generator;
    take_every_route(twin, line, twins);
    twin->battle->generator = own;
    const bool of_past = strstr(text[REPLY], "taken_back");
    for (int route = 0; route < ROUTES; route++) {
        require(found || !has_tell_tale(text[route]), "%s: %.1500s", line, text[route]);
        if (!found && (alone || route < REPLY || (question && !of_past)))
            check_same(line, text[route], twins[route]);
        free(text[route]);
        free(twins[route]);
    }
}

/* A hidden unit's name, whole or cut short, is answered as one that no unit has. */
static void check_unknown_name(assegai_context *context, const char *command, const char *words)
{
    const int cursor = context->battle->cursor;
    char *secret = reply_to(context, phrase("%s %s", command, phrase(words, "zq").text).text);
    battle_seek(context->battle, cursor);
    char *unknown = reply_to(context, phrase("%s %s", command, phrase(words, "zx").text).text);
    battle_seek(context->battle, cursor);
    for (char *at = unknown; (at = strchr(at + 1, 'x'));)
        *at = (at[-1] | 32) == 'z' ? 'q' : 'x';
    if (lies_in_wait(context))
        check_same(command, secret, unknown);
    free(secret);
    free(unknown);
}

static void try_every_command(assegai_context *context, assegai_context *twin,
                              struct generator *random)
{
    static const char *const questions[] = {"odds fire guards at ansar",
                                            "odds charge ansar at guards",
                                            "odds move guards combat",
                                            "odds initiative",
                                            "simulate guards at ansar range 9 trials 100",
                                            "forecast range 20 trials 1 turns 1",
                                            "forecast trials 1 threads 1",
                                            "forecast trial 1",
                                            "advise cunning",
                                            "advise gua",
                                            "orders guards why",
                                            "show mahdi",
                                            "cards mahdi",
                                            "cards british",
                                            "map --svg",
                                            "log 4",
                                            "fire guards at ansar",
                                            "move guards combat",
                                            "move guards 1 done",
                                            "charge guards at ansar"};
    EACH_COMMAND (context, command) {
        const struct phrase words =
            pick(random, "guards|gua|ansar|mahdi|british|guards at ansar|"
                         "guards to ansar|guards at ansar range 9|marines 2|2");
        if (!strcmp(command->name, "forecast"))
            continue;
        check_both(context, twin, command->name);
        check_both(context, twin, phrase("%s %s", command->name, words.text).text);
        const struct phrase secret =
            pick(random, "%sambush|%sa|%sambusg|%slate|guards at %sambush|guards %slate|"
                         "guards toward %sa|guards to %sambush");
        check_unknown_name(context, command->name, secret.text);
        check_unknown_name(twin, command->name, secret.text);
    }
    for (int i = 0; i < COUNT(questions); i++)
        check_both(context, twin, questions[i]);
}

/* One of the orders that a side is offered, which it must be let give; false if it has none. */
static bool give_any_order(assegai_context *context, const char *side, struct generator *random)
{
    sit(context, side);
    assegai_result *orders = must_run(context, "orders");
    const int count = (int)assegai_result_count(orders, "orders"),
              chosen = generator_die(random, count + !count) - 1;
    const struct phrase line = phrase(
        "%s%s",
        count ? assegai_result_string(orders, phrase("orders.%d.command", chosen).text) : "",
        assegai_result_count(orders, phrase("orders.%d.needs", chosen).text) ? " range 4" : "");
    const bool shows = has_tell_tale(line.text) &&
                       !is_listed(phrase("%.*s", (int)strcspn(line.text, " "), line.text).text,
                                  "done reorganise down hold");
    char *text = count && !shows ? reply_to(context, line.text) : NULL;
    require(!text || !strstr(text, "\"rule\": \"seat\""), "%s: %.1500s", line.text, text);
    require(!text || *side == 'm' || !lies_in_wait(context) || !has_tell_tale(text), "%s: %.1500s",
            line.text, text);
    free(text);
    assegai_result_free(orders);
    return count;
}

START_TEST(no_command_tells_a_secret)
{
    static const char *const set_ups[] = {
        TABLE "victory turns 4\nobjective ford 60,28", TABLE "rule companion on\nvictory turns 4",
        FORCES "victory turns 4\nrule detachments-act on\nplayer Zqperson zqambush",
        TABLE "victory turns 4\nset zqambush doctrine reserve\ncomputer mahdi"};
    assegai_context *context = seeded_context((uint64_t)_i), *twin = seeded_context(0);
    struct generator random = generator_seeded((uint64_t)_i, 7);
    play(context, set_ups[_i % COUNT(set_ups)]);
    if (_i % COUNT(set_ups))
        play(context, "turn");
    for (int step = 0; step < 4 && lies_in_wait(context); step++) {
        make_twins(context, twin, step);
        for (int seat = 0; seat < 2; seat++) {
            sit(context, seat ? "spectator" : "british");
            sit(twin, seat ? "spectator" : "british");
            try_every_command(context, twin, &random);
            char *status = json_of(assegai_battle_status(context, NULL), NULL);
            require(!has_tell_tale(status), "%s", status);
            free(status);
        }
        for (int i = 0; i < 7; i++)
            require(give_any_order(context, "british", &random) +
                            give_any_order(context, "mahdi", &random) ||
                        context->battle->game.turn.over,
                    "nobody has an order");
    }
    assegai_free(context);
    assegai_free(twin);
}
END_TEST

/* He is the umpire too, so he is only kept from what he has not asked about. */
START_TEST(no_command_tells_a_solo_player_a_secret)
{
    static const char *const words[] = {
        "",  "guards", "guards at ansar",       "guards 2",     "british", "mahdi",   "mahdi high",
        "z", "z high", "woods circle 50,30 15", "guards 60,30", "50 26",   "mahdi 2", "off"};
    assegai_context *context = seeded_context(1);
    assegai_allow_files(context, 0);
    play(context, TABLE "victory turns 4\nset zqambush doctrine reserve\ncomputer mahdi\n"
                        "turn british\ncheckpoint\n@solo");
    EACH_COMMAND (context, command)
        for (int i = 0; i < COUNT(words) && !is_listed(command->name, "computer force"); i++) {
            char *text[ROUTES];
            const struct phrase line = phrase("%s %s%s", command->name, words[i],
                                              strcmp(command->name, "forecast") ? "" : " trials 1");
            const bool found = !take_every_route(context, line.text, text);
            for (int route = 0; route < ROUTES; route++) {
                require(found || !has_tell_tale(text[route]), "%s: %.1500s", line.text,
                        text[route]);
                free(text[route]);
            }
        }
    assegai_free(context);
}
END_TEST

static bool names_secret(const struct game *game, const char *text, int viewer)
{
    EACH_UNIT (game, unit)
        if (is_secret(game, unit, viewer) && (strstr(text, unit->name) || strstr(text, NAME(unit))))
            return true;
    return false;
}

/* The sample was played with release 1.1.0. tests/data/version-2-secrets.txt has its script. */
START_TEST(an_old_battle_has_its_log_and_keeps_its_secrets)
{
    assegai_context *context = seeded_context(1);
    must_do(context, "load \"" SRCDIR "/tests/data/version-2-secrets.assegai\"");
    for (int saved = 0; saved < 2; saved++) {
        play(context,
             "log => stopped by Zqambush\nlog => toward zqa\nlog => Zqperson\n"
             "@british\nlog =/> zq\nlog =/> Zq\nlog =/> flank\nreport =/> zq\nreport =/> Zq\n"
             "log => \"command\": \"fire guards at ansar dice 8 8\"\n"
             "log => \"command\": \"wheel\", \"summary\": \"Ansar: wheeled\nlog => Turn 1\n"
             "log => \"reason\": \"Ansar\nlog => Hold the wells\n@spectator\nlog =/> wells\n"
             "@mahdi\nlog => stopped by Zqambush\nlog => set ansar doctrine flank\n"
             "log => Zqplan\nlog =/> wells\n@umpire");
        reload(context, context);
    }
    assegai_free(context);
}
END_TEST

/* By `auto` alone, against the computer or another person. */
START_TEST(a_scenario_is_played_out_from_the_seats)
{
    static const char *const scenarios[] = {"majuba", "mars-column", "surrey", "abu-klea",
                                            "hlobane"};
    assegai_context *context = seeded_context((uint64_t)_i);
    const struct game *game = &context->battle->game;
    must_do(context, phrase("scenario %s", scenarios[_i]).text);
    const struct sides sides = sides_of(game);
    must_do(context, _i % 2 ? "rule companion on" : "");
    must_do(context, _i & 2 ? phrase("computer \"%s\"", side_name(game, sides.side[1])).text : "");
    for (int go = 0; !game->turn.over; go++) {
        static const char *const lines[] = {"auto", "log 20"};
        require(go < 5000, "the battle came to a stand in turn %d", game->turn.number);
        sit(context, side_name(game, sides.side[_i & 2 ? 0 : go % 2]));
        for (int i = 0; i < COUNT(lines); i++) {
            char *text = reply_to(context, lines[i]);
            require(!names_secret(game, text, context->seat), "%s: %.1500s", lines[i], text);
            free(text);
        }
    }
    must_do(context, "report");
    assegai_free(context);
}
END_TEST

void add_seats(Suite *suite)
{
    TCase *tests = tcase_create("seats");
    tcase_set_timeout(tests, 120);
    tcase_add_loop_test(tests, each_keeps_to_his_part, 0, COUNT(scripts));
    tcase_add_test(tests, a_seat_needs_a_side_and_has_no_files);
    tcase_add_test(tests, a_question_tells_of_no_ambush);
    tcase_add_test(tests, a_player_is_asked_for_his_own_dice_alone);
    tcase_add_test(tests, what_was_taken_back_is_saved);
    tcase_add_test(tests, a_player_never_has_the_same_dice_again);
    tcase_add_test(tests, no_command_tells_a_solo_player_a_secret);
    tcase_add_test(tests, an_old_battle_has_its_log_and_keeps_its_secrets);
    tcase_add_loop_test(tests, no_command_tells_a_secret, 0, 4);
    tcase_add_loop_test(tests, a_scenario_is_played_out_from_the_seats, 0, 5);
    suite_add_tcase(suite, tests);
}
