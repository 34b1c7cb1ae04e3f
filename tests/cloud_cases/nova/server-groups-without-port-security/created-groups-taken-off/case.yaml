verdict: accept
about: The port's value_specs replace the server's groups with none.
