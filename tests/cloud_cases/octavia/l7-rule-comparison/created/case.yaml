verdict: accept
about: "A FILE_TYPE rule compares with EQUAL_TO, and has a key that it does not use."
