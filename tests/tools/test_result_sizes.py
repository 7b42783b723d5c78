from benchmarks.result_sizes import median_bytes


def test_the_median_action_result_in_played_games_does_not_grow():
    text, structured = median_bytes()
    assert text <= 274
    assert structured <= 439
