verdict: accept
about: A volume type has string metadata, and a description that ends in a newline.
cloud: admin
