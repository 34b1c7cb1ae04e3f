verdict: reject
about: "HTTP_COOKIE persistence has a cookie name."
reason: "Validation failure: Field \"cookie_name\" can only be specified with session persistence of type \"APP_COOKIE\". (HTTP 400)"
