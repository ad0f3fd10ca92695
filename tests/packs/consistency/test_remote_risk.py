import pytest

from lintwell.core.model.masking import masked


def test_remotes_and_force_pushes(project):
    project.write({".gitlab-ci.yml": "a:\n  script: git push --mirror https://me:sesame@b.test/a"})
    project.commit().git("remote", "add", "origin", "https://sesame@a.test/Acme/shop.git?x=sesame")
    project.git("remote", "add", "upstream", "git@a.test:acme/shop")
    project.git("remote", "add", "--mirror=push", "backup", "ssh://backup.test/shop")
    assert project.findings() == []
    assert [(f["path"], f["symbol"]) for f in project.findings("--select", "remote-risk")] == [
        (".git/config", "upstream"),
        (".git/config", "backup mirror"),
        (".gitlab-ci.yml", "--mirror"),
    ]
    assert project.findings("--select", "remote-risk", "--since=HEAD") == []
    for kind in ("json", "html", "markdown"):
        assert "sesame" not in project.lintwell("report", "--select=LW507", "--format", kind).out
    cache = project.root / ".lintwell_cache"
    assert not any(b"sesame" in path.read_bytes() for path in cache.iterdir())


def test_mixed_signing(project):
    project.write({"a.txt": ""}).commit()
    assert project.places("remote-risk") == []
    head, _, message = project.git("cat-file", "commit", "HEAD").out.partition("\n\n")
    tree, rest = head.split("\n", 1)
    parent = project.git("rev-parse", "HEAD").out
    signed = f"{tree}\nparent {parent}{rest}\ngpgsig -----BEGIN-----\n\n{message}"
    project.write({"commit.txt": signed.encode()})
    project.git("reset", project.git("hash-object", "-wt", "commit", "commit.txt").out.strip())
    assert project.places("remote-risk") == [".git/config:1"]


@pytest.mark.parametrize(
    "url",
    [
        "https://sesame@host/a",
        "https://:sesame@host/a",
        "https://a:ses/a@me-sesame@host/a",
        "git+https://host/a?ref=1&private_token=sesame",
        "https://host/a#access_token=sesame",
        "https://host/ghp_sesame0123456789/simple",
        "https://host/T0/sesameB1234567890abcdefgh",
    ],
)
def test_a_credential_is_masked_wherever_it_is(url):
    assert "sesame" not in masked(f"see {url} now")
    assert "host/" in masked(url)


@pytest.mark.parametrize("url", ["ssh://git@host/a", "https://h:80/a@v1?b=2#c", "https://h/@a/b"])
def test_a_url_without_a_credential_is_kept(url):
    assert masked(url) == url
