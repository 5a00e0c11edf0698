"""assegai-server: its options, links, routes and events, and each seat's part."""
import json
import os
import shutil
import socket
import subprocess

from harness import main
from server_harness import FORCES, PAGE, PATIENCE, SERVER, VOLLEY_REQUEST, Phone, Served

VOLLEY = "volley guards at ansar range 14"


class Starting(Served):
    def attempt(self, command):
        return subprocess.run(command, cwd=self.home, env=self.env, capture_output=True, text=True,
                              timeout=PATIENCE)

    def assert_fails(self, command, status, reason):
        done = self.attempt(command)
        self.assertEqual((done.returncode, done.stdout), (status, ""), done.stderr)
        self.assertIn(reason, done.stderr)

    def test_help_and_version(self):
        self.assertIn("not for the internet", self.attempt([SERVER, "--help"]).stdout)
        version = self.run_assegai("--version").stdout.decode().split()[1]
        self.assertEqual(self.attempt([SERVER, "--version"]).stdout, f"assegai-server {version}\n")

    def test_wrong_options(self):
        self.assert_fails([SERVER], 2, "--battle FILE")
        for arguments, reason in [(["--port", "65536"], "0 to 65535"), (["--rate", "0"], "a rate"),
                                  (["--seed", "-1"], "a seed"), (["--listen", "hall"], "numbers"),
                                  (["--name", "a/b"], "host's name"), (["now"], "only options"),
                                  (["--battle", "c"], "once"), (["--hall"], "--help")]:
            self.assert_fails(self.command(*arguments), 2, reason)

    def test_a_failure_to_start_says_why(self):
        self.assert_fails([SERVER, "--battle", "b", "--page", "none.html"], 1, "page, none.html")
        self.assert_fails(self.command("--scenario", "waterloo"), 1, "waterloo")
        self.assertEqual(os.listdir(self.home), ["page.html"])
        self.battle.write_text("Dear diary\n")
        self.assert_fails(self.command(), 1, "not a battle file")
        self.assertEqual(self.battle.read_text(), "Dear diary\n")
        (self.home / "b.assegai.tokens").write_text("{")
        self.assert_fails(self.command(), 1, "b.assegai.tokens is damaged")

    def test_a_scenario_may_have_any_name(self):
        name = 'our "ford" #2.scenario'
        (self.home / name).write_text("# The ford\n" + FORCES)
        self.start("--scenario", name)
        self.assertEqual(list(self.links), ["umpire", "british", "mahdi", "spectator"])

    def test_one_program_has_the_battle_at_a_time(self):
        self.serve()
        self.assert_fails(self.command(), 1, "Another server has b.assegai")
        self.assertEqual(self.replies("", "--battle", self.battle, "show")[0]["code"], "locked")
        other = [SERVER, "--battle", "c", "--page", "page.html", "--port", str(self.port)]
        self.assert_fails(other, 1, f"Cannot listen on port {self.port}")

    def test_a_build_tree_has_its_own_page(self):
        (self.home / "web" / "dist").mkdir(parents=True)
        (self.home / "web" / "dist" / "assegai.html").write_text("built")
        (self.home / "config.status").write_text("#")
        (self.home / "server").mkdir()
        if (SERVER.parent / ".libs" / SERVER.name).exists():
            self.skipTest("libtool's script names the program itself")
        self.command = lambda: ["server/assegai-server", "--battle", "b", "--port", "0"]
        shutil.copy(SERVER, self.home / "server")
        self.start()
        self.assertEqual(self.phone(None).request("GET", "/").body, b"built")

    def test_the_same_command_carries_on(self):
        self.start("--scenario", "skirmish", "--seed", "42")
        links = self.links
        self.assertEqual(list(links), ["umpire", "british", "zulus", "spectator"])
        self.assertEqual(len(set(links.values())), 4)
        self.assert_refused(self.umpire.run("undo"), 200, "refused", "checkpoint")
        # Seed 42 rolls d6s of 4 4 3 2 2 5.
        self.assertEqual(self.do(self.umpire, "roll 3d6").json["total"], 11)
        self.stop()
        self.start("--scenario", "skirmish", "--seed", "42")
        self.assertEqual(self.links, links)
        self.assertEqual(self.do(self.umpire, "roll 3d6").json["total"], 9)

    def test_a_port_that_has_been_taken_gives_way_to_another(self):
        self.start()
        port, token = self.port, self.token("umpire")
        self.stop()
        with socket.create_server(("127.0.0.1", port)):
            self.start(stderr=subprocess.DEVNULL)
        self.assertNotEqual(self.port, port)
        self.assertEqual(self.token("umpire"), token)

    def test_tokens_are_private_and_a_new_battle_has_new_ones(self):
        self.serve()
        self.do(self.umpire, "note first", key="k")
        old = [self.token(seat) for seat in self.links]
        for name in "b.assegai.tokens", "b.assegai.orders":
            self.assertEqual((self.home / name).stat().st_mode & 0o777, 0o600)
        self.assertFalse([token for token in old if token in self.battle.read_text()])
        self.stop()
        self.battle.unlink()
        self.start()
        self.assertNotIn(self.token("umpire"), old)
        self.do(self.umpire, "note second", key="k")

    def test_a_name_goes_in_the_links(self):
        self.start("--listen", "127.0.0.1", "--name", "Hall.example")
        self.assertTrue(self.links["umpire"].startswith("http://Hall.example:"))
        reply = self.umpire.request("GET", "/seat", headers={"Host": "hall.example"})
        self.assertEqual(reply.status, 200)


