import json

import pytest

from tests.cli.scripted_endpoint import Answer, calls, says

KEY = "sk-test-0123456789abcdef"
ROLL = calls("roll_dice", dice="2d6+1")
DONE = says("The door opens.")


def recorded(home, key):
    lines = map(json.loads, (home / "game.jsonl").read_text(encoding="utf-8").splitlines())
    return [line[key] for line in lines if key in line]


def test_the_player_and_the_model_see_the_same_roll_and_it_is_recorded(play, model, home):
    result = play(ROLL, DONE)
    roll = recorded(home, "result")[-1]["rolls"][0]
    assert roll["total"] == sum(roll["faces"]) + 1
    assert roll["math"] in result.stdout and roll["math"] in model.told("tool")[0]
    assert recorded(home, "text") == ["I try the door.", "The door opens."]
    assert result.exit_code == 0 and "The door opens." in result.stdout


@pytest.mark.parametrize("path", ["", "/", "/v1", "/v1/", "/v1/chat/completions"])
def test_the_endpoint_is_taken_as_people_paste_it(play, model, path):
    play(DONE, path=path)
    assert model.requests[0]["path"] == "/v1/chat/completions"


@pytest.mark.parametrize("start", ["", "ftp://", "http://me:secret@"])
def test_an_unusable_endpoint_is_refused_without_being_repeated(rulekeeper, model, start):
    result = rulekeeper("play", "--endpoint", model.url.replace("http://", start), "--model", "m")
    assert result.exit_code == 2 and "--endpoint" in result.stderr and "secret" not in result.output


def test_several_calls_run_in_order_and_a_refusal_stops_none_of_the_others(play, model):
    ada = json.dumps({"characters": [{"name": "Ada", "kind": "pc", "hp": 10}]})
    hurt = '{"target": "Ada", "amount": 3}'
    result = play(says(None, ("add_characters", ada), ("teleport", "{}"), ("apply_damage", hurt)), DONE)
    answers = model.requests[-1]["messages"][-3:]
    assert [answer["tool_call_id"] for answer in answers] == ["call0", "call1", "call2"]
    assert "teleport" in answers[1]["content"] and "Ada: HP 10→7" in result.stdout


@pytest.mark.parametrize(
    "arguments", [{"dice": "d4"}, '```json\n{"dice": "d4"}\n```', json.dumps('{"dice": "d4"}')]
)
def test_wrapped_arguments_are_unwrapped(play, home, arguments):
    play(says(None, ("roll_dice", arguments)), DONE)
    assert recorded(home, "result")[-1]["rolls"][0]["total"] in (1, 2, 3, 4)


@pytest.mark.parametrize(
    "arguments",
    ['{"dice": "2d6', "{'dice': 'd4'}", "[1]", '{"dice": NaN}', pytest.param("[" * 100_000, id="deep")],
)
def test_malformed_arguments_go_back_to_the_model_and_the_history_stays_valid(play, model, home, arguments):
    play(says(None, ("roll_dice", arguments)), ROLL, DONE)
    assert "not valid JSON" in model.told("tool")[0]
    assert model.requests[1]["messages"][-2]["tool_calls"][0]["function"]["arguments"] == "{}"
    assert recorded(home, "tool") == ["open_campaign", "roll_dice"]


def test_calls_without_ids_get_distinct_ones(play, model):
    play(says(tool_calls=[{"function": {"name": "get_state"}}] * 2 + [None]), DONE)
    asked, *answers = model.requests[-1]["messages"][-4:]
    ids = [call["id"] for call in asked["tool_calls"]]
    assert len(set(ids)) == 3 and ids == [answer["tool_call_id"] for answer in answers]


def test_a_429_waits_as_long_as_asked_and_other_faults_ever_longer(play, waits):
    busy = Answer({"error": {"message": "slow down"}}, 429, {"retry-after": "7"})
    result = play(busy, Answer("<h1>Bad gateway</h1>", 502), says(""), DONE)
    assert waits == [7, 2, 4] and "slow down" in result.stdout and result.exit_code == 0


def test_a_long_pause_is_left_to_the_player(play, waits):
    result = play(Answer("", 429, {"retry-after": "Fri, 01 Jan 2100 00:00:00 GMT"}))
    assert waits == [] and "asks for a pause" in result.stdout and result.exit_code == 1


@pytest.mark.parametrize("how", ["silently", "trickling"])
def test_a_stalled_reply_times_out(play, how):
    result = play(Answer(stalls=how), more=["--timeout", 0.5, "--retries", 0])
    assert "No reply came within 0.5 s" in result.stdout


def test_going_on_after_an_outage_repeats_no_call(play, home):
    result = play(ROLL, Answer("", 503), DONE, typed="I try the door.\n\n", more=["--retries", 0])
    assert recorded(home, "tool").count("roll_dice") == 1 and result.exit_code == 0


