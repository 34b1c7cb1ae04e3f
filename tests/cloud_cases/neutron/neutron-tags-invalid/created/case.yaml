verdict: accept
about: There are fifty tags; one has 255 characters, and one has a comma and a slash.
