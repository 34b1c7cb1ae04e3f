verdict: accept
about: Inline rules repeat the default egress rules, which Heat removes first.
