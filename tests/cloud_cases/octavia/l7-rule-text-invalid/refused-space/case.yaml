verdict: reject
about: A value that is not in double quotes holds a space.
reason: "Error parsing L7Rule: Invalid characters in comparison value (HTTP 400)"
