"""Edits that mend what a check finds. `offers.fixes_for` makes them, and `mending` tries them."""
