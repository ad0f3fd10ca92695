from support import marked

MARKED_FILES = {
    "page.html": """
        <img src="a.png"> HIT
        <IMG SRC="{% static 'a.png' %}"> HIT
        <img src="a.png" alt=""><img src="a.png" alt="{{ title|default:"A > B" }}">
        <img src="a.png" {% if title %}alt="{{ title }}"{% endif %}><img {{ attributes }}>
        <img src="a.png" role="presentation"><p aria-hidden="true"><img src="a.png"></p>
        {# <img> #}{% comment %} <img> {% endcomment %}<!-- <img> --><script>"<img>"</script>
        <p>1 < 2 & {% if a < b %}<b>{% else %}<i>{% endif %}
        <input type="image" src="go.png"> HIT
        <a href="/" tabindex="2">A</a> HIT
        <a href="/" tabindex="0">A</a><p tabindex="-1"></p><p tabindex="{{ order }}"></p>
        <a onclick="back()">Back</a> HIT
        <button><svg><path d="M0"/></svg></button> HIT
        <button><svg><title>Close</title></svg></button><button>{% trans "Go" %}</button>
    """,
    "form.html": """
        <form>
          <label>Name <input name="name"></label>
          <label for="mail">Mail</label><input id="mail">
          <label>Town</label><input name="town"> HIT
          <input id="zip" placeholder="Postcode"> HIT
          <select><option>{{ one }}</option></select> HIT
          <input type="hidden"><input type="submit"><input type="{{ kind }}"><input title="Age">
        </form>
    """,
    "loose.html": """
        <style>@media print{#nav{display:none}}</style>
        <form>{% csrf_token %}<input id="q"></form> HIT {# A comment. #}
        <div hidden><input></div><textarea title="Code"><img></textarea>
        <img class="hidden md:block"> HIT
        <ul><li onclick="open()">Open HIT
        <li><a href="/">The next item</a></ul>
    """,
    "parts.jinja": """
        <input id="labelled-by-the-page">
        <form>{{ form.town.label_tag }} <input id="id_town"></form>
        <form>{% include "label.html" %}<input id="zip"></form>
    """,
    "App.tsx": """
        const pick = <T,>(items: T[]) => items[0];
        export const App = (props: Props) => (
          <section>
            <img src={logo} /> {/* HIT */}
            <img {...props} /><img alt={props.alt} /><Image src={logo} />
            {props.items.map((item) => <img src={item} />)} {/* HIT */}
            <Card cover={<img src={logo} />} /> {/* HIT */}
            <label htmlFor={id}>Name</label><input id={id} />
            <Field label="Name"><input /></Field><Field control={<input />} />
            <textarea /> {/* HIT */}
            <div onClick={open}>{props.name} <EditIcon /></div> {/* HIT */}
            <div onClick={open} role="button" tabIndex={0}>Open</div>
            <div onClick={open}><button>Open</button></div><div onClick={open}>{children}</div>
            <p onClick={flip}>{isOpen ? "Hide" : "Show"}</p> {/* HIT */}
            <div onClick={(event: Event) => event.stopPropagation()}>Text</div>
            <div className={styles.backdrop} onClick={close} /><li role="option" onClick={pick} />
            <span tabIndex={1}>Q&A</span> {/* HIT */}
          </section>
        );
    """,
    "Card.vue": """
        <template>
          <div>
            <img :src="url"> HIT
            <img :src="url" :alt="title"><img v-bind="$attrs"><Input /><Link><img alt=""></Link>
            <p @click.prevent="open">{{ a < b ? "<img>" : c }}</p> HIT
            <p @click.stop>Text</p><p @click.self="close">Text</p><p @click="open"><slot /></p>
            <p :tabindex="3">Text</p> HIT
            <input v-model="name"> HIT
            <input v-model="name" :aria-label="title"><button v-t="'close'"><i></i></button>
          </div>
        </template>
        <script setup>const text = "<img>"</script>
        <docs>
        <img>
        </docs>
    """,
    "Picture.vue": '<template><img :src="url"></template>',
    "List.svelte": """
        <script>let { items } = $props();</script>
        {#each items as item}
          <img src={item.src}> HIT
          <img {src} {alt}><img {...item}><img use:describe>
          <p on:click|once={() => pick(item)}>{item.name}</p> HIT
          <p onclick={pick} tabindex={2}>{item.name}</p> HIT
        {/each}
        <input type="checkbox" bind:checked>
    """,
}


def test_only_certain_barriers_are_reported(project):
    assert project.write(MARKED_FILES).places("ui-accessibility") == marked(project)


def test_the_column_counts_characters_through_a_template_tag(project):
    project.write({"page.html": '<p>é {{ naïve }} <img src="a"></p>\r\n'})
    assert [(f["line"], f["column"]) for f in project.findings("--select", "LW7")] == [(1, 18)]


def test_comments_silence_a_finding_in_each_language(project):
    project.write(
        {
            "a.html": "{# lintwell: ignore[LW701] #}\n<img>\n<img> HIT",
            "b.jsx": """
                <p>
                  {/* lintwell: ignore[ui-accessibility] */}
                  <img />
                  {/* eslint-disable-next-line jsx-a11y/alt-text */}
                  <img />
                  {/* eslint-disable-next-line no-undef */}
                  <img /> HIT
                  <img /> {/* eslint-disable-line */}
                  <img /> HIT
                  {/* eslint-disable jsx-a11y/alt-text -- They only decorate. */}
                  <img />
                  {/* eslint-enable */}
                  <img /> HIT
                </p>
            """,
            "c.svelte": "<!-- svelte-ignore a11y_missing_attribute -->\n<img>",
            "d.css": "a { color: #eee; background: #fff } /* lintwell: ignore */",
        }
    )
    assert project.places("LW7") == marked(project)


def test_a_gate_fails_only_on_the_new_finding(project):
    project.configure("extend-select = ['LW7']").write({"a.html": "<img src=old>\n"}).commit()
    project.write({"a.html": "<img src=new>\n<p>Text</p>\n<img src=old>\n"})
    assert [f["line"] for f in project.findings("--since", "HEAD")] == [1]
