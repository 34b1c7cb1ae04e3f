"""Real updates on test-cloud, with what heatc and Heat's dry run said of each before."""
