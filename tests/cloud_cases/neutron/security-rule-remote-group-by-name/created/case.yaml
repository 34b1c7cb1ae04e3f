verdict: accept
about: A rule resource gives its remote group by name.
