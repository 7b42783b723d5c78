"""`play` against stand-ins that refuse or cut what each provider's documentation says it does."""

import json

import pytest

from mcp_server.cli.play.chat_api import ChatApi
from tests.cli.scripted_endpoint import Answer, calls, counting, ending, says

RESPONSES = ["--api", "responses"]
TWO_TURNS = "I try the door.\nI go in.\n"


def bad_request(message, **more):
    return Answer({"error": {"message": message, "type": "invalid_request_error"} | more}, 400)


def thought(number):
    return {"type": "reasoning", "id": f"rs_{number}", "summary": [], "encrypted_content": f"sealed{number}"}


def call(arguments='{"dice": "d4"}'):
    return {
        "type": "function_call",
        "id": "fc_1",
        "call_id": "c1",
        "name": "roll_dice",
        "arguments": arguments,
    }


def story(text):
    content = [{"type": "output_text", "text": text, "annotations": []}]
    return {"type": "message", "id": "msg_1", "role": "assistant", "content": content}


@pytest.fixture
def openai(model):
    """The Responses API with nothing stored: every item must come back whole, in order and answered."""
    given = []

    def objection(request):
        items = request["input"]
        ids = {
            kind: [item["call_id"] for item in items if item["type"] == kind]
            for kind in ("function_call", "function_call_output")
        }
        if request["path"] != "/v1/responses" or "messages" in request:
            return "Unknown parameter"
        if not all("name" in tool and "parameters" in tool for tool in request["tools"]):
            return "A tool lacks its name"
        if [item["id"] for item in items if "id" in item] != given or items[-1]["type"] == "reasoning":
            return "An item came without the one that belongs to it"
        if any(item["type"] == "reasoning" and "encrypted_content" not in item for item in items):
            return "The item is not stored"
        return "A call has no output" if ids["function_call"] != ids["function_call_output"] else None

    def responds(*output, **more):
        def answer():
            request = model.requests[-1]
            if why := objection(request):
                return bad_request(why)
            given.extend(item["id"] for item in output)
            is_sealed = "reasoning.encrypted_content" in request.get("include", ())
            items = [
                {k: v for k, v in item.items() if is_sealed or k != "encrypted_content"} for item in output
            ]
            return Answer({"status": "completed", "error": None, "output": items} | more)

        return answer

    return responds


@pytest.mark.parametrize("how", [{"more": RESPONSES}, {"path": "/v1/responses"}])
def test_the_responses_api_gets_its_reasoning_and_the_results_back(play, model, openai, how):
    script = openai(thought(1), call()), openai(thought(2), story("It opens.")), openai(story("Dark."))
    result = play(*script, typed=TWO_TURNS, **how)
    assert result.exit_code == 0 and "It opens." in result.stdout and "sealed" not in result.stdout
    last = model.requests[-1]
    assert last["input"][2:4] == [thought(1), call()] and "1d4" in last["input"][4]["output"]
    assert last["store"] is False and {tool["strict"] for tool in last["tools"]} == {False}


def test_a_broken_call_goes_back_to_the_responses_api_as_valid_json(play, model, openai):
    play(openai(call('{"dice": ')), openai(story("Hm.")), more=RESPONSES)
    asked, answered = model.requests[-1]["input"][-2:]
    assert asked["arguments"] == "{}" and "not valid JSON" in answered["output"]


def test_a_model_that_does_not_reason_is_not_asked_for_it_again(play, model, openai):
    result = play(bad_request("Not with this model", param="include"), openai(story("Hi.")), more=RESPONSES)
    assert result.exit_code == 0 and ["include" in request for request in model.requests] == [True, False]


def test_a_response_spent_on_reasoning_names_the_limit_and_a_failed_one_is_tried_again(play, openai, waits):
    failed = Answer({"status": "failed", "output": [], "error": {"code": "server_error", "message": "Oops"}})
    spent = openai(thought(1), status="incomplete", incomplete_details={"reason": "max_output_tokens"})
    result = play(failed, spent, more=RESPONSES)
    assert waits == [1] and "limit of a reply" in result.stdout and result.exit_code == 1


def test_a_model_that_takes_no_tools_while_it_reasons_in_chat_gets_both_ways_out(play, model):
    def answer():
        is_off = model.requests[-1].get("reasoning_effort") == "none"
        return says("Hi.") if is_off else bad_request("No tools with reasoning", param="reasoning_effort")

    assert "--api responses, or --extra reasoning_effort=none" in play(answer).stdout
    assert play(answer, more=["--extra", "reasoning_effort=none"]).exit_code == 0