@pytest.mark.parametrize(
    ("answer", "named"),
    [
        (Answer("", 401), "RULEKEEPER_API_KEY"),
        (Answer("", 404), "--model"),
        (Answer("", 307, {"location": "/elsewhere"}), "Redirects are not followed"),
        (Answer("<html>"), "no chat completion"),
        (Answer({"error": {"message": "no credit"}}), "no credit"),
        (Answer("x" * 2_000_001), "longer than"),
    ],
)
def test_a_lasting_fault_is_named_and_not_tried_again(play, waits, answer, named):
    result = play(answer)
    assert named in result.stdout and waits == [] and result.exit_code == 1


def test_a_model_that_only_calls_tools_hands_back_after_twelve_replies(play):
    assert "12 times in a row" in play(*[calls("get_state")] * 12).stdout


def test_the_models_text_cannot_drive_the_terminal(play):
    text = "\x1b]0;title\x07\x1b[2J\x9b1m\r\u202e\ud83d [bold]plain[/red]"
    shown = play(calls("roll_dice", dice="d4", bonus=1, reason=text), says(text)).stdout
    assert not set(shown) & set("\x1b\x07\x9b\r\u202e") and "[bold]plain[/red]" in shown


def test_thinking_and_secret_notes_stay_off_the_screen(play):
    shown = play(
        calls("note", text="The butler did it", secret=True), says("<think>butler</think>Rain.")
    ).stdout
    assert "butler" not in shown and "Rain." in shown


def test_the_key_is_sent_as_a_header_and_is_nowhere_else(play, model, home, monkeypatch):
    monkeypatch.setenv("RULEKEEPER_API_KEY", f"{KEY}\n")
    script = [Answer({"error": f"Bad key {KEY}"}, 500), calls("note", text=KEY), says(f"It is {KEY}")]
    result = play(*script, typed=f"Oops: {KEY}\n")
    assert {request["key"] for request in model.requests} == {f"Bearer {KEY}"}
    assert KEY not in result.output and KEY not in json.dumps(model.requests[-1]["messages"])
    assert not any(KEY.encode() in file.read_bytes() for file in home.rglob("*") if file.is_file())


