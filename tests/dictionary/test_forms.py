import csv
import json
import warnings
from pathlib import Path

import pytest

from boggle import BoggleSolver, BoggleWarning, DictionaryError, InputError, build_dict
from boggle.dictionary.artifact import Dictionary
from boggle.formats.words.wordlist import read_every_word

SAVED = Path(__file__).parent / "saved"
EXPECTED = list(
    csv.DictReader((SAVED / "expected.tsv").read_text("utf-8").splitlines(), delimiter="\t")
)


def built(source, **options):
    """The words, and the warnings."""
    with warnings.catch_warnings(record=True) as told:
        warnings.simplefilter("always")
        dictionary = Dictionary.map(build_dict(source, output="out.bgl", **options).path)
    return " ".join(sorted(dictionary.trie)), [str(warning.message) for warning in told]


def read(text, name="list", **options):
    Path(name).write_text(text, encoding="utf-8")
    return built(name, **options)


@pytest.mark.parametrize("row", EXPECTED, ids=lambda row: f"{row['file']} {row['options']}")
def test_saved_lists(row):
    flags = row["options"].replace("--", "").split()
    try:
        words, told = built(SAVED / row["file"], **dict(zip(flags[::2], flags[1::2], strict=True)))
    except InputError as error:
        words, told = "refused", [str(error)]
    rights = [right.partition("; says ") for right in row["right result"].split(" OR ")]
    assert any(words == right and says in "".join(told) for right, _, says in rights)


UNSAID = [
    '{"milk": {"count": 1}, "mile": {"count": 2}, "sake": {"count": 3}}',
    '{"data": {"words": ["milk", "mile", "sake"]}}',
    '```json\n// drinks\n["milk", "mile", "sake"]\n```',
    "milk mile sake",
    "milk, mile, sake",
    "milk;mile;sake;",
    "milk,\nmile,\nsake\n",
    "milk,,\nmile,,\nsake,,\n",
    '"milk"\n"mile"\n"sake"',
    "1. milk\n2. mile\n3) sake",
    "   50 milk\n    7 mile\n    1 sake",
    "- milk\n- mile\n- sake",
    '["milk", "mile", "sake"]',
    '{"words": ["milk", "mile", "sake"]}',
    '{"milk": "a drink", "mile": "a long way", "sake": "rice wine"}',
    '{"words": "milk mile sake"}',
    '{"wordlist": "milk, mile,sake"}',
    '{"m": ["milk", "mile"], "s": ["sake"]}',
    '{"1": "milk", "2": "mile", "3": "sake"}',
    '"milk"\n"mile"\n"sake"',
    '{"word": "milk"}\n{"word": "mile"}\n{"word": "sake"}',
    '{"language": "en", "words": "milk\\nmile\\nsake"}',
    "MILK\n\nMILE\nSAKE",
]
SAID = {
    "Words I like\n1,milk\n2,mile\n3,sake": "column 2",
    "n,word\n#N/A,milk\n2,mile\n#REF!,sake": "column 'word'",
    "Drinks\nMILK\nMILE\nSAKE": "a title",
    "milk:50\nmile:4\nsake": "ignored what follows",
    "milk\nmile\nsake\ndean*\nlied+": "with a mark, as 'dean*' (2 of them)",
    "name,type\nmilk,noun\nmile,noun\nsake,verb": "column 'name'",
    "pos,text,freq\nnoun,milk,4\nverb,mile,5\nnoun,sake,1": "column 'text'",
    "ice cream,5\nhot dog,4\nold hat,4\nbig top,4\nmilk,3\nmile,2\nsake,1": "column 1",
    "```csv\nn,word\n1,milk\n2,mile\n3,sake\n```": "column 'word'",
    "MILK\nMILE\nSAKE\n\nTotal: 3 words": "heading on 1 line",
    "MILE milé\n\nMILK\nSAKE": "follows the word",
    "MILK a drink\nSAKE a wine\n\nMILE": "follows the word",
    "My words\nMILK\nMILE\n\nSAKE": "heading on 1 line",
    "my words\nword,count\nmilk,5\nmile,4\nsake,3": "title of 1 line",
    "Made by a program\n  size: 60\n\nCopyright 2031\n---\nmilk\nmile\nsake": "title of 3 lines",
    "milk\nmile\nice cream\nsake": "phrase on 1 line, as 'ice cream' on line 3",
    "milk a white drink\nmile a long way, on foot\nsake the wine of Japan": "follows the word",
    "MILK A WHITE DRINK\nMILE A LONG WAY\nSAKE THE WINE OF JAPAN": "follows the word",
    "MILK white, cold, wet\nMILE far, long\nSAKE wine, warm": "follows the word",
    "milk: white drink\nmile: distance\nsake: wine": "follows the word",
    "milk - drink\nmile - far, long\nsake - wine": "follows the word",
    "milk (n)\nmile\nsake": "follows the word",
    "milk 0.5\nmile 3e-4\nsake 1,200": "follows the word",
    "Rank Word Count\n1 milk 50\n2 mile 41\n3 sake 3": "follows the word",
    "50\tmilk\n41\tmile\n3\tsake": "column 2",
    "pos;word\nnoun;milk\nnoun;mile\nnoun;sake": "column 'word'",
    "word|note\nmilk|white\nmile|far\nsake|wine": "column 'word'",
    ",text,n\n0,milk,5\n1,mile,4\n2,sake,3": "column 'text'",
    "milk,5\nmile,4\nsake,3": "column 1",
    'word,meaning\nmilk,"white,\ncold #1"\nmile,far\nsake,wine': "column 'word'",
    "meaning,word\na white drink,milk\na long way,mile\nrice wine,sake": "column 'word'",
    "My words,,\n,,\nrank,word,n\n1,milk,5\n2,mile,4\n3,sake,3": "title of 1 line",
    "Drinks\n\nMILK\nMILE\nSAKE": "as 'Drinks'",
    "TWL word list\n\nMILK\nMILE\nSAKE": "title",
    "Made by Ann Lee, 2031.\nfree for every kind of use\n---\nmilk\nmile\nsake": "title of 2 lines",
    "Good Words (2031).\n\nMILK a drink\nMILE a walk\nSAKE a wine": "title",
    "MILK\nMILE\nSAKE\nmilk": "list in capitals",
    '[{"n": 1, "text": "milk"}, {"n": 2, "text": "mile"}, {"n": 3, "text": "sake"}]': "key 'text'",
    '[["milk", 5], ["mile", 4], ["sake", 3]]': "column 1",
    '["milk", null, "mile", 5, "sake"]': "no strings (2 of them)",
}


