verdict: reject
about: "A tag of a member is a number."
reason: "Invalid input for field/attribute tags. Value: '[2024]'. Value should be string (HTTP 400)"
