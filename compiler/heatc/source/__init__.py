"""Files to located trees. The only place that reads templates."""