@pytest.mark.parametrize("text", UNSAID, ids=ascii)
def test_a_form_that_leaves_nothing_to_assume_is_read_in_silence(text):
    assert read(text) == ("mile milk sake", [])


@pytest.mark.parametrize("text", SAID, ids=ascii)
def test_what_was_assumed_is_said_in_one_line(text):
    words, told = read(text)
    assert (words, len(told)) == ("mile milk sake", 1)
    assert SAID[text] in told[0]


def test_word_is_a_header_only_where_something_shows_it():
    assert read("word\nmilk")[0] == read("word,5\nmilk,4")[0] == "milk word"
    assert read("word\ta unit\nmilk\ta drink")[0] == "milk word"
    assert read("word\nmilk", name="list.csv")[0] == "milk"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('words = ["milk", "mile"]', "a program's source"),
        ("('milk', 'mile')", "a program's source"),
        ("['milk', 'mile']", "not valid JSON"),
        ('[\n"milk",\n]', "not valid JSON"),
        ('word,n\nmilk,1\n"mile,2\nsake,3', "list:3: this is not valid CSV"),
        ('milk\t"white\nmile\tfar\nsake\twine"', "list:1: this is not valid CSV"),
        ("english,french\nmilk,lait\nsalt,sel", "--column"),
        ("milk,lait\nsalt,sel", "--column"),
        ("rank,word,count", "no word is left"),
        ("ox\nqi", "no word is left to play: 2 shorter than 3 letters$"),
        ("milk lait\nsalt sel", "--column"),
        ("milk\tlait\tmelk\nsalt\tsel\tzout", "--column"),
        ("milk,noun,easy\nmile,noun,hard", "--column"),
        ("the of and to\na in for is\non that by this", "--column"),
        ('{"easy": "cat dog elk", "hard": "lynx"}', "--column"),
        ('{"about": "Drinks.", "nouns": ["milk", "mile"]}', "--column"),
        ('{"milk": ["noun"], "mile": ["noun"]}', "--column"),
    ],
    ids=ascii,
)
def test_what_is_broken_or_has_two_readings_is_refused(text, cause):
    with pytest.raises(DictionaryError, match=cause):
        read(text)


@pytest.mark.parametrize("first", ["class", "answer", "name", "word"])
def test_the_first_word_of_a_plain_list_is_no_header(first):
    assert read(f"{first}\nact") == (f"act {first}", [])


@pytest.mark.parametrize(
    "text",
    [
        "dead, hate\nclass, type",
        "class, type\ndead, hate",
        "Dead, Hate\n\nclass\ntype",
        "dead\nhate, class;type",
        "dead / hate\nclass / type",
        "dead\thate\nclass\ttype",
        '"dead","hate"\n"class","type"',
        "1. dead, hate\n2. class, type",
        '{"strong": ["dead", "hate"], "mild": ["class", "type"]}',
    ],
    ids=ascii,
)
def test_commas_part_chosen_words_however_many_a_line_has(text):
    Path("list").write_text(text)
    assert read_every_word("list", "keep") == {"dead", "hate", "class", "type"}


def test_a_heading_above_chosen_words_is_skipped():
    with pytest.warns(BoggleWarning, match="skipped a heading"):
        assert read_every_word(["Week 3:", "cat"], "keep") == {"cat"}


def test_a_heading_on_a_line_of_chosen_words_is_refused():
    with pytest.raises(DictionaryError, match="may be one entry or several"):
        read_every_word(["Animals: cat, dog"], "keep")


