verdict: reject
about: There are 51 tags.
reason: 'BadRequest: resources.net: Bad networks request: The number of tags exceed the per-resource limit
  of 50.'
