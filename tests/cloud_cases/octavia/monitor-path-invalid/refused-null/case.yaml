verdict: reject
about: Heat sends a null path as an empty one.
reason: "Invalid input for field/attribute url_path. Value: ''. Value must be a valid URL Path string (HTTP 400)"
