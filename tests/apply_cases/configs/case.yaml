parameters: {greeting: hello, password: example-only}
random: {token: "[A-Za-z0-9]{32}", pin: "(?=(.*[xy]){6})(?=(.*\\d){6})[0-9xy]{12}", hex: "[0-7]{20}"}
updates:
  - name: a value changes, and the random strings stay
    properties: {number.value: "13.5"}
  - name: a salt makes a new random string
    properties: {pin.salt: pepper}
  - name: a parameter replaces a config and its server
    parameters: {greeting: goodbye}
  - name: a hidden parameter replaces a config and its server
    parameters: {password: another-example}
