verdict: accept
about: A second key after a comment is taken as more comment.
