"""The rule sets, the tools that they share, and rescue dice. `registry` lists them."""
