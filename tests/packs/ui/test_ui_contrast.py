import pytest

from support import marked


def test_contrast_is_checked_for_opaque_pairs_that_hold_text(project):
    project.write(
        {
            "site.css": """
                p { color: #777; background: #fff } /* HIT */
                p { color: #767676; background: #fff }
                p { color: #949494; background-color: white; font-size: 1.5rem }
                p { color: #949494; background: white; font-size: 19px; font-weight: 700 }
                h1 { color: #959595; background: white } /* HIT */
                p { color: #eee } p { color: #eee; background: #fff8 }
                p { color: #eee; background: #fff url(a.png) }
                p { color: #eee; background: var(--a) }
                p { color: #888; background: #fff; font-size: 24pt } p { color: color() }
                p { color: #000 !important; color: #eee; background: #fff }
                .lexicon { color: #eee; background: #fff } /* HIT */
                button:disabled { color: #eee; background: #fff }
            """,
            "a.html": '<p style="color: yellow; background: white">HIT</p>',
        }
    )
    assert project.places("ui-contrast") == marked(project)
    finding = project.findings("--select", "ui-contrast")[1]
    assert finding["message"].endswith("a contrast of 4.47:1, under 4.5:1 (a heuristic)")
    assert (finding["data"]["heuristic"], finding["data"]["ratio"]) == (
        True,
        pytest.approx(4.478, abs=0.001),
    )
