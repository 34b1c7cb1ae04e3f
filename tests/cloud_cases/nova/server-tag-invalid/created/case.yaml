verdict: accept
about: 'There are 50 tags: one has 60 characters, one has punctuation, and one is repeated.'
