verdict: accept
about: One set lists a route twice, and gives its destination a second hop.
