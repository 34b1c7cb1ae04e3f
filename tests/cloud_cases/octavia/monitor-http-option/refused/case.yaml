verdict: reject
about: "A TCP monitor has a URL path."
reason: "url_path is not a valid option for health monitors of type TCP (HTTP 400)"
