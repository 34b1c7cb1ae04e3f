verdict: accept
about: One port's fixed IP is another's allowed address pair.
