verdict: reject
about: "The URL path lacks its leading slash."
reason: "Invalid input for field/attribute url_path. Value: 'health'. Value must be a valid URL Path string (HTTP 400)"
