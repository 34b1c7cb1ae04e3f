verdict: accept
about: "A glob is compared as text, a space is in double quotes, and a cookie value holds a comma."
