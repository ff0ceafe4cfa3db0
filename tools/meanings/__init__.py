"""Makes data/meanings.dat from WordNet. docs/meanings.md has the rules and the format."""
