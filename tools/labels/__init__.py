"""Makes data/labels from public word data. docs/word-data.md has the credits and the quality.

Two measures say how familiar a word is. Its level is that of the smallest of SCOWL's lists that
has it, from 10 to 95. Its Zipf frequency in wordfreq is 3 for once in a million words, and each
step up is ten times as often.

1. A word without an inflection is easy or common if it is frequent enough for its level.
2. The lists in model_labelled/ add and remove words; the first line of each says which. Frequency
   cannot tell that a child knows "pillow" but not "policy".
3. An inflection gets the label of its base word if it is in real use: "happiest", not "dourest".
4. Offensive words are LDNOOBW's single words and those that WordNet marks in every sense, with
   the same kind of corrections.

To change a label, edit one of those lists, and run `make labels` and then `make meanings`. The
same inputs give the same files. It needs Debian 12, or else dpkg-deb and the packages' files in
build/labels.

Each list is sorted, in lower case, with a word on a line, and no English word is in two lists.
A .dat file is compressed with zlib, to keep it out of plain sight. The easy and common words of
two letters are in boggle/dictionary/labels.py.
"""
