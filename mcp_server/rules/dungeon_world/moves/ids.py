"""The ids of the common moves that several rules ask about."""

CAST = "cast_a_spell"
DEFY = "defy_danger"
JOURNEY = "undertake_a_perilous_journey"
SUPPLY = "supply"
