updates:
  - name: an external resource joins the template
    set: {resources.data: {type: OS::Cinder::Volume, external_id: $volume}}
  - name: an external resource leaves the template
    set: {resources.data: null}
  - name: an external resource cannot become another
    set: {resources.theirs.external_id: $public}
    refused: true
