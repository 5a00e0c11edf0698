"""Lines and rosters in a player's own words."""
import itertools
import random
import re
from fractions import Fraction

from harness import SRCDIR, Scratch, main

# What the tables of the three rule texts call each thing.
WEAPONS = {
    "Bolt Action Rifle": "bolt-rifle", "Lever Action Carbine": "lever-carbine",
    "Breech Loading Rifle": "breech-rifle", "Rifle Musket": "rifle-musket",
    "rifled muskets": "rifle-musket", "jezails": "rifle-musket", "Sabre/Sword": "sword",
    "breechloading rifles": "breech-rifle", "Smoothbore Carbine": "smoothbore-carbine",
    '.5" Gatling': "gatling", "Nordenfelt 1-B": "nordenfelt-1", "Nordenfelt 5-B": "nordenfelt-5",
    "Light Artillery": "light-gun", "Very Heavy artillery": "very-heavy-gun",
    "9-pdr rocket trough": "rocket-trough", "24-pder Naval tube": "rocket-tube"}
SITUATIONS = {
    "First Time Unit Takes Fire": "first-fire", "Takes Casualties": "casualties",
    "Takes more casualties than survivours": "heavy-casualties",
    "Unit leader killed": "leader-killed", "Under Artillery Fire": "artillery",
    "Untreated Casualty": "untreated 1", "Abandoned Wounded": "abandoned-wounded",
    "Colours advancing in sight": "colours-advancing", "Fired at by volley fire": "volley",
    "Fired at by Friendly": "friendly-fire", "Colours retiring in sight": "colours-retiring",
    "Colours have fallen": "colours-fallen"}
MODIFIERS = {
    "Open Order": "open", "in Disorder": "disorganized", "In Position": "in-position",
    "In Soft Cover": "soft-cover", "Enfiladed Line": "enfiladed line", "has shields": "shields",
    "Higher Ground": "higher-ground", "Behind Cover": "soft-cover",
    "Defending from Flank": "flank", "Defending from Rear": "rear", "Chieftan": "officers 1",
    "British in Square": "british square", "Demoralized": "broken", "Frenzy": "frenzied",
    "Weak Adversary": "weak-adversary", "Metal armor": "metal-armour"}


def without_wording(reply):
    return {key: value for key, value in reply.items()
            if key not in ("plain", "completed", "notices", "events")}


