verdict: reject
about: An empty path is sent too, even for a monitor that has no use for one.
reason: "Invalid input for field/attribute url_path. Value: ''. Value must be a valid URL Path string (HTTP 400)"