@pytest.mark.parametrize("field", ["reasoning_content", "reasoning"])
def test_reasoning_goes_back_under_its_own_name_even_if_empty_or_without_a_call(play, model, field):
    roll = says(None, ("roll_dice", '{"dice": "d4"}'), **{field: ""})
    shown = play(roll, says("It opens.", **{field: "ponder"}), says("Dark."), typed=TWO_TURNS).stdout
    replies = [each for each in model.requests[-1]["messages"] if each["role"] == "assistant"]
    returned = [{name: value for name, value in each.items() if "reason" in name} for each in replies]
    assert returned == [{field: ""}, {field: "ponder"}] and "ponder" not in shown


def test_deepseek_gets_the_field_on_a_reply_that_came_without(play, model):
    def answer():
        replies = (each for each in model.requests[-1]["messages"] if each["role"] == "assistant")
        is_whole = all("reasoning_content" in each for each in replies)
        return says("Hi.") if is_whole else bad_request("Missing `reasoning_content`")

    assert play(calls("get_state"), answer, answer).exit_code == 0


def test_a_request_is_adapted_only_once():
    api, error = ChatApi(), {"message": "reasoning_content is unsupported"}
    assert [api.adapts_to(error), api.adapts_to(error)] == [True, False]


@pytest.mark.parametrize(
    "answer",
    [
        Answer({"error": {"code": 429, "message": "slow down"}}),
        ending(says("Half a sen"), "error", error={"code": 502, "message": "provider down"}),
        ending(says("Half a sen", ("roll_dice", '{"dice": "d4"}')), "error"),
    ],
)
def test_a_failure_inside_a_200_is_tried_again_and_is_no_story(play, waits, answer):
    result = play(answer, says("Whole."))
    assert waits == [1] and result.exit_code == 0 and "Half" not in result.stdout and "│" not in result.stdout


def test_an_empty_account_is_not_waited_for(play, waits):
    result = play(Answer({"error": {"code": "insufficient_quota", "message": "Pay first"}}, 429))
    assert waits == [] and "Pay first" in result.stdout


@pytest.mark.parametrize("text", ["Half a sen", None])
@pytest.mark.parametrize(
    ("reason", "named"), [("length", "cut this reply short"), ("content_filter", "filter")]
)
def test_a_reply_that_was_stopped_says_why_and_is_not_paid_for_again(play, waits, text, reason, named):
    result = play(ending(says(text), reason))
    assert named in result.stdout and waits == [] and result.exit_code == (0 if text else 1)


def test_a_call_that_was_cut_before_its_arguments_is_not_run(play, model):
    play(ending(says(None, ("advance", "")), "length"), says("Hm."))
    assert model.told("tool")[0].startswith("Not run")


def ollama(model, context):
    """It drops the oldest messages but the briefing and the last, then cuts the prompt, and says nothing."""

    def answer():
        request = model.requests[-1]
        briefing, *messages = request["messages"]
        kept = (json.dumps([briefing, request["tools"], messages[start:]]) for start in range(len(messages)))
        count = next((len(text) // 4 for text in kept if len(text) // 4 <= context), context)
        return counting(says("The rain falls. " * 150), count)

    return answer


@pytest.mark.parametrize(
    ("context", "tools", "turns", "warnings"),
    [
        (4096, "full", 1, 1),
        (1500, "full", 1, 1),
        (4096, "compact", 1, 0),
        (4096, "compact", 8, 1),
        (16384, "full", 8, 0),
    ],
)
def test_a_context_that_is_cut_in_silence_is_noticed_once(play, model, context, tools, turns, warnings):
    more = ["--rules", "d20", "--tools", tools]
    shown = play(*[ollama(model, context)] * turns, typed="Go on.\n" * turns, more=more).stdout
    assert shown.count("OLLAMA_CONTEXT_LENGTH") == warnings
    assert ("--tools compact" in shown) == (warnings and tools == "full")


def test_dropped_reasoning_and_uncounted_caches_are_no_sign_of_a_cut(play):
    script = [(calls("get_state"), 9000), (says("Hi."), 14000), (says("Hi."), 9200), (says("Hi."), 12)]
    assert "seems to drop" not in play(*(counting(*each) for each in script), typed="A\nB\nC\n").stdout


@pytest.mark.parametrize(
    "full",
    [
        bad_request("Too much", code="context_length_exceeded"),
        bad_request("No", type="exceed_context_size_error"),
    ],
)
def test_a_full_context_costs_the_oldest_turns_and_then_says_how_to_mend_it(play, model, full):
    assert play(says("Hi."), full, says("Dark."), typed=TWO_TURNS).exit_code == 0
    assert model.told("user") == ["I go in."]
    result = play(full)
    assert result.exit_code == 1 and "-c 32768" in result.stdout


@pytest.mark.parametrize(("then", "sent"), [("", "A whole novel"), ("I go in.", "I go in.")])
def test_a_line_that_does_not_fit_is_tried_again_by_enter_and_replaced_by_the_next(play, model, then, sent):
    full = bad_request("Too much", code="context_length_exceeded")
    play(full, says("Dark."), typed=f"A whole novel\n{then}\n")
    assert model.told("user") == [sent]