class Routes(Served):
    def setUp(self):
        super().setUp()
        self.serve()

    def test_the_page_needs_no_token(self):
        phone = self.phone(None)
        reply = phone.request("GET", "/")
        self.assertEqual(reply.body.decode(), PAGE)
        for name, value in {"Content-Type": "text/html; charset=utf-8", "X-Frame-Options": "DENY",
                            "X-Content-Type-Options": "nosniff", "Cache-Control": "no-store",
                            "Referrer-Policy": "same-origin", "Assegai-Version": None}.items():
            self.assertEqual(reply.headers[name], value)
        self.assertEqual(phone.request("HEAD", "/").status, 200)

    def test_all_else_needs_one(self):
        token = self.token("umpire")
        near = token[:-1] + ("1" if token[-1] == "0" else "0")
        for wrong in None, near, token[:-1], token + "0":
            phone = self.closing(Phone(self.port, wrong))
            for route in ("GET /seat", "GET /events", "GET /links", "GET /battle", "POST /run",
                          "POST /complete", "POST /renew", "POST /roster", "GET /b.assegai"):
                self.assert_refused(phone.request(*route.split()), 401, "token", "not in use")

    def test_a_token_decides_the_seat(self):
        self.assertEqual([self.phone(seat).request("GET", "/seat").json for seat in self.links],
                         [{"role": "umpire", "side": None}, {"role": "player", "side": "british"},
                          {"role": "player", "side": "mahdi"}, {"role": "spectator", "side": None}])

    def test_other_origins_and_hosts_are_refused(self):
        def post(**headers):
            return self.umpire.request("POST", "/run", "note hello", headers)
        for origin in "null", "http://127.0.0.1", f"http://evil.example:{self.port}":
            self.assert_refused(post(Origin=origin), 403, "forbidden", "another origin")
        for host in f"evil.example:{self.port}", "127.0.0.1.evil.example", "127.0.0.2", "[::1", "":
            self.assert_refused(post(Host=host, Origin=f"http://{host}"), 403, "forbidden", "Host")
        self.assertNotIn("note hello", self.commands())
        for host in f"127.0.0.1:{self.port}", f"LocalHost:{self.port}":
            self.assertNotIn("error", post(Host=host, Origin=f"http://{host}").json)

    def test_requests_that_make_no_sense(self):
        run, request = self.umpire.run, self.umpire.request
        self.assert_refused(request("GET", "/../b.assegai"), 404, "input", "no such route")
        self.assert_refused(request("GET", "/run"), 405, "input", "takes POST")
        self.assert_refused(run("note a\nnote b"), 400, "input", "one line")
        self.assert_refused(run("note a\0"), 400, "input", "NUL")
        self.assert_refused(run(b"note \xff", key="k"), 200, "input", "UTF-8")
        self.assert_refused(run("xyzzy"), 200, "input", "xyzzy")
        for name, values, reason in [("key", ["a b", "k" * 129], "Idempotency-Key"),
                                     ("heard", ["-1", "1.5", "9" * 20], "Assegai-Heard"),
                                     ("player", ["%0a", "a%00", "a" * 256, "%61" * 256], "-Player"),
                                     ("dice", ["4,", "x", "-1", "1," * 2000 + "1"], "-Dice"),
                                     ("dice", ["auto,4", "auto,", "4 auto", "autos"], "-Dice")]:
            for value in values:
                self.assert_refused(run("note a", **{name: value}), 400, "input", reason)
        self.do(self.umpire, "note a\r\n", key="k" * 128, dice="1," * 1999 + "1")

    def test_replies_are_the_prompts(self):
        lines = [f"odds {VOLLEY}", VOLLEY, "show ansar", "fire guards", "undo", "", "state"]
        served = [self.umpire.run(line).json for line in lines]
        typed = self.replies("seed 42\n" + FORCES + "\n".join(lines))[4:]
        for reply in served + typed:
            reply.pop("next_unchanged", None), reply.pop("line", None)
        self.assertEqual([reply for reply in served if "silent" not in reply], typed)

    def test_completion_and_pages(self):
        british = self.phone("british")
        self.assertEqual(british.request("POST", "/complete", "move gua").json["start"], 5)
        reply = british.run("cards", accept="text/html")
        self.assertEqual(reply.headers.get_content_type(), "text/html")
        self.assertIn(b"Guards", reply.body)
        self.assertIn("units", british.run("show", accept="*/*, text/html").json)
        self.assertIn("result", british.run(VOLLEY, accept="text/html").json)
        self.assert_refused(british.run("cards x", accept="text/html"), 200, "refused", "a file")

    def test_a_player_enters_his_own_dice_one_by_one(self):
        british, before = self.phone("british"), self.battle.read_bytes()
        asked = [british.run(VOLLEY, key="k", dice=dice).json for dice in ("ask", "1")]
        # Veterans roll a d10, and twelve breech-rifles a d12. The range die is the target's.
        self.assertEqual([list(reply) for reply in asked], [["question"]] * 2)
        self.assertEqual([reply["question"]["faces"] for reply in asked], [10, 12])
        self.assert_refused(british.run(VOLLEY, key="k", dice="11"), 200, "input", "cannot show")
        self.assertEqual(self.battle.read_bytes(), before)
        # A 1 beats no die.
        self.assertEqual(self.do(british, VOLLEY, key="k", dice="1, 1").json["result"], "none")
        steps = self.do(self.umpire, "roll 2d6", dice="6,0").json["steps"]
        self.assertEqual([step["by"] for step in steps[-2:]], ["player", "engine"])

    def test_the_engine_rolls_the_rest(self):
        for dice, typed in [("auto", {}), ("4,0,2,auto", {0: 4, 2: 2}), ("6, auto", {0: 6}),
                            ("1," * 2000 + "auto", dict.fromkeys(range(5), 1))]:
            steps = self.do(self.umpire, "roll 5d6", dice=dice).json["steps"][-5:]
            self.assertEqual([step["by"] for step in steps],
                             ["player" if i in typed else "engine" for i in range(5)])
            self.assertEqual({i: steps[i]["value"] for i in typed}, typed)
        british = self.phone("british")
        self.assertIn("question", british.run(VOLLEY, key="k", dice="1").json)
        self.assertIn("result", self.do(british, VOLLEY, key="k", dice="1,auto").json)
        self.assertIn("question", self.umpire.run("roll d6", dice="ask").json)

    def test_a_player_undoes_only_his_own(self):
        british = self.phone("british")
        self.do(british, "move guards", player="Zo%C3%AB")
        self.assert_refused(british.run("undo", player="Bob"), 200, "refused", "Zoë")
        self.do(british, "undo", player="Zo%c3%ab")
        self.do(british, "move guards", player="A+B%20100%25")
        self.assert_refused(british.run("undo", player="Bob"), 200, "refused", "A+B 100%")
        self.assert_refused(british.run("undo", player="%ff"), 200, "input", "player's name")

    def test_a_roster_brings_a_side_and_its_link(self):
        roster = "name,side,figures,weapon\nBoers,Orange Free State,8,breech-rifle".encode("utf-16")
        replies = [self.umpire.request("POST", "/roster", roster, {"Idempotency-Key": "r"}).json
                   for _ in range(2)]
        self.assertEqual(replies[0], replies[1])
        self.assertEqual(replies[0]["changed"], ["Boers"])
        side = self.read_link()
        links = self.umpire.request("GET", "/links").json["links"]
        self.assertEqual([link["url"] for link in links], [
            self.links[seat] for seat in ("umpire", "british", "mahdi", side, "spectator")])
        screen = self.screen(side)
        screen.catch_up(self.do(self.umpire, "undo").version)
        self.assertEqual(len(self.umpire.request("GET", "/links").json["links"]), 4)
        self.assertEqual(screen.state, self.phone("spectator").run("state").json)
        self.assert_refused(self.phone(side).run("force undo"), 200, "input", "side")
        self.do(self.umpire, "redo")
        self.do(self.phone(side), "move boers")

    def test_a_link_has_a_qr_code(self):
        finder = ["1111111", "1000001", *["1011101"] * 3, "1000001", "1111111"]
        codes = [link["qr"] for link in self.umpire.request("GET", "/links").json["links"]]
        self.assertEqual(len({"".join(rows) for rows in codes}), 4)
        for rows in codes:
            # From 43 to 62 bytes take version 4 at level M, which is 33 modules wide.
            self.assertEqual([len(row) for row in rows], [33] * 33)
            for corner in [r[:7] for r in rows[:7]], [r[-7:] for r in rows[:7]]:
                self.assertEqual(corner, finder)

    def test_renewing_shuts_out_the_old_link_for_good(self):
        old, screen, other = self.phone("british"), self.screen("british"), self.screen("mahdi")
        slow = self.phone("british")
        slow.send("POST", "/run", headers={"Content-Length": 11})
        self.do(old, "show")
        reply = self.umpire.request("POST", "/renew", '{"role": "player", "side": "british"}')
        self.assertEqual(self.read_link(), "british")
        self.assertEqual([link["url"] for link in reply.json["links"]], list(self.links.values()))
        self.assertIsNone(screen.next())
        slow.connection.send(b"move guards")
        self.assert_refused(slow.receive(), 401, "token", "not in use")
        other.catch_up(self.do(self.phone("british"), "move guards").version)
        for body in "", "[]", '{"role": "player"}', '{"role": "player", "side": "boers"}':
            self.assert_refused(self.umpire.request("POST", "/renew", body), 400, "input", "`role`")
        self.kill()
        self.start()
        old.close()
        self.assert_refused(old.run("show"), 401, "token", "not in use")
        self.do(self.phone("british"), "show")

    def test_the_prompt_opens_the_export_and_the_file(self):
        self.do(self.phone("british"), VOLLEY)
        (self.home / "copy.assegai").write_bytes(self.umpire.request("GET", "/battle").body)
        state = self.do(self.umpire, "state").json
        self.stop()
        for name in "copy.assegai", "b.assegai":
            self.assertEqual(self.replies("state", "--battle", name), [state])

    def test_a_change_has_only_the_units_that_changed(self):
        screen = self.screen("mahdi")
        self.assertEqual(screen.response.headers["Content-Type"], "text/event-stream")
        mahdi = self.phone("mahdi")
        state = mahdi.run("state")
        self.assertEqual(screen.first, ("state", {"version": state.version, "state": state.json,
                                                  "log": mahdi.run("log 20").json}))
        odd = 'M]}{[, \\ é'
        for line, changed, names in [
                ("casualties marines 1 dead", ["Marines"], ["Guards", "Marines", "Ansar"]),
                ("note nothing", [], ["Guards", "Marines", "Ansar"]),
                ("remove guards", [], ["Marines", "Ansar"]),
                ("undo", ["Guards"], ["Guards", "Marines", "Ansar"]),
                ("player units ansar", ["Ansar"], ["Guards", "Marines", "Ansar"]),
                ("remove marines", [], ["Guards", "Ansar"]),
                ("undo", ["Marines"], ["Guards", "Marines", "Ansar"]),
                (f'rename marines "{odd}"', [odd], ["Guards", odd, "Ansar"])]:
            version, reply = screen.version, self.do(self.umpire, line)
            name, event = screen.next()
            self.assertEqual((name, event["version"], event["names"]),
                             ("change", version + 1, names))
            self.assertEqual(reply.version, version + 1)
            self.assertEqual([unit["name"] for unit in event["state"]["units"]], changed)
            self.assertEqual(screen.state, mahdi.run("state").json)
            self.assertEqual(event["log"], mahdi.run("log 20").json)

    def test_an_order_is_stale_if_a_unit_in_it_has_changed(self):
        british = self.phone("british")
        heard = british.run("state").version
        self.do(self.umpire, "set ansar suppression 1")
        version = self.do(self.umpire, "set ansar leadership 3").version
        reply = british.run(VOLLEY, heard=heard, key="k")
        self.assert_refused(reply, 200, "stale", "Ansar has changed since you last heard (")
        self.assertEqual((reply.version, reply.json["changed"]), (version, ["Ansar"]))
        self.assertLessEqual({"suppression": 1, "leadership": 3}.items(),
                             reply.json["changes"]["Ansar"].items())
        self.assertEqual(british.run(VOLLEY, heard=version - 1).json["changes"],
                         {"Ansar": {"leadership": 3}})
        self.do(british, f"odds {VOLLEY}", heard=heard)
        self.do(british, "move marines", heard=heard)
        self.do(british, VOLLEY, heard=version, key="k")
        self.assert_refused(british.run("move guards", heard=version + 9), 200, "stale", "restart")

    def test_an_order_that_moves_the_game_on_is_stale_if_anything_has(self):
        self.do(self.umpire, "move guards")
        heard = self.do(self.umpire, "casualties marines 1 dead").version
        self.do(self.umpire, "undo", heard=heard)
        for line in "undo", "force undo # again", "redo", "done", "phase", "turn", "turn british":
            self.assert_refused(self.umpire.run(line, heard=heard), 200, "stale", "Marines has")
        heard = self.do(self.umpire, "note one").version - 1
        self.assert_refused(self.umpire.run("undo", heard=heard), 200, "stale", "The battle has")
        self.assertEqual(self.commands()[-2:], ["move guards", "note one"])
        for line in ("note hello", "briefing british Hold.", "unit Picket 4 spear"):
            self.do(self.umpire, line, heard=heard)


