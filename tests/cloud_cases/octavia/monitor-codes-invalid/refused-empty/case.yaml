verdict: reject
about: Empty codes are sent too, even for a monitor that has no use for them.
reason: "Invalid input for field/attribute expected_codes. Value: ''. Value should match the pattern ^(\\d{3}(\\s*,\\s*\\d{3})*)$|^(\\d{3}-\\d{3})$ (HTTP 400)"
