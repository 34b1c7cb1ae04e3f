differs:
  only heatc succeeds: heatc asks Nova to generate a key at a microversion that still does
