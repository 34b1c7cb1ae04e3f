updates:
  - name: a volume is renamed and gets other metadata
    properties: {volume.name: journal, volume.description: null, volume.metadata: {role: journal}}
  - name: a volume grows
    properties: {volume.size: 2}
  - name: a volume becomes writable
    properties: {restored.read_only: false}
  - name: an attached volume grows
    properties: {plain.size: 3}
  - name: an attachment takes another volume
    properties: {attachment.volume_id: {get_resource: copy}}
  - name: a volume cannot shrink
    properties: {volume.size: 1}
    refused: true
