verdict: reject
about: "The expected codes mix a range and a list."
reason: "Invalid input for field/attribute expected_codes. Value: '200-204,301'. Value should match the pattern ^(\\d{3}(\\s*,\\s*\\d{3})*)$|^(\\d{3}-\\d{3})$ (HTTP 400)"
