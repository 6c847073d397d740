"""Other plugins, extensions and templates never see a secret, and still do their work."""

import re
import subprocess

import pytest
from planting import secrets_in
from support import write_project

from rollbook.problems import Refusal
from rollbook.render.folder import as_bytes
from rollbook.site.preview import Preview

POST = "---\ndate: 2024-01-01\n{}---\n{}\n"
SNIPPETS = "markdown_extensions: [pymdownx.snippets{}]"
CROWD = {
    "content/blog/index.md": "# News\n",
    "content/blog/posts/one.md": POST.format("", "# One\n\nWe met. {gm: hushpost}"),
    "content/blog/posts/two.md": POST.format("draft: true\n", "# Hushdraft"),
    "content/blog/posts/three.md": "---\ndate: 2999-01-01\n---\n# Hushfuture\n",
    "content/snippet.md": '# Snippet\n\n--8<-- "a.md"\n\n--8<-- "plot.md"\n',
    "content/macro.md": '# Macro\n\n{% include "a.md" %}\n',
    "content/.nav.yml": 'nav: [{Hushnav: plot.md}, {Hushsection: [plots/b.md]}, "*"]\n',
    "content/plots/.meta.yml": "gm: true\ntags: [hushtag]\n",
    "content/plots/b.md": "hushmeta\n",
    "content/wip.md": "# Hushwip\n",
    "content/drafts/d.md": "# Hushdrafts\n",
}
CROWD_SETTINGS = SNIPPETS.format(": {base_path: content}") + (
    "\nexclude_docs: wip.md\ndraft_docs: drafts/"
)
CROWD_PLUGINS = "search, meta, blog: {draft_if_future_date: true}, tags, macros, awesome-nav"


@pytest.mark.parametrize("builder", ["rollbook", "mkdocs", "preview"])
@pytest.mark.parametrize("layout", ["theme", "rollbook"])
def test_common_plugins_publish_the_rest(project, builder, layout):
    project.write(CROWD, CROWD_SETTINGS, CROWD_PLUGINS, layout)
    if builder == "preview":
        (preview := Preview(project.root, "player")).refresh()
        for path, make in preview.files.items():
            (project.site / path).parent.mkdir(parents=True, exist_ok=True)
            (project.site / path).write_bytes(as_bytes(make()))
    else:
        project.mkdocs() if builder == "mkdocs" else project.made("build")
    assert secrets_in(project.site) == set()
    for path in ("blog", "blog/2024/01/01/one", "blog/archive/2024"):
        assert "We met." in project.page(path)
    assert "<p>Hi</p>" in project.page("snippet") and "<p>Hi</p>" in project.page("macro")
    # Our own search and menu lead to where the blog has put the post.
    ours = "".join(f.read_text() for f in (project.site / "assets/rollbook").rglob("*.js"))
    assert "blog/2024/01/01/one/" in ours and "blog/posts/one/" not in ours + project.page("")


@pytest.mark.parametrize("name", ["book.zip", "book.html"])
def test_nor_do_they_in_a_bundle(project, tmp_path, name):
    project.write(CROWD, CROWD_SETTINGS, CROWD_PLUGINS).made("bundle", "-o", tmp_path / name)
    assert secrets_in(tmp_path / name) == set()


def test_mkdocs_serve_shows_drafts_without_their_secrets_and_watches_the_real_files(project):
    project.write({"content/drafts/d.md": "Soon {gm: hushdraft}"}, "draft_docs: drafts/")
    project.mkdocs("http://127.0.0.1:8000/")
    assert "Soon" in project.page("drafts/d") and secrets_in(project.site) == set()
    project.write(plugins="macros: {include_dir: content}")
    config = project.mkdocs("http://127.0.0.1:8000/")
    assert config.docs_dir == str(project.root / "content")
    assert config.plugins["macros"].config["include_dir"] == "content"


@pytest.mark.parametrize(
    ("options", "folder"),
    [
        ("", "content/"),
        (": {base_path: [., content]}", ""),
        (": {base_path: !relative $config_dir }", "content/"),
        (": {base_path: !relative $docs_dir }", ""),
        (": {base_path: !relative '' }", ""),
    ],
)
def test_snippets_from_any_folder(project, options, folder):
    page = f'--8<-- "{folder}a.md"\n\n--8<-- "{folder}plot.md"\n'
    project.write({"content/index.md": page}, SNIPPETS.format(options)).made("build")
    assert "<p>Hi</p>" in project.page("") and secrets_in(project.site) == set()


