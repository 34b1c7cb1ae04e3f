verdict: accept
about: On a server's port, the property wins over value_specs.