def test_another_providers_key_is_not_sent(play, model, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", KEY)
    play(DONE)
    assert model.requests[0]["key"] is None


def test_the_model_cannot_leave_its_campaign(play, home):
    leave = [calls("open_campaign", name="other"), calls("note", text="x", Campaign="other"), DONE]
    play(*leave, more=["--campaign", "crypt"])
    assert {result["campaign"] for result in recorded(home, "result")} == {"crypt"}


def test_forgotten_turns_are_replaced_by_a_recap(play, model):
    play(calls("note", text="The inn is the Red Hen"), DONE, DONE, typed="One\nTwo\n", more=["--memory", 100])
    assert model.told("user") == ["Two"] and model.told("tool") == []
    assert "Red Hen" in model.told("system")[0]


def test_a_later_evening_begins_with_the_recap(play, model):
    play(calls("note", text="The inn is the Red Hen"), DONE)
    play(DONE)
    assert "Red Hen" in model.told("system")[0]


def test_a_file_that_is_no_transcript_is_left_alone(play, home):
    (home / "game.jsonl").write_text("my diary")
    assert "Cannot record" in play().stderr and (home / "game.jsonl").read_text() == "my diary"


def test_two_evenings_with_a_call_in_between_replay_from_one_transcript(play, rulekeeper, home):
    play(ROLL, calls("roll_dice", dice="many"), DONE)
    rulekeeper("call", "roll_dice", '{"dice": "d20"}')
    play(ROLL, DONE)
    replayed = rulekeeper("replay", home / "game.jsonl")
    assert replayed.exit_code == 0, replayed.output


def test_an_interrupted_reply_leaves_no_call_without_a_result(play, model, monkeypatch):
    def interrupt(*_):
        raise KeyboardInterrupt

    monkeypatch.setattr("mcp_server.cli.play.screen.Screen.entry", interrupt)
    play(says(None, *[("roll_dice", '{"dice": "d4"}')] * 2), DONE, typed="I roll.\n\n")
    rolled, skipped = model.told("tool")
    assert "entry 2" in rolled and skipped.startswith("No result")


def test_an_action_written_before_an_offer_of_rescue_dice_is_held_back(play, model, home):
    mae = {"name": "Mae", "kind": "pc", "d20": {"fortitude": 0}}
    save = calls("roll_d20", actor="Mae", roll="save", name="fortitude", dc=12)
    throw_and_go_on = says(None, ("choose", '{"faces": [10]}'), ("advance", '{"hours": 1}'))
    by_hand = calls("open_campaign", options={"table_dice": "players"})
    play(by_hand, calls("add_characters", characters=[mae]), save, throw_and_go_on, DONE)
    assert model.told("tool")[-1] == "Not run: first ask the player about rescue dice."
    assert "advance" not in recorded(home, "tool")


def test_the_player_sees_a_ruling_and_an_undo_but_not_a_foes_hit_points(play):
    troll = calls("add_characters", characters=[{"name": "Grol", "kind": "npc", "hp": 977}])
    hurt = calls("apply_damage", target="Grol", amount=3, ruling="the roof falls")
    shown = play(troll, hurt, calls("undo", reason="wrong troll"), DONE).stdout
    assert "ruling: the roof falls" in shown and "wrong troll" in shown and "977" not in shown.split(">")[1]


def test_the_player_reads_an_entry_in_the_campaigns_language_without_ids_or_advice(play):
    cast = [{"name": "Ada", "kind": "pc", "class": "fighter"}]
    move = calls("trigger_move", actor="Ada", move="defy_danger", stat="str")
    script = calls("add_characters", characters=cast), move, calls("undo", reason="zu früh"), DONE
    shown = play(*script, more=["--language", "de"]).stdout
    journal = "\n".join(line for line in shown.splitlines() if "│" in line)
    assert "Ada Spielzug" in journal and "zu früh" in journal
    assert not any(word in journal for word in ("_", "undo", "`"))


def test_the_tables_flags_are_refused_without_a_table(play):
    result = play(more=["--lan"])
    assert result.exit_code == 2 and "--lan needs --table" in result.stderr


REFUSED, LOOKS = calls("roll_dice", dice="many"), calls("get_state")
NOTES = calls("note", text="It went well")


@pytest.mark.parametrize(
    ("script", "is_corrected"),
    [
        ([REFUSED], True),
        ([says(None, ("roll_dice", "{"))], True),
        ([REFUSED, LOOKS, NOTES], True),
        ([ROLL, REFUSED], True),
        ([says(None, ("teleport", "{}"), ("roll_dice", '{"dice": "d4"}'))], True),
        ([REFUSED, ROLL], False),
        ([calls("teleport"), ROLL], False),
        ([calls("get_state", name="Nobody"), LOOKS], False),
        ([], False),
    ],
)
def test_a_refusal_that_was_not_made_good_is_shown_once_under_the_story(play, script, is_corrected):
    shown = play(*script, DONE, says("Rain."), typed="I try the door.\nI wait.\n").stdout
    assert shown.count("│ The referee refused") == is_corrected
    assert ("The door opens.\n  │ The referee refused" in shown) == is_corrected


def listed(model):
    return {tool["function"]["name"]: tool["function"]["parameters"] for tool in model.requests[-1]["tools"]}


def test_strict_play_lists_nothing_that_it_would_refuse(play, model):
    play(DONE)
    assert "ruling" in listed(model)["apply_damage"]["properties"]
    play(DONE, more=["--strict"])
    offered = {name for schema in listed(model).values() for name in schema["properties"]}
    assert offered.isdisjoint({"ruling", "seed", "faces", "campaign"})


def test_the_compact_list_is_that_of_the_campaigns_game(play, model):
    play(DONE, more=["--rules", "d20"])
    full = listed(model)
    play(DONE, more=["--tools", "compact"])
    assert "roll_d20" in listed(model) and "trigger_move" not in listed(model) | full
    assert len(json.dumps(listed(model))) < len(json.dumps(full)) / 2


def test_extra_fields_are_sent_as_people_write_them(play, model):
    written = ["temperature = 0.5", "reasoning.effort=none", "think=False", '{"stop": ["a=b"]}']
    play(DONE, more=[word for each in written for word in ("--extra", each)])
    wanted = {"temperature": 0.5, "reasoning": {"effort": "none"}, "think": False, "stop": ["a=b"]}
    assert model.requests[0].items() >= wanted.items()


@pytest.mark.parametrize("written", ["low", "top_p=", "{top_p: 1}", "stream=true", "stop=[a", "top_p=NaN"])
def test_an_extra_field_that_cannot_work_is_refused(play, written):
    result = play(more=["--extra", written])
    assert result.exit_code == 2 and "--extra" in result.stderr


def test_a_model_that_repeats_itself_is_stopped_after_three_times_until_the_player_speaks(play, model, home):
    play(*[ROLL] * 5, DONE, ROLL, DONE, typed="I roll.\nAgain.\n")
    assert [told.startswith("Not run") for told in model.told("tool")] == [False] * 3 + [True] * 2 + [False]
    assert recorded(home, "tool").count("roll_dice") == 4