class Requests(Served):
    def setUp(self):
        super().setUp()
        self.serve()
        self.british = self.phone("british")

    def test_other_seats_are_shown_the_line_that_it_stands_for(self):
        screen = self.screen("mahdi")
        self.assertIn("question", self.british.run(VOLLEY_REQUEST, key="k", dice="1").json)
        # A 1 beats no die.
        reply = self.do(self.british, VOLLEY_REQUEST, key="k", dice="1,1")
        self.assertEqual(reply.json["result"], "none")
        self.assertEqual(screen.next()[1]["log"]["log"][-1]["command"],
                         "fire Guards at Ansar range 14 volley")

    def test_odds_and_previews_are_questions_and_are_never_stale(self):
        heard = self.do(self.umpire, "set ansar suppression 1").version - 1
        before = self.ledger.read_bytes()
        odds = {**VOLLEY_REQUEST, "command": "odds", "action": "fire"}
        self.assertIn("odds", self.do(self.british, odds, heard=heard).json)
        preview = self.do(self.british, {**VOLLEY_REQUEST, "preview": True}, heard=heard).json
        self.assertEqual((preview["legal"], preview["die"]["faces"]), (True, 10))
        self.assertEqual(self.ledger.read_bytes(), before)

    def test_an_order_is_stale_as_its_line_would_be(self):
        heard = self.do(self.umpire, "set ansar suppression 1").version - 1
        for request in VOLLEY_REQUEST, {"command": "turn"}:
            self.assert_refused(self.british.run(request, heard=heard), 200, "stale", "Ansar has")
        self.assert_refused(self.umpire.run({"command": "undo", "force": True}, heard=heard),
                            200, "stale", "Ansar has")
        self.do(self.british, {"command": "move", "unit": "Marines"}, heard=heard)

    def test_a_seat_and_the_limits_bind_it(self):
        before = self.battle.read_bytes()
        for request in ({"command": "move", "unit": "Ansar"}, {**VOLLEY_REQUEST, "force": True},
                        {"command": "set", "unit": "Guards", "words": "elite"}):
            self.assertEqual(self.british.run(request).json["rule"], "seat", request)
        self.assert_refused(self.umpire.run({"command": "save", "file": "x"}),
                            200, "refused", "iles")
        show = '{"command": "show"}'
        self.do(self.umpire, show.ljust(65536))
        self.assert_refused(self.umpire.run(show.ljust(65537)), 200, "limit", "64 KiB")
        self.assert_refused(self.umpire.run(show[:-1]), 200, "input", "one JSON object")
        self.assert_refused(self.umpire.run(json.dumps(VOLLEY_REQUEST, indent=1)),
                            400, "input", "one line")
        self.assertEqual(self.battle.read_bytes(), before)

    def test_a_players_undo_is_shown_to_all_and_his_dice_do_not_come_again(self):
        def roll(phone):
            steps = self.do(phone, VOLLEY_REQUEST).json["steps"]
            self.do(phone, {"command": "undo"})
            return [step["value"] for step in steps if step["kind"] == "die"]

        self.assertEqual(roll(self.umpire), roll(self.umpire))
        first = roll(self.british)
        self.kill()
        self.start()
        self.assertNotEqual(roll(self.phone("british")), first)
        log = self.screen("mahdi").first[1]["log"]["log"]
        self.assertEqual([entry.get("taken_back") for entry in log[-4:]], [True] * 4)
        self.assertEqual([entry["number"] for entry in log], list(range(1, len(log) + 1)))


