import re
from string import Formatter

import pytest

from game.files.maps.catalog import maps_in
from game.files.maps.load import load_any
from game.files.user.settings import Settings, preferred_language, settings_slot
from game.shipped import shipped
from game.text.texts import LANGUAGES, Texts
from tests.drawn import ROOT
from tests.languages import templates

CHINESE = re.compile("[\u4e00-\u9fff]")


def placeholders(template):
    return {name for _, name, _, _ in Formatter().parse(template) if name}


@pytest.mark.parametrize("language", LANGUAGES[1:])
def test_the_same_keys_and_placeholders_as_english(language):
    def outline(texts):
        return {key: (placeholders(text), text.count(" | ")) for key, text in texts.items()}

    assert outline(templates(language)) == outline(templates("en"))


def test_every_key_that_the_code_spells_out_is_in_the_language_file():
    code = "".join(path.read_text("utf-8") for path in (ROOT / "game").rglob("*.py"))
    keys = set(re.findall(r'(?:phrase|texts)\(\s*"(\w+\.\w+)"', code))
    assert len(keys) > 100
    assert keys <= templates("en").keys()


@pytest.mark.parametrize("path", maps_in(shipped("maps")), ids=lambda path: path.name)
def test_shipped_maps_speak_both_languages(path):
    content = load_any(path).content
    labels = [unit.name for unit in getattr(content, "units", ())]
    labels += [kind.name for kind in getattr(content, "classes", ())]
    if hasattr(content, "field"):
        labels += [terrain.name for terrain in content.field.legend.values()]
    for label in [content.name, content.description, *filter(None, labels)]:
        assert CHINESE.search(label.get("zh"))
        assert not CHINESE.search(label.get("en"))


@pytest.mark.parametrize(
    ("variables", "language"),
    [
        ({"LANG": "zh_CN.UTF-8"}, "zh"),
        ({"LANG": "zh_CN.UTF-8", "LC_ALL": "en_GB.UTF-8"}, "en"),
        ({"LANGUAGE": "fr:zh_TW:en"}, "zh"),
        ({"LANG": "C"}, "en"),
    ],
)
def test_the_systems_language_holds_until_another_is_chosen(monkeypatch, variables, language):
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.setenv(name, variables.get(name, ""))
    assert preferred_language() == language
    settings_slot().save(vars(Settings(language="zh")))
    assert preferred_language() == "zh"


def test_english_uses_no_sign_that_a_plain_font_may_lack():
    texts = {key: text for key, text in templates("en").items() if key != "settings.language_zh"}
    assert all(text.encode("cp1252") for text in texts.values())


@pytest.mark.parametrize("language", LANGUAGES)
def test_reading_section_by_section_gives_every_text(language):
    texts, whole = Texts(language), templates(language)
    plain = {key: words for key, words in whole.items() if "{" not in words}
    assert {key: texts(key) for key in plain} == plain
    assert all(map(texts.has, whole))
    assert not texts.has("menu.no_such_key")
    assert not texts.has("no_such_section.title")
