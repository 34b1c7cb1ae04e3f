"""Each operation defined once: signature, type rule and evaluation."""
