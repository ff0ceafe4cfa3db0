"""Makes data/meanings.dat from WordNet. Run `make meanings` whenever data/labels changes.

It reads Debian's wordnet-base 1:3.0-37. The same inputs and the same zlib give the same bytes.
docs/meanings.md has the rules, and packing.py the format.
"""
