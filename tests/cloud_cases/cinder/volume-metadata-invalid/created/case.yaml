verdict: accept
about: Volume metadata has a quoted number, a key with a slash and a value of 255 characters.
