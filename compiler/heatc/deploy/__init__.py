"""Running a plan on a real OpenStack. docs/applying.md says what it promises."""
