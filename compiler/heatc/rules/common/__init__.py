"""Rules for every engine. All of them are loaded for every stack."""