class Lines(Scratch):
    def last_replies(self, setup, line):
        *before, reply, state = self.replies("\n".join([*setup, line, "state"]), "--seed", 3)
        self.assertEqual([each["error"] for each in before if "error" in each], [])
        return reply, state

    def check_line(self, setup, line, sign, wanted):
        reply, state = self.last_replies(setup, line)
        if sign == "!":
            self.assertIn(wanted, reply.get("error", reply.get("plain")))
            self.assertIn("error", reply)
        elif sign == "?":
            self.assertEqual(reply.get("suggestions"), wanted.split(" | "), reply.get("error"))
        else:
            self.assertEqual((reply.get("error"), reply.get("plain")), (None, wanted))
            plain, plain_state = self.last_replies(setup, wanted)
            self.assertNotIn("plain", plain)
            self.assertEqual((without_wording(reply), state), (without_wording(plain), plain_state))

    def test_each_line_of_the_file(self):
        setup = []
        for text in (SRCDIR / "tests/data/own-words.txt").read_text().splitlines():
            case = re.fullmatch(r"(.*) =([>?!]) (.*)", text)
            if text == "new":
                setup = []
            elif case and not text.startswith("#"):
                with self.subTest(text):
                    self.check_line(setup, *case.groups())
            elif text and not text.startswith("#"):
                setup.append(text)

    def assert_read_as(self, pairs):
        replies = self.replies("\n".join(typed for typed, _ in pairs))
        for (typed, plain), reply in zip(pairs, replies, strict=True):
            self.assertEqual((reply.get("error"), reply.get("plain")), (None, plain), typed)

    def test_what_the_rule_texts_call_things(self):
        self.assert_read_as(
            [(f"odds the 9 {name} fight 9 spears" if "sword" in word else
              f"odds the 2 {name} fire on 9 spears at 1in",
              f"odds melee 9 {word} at 9 spear" if "sword" in word else
              f"odds fire 2 {word} at 9 spear range 1") for name, word in WEAPONS.items()
             if not re.search("gun|rocket", word)] +
            [(f"unit g{i} two {name}", f"unit g{i} 2 {word}")
             for i, (name, word) in enumerate(WEAPONS.items())] +
            [(f"morale green, {name}, TL1", f"confidence green {word} threat 1")
             for name, word in SITUATIONS.items()] +
            [(f"odds 9 spears fight 8 bows, {name}", f"odds melee 9 spear at 8 bow {word}")
             for name, word in MODIFIERS.items()])

    def test_words_in_any_order_keep_their_numbers(self):
        chance = random.Random(22)
        pairs = []
        for _ in range(300):
            first, second, inches = chance.sample(range(6, 25), 3)
            firers = [f"{first}", "veteran", "in line", "LV1"]
            chance.shuffle(firers)
            firers.insert(chance.choice([0, len(firers)]), "with martinis")
            far = chance.choice([f'at {inches}"', f"range {inches}", f"from {inches} inches"])
            verb = chance.choice(["fire at", "shoot", "fires on", "are firing at", "shoot into"])
            parts = ["odds", " ".join(firers), verb, f"{second} green spears"]
            parts.insert(chance.choice([1, 2, 4]), far + ",")
            pairs.append((" ".join(parts), f"odds fire veteran line leadership 1 {first} "
                          f"breech-rifle at green {second} spear range {inches}"))
        replies = self.replies("\n".join(line for pair in pairs for line in pair))
        for (typed, _), said, plain in zip(pairs, replies[::2], replies[1::2], strict=True):
            self.assertEqual(said.get("odds", said.get("error")), plain["odds"], typed)

    def test_a_vague_word_is_read_only_where_its_meanings_are_alike(self):
        rifles = ["breech-rifle", "bolt-rifle", "lever-rifle", "rifle-musket"]
        covers = ["soft-cover", "hard-cover"]
        forms = [("fire 9 bow at 9 {} range 4", "rifles", rifles),
                 ("melee 6 {} at 6 spear", "bayonets", rifles),
                 ("charge 6 {} at 6 spear range 4", "rifles", rifles),
                 ("charge 6 spear at 6 {} range 12", "rifles", rifles),
                 ("melee 6 spear at 6 bow {}", "in cover", covers),
                 ("fire 9 bow {} at 9 spear range 4", "in cover", covers),
                 ("fire 9 bow at 9 spear {} range 4", "in cover", covers)]
        read = 0
        for rules, (form, vague, words) in itertools.product(("off", "on"), forms):
            lines = [f"odds {form.format(word)}" for word in (vague, *words)]
            _, said, *each = self.replies("\n".join([f"rule pitched-battles {rules}", *lines]))
            read += "error" not in said
            for one in each if "error" not in said else ():
                self.assertEqual(one["odds"], said["odds"], lines[0])
        self.assertEqual(read, 9)

    def test_several_dice_against_one(self):
        dice, against = (8, 10, 10), 6
        counts = [sum(die > score for die in roll) for score in range(1, against + 1)
                  for roll in itertools.product(*(range(1, faces + 1) for faces in dice))]
        odds = self.replies("odds d8 2d10 vs d6")[0]["odds"]["total"]
        for beating in range(len(dice) + 1):
            self.assertAlmostEqual(odds[str(beating)],
                                   float(Fraction(counts.count(beating), len(counts))), 12)


