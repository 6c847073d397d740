"""Types for fields that nobody declared, and groups that read as named paragraphs."""

import json

import pytest
from click.testing import CliRunner

from rollbook.commands import main
from rollbook.read.field_types import infer_field


@pytest.mark.parametrize(
    ("values", "wanted"),
    [
        (["3", "-", "1/2", "12 (dozen)"], ("number", "", False)),
        (["3 kg", "2d6kg"], ("dice", "kg", False)),
        (["3 kg", "2 lb"], ("text", "", False)),
        (["true", "no"], ("yes/no", "", False)),
        (["Small", "Big", "Big", "Small"], ("choice", "", False)),
        (["Small", "Big"], ("text", "", False)),
        (["Rope"], ("link", "", False)),
        ([["Rope"], "Rope"], ("link", "", True)),
        ([["smell", "touch"], []], ("tags", "", True)),
        ([["It bites, twice."]], ("text", "", True)),
        ([{"dig": "10"}, "slow"], ("text", "", False)),
        (["", "-"], ("text", "", False)),
    ],
)
def test_the_type_suits_every_value(values, wanted):
    field = infer_field("some_key", values, "Rope".__eq__)
    assert (field.id, field.label) == ("some-key", "Some key")
    assert (field.type, field.unit, field.many) == wanted


def test_a_group_has_the_keys_of_all_its_values():
    field = infer_field("speed", [{"dig": "10"}, {"dig": "5", "hover": "yes"}])
    assert [(inner.id, inner.type) for inner in field.fields] == [
        ("dig", "number"),
        ("hover", "yes/no"),
    ]


def test_groups_with_a_name_and_a_text_are_named_paragraphs(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    book = tmp_path / "data" / "lawn"
    book.mkdir(parents=True)
    (tmp_path / "content").mkdir()
    (tmp_path / "mkdocs.yml").write_text(
        "site_name: Lawn\ndocs_dir: content\ntheme: {name: material}\nplugins: [rollbook]\n"
    )
    (book / "book.yml").write_text(
        "title: Lawn\nkinds:\n  beast:\n    fields:\n      actions:\n        type: list of groups\n"
        "        fields: {name: text, uses: number, text: text}\n"
    )
    (book / "beasts.yml").write_text(
        "beast:\n  - name: Mole\n    actions:\n      - {name: Nip <b>, text: Deals harm.}\n"
        "      - {name: Dig, uses: 3, text: It is gone.}\n"
    )
    exported = json.loads(CliRunner().invoke(main, ["export", "json"]).stdout)
    assert exported["books"][0]["entries"][0]["fields"] == {
        "Actions": "Nip <b>. Deals harm.\nDig (Uses: 3). It is gone."
    }
    assert CliRunner().invoke(main, ["build"]).exit_code == 0
    page = (tmp_path / "site/lawn/beast/mole/index.html").read_text()
    assert "<dd><b>Nip &lt;b&gt;.</b> <p>Deals harm.</p>" in page
