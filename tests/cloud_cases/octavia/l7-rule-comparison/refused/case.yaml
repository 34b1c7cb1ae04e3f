verdict: reject
about: "A FILE_TYPE rule compares with ENDS_WITH."
reason: "Error parsing L7Rule: Invalid L7 Rule: invalid comparison type for rule type (HTTP 400)"
