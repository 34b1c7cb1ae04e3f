verdict: reject
about: A list in metadata has 256 characters once it is JSON.
reason: 'BadRequest: resources.server: Invalid input for field/attribute hosts. Value: ["xxxxxxxxxxxxxxxxxxxxxxxx...",
  "yyyyyyyyyyyyyyyyyyyyyyyy...'
