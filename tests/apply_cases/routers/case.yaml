needs: [subnet]
updates:
  - name: a router gets a gateway
    properties: {inner_router.external_gateway_info: {network: public}, inner_router.admin_state_up: true}
  - name: a route is replaced
    properties: {route.destination: 10.8.0.0/24}
  - name: a floating IP moves to another port
    properties: {address.port_id: {get_resource: two}, address.fixed_ip_address: 10.1.200.1}
  - name: an association moves to another port
    properties: {association.port_id: {get_resource: one}, association.fixed_ip_address: null}
  - name: a floating IP is let go of
    properties: {address.port_id: null, address.fixed_ip_address: null}
  - name: a router loses its gateway
    properties: {inner_router.external_gateway_info: null}
  - name: a replaced floating IP takes its association along
    properties: {spare.value_specs: {description: Another}}
differs:
  /outputs/association: an association's id is a token, where Heat gives the number of its own row
  "an association moves to another port: only heatc succeeds": >-
    heatc forgets an association's fixed address when the template no longer gives it
