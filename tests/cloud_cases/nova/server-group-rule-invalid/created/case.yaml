verdict: accept
about: A rule goes with anti-affinity, and Heat drops every policy after the first.