class GoingOn(Scratch):
    ASKED = "odds fire 12 breech-rifle at 20 spear range 14"

    def test_but_changes_one_thing_and_gives_the_difference(self):
        changes = {"but range 20": "odds fire 12 breech-rifle at 20 spear range 20",
                   "but hard cover": "odds fire 12 breech-rifle at 20 spear hard-cover range 14",
                   "but 6 mausers": "odds fire 6 bolt-rifle at 20 spear range 14",
                   "but target 9 green": "odds fire 12 breech-rifle at 9 spear green range 14",
                   "but green spears": "odds fire 12 breech-rifle at 20 spear green range 14",
                   "what if veteran": "odds fire 12 breech-rifle veteran at 20 spear range 14",
                   "and at 9in?": "odds fire 12 breech-rifle at 20 spear range 9",
                   "but against veterans": "odds fire 12 breech-rifle at 20 spear veteran range 14",
                   "what about at 24": "odds fire 12 breech-rifle at 20 spear range 24",
                   'same but at 6"': "odds fire 12 breech-rifle at 20 spear range 6",
                   "but 9 instead of 20": "odds fire 12 breech-rifle at 9 spear range 14",
                   "but green 3":
                       "odds fire 12 breech-rifle green leadership 3 at 20 spear range 14",
                   "same again at 8 inches": "odds fire 12 breech-rifle at 20 spear range 8",
                   "but from behind a wall":
                       "odds fire 12 breech-rifle hard-cover at 20 spear range 14",
                   "6 mausers instead": "odds fire 6 bolt-rifle at 20 spear range 14",
                   "but band 1": "odds fire 12 breech-rifle at 20 spear band 1"}
        for change, plain in changes.items():
            before, after, direct = self.replies("\n".join([self.ASKED + " # a", change, plain]))
            self.assertEqual((after["plain"], after["odds"]), (plain, direct["odds"]))
            self.assertAlmostEqual(after["difference"]["casualties"]["mean"],
                                   direct["means"]["casualties"] - before["means"]["casualties"])

    def test_a_change_to_a_named_unit_is_only_supposed(self):
        start = "unit a 9 bow\nunit b 9 spear\nodds fire a at b range 5\n"
        for change in ("try b in hard cover", "now with b in hard cover",
                       "again with b in hard cover", "b in hard cover instead"):
            self.assertEqual(self.replies(start + change)[-1]["plain"],
                             "odds fire a at b hard-cover range 5")

    def test_losses_are_not_taken_for_the_men_who_are_left(self):
        for change in ("what if we lose 6 men", "but 6 spears are killed", "and target loses 8"):
            reply = self.replies(f"{self.ASKED}\n{change}")[1]
            self.assertEqual(reply["key"], "losses-in-what-if")

    def test_roll_it_does_not_go_back_past_a_refusal(self):
        reply = self.replies(f"{self.ASKED}\nodds fire 3 bow at 9 spear\nroll it")[2]
        self.assertEqual(reply["key"], "not-one-action")

    def test_again_goes_on_only_from_the_line_before(self):
        replies = self.replies(f"{self.ASKED}\nfire 3 bow at 9 spear range 4\nagain at 8in")
        self.assertEqual(replies[2]["key"], "older-what-if")

    def test_a_word_is_not_given_to_the_other_unit_unasked(self):
        for change, choice in (("what if we are behind a wall", "breech-rifle hard-cover at"),
                               ("but the spears are prone and green", "prone green range")):
            reply = self.replies(f"{self.ASKED}\n{change}")[1]
            self.assertIn(choice, "\n".join(reply["suggestions"]))

    def test_what_is_said_of_a_people_names_no_template(self):
        reply = self.replies("odds 10 british fight 20 zulus\nwhat if the zulus were veterans")[1]
        self.assertEqual(reply["plain"],
                         "odds melee british-company 10 at zulu-warriors 20 veteran")

    def test_they_could_be_either_unit(self):
        reply = self.replies(f"{self.ASKED}\nbut they are prone")[1]
        self.assertEqual(reply["suggestions"],
                         ["odds fire 12 breech-rifle prone at 20 spear range 14",
                          "odds fire 12 breech-rifle at 20 spear prone range 14"])

    def test_roll_it_resolves_the_last_what_if(self):
        rolled = self.replies(f"{self.ASKED} show hits>=1\nbut range 9\nroll it", "--seed", 5)[2]
        direct = self.replies("fire 12 breech-rifle at 20 spear range 9", "--seed", 5)[0]
        self.assertEqual(rolled["steps"], direct["steps"])

    def test_there_must_be_something_to_go_on_from(self):
        replies = self.replies(f"roll it\nbut range 9\n{self.ASKED} by cover\nroll it")
        self.assertEqual([reply.get("key") for reply in replies],
                         ["no-what-if", "no-what-if", None, "not-one-action"])


class Keeping(Scratch):
    def test_the_log_has_the_plain_form(self):
        log = self.replies("unit a 9 bow\nunit b 9 spear\na shoots b at 5in\nlog")[-1]["log"]
        self.assertEqual(log[-1]["command"], "fire a at b range 5")

    def test_a_phrase_is_kept_with_the_battle_and_the_scenario(self):
        said = "odds 8 gaspipes shoot 9 spears at 5in"
        self.replies("unit a side x 9 bow\nphrase gaspipe means rifle-musket\n"
                     "save b.assegai\nscenario save b.scenario")
        for opening in ("load b.assegai", "scenario b.scenario"):
            self.assertIn("8 rifle-musket", self.replies(f"{opening}\n{said}")[-1]["plain"])
        self.assertIn("`gaspipes`", self.replies(f"load b.assegai\nundo\n{said}")[-1]["error"])

    def test_a_phrase_must_mean_something(self):
        replies = self.replies("phrase a b\nphrase a means pike\nphrase a means bow or line")
        self.assertEqual([reply["key"] for reply in replies],
                         ["definition-missing", "unknown-word", "unknown-word"])

    def test_a_roster_in_a_players_words(self):
        (self.home / "army.csv").write_text(
            "name,figures,weapon,quality,formation,words\n"
            "A,12,Lee-Metford rifles,orange/1,firing line,behind mealie bags\n"
            "B,30,Zulus,,,\n"
            "C,6,swordsmen,green,,Zulus\n")
        (self.home / "plain.csv").write_text(
            "name,figures,weapon,words\nA,12,bolt-rifle,veteran leadership 1 line hard-cover\n"
            "B,30,zulu-warriors,\nC,6,sword,green\n")
        said, plain = (self.replies(f"roster {name}.csv\nstate") for name in ("army", "plain"))
        self.assertEqual(said[1]["units"], plain[1]["units"])
        self.assertIn("`Lee-Metford rifles` as bolt-rifle", " ".join(said[0]["notices"]))
        (self.home / "army.csv").write_text("name,figures,weapon\nA,12,rifles\n")
        self.assertIn("Which rifle?", self.replies("roster army.csv")[0]["error"])


if __name__ == "__main__":
    main()
