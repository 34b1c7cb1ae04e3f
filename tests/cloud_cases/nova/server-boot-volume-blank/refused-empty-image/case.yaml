verdict: reject
about: A server boots from a volume whose image is the empty text.
reason: "Property error: resources.volume.properties.image: No images matching {'name': ''}."
