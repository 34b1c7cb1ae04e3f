verdict: reject
about: "The value of a REGEX rule is a glob."
reason: "Error parsing L7Rule: Unable to parse regular expression: nothing to repeat at position 0 (HTTP 400)"