@pytest.mark.parametrize("layout", ["theme", "rollbook"])
def test_the_nav_loses_the_titles_of_secret_pages(project, layout):
    nav = """nav:
      - Open: a.md
      - Gun: b/gun/rifle.md
      - Hushone: ./plot.md
      - Hushtwo: [plot.md#top, Hushthree: plot/]
      - Hushfour: b/gun/hushgun.md
      - Hushfive: gm/map.pdf
    """
    files = {"data/b/more.yml": "gun: [{name: Hushgun, gm: true}]", "content/gm/map.pdf": ""}
    project.write(files, f"strict: true\n{nav}", layout=layout).made("build")
    assert secrets_in(project.site) == set() and 'href="./a/"' in project.page("").replace(
        '"a/', '"./a/'
    )


def test_a_withheld_page_can_be_included_with_its_picture(project):
    files = {
        "content/index.md": '--8<-- "content/part.md"\n\n--8<-- "notes/free.md"',
        "content/part.md": "![A map](map.svg) {gm: hushpart}",
        "content/map.svg": "<svg/>",
        "content/spare.svg": "<svg></svg>",
        "notes/free.md": "Free words",
    }
    said = project.write(files, SNIPPETS.format("") + "\nexclude_docs: part.md").made("build")
    assert 'src="map.svg"' in project.page("") and "Free words" in project.page("")
    assert [file.name for file in project.site.glob("*.svg")] == ["map.svg"]
    assert "spare.svg" in said.stderr and "map.svg" not in said.stderr
    assert secrets_in(project.site) == set()


def test_a_link_that_a_macro_writes_finds_an_entry(project):
    page = {"content/index.md": '[It](b/gun/{{ "RIFLE" | lower }}.md)'}
    project.write(page, "strict: true", "macros").made("build")
    assert '<a href="b/gun/rifle/">It</a>' in project.page("")


def test_pages_in_another_folder_are_mirrored_too(project, tmp_path):
    hook = "def on_page_content(html, page, **_): return html + page.file.content_string"
    write_project(tmp_path / "notes", {"note.md": "Open {gm: hushnote}", "gm/x.md": "hushfolder"})
    (tmp_path / "notes/mkdocs.yml").unlink()
    project.write({"hook.py": hook}, "hooks: [hook.py]", layout="rollbook, pages: {b: ../notes}")
    project.made("build")
    assert project.page("note").count("Open") > 1 and secrets_in(project.site) == set()


def test_a_marker_in_an_included_file_that_is_no_page_fails_the_build(project):
    files = {"content/index.md": '--8<-- "notes/x.md"', "notes/x.md": "A {gm: hushnote}"}
    assert "index.md takes the marker" in project.write(files, SNIPPETS.format("")).refused("build")
    assert not project.site.exists()
    (preview := Preview(project.root, "player")).refresh()
    for _ in ("opened", "reloaded"):
        with pytest.raises(Refusal, match="takes the marker"):
            preview.files["index.html"]()


def test_a_plugin_sees_no_secret_at_any_event(project):
    hook = """
        from pathlib import Path
        import os

        def look(config, files=()):
            walked = os.walk(config.docs_dir, followlinks=True)
            paths = [Path(at, name) for at, _, names in walked for name in names]
            seen = [*map(str, paths), *(path.read_text() for path in paths), str(config.nav)]
            seen += [file.src_uri for file in files]
            with Path(config.config_file_path).with_name("seen.txt").open("a") as log:
                log.write(" ".join(seen))

        def on_config(config): look(config)
        def on_files(files, config): look(config, files)
        def on_post_build(config): look(config)
        """
    files = {"hook.py": hook, "content/gm/hushmap.txt": "hushfile", "content/b.md": "%%hushnote%%"}
    project.write(files, "hooks: [hook.py]\nnav: [index.md, Hushnav: plot.md]").made("build")
    assert "Hi" in (project.root / "seen.txt").read_text()
    assert secrets_in(project.root / "seen.txt") == set()


def test_a_plugin_still_finds_the_history_of_a_page_with_secrets(project):
    hook = """
        import os, subprocess

        def on_page_markdown(markdown, page, **_):
            if page.file.src_uri == "a.md":
                folder, name = os.path.split(page.file.abs_src_path)
                command = ["git", "log", "--format=%s", "--", name]
                return subprocess.check_output(command, cwd=folder, text=True)
        """
    project.write({"hook.py": hook}, "hooks: [hook.py]")
    for command in ("init -q", "add .", "-c user.name=A -c user.email=a@b.c commit -qm Begun"):
        subprocess.run(["git", *command.split()], check=True)
    project.made("build")
    assert "Begun" in project.page("a")