class Secrets(Served):
    def setUp(self):
        super().setUp()
        self.serve(FORCES + """unit Lurkers side mahdi 9 spear
table 72 48
place guards 30,10 north
place marines 40,10 north
place ansar 36,24 south
place lurkers 60,40 south
hide lurkers
briefing mahdi Spring the pitfall.
""")

    def test_no_route_gives_a_secret_away(self):
        self.assertIn(b"Lurkers", self.screen("mahdi").heard)
        self.assertIn(b"pitfall", self.screen("mahdi").heard)
        for seat in "british", "spectator":
            phone, screen = self.phone(seat), self.screen(seat)
            heard = screen.version
            self.do(self.phone("mahdi"), "player Osman lurkers", key=seat)
            self.do(self.phone("mahdi"),
                    {"command": "player", "person": "Osman", "other": ["Lurkers"]})
            self.do(self.umpire, "casualties lurkers 1 dead")
            screen.catch_up(self.do(self.umpire, "casualties ansar 1 dead").version)
            told = [phone.run(line).body for line in (
                "state", "state mahdi", "show", "show lurk", "log", "map", "map mahdi", "orders",
                "next", "score", "briefing mahdi", "odds fire guards at lurk", "move lurk",
                "measure guards to lurk", "forecast trials 2", "player", "save", "undo",
                {"command": "show", "unit": "lurk"}, {"command": "log"},
                {"command": "fire", "unit": "Guards", "target": "lurk", "preview": True},
                {"command": "move", "unit": "lurk", "preview": True, "force": True})]
            told += [phone.run(line, accept="text/html").body
                     for line in ("cards", "cards mahdi", "report")]
            told += [phone.run(line, heard=heard).body for line in ("turn", "move mahdi")]
            told += [phone.run("player Osman lurk", key=seat).body]
            told += [phone.request("POST", "/complete", f"odds fire guards at {start}").body
                     for start in ("", "lu")]
            generator = self.battle.read_bytes().split(b'"generator":"')[1][:16]
            for text in told + [screen.heard]:
                for secret in b"lurkers", b"pitfall", b"osman", generator:
                    self.assertNotIn(secret, text.lower())
            for route in "GET /battle", "GET /links", "POST /renew", "POST /roster":
                self.assert_refused(phone.request(*route.split()), 403, "forbidden", "the umpire")

    def test_a_secret_change_makes_no_order_stale_and_a_revealed_unit_arrives(self):
        screen = self.screen("british")
        self.do(self.umpire, "casualties lurkers 1 dead")
        self.do(self.phone("british"), "turn", heard=screen.version)
        screen.catch_up(self.do(self.umpire, "reveal lurkers").version)
        self.assertEqual([(unit["name"], unit["figures"]) for unit in screen.state["units"]][3:],
                         [("Lurkers", 8)])

    def test_each_may_do_only_his_part(self):
        before = self.battle.read_bytes()
        for seat, lines in [("british", ["move ansar", "force move guards", "set guards elite",
                                         "place guards 5,5", "rule companion on", "seed 1",
                                         "undo"]),
                            ("spectator", ["move guards", "turn", "note hello"])]:
            for line in lines:
                reply = self.phone(seat).run(line).json
                self.assertEqual((reply["code"], reply["rule"]), ("refused", "seat"), line)
        self.assertEqual(self.battle.read_bytes(), before)

    def test_not_even_the_umpire_touches_a_file(self):
        files = sorted(os.listdir(self.home))
        for line in ("save x", "load b.assegai", "source b.assegai.tokens", "roster page.html",
                     "cards x.html", "map --svg x.svg", "scenario save x", "force save page.html"):
            self.assert_refused(self.umpire.run(line), 200, "refused", "iles")
        self.assertEqual(sorted(os.listdir(self.home)), files)


if __name__ == "__main__":
    main()