def test_a_few_capitals_in_a_lower_case_list_are_names():
    assert read("NASA\nmilk\nmile\nRex")[0] == "mile milk"


@pytest.mark.parametrize(
    ("name", "text", "line", "column", "words"),
    [
        ("list", "milk 50 mile 41", 1, "all", "mile milk"),
        ("list", "milk (n), mile (n)", 1, "all", "mile milk"),
        ("list", "1. milk 2. mile", 1, "all", "mile milk"),
        ("list", "ant\nbee\ncat\ndog, elk", 4, "all", "ant bee cat dog elk"),
        ("list", "ant\nbee\ndog elk fox gnu", 3, "all", "ant bee dog elk fox gnu"),
        ("list", "milk white drink\nsake brewed like beer", 1, "1", "milk sake"),
        ("list", "1 milk noun 50\n2 mile noun 41", 1, "2", "mile milk"),
        ("list.csv", "name\nmilk\nice cream", 1, "name", "milk"),
        ("list.csv", "name\nmilk", 1, "all", "milk name"),
    ],
    ids=ascii,
)
def test_a_doubtful_line_is_named_and_column_settles_it(name, text, line, column, words):
    with pytest.raises(DictionaryError, match=f"{name}:{line}: .*--column"):
        read(text, name)
    assert read(text, name, column=column)[0] == words


@pytest.mark.parametrize("rest", ["\nMILK\nMILE", "\n\nMILK a drink\nMILE a walk"], ids=ascii)
def test_a_title_that_reads_as_an_entry_needs_a_hash(rest):
    with pytest.raises(DictionaryError, match=r"list:1: .*put # before a title"):
        read("TWL word list" + rest)
    assert read("# TWL word list" + rest)[0] == "mile milk"


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("list", "Ice cream\n\ncat"),
        ("list", "Week 3\ncat\ndog"),
        ("list", "dead hate\nkill gun"),
        ("list", "dead 5 hate 4"),
        ("list", "Animals: cat"),
        ("list.csv", "term,word\ndead,hate"),
    ],
    ids=ascii,
)
def test_no_chosen_word_is_lost_to_a_guess(name, text):
    Path(name).write_text(text)
    with pytest.raises(DictionaryError, match=f"{name}:1: .* may be"):
        read_every_word(name, "keep")


@pytest.mark.parametrize("first", ["term, word", "word, term"])
def test_chosen_words_that_could_name_columns_are_words(first):
    Path("list").write_text(f"{first}\ndead, hate")
    assert read_every_word("list", "keep") == {"dead", "hate", "term", "word"}


@pytest.mark.parametrize(
    ("text", "column", "words"),
    [
        ("en,fr\nmilk,lait\ndog,chien", "FR", "chien lait"),
        ("milk,lait\ndog,chien", "2", "chien lait"),
        ("milk lait\ndog chien", "1", "dog milk"),
        ("milk,lait\ndog,chien", "all", "chien dog lait milk"),
        ('{"easy": "milk dog", "hard": "lynx"}', "easy", "dog milk"),
        ("noun\nmilk", "noun", "milk"),
        ('{"en": "milk", "fr": "lait"}\n{"en": "dog", "fr": "chien"}', "fr", "chien lait"),
        ('{"en": ["milk"], "fr": ["lait"]}', "fr", "lait"),
        ('{"data": [{"en": "milk", "fr": "lait"}]}', "fr", "lait"),
    ],
)
def test_column_chooses_and_leaves_nothing_to_say(text, column, words):
    assert read(text, column=column) == (words, [])


@pytest.mark.parametrize(
    ("text", "column", "message"),
    [
        ("en,fr\nmilk,lait", "de", "no column 'de'; the first row has 'en', 'fr'"),
        ("en,fr\nmilk,lait", "3", "from 1 to 2"),
        ('[{"en": "milk"}]', "de", "no column 'de'; the first row has 'en'"),
        ('[\n"milk",\n"mi', None, "list:3: this is not valid JSON"),
        ("[" * 100_000, None, "nested too deeply"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_missing_column_or_broken_json_is_an_error(text, column, message):
    with pytest.raises(DictionaryError, match=message):
        read(text, column=column)


@pytest.mark.slow_when_sanitized
@pytest.mark.parametrize("join", [json.dumps, ",".join, " ".join], ids=["json", "commas", "spaces"])
def test_a_list_on_one_line_of_several_megabytes(join):
    words = [first + second + "long" * 10 for first in "abcdefghij" for second in "klmnopqrst"]
    assert read(join(words * 700)) == (" ".join(words), [])


def test_dict_warns_as_build_dict_does_cached_or_not():
    Path("copy").write_bytes("1,milk\n2,mile\n3,café".encode())
    _, told = built("copy")
    Path("copy").rename("list")
    for _ in ("compiled", "cached"):
        with pytest.warns(BoggleWarning) as warned:
            BoggleSolver("list")
        assert str(warned[0].message) == told[0].replace("copy", "list")
        assert "--accents" in str(warned[1].message)
