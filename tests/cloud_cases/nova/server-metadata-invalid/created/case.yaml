verdict: accept
about: Metadata has every kind of allowed key, a value of 255 characters, and values that are not strings.
