/*
 * What players say, and the plain words that it means. Weapons and peoples are a period's.
 *
 * A phrase is in lower case and its shortest form: plurals, -ed and -ing follow by rule, as do
 * hyphens, American spelling, and small words such as `the` or `has been` within it. The longest
 * phrase wins. Filler must be a word that can change no result.
 */
#include "speech/phrases.h"

const struct phrase_row phrase_rows[] = {
    /* Filler */
    {I_WORD, "",
     "the, a, an, of, be, been, being, having, id like, you, it, its, he, hes, his, him, this, "
     "that, thats, these, those, there, who, some, all, "
     "both"},
    {I_WORD, "",
     "please, pls, plz, thanks, ok, okay, so, then, now, just, also, still, already, currently, "
     "today, here, really, actually, exactly, exact, about, around, for, while, as, "
     "because, after, due to, like"},
    {I_WORD, "",
     "have, let, lets, must, want, need, wish, try to, tries, give, tell, get, got, go, goes, "
     "going, "
     "make, made, take, took, taken, come, came, would like, can you, could you, would you, will "
     "you, resolve, calculate, work out, conduct, perform, declare a, run a, order to, see, to "
     "see, see if, see what happen, in sight"},
    {I_WORD, "",
     "type, kind, weapon, small arms, firearm, armed, equipped, formation, drawn up, deployed, "
     "standing, stood, status of, state, condition, rated, rating, value, level, modifier, mod, "
     "situation, reason, cause, event, trigger, action, total, result, sum, add them up, added up, "
     "time, this turn, single, lone, brave, at will"},
    {I_WORD, "",
     "for initiative, out to, on foot, foot, on the table, ahead, forward, straight, head on, "
     "frontal, frontally, from the front, in the front, the front of, front of, each other, one "
     "another"},
    {I_OPENER, "", "is, are, was, were, has, had, do, does, did, will, shall"},
    {I_WONDER, "",
     "what, whats, what happen, which, when, whether, can, could, should, may, might"},
    {I_WE, "", "i, im, id, ive, we, weve, me, my, our, us"},
    {I_THEY, "", "they, theyre, theyve, their, them"},
    {I_AGAIN, "", "again, try, same, instead, this time, once more"},
    {I_BODY, "",
     "unit, squad, section, company, band of, war band, regiment, battalion, group, party, body, "
     "force of, infantry unit"},
    {I_APART, "", "off, apart, distant"},
    {I_MEN, "",
     "man, men, figure, fig, model, mini, miniature, troop, trooper, soldier, infantry, "
     "infantrymen, warrior, tribesmen, lad, guy, chap, crew, gunner, strong, strength, count, n, "
     "num, number, unit size, qty, x"},

    /* Links */
    {I_AT, "", "at, on, upon, onto, into, on to, in to"},
    {I_VERSUS, "", "vs, v, versus, against, facing, meet"},
    {I_WITH, "", "with, using, use, carry, carrying, wielding, wearing, by, w"},
    {I_FROM, "", "from"},
    {I_TO, "", "to, toward, towards, thru"},
    {I_IN, "",
     "in, inside, within, through, behind, among, amongst, under, hiding in, holding a, on top of"},
    {I_AND, "", "and, plus, along with, together with"},
    {I_OR, "", "or, either, compared to, compared with, instead of, rather than, than"},
    {I_FIRST, "", "a=, side1=, unit1=, attacker, att, atk, firer, shooter, charger"},
    {I_SECOND, "", "b=, side2=, unit2=, target, tgt, defender, def, enemy, opponent"},
    {I_DEFENDS, "", "defend, receive, as target"},
    {I_NO, "", "no, not, without, non, false, dont, arent, isnt"},
    {I_YES, "", "true, yes"},
    {I_BOTH_WAYS, "",
     "with and without, with or without, with vs without, without and with, or not, vs not, or "
     "without, vs without, and without, on or off, on and off, on vs off, normal vs, normal or, vs "
     "normal, or normal"},
    {I_STEP, "", "step, in step, every, increment, in increment"},
    {I_BUT, "", "but, what about, how about, same but, make it, make that"},
    {I_PREFIX, "force", "force"},
    {I_PREFIX, "preview", "preview"},

    /* Numbers and distances */
    {I_WORD, "0", "zero, nil"},
    {I_WORD, "1", "one"},
    {I_WORD, "2", "two, pair of"},
    {I_WORD, "3", "three"},
    {I_WORD, "4", "four"},
    {I_WORD, "5", "five"},
    {I_WORD, "6", "six, half dozen"},
    {I_WORD, "7", "seven"},
    {I_WORD, "8", "eight"},
    {I_WORD, "9", "nine"},
    {I_WORD, "10", "ten"},
    {I_WORD, "11", "eleven"},
    {I_WORD, "12", "twelve, dozen, one dozen"},
    {I_WORD, "13", "thirteen"},
    {I_WORD, "14", "fourteen"},
    {I_WORD, "15", "fifteen"},
    {I_WORD, "16", "sixteen"},
    {I_WORD, "17", "seventeen"},
    {I_WORD, "18", "eighteen"},
    {I_WORD, "19", "nineteen"},
    {I_WORD, "20", "twenty"},
    {I_WORD, "24", "two dozen"},
    {I_WORD, "30", "thirty"},
    {I_WORD, "40", "forty"},
    {I_WORD, "50", "fifty"},
    {I_WORD, "60", "sixty"},
    {I_WORD, "70", "seventy"},
    {I_WORD, "80", "eighty"},
    {I_WORD, "90", "ninety"},
    {I_WORD, "100", "hundred, one hundred"},
    {I_WORD, ".5", "and a half"},
    {I_WORD, "range 12", "a foot, a foot away"},
    {I_MEASURE, "10000", "inch, ins"},
    {I_MEASURE, "120000", "feet, ft"},
    {I_MEASURE, "3937", "cm, centimetre, centimeter"},
    {I_MEASURE, "0", "yard, yd, yds, metre, meter, paces, mm, hex"},
    {I_WORD, "range",
     "rng, rge, distance, dist, long range, medium range, extreme range, maximum range, max range"},
    {I_WORD, "band", "range band, rb"},
    {I_WORD, "band 1", "close range, close range band, point blank, point blank range, first band"},
    {I_WORD, "band 2", "second band, second range band, 2nd band, 2nd range band"},
    {I_WORD, "band 3", "third band, third range band, 3rd band, 3rd range band"},
    {I_WORD, "trials", "times, iteration"},

    /* Questions */
    {I_ASK, "odds",
     "odds, chance, probability, prob, p(, likelihood, likely, how likely, how often, ev, expect, "
     "average, avg, mean, on average, stats, statistics, percent, percentage, distribution, pass "
     "rate, win rate, success rate, how effective, how well, how good"},
    {I_ASK, "",
     "if, suppose, imagine, what if, what happen if, what would happen, would, who win, who would "
     "win, who will win, how many"}, /* unless the line says to roll */
    {I_ASK, "balance", "balance"},
    {I_COMPARE, "",
     "compare, comparison, difference, difference between, better, how much better, which is "
     "better, sweep"},
    {I_OUTCOME, "",
     "win, winning, won, pass, fail, succeed, success, hit, hitting, hold, hold firm, hold them, "
     "hold off, stand firm, survive, inflict, outcome, effect, damage, anything, anyone, any, "
     "break them, run away, get in, make contact, reach, stop, stop them"},

    /* Dice */
    {I_VERB, "roll", "roll, throw, chuck, die, die roll, dice roll"},
    {I_VERB, "opposed", "opposed, opposed roll"},
    {I_VERB, "shift", "shift, die shift, step it"},
    {I_WORD, "d4", "four sided, 4 sided"},
    {I_WORD, "d6", "six sided, 6 sided"},
    {I_WORD, "d8", "eight sided, 8 sided"},
    {I_WORD, "d10", "ten sided, 10 sided"},
    {I_WORD, "d12", "twelve sided, 12 sided"},
    {I_ROLLED, "", "dice, rolled, threw"},
    {I_UP, "", "up"},
    {I_DOWN, "", "down"},
    {I_SIGN, ">", "beat, over, above, exceed, more than, greater than, higher than, better than"},
    {I_SIGN, ">=", "at least, or more, or better, or higher, or above, or over"},
    {I_SIGN, "<", "below, less than, lower than"},
    {I_SIGN, "<=", "at most, or less, or lower, or under, or fewer"},
    {I_WORD, "", "impact, firepower, fp, die type, die size, dice type"},

    /* Fire */
    {I_VERB, "fire",
     "fire, firing, shoot, shot, open fire, open up, give fire, return fire, fire back, shoot "
     "back, snipe, blast, let "
     "fly, loose, bombard"},
    {I_WORD, "/fire quality", "fire quality"},
    {I_PASSIVE, "/fire", "under fire from"},
    {I_PASSIVE, "/fire volley", "volleyed by"},
    {I_WORD, "volley",
     "by volley, fired at by volley, fired at by volley fire, under volley fire, fired at by a "
     "volley"},
    {I_WORD, "no volley", "independent, independently, individual, individually, normal fire"},
    {I_WORD, "rapid",
     "rapidly, high rate, higher rate, high rate of fire, higher rate of fire, high rof, full "
     "rate, fast rate, rapid rate, rate=high, rof=high"},
    {I_WORD, "no rapid", "normal rate, low rate, normal rate of fire, low rate of fire"},
    {I_WORD, "canister", "case shot, grape, grapeshot"},
    {I_WORD, "shell", "common shell"},
    {I_WORD, "to-flank", "to the flank, to its flank, to their flank"},
    {I_OF_SECOND, "enfiladed", "enfilade, enfiladed, in enfilade"},

    /* Melee and charges */
    {I_VERB, "melee",
     "melee, mêlée, fight, fighting, fought, close combat, close assault, hand to hand, hand to "
     "hand combat, h2h, hth, cc, close quarters, clash"},
    {I_VERB, "charge",
     "charge, charge home, charge into melee, charge into contact, bayonet charge, rush"},
    {I_AT, "/charge", "charge at"},
    {I_PASSIVE, "/charge", "charge by"},
    {I_VERB, "react", "reaction fire"},
    {I_VERB, "attack", "attack, assault, engage"},
    {I_VERB, "simulate", "simulate, sim, simulation"},
    {I_AT, "flank", "flank of, in flank of, into flank of, on flank of, at flank of"},
    {I_AT, "rear", "rear of, in rear of, into rear of, on rear of, at rear of"},
    {I_WORD, "flank",
     "flanked, in flank, into flank, on flank, from flank, flank attack, from side, in side"},
    {I_WORD, "rear", "in rear, into rear, on rear, from rear, from behind, rear attack"},
    {I_OF_SECOND, "higher-ground", "uphill, up hill, up slope"},
    {I_OF_FIRST, "higher-ground", "downhill, down hill, down slope"},
    {I_WORD, "higher-ground", "on higher ground, on high ground, on hill, on hilltop, on ridge"},
    {I_DOUBT, "fighting", "in contact, in base contact"},

    /* Tests */
    {I_VERB, "confidence", "confidence, conf, morale, con, ct"},
    {I_VERB, "reaction", "reaction, rt, react test, react check"},
    {I_TEST, "", "test, check"},
    {I_WORD, "threat", "tl, tv, threat level, threat value, test value"},
    {I_WORD, "first-fire",
     "first time, first time under fire, first time unit take fire, first time take fire, first "
     "time fired at, first time fired on, first time shot at, first time under, first under fire, "
     "under fire for first time, under fire first time, fire for first time, fired at for first "
     "time, fired on for first time, shot at for first time, fired at first time"},
    {I_WORD, "casualties", "casualty, cas, losses"},
    {I_WORD, "heavy-casualties",
     "more casualties than survivor, more casualties than survivour, more casualties than left, "
     "more casualties than there survivor, more casualties than men left, more dead than alive, "
     "more dead than living, more dead than survivor, more losses than survivor, heavy losses, "
     "lost more than half, lost over half, more than half casualties, over half casualties"},
    {I_WORD, "leader-killed",
     "leader dead, leader down, leader died, leader dies, leader lost, leader fall, leader fallen, "
     "lost leader, lose leader, losing leader, loss of leader, death of leader, dead leader, "
     "officer killed, officer dead, officer down, lost officer, lose officer, commander killed, "
     "captain killed, "
     "chief killed, ldr killed, ldr dead, leader kia"},
    {I_WORD, "artillery", "artillery fire, under artillery fire, arty, shelled, shellfire"},
    {I_WORD, "friendly-fire",
     "fired at by friendly, fired on by friendly, fired at by friend, fired on by friend, shot by "
     "friend, fired at by own side, fired on by own side, shot by own side, shot at by own side"},
    {I_WORD, "untreated", "untreated casualty, untreated wounded"},
    {I_WORD, "abandoned-wounded",
     "abandon wounded, wounded abandoned, left wounded, left wounded behind, wounded left behind"},
    {I_WORD, "colours-advancing", "colours advance, colours advance in sight"},
    {I_WORD, "colours-retiring", "colours retire, colours retire in sight, colours retreat"},
    {I_WORD, "colours-fallen",
     "colours fall, colours fell, colours down, colours lost, lost colours, fallen colours"},
    {I_WORD, "self",
     "enemy falling back, enemy fall back, enemy retreat, see enemy fall back, self, itself, "
     "themselves, on their own, on its own"},

    /* A unit */
    {I_WORD, "untrained", "yellow, unt"},
    {I_WORD, "green", "grn"},
    {I_WORD, "regular", "blue"},
    {I_WORD, "veteran", "orange"},
    {I_WORD, "elite", "red"},
    {I_WORD, "quality", "q, qual, quality die, unit value"},
    {I_WORD, "fieldcraft", "fieldcraft quality, fc"},
    {I_WORD, "leadership",
     "lv, ld, lead, leader, leadership value, leadership level, leadership rating, leader value, "
     "leader level"},
    {I_WORD, "motivation", "mission motivation, mm, motiv"},
    {I_WORD, "high", "highly motivated, hi mot"},
    {I_WORD, "medium", "med"},
    {I_WORD, "line", "firing line, in line abreast"},
    {I_WORD, "column", "march column, column of march"},
    {I_WORD, "square", "hollow square"},
    {I_WORD, "mass", "mob, horde, en masse"},
    {I_WORD, "open",
     "skirmish, skirmisher, skirmish order, skirmish line, extended order, loose order, oo, "
     "unformed"},
    {I_DOUBT, "line or column or square or mass", "formed, formed up, formed troops, close order"},
    {I_WORD, "disorganized", "disorder, disorg"},
    {I_WORD, "ranks", "deep, men deep"},
    {I_WORD, "width", "wide, men wide"},
    {I_WORD, "no-cover",
     "in the open, out in the open, on open ground, in open ground, without cover, not in cover, "
     "cover none, cover=none, cover:none"},
    {I_WORD, "cover", "cvr"},
    {I_WORD, "soft-cover", "light cover, sc"},
    {I_WORD, "hard-cover", "heavy cover, hc"},
    {I_WORD, "soft-cover or hard-cover", "in cover, behind cover, medium cover, under cover"},
    {I_WORD, "in-position", "in pos, gone to ground"},
    {I_WORD, "prone", "lying down, lying prone, lying"},
    {I_WORD, "sharpshooters", "marksmen, marksman, sniper"},
    {I_WORD, "frenzied", "frenzy"},
    {I_WORD, "suppression", "suppress, suppression marker, pinned, pinned down"},
    {I_WORD, "encumbered", "carrying wounded"},
    {I_WORD, "cavalry", "cav, horse, horsemen, on horseback"},
    {I_WORD, "officers", "chief, chieftain, chieftan"},
    {I_WORD, "senior-nco", "sergeant major, colour sergeant"},
    {I_WORD, "musician", "bugler, drummer, trumpeter"},
    {I_WORD, "weak-adversary", "weak opponent, firearm irregular"},

    /* Orders */
    {I_VERB, "move", "move, march, walk, ride"},
    {I_WORD, "/move away", "move back, march back, walk back, ride back"},
    {I_WORD, "/move combat", "combat move, dash"},
    {I_WORD, "twice", "twice, double, at the double, both actions"},
    {I_WORD, "away", "fall back, falling back, fell back, retire, retreat, pull back"},
    {I_VERB, "withdraw", "withdraw"},
    {I_VERB, "form", "form, form up, formed into, reform, change formation, change, deploy"},
    {I_VERB, "reorganise",
     "reorganise, reorg, regroup, unjam, clear jam, clear jammed, treat wounded, treat casualties"},
    {I_VERB, "down",
     "go ip, goes ip, going ip, get ip, go in position, goes in position, going in position, go "
     "into position, get in position, get into position, go to ground, go prone, lie down, get "
     "down, go down, hit dirt"},
    {I_VERB, "up", "stand up, get up, leave position"},
    {I_DOUBT, "go in position or soft-cover or hard-cover", "take cover"},
    {I_VERB, "recover",
     "recover, remove suppression, take off suppression, remove suppression marker, recover from "
     "suppression, clear suppression, unsuppress, unpin, shake off suppression"},
    {I_VERB, "rally", "rally"},
    {I_VERB, "transfer", "transfer, transfer action, reactivate"},
    {I_VERB, "communicate", "communicate, shout"},
    {I_DOUBT, "transfer action to or communicate with", "order"},
    {I_VERB, "panic", "panic"},
    {I_VERB, "pursue", "pursue, chase, follow up"},
    {I_VERB, "mount", "mount, mount up"},
    {I_VERB, "dismount", "dismount"},
    {I_VERB, "limber", "limber, limber up"},
    {I_VERB, "unlimber", "unlimber"},
    {I_VERB, "wheel", "wheel, pivot, turn to face, turn"},
    {I_WORD, "/wheel about", "about face, about turn, turn around, turn about"},
    {I_VERB, "hide", "hide"},
    {I_VERB, "reveal", "reveal"},
    {I_VERB, "surrender", "surrender"},
    {I_VERB, "done", "done, end activation, finished, stay put"},
    {I_VERB, "turn",
     "next turn, new turn, end turn, end of turn, start turn, start next turn, start new turn, "
     "begin turn, roll initiative, roll for initiative"},

    /* Keeping the battle */
    {I_VERB, "set", "set, mark, become, became"},
    {I_VERB, "show",
     "show, status, list, display, look at, info, how is, how are, state of, show status"},
    {I_WORD, "/show", "show all, list all, show everyone, show everything"},
    {I_VERB, "next", "whose go, whose turn, who is next, who is left"},
    {I_VERB, "score", "who is winning, whos winning"},
    {I_VERB, "measure", "measure, how far"},
    {I_VERB, "undo", "undo, take back, take that back, oops"},
    {I_FATE, "dead", "dead, kill, kia, die off"},
    {I_FATE, "wounded", "wound, wia, injured"},
    {I_FATE, "captured", "captured, prisoner"},
    {I_LOSES, "", "lose, lost, suffer"},
    {0}};