@pytest.mark.parametrize("edition", ["player", "gm"])
def test_what_mkdocs_withholds_is_in_nothing_of_ours(project, tmp_path, edition):
    files = {
        "content/b/wip.md": "# Zzwip\n\nzzwords",
        "content/b/drafts/d.md": "# Zzdraft",
        "content/templates/t.md": "# Zztemplate",
        "content/b/rules.md": "# Rules\n\nSee [[wip|later]] and [more](wip.md).",
    }
    project.write(files, "exclude_docs: wip.md\ndraft_docs: drafts/\nnav: [Zznav: b/wip.md]")
    project.made("build", "--edition", edition, "-d", tmp_path / "out/site")
    for form in ("json", "markdown"):
        project.made("export", form, "--edition", edition, "-o", tmp_path / "out" / form)
    written = [
        file.read_bytes().lower() for file in (tmp_path / "out").rglob("*") if file.is_file()
    ]
    assert any(b"see later and more." in content for content in written)
    words = (b"zzwip", b"zzwords", b"zzdraft", b"zztemplate", b"zznav")
    assert [word for word in words for content in written if word in content] == []


def test_tags_is_spared_the_generated_pages_and_a_hook_is_not(project, monkeypatch):
    from material.plugins.tags.plugin import TagsPlugin

    seen, original = [], TagsPlugin.on_page_context

    def on_page_context(self, context, *, page, **more):
        seen.append(page.file.src_uri)
        return original(self, context, page=page, **more)

    monkeypatch.setattr(TagsPlugin, "on_page_context", on_page_context)
    files = {
        "content/t.md": "<!-- material/tags -->",
        "content/x.md": "---\ntags: [Odd]\n---\n# Ex",
    }
    project.write(files, plugins="tags").made("build")
    assert "x.md" in seen and "b/gun/rifle.md" not in seen
    assert "Odd" in project.page("t") and "Rifle" in project.page("b/gun/rifle")
    hook = "def on_post_page(output, **_): return output + 'Signed'"
    project.write({"hook.py": hook}, "hooks: [hook.py]").made("build")
    assert project.page("b/gun/rifle").endswith("Signed")


@pytest.mark.parametrize("typed", ["[Odd, 13]", "Odd 13", "Odd, 13", "\n- Odd\n-\n- 13"])
def test_tags_may_be_typed_as_other_tools_allow(project, typed):
    files = {
        "data/c/book.yml": "title: C\nmarkdown: commonmark\n",
        "content/t.md": "<!-- material/tags -->",
        "content/c/x.md": f"---\ntags: {typed}\n---\n# Ex",
    }
    project.write(files, plugins="tags").made("build")
    assert re.findall(r'id="tag:([^"]*)"', project.page("t")) == ["13", "odd"]


def test_the_preview_shows_a_chapter_on_the_one_page_book_as_the_site_does(project):
    chapter = {"content/b/rules.md": "# Rules\n\n!!! note\n    Boxed"}
    project.write(chapter, "markdown_extensions: [admonition]")
    (preview := Preview(project.root, "player")).refresh()
    scripts = (make() for path, make in preview.files.items() if path.endswith(".js"))
    assert any(b'admonition note\\"' in as_bytes(script) for script in scripts)


def test_a_post_that_is_not_due_is_in_no_export_either(project, tmp_path):
    post = "---\ndate: %s\n---\n# Post\n\n%s\n"
    files = {
        "content/news/posts/later.md": post % ("2999-01-01", "hushlater ![](hushmap.svg)"),
        "content/news/posts/soon.md": post % ("{created: 2999-01-01 10:00:00}", "hushsoon"),
        "content/news/posts/hushmap.svg": "<svg/>",
        "content/news/posts/old.md": post % ("2020-01-01", "Long ago"),
        "content/news/posts/forced.md": post % ("2999-01-01\ndraft: false", "Early"),
    }
    project.write(files, plugins="blog: {blog_dir: news, draft_if_future_date: true}")
    project.made("export", "markdown", "-o", tmp_path / "out/md")
    project.made("build", "-d", tmp_path / "out/site")
    project.mkdocs()
    assert secrets_in(tmp_path / "out") == secrets_in(project.site) == set()
    assert {f.stem for f in tmp_path.glob("out/md/news/posts/*.md")} >= {"old", "forced"}
    assert "Long ago" in project.page("news") and "Early" in project.page("news")
