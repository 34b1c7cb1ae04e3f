verdict: accept
about: "The URL path starts with a slash, and has braces and a query."
