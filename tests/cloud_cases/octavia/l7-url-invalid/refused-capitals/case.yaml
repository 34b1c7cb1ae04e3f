verdict: reject
about: "The scheme of the redirect URL is in capitals."
reason: "Invalid input for field/attribute redirect_url. Value: 'HTTPS://www.example.test/new'. Value must be a valid URL string (HTTP 400)"
