from support import marked

TOKENS = """
    :root {
      --brand: #0a5c36; --page-bg: #fff; --button-bg: #123456;
      --space-md: 16px; --radius: 4px; --sidebar-padding: 20px;
    }
    .dark { --page-bg: #000; }
    .card { --local: #abcdef; }
"""


def test_a_literal_is_reported_where_a_token_fits_it(project):
    project.write(
        {
            "tokens.css": TOKENS,
            "site.css": """
                a { color: rgb(10 92 54) !important } /* HIT */
                @media (width > 9px) { a { border: 1px solid #0A5C36 } } /* HIT */
                a { color: var(--brand, #0a5c36); outline-color: #0a5c37; fill: #abcdef }
                p { background: white } /* HIT */
                p { color: white } p { color: #111; background: white }
                .button { background: #123456 } /* HIT */
                .card { background: #123456 } .dark p { background: #fff }
                p { margin: 0 16px } /* HIT */
                p { border-radius: 4px } /* HIT */
                p { width: 16px; margin: 4px; padding: 20px }
            """,
            "Box.jsx": """
                <p style={{ backgroundColor: "#0a5c36", ...rest }} />; // HIT
                <p style={{ padding: 16, color: theme.brand }} />; // HIT
            """,
            "Box.vue": '<template><p style="color: #0a5c36">HIT</p></template>\n'
            '<style lang="scss">p { b { color: #0a5c36 } } // HIT\n</style>',
            "500.html": "<html><style>p { color: #0a5c36 }</style></html>",
            "docs/theme.css": "a { color: #0a5c36 }",
            "library.css": "/*! A library's licence */ a { color: #0a5c36 }",
        }
    )
    assert project.places("ui-design-token") == marked(project)


def test_the_finding_names_the_token_and_its_location(project):
    project.write({"tokens.css": TOKENS, "a.html": '<p style="margin: 0; color: #0A5C36">'})
    [finding] = project.findings("--select", "ui-design-token")
    assert finding["message"] == "`#0A5C36` has a token: use `var(--brand)`, from tokens.css:2"
    assert (finding["column"], finding["data"]["token"]) == (29, "--brand")


def test_scss_variables_are_for_scss_alone(project):
    project.write(
        {
            "_colours.scss": "// Don't use { these in mail\n$accent: #f50 !default;",
            "a.scss": """
                i { color: #010203 }
                $own: #010203;
                .a-#{$name} {
                  background: url(//example.invalid/a.png);
                  &:hover { color: #ff5500; } // HIT
                  b { color: #010203 } // HIT
                }
            """,
            "b.scss": "b { color: #010203 }",
            "c.css": "b { color: #ff5500 }",
        }
    )
    assert project.places("ui-design-token") == marked(project)
