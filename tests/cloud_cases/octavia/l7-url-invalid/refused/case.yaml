verdict: reject
about: "The redirect URL has no scheme."
reason: "Invalid input for field/attribute redirect_url. Value: 'www.example.test/new'. Value must be a valid URL string (HTTP 400)"
