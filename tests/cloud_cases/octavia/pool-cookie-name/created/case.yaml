verdict: accept
about: "APP_COOKIE persistence has a cookie name with punctuation."
