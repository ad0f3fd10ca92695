from support import marked

MARKED_FILES = {
    "headings.html": """
        <h3>A partial may start anywhere</h3>
        <h1>{{ title }}</h1><p>{% trans "Text" %}</p>
        <h3>Skipped</h3> HIT
        <h1>Title</h1>{% include "part.html" %}<h3>Unknown</h3>
        <h1>Title</h1><div>{{ body }}</div><h3>Unknown</h3>
        {% if top %}<h1>Title</h1>{% else %}<h3>Instead</h3>{% endif %}
    """,
    "Page.jsx": """
        const One = () => <h1>Title</h1>;
        const Other = () => <h3>Title</h3>;
        const Page = () => (
          <div>
            <h1>Title</h1><Intro /><h3>Unknown</h3>
            <h5>Skipped</h5> {/* HIT */}
            {top ? <h1>Title</h1> : <h3>Instead</h3>}
            <span onClick={open} tabIndex={0}>Open</span> {/* HIT */}
            <span onClick={open} role="button">Open</span><span {...rest} onClick={open} />
          </div>
        );
    """,
    "Page.vue": '<template><div><h1 v-if="top">Title</h1><h3 v-else>Instead</h3></div></template>',
    "Page.svelte": "{#if top}<h1>Title</h1>{:else}<h3>Instead</h3>{/if}",
    "bare.html": "<!doctype html><html>\n<body> HIT <div><p>{{ name }}</p></div></body></html>",
    "main.html": '<html><body><div role="main">Text</div></body></html>',
    "base.html": "<html><body>Text {% block content %}{% endblock %}</body></html>",
    "shell.html": '<html><body><noscript>Text</noscript><div id="x"></div></body></html>',
    "emails/welcome.html": "<html><body>Text</body></html>",
}


def test_only_certain_faults_of_structure_are_reported(project):
    assert project.write(MARKED_FILES).places("ui-semantics") == marked(project)
