"""Which senses are not shown by default. The lists here are model-written."""

import codecs
import re
from collections.abc import Set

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
    "arteb* artebvq zbatbybvq* pbyberq_cr* ergneqrq fhoabezny unys-oerrq* rssrzvangr haznayl "
    "htyl_(rivy-ybbxvat|byq|jbz*|tvey) hanggenpgvir_(hacyrnfnag|jbz*|tvey|byq) (qvegl|hagvql|fy "
    "birayl|cebzvfphbhf|vzzbeny|qvffbyhgr|ybbfr|yrjq|nqhygrebhf|hacyrnfnag|znyvpvbhf|fcvgrshy|f "
    "pbyqvat|anttvat|vyy-grzcrerq|qvferchgnoyr|onq- "
    "grzcrerq|fuerjvfu|sng|qbjql|qeno)_(byq_)?(jbzna|tvey|jbzra) jbzna_nqhygrere "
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


class Screen:
    def __init__(self, wordnet: WordNet, offensive: Set[str], hidden: Set[tuple[str, str]]) -> None:
        self._wordnet, self._offensive = wordnet, offensive
        self._hidden = hidden

    def _is_marked(self, word: str, synset: Synset) -> bool:
        usages = (self._wordnet.synsets[key].synonyms for key in synset.targets(";u", word))
        return any(_OFFENSIVE_USAGES.intersection(names) for names in usages)

    def repeats_offence(self, text: str) -> bool:
        return not self._offensive.isdisjoint(re.findall("[a-z]+", text.lower()))

    def allows(self, word: str, synset: Synset, text: str, is_main: bool) -> bool:
        """`text` is the gloss as it would be shown, and `is_main` says that the word has no
        sense that is more familiar."""
        if self._is_marked(word, synset) or self.repeats_offence(text):
            return False
        if _SAYS_OFFENSIVE.search(synset.gloss) or _DEMEANING.search(synset.gloss):
            return False
        if any(who in (word, "*") and text.startswith(start) for who, start in self._hidden):
            return False
        others = [name for name in synset.synonyms if name != word]
        is_adult = synset.category not in _LIVING and bool(
            _ADULT.search(" ; ".join([synset.gloss, *others]).replace("_", " "))
        )
        if word in self._offensive:
            return synset.category in _CONCRETE and not is_adult
        return is_main or not is_adult
