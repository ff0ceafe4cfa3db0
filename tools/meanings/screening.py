"""Which senses are not shown by default. The lists here are model-written."""

import codecs
import re
from collections.abc import Mapping, Set
from enum import Enum, auto

from tools.meanings.wordnet import Synset, WordNet


def _any_of(rot13: str) -> re.Pattern[str]:
    """Whole words, kept out of plain sight. `*` stands for any ending, and `_` for a space."""
    words = codecs.decode(rot13, "rot13").replace("*", "[a-z]*").split()
    return re.compile(rf"\b({'|'.join(words).replace('_', ' ')})\b", re.IGNORECASE)


_OFFENSIVE_USAGES = {"ethnic_slur", "obscenity", "disparagement"}
# A gloss that says that its word gives offence, or that gives it.
_SAYS_OFFENSIVE = re.compile(
    r"\b(offensive|derogatory|disparaging|pejorative|vulgar|obscene|insulting|contemptuous"
    r"|abusive|derisive|demeaning)( \w+){0,2} (terms?|names?|slang|words?|reference)\b"
    r"|\b(terms? of (abuse|disparagement|contempt)|ethnic slur|street names?|slang terms? for)\b"
    r"|\b(used|considered|sometimes|often|now|usually) (as )?"
    r"(offensive|derogator|disparaging|pejorative|contemptuous)"
    r"|\([^)]*\b(offensive|derogatory|pejorative|vulgar|disparaging)\)"
)
_DEMEANING = _any_of(
    "arteb* artebvq zbatbybvq* pbyberq_cr* ergneqrq fhoabezny_vagryy* unys-oerrq* rssrzvangr "
    "haznayl htyl_(rivy-ybbxvat|byq|jbz*|tvey) hanggenpgvir_(hacyrnfnag|jbz*|tvey|byq) "
    "(qvegl|hagvql|fybirayl|sng|qbjql|qeno|qvferchgnoyr)_(byq_)?(jbz*|tvey) "
    "(cebzvfphbhf|vzzbeny|qvffbyhgr|ybbfr|yrjq|nqhygrebhf)_(byq_)?(jbz*|tvey) "
    "(hacyrnfnag|znyvpvbhf|fcvgrshy|fpbyqvat|anttvat)_(byq_)?(jbz*|tvey) "
    "(vyy-grzcrerq|onq-grzcrerq|fuerjvfu)_(byq_)?(jbz*|tvey) jbzna_nqhygrere "
    "hapvivyvmrq_(crbcyr|crefba) cevzvgvir_(crbcyr*|crefba) fnintrf frkhny_creire* frk_bowrpg "
)
# Sex and drugs, which are fit to show only as the plain meaning of a word.
_ADULT = _any_of(
    "frkhny* frkl frk_(npg*|nccrny|betna*|cnegare*|yvsr) "
    "(unir|unf|univat|unq|sbe|beny|nany|va)_frk vagrepbhefr pbchyng* pbvghf travgny* cravf* "
    "cravyr intva* ihyin* grfgvp* grfgvf fpebg* pyvgbe* ulzra betnfz* znfgheong* rebgvp* "
    "cebfgvghg* juber* oebgury* cvzc* cbea* ubzbfrkhny* yrfovna* frzra rwnphyng* sryyng* "
    "phaavyvat* fbqbz* yhfg yhfgshy ynfpvivbhf* yrpure* yrjq* cebzvfph* frqhp* ivetvavgl "
    "pbaqbz* fgevcgrnfr* sbeavpng* ohggbpxf nahf qrsrpng* hevang* srprf srpny jbzna'f_oernfg* "
    "ynetr_(obfbz|oernfgf) znevwhnan pnaanovf unfuvfu urebva pbpnvar yfq nzcurgnzvar* "
    "zrgunzcurgnzvar* unyyhpvabtra* "
    "(vyyvpvg|vyyrtny|erperngvbany|fgerrg|nqqvpgvir|cflpubnpgvir)_qeht* anepbgvp* "
    "qeht_(nqqvpg*|hfre*|qrnyre*) (bs|ba|gnxr|gnxvat|jvgu|vaunyr|ol|sebz|be)_qehtf "
)
# The categories in which an offensive word can have an innocent sense: animals, things, food,
# natural objects, plants and shapes.
_CONCRETE = {5, 6, 13, 17, 20, 25}
_LIVING = {5, 20}
_PEOPLE = 18


# Harmless uses of words that are on the offensive list, and what to say instead. In rot13.
_REWORDINGS = {
    "ubeal": "hornlike",
    "ergneqf": "slows",
    "(gb|be) ergneq": r"\1 slow",
    "frkrf": "genders",
    "(rvgure|fnzr|bccbfvgr|bar|rnpu|srznyr|znyr|juvpu|gurve) frk": r"\1 gender",
    "jvyq nff": "wild donkey",
    "qbzrfgvp pbpx": "rooster",
    "puvaxf": "cracks",
    "avttneqyl": "stingy",
}


class Verdict(Enum):
    FIT = auto()
    ADULT = auto()  # about sex or drugs, in plain words
    UNFIT = auto()  # the word may be innocent, but this gloss is not to be shown
    OFFENSIVE = auto()  # the word gives offence in this sense


def reworded(gloss: str) -> str:
    for pattern, instead in _REWORDINGS.items():
        gloss = re.sub(rf"\b{codecs.decode(pattern, 'rot13')}\b", instead, gloss)
    return gloss


class Screen:
    def __init__(
        self, wordnet: WordNet, offensive: Set[str], hidden: Mapping[str, tuple[str, ...]]
    ) -> None:
        """`hidden` has, for a word or for `*`, how the glosses start that offend."""
        self._wordnet, self._offensive, self._hidden = wordnet, offensive, hidden

    def verdict(self, word: str, synset: Synset, text: str) -> Verdict:
        """`text` is the gloss as it would be shown."""
        if (
            _OFFENSIVE_USAGES & self._wordnet.usages(word, synset)
            or _SAYS_OFFENSIVE.search(synset.gloss)
            or text.startswith(self._hidden.get(word, ()) + self._hidden.get("*", ()))
        ):
            return Verdict.OFFENSIVE
        if _DEMEANING.search(synset.gloss):
            return Verdict.OFFENSIVE if synset.category == _PEOPLE else Verdict.UNFIT
        if not self._offensive.isdisjoint(re.findall("[a-z]+", text.lower())):
            return Verdict.UNFIT
        others = [name.replace("_", " ") for name in synset.synonyms if name != word]
        is_adult = synset.category not in _LIVING and _ADULT.search(
            "; ".join([reworded(synset.gloss), *others])
        )
        if word in self._offensive:
            return Verdict.FIT if synset.category in _CONCRETE and not is_adult else Verdict.UNFIT
        return Verdict.ADULT if is_adult else Verdict.FIT
