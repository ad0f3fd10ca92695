def test_the_ui_pack_is_off_until_it_is_selected(project):
    project.write({"page.html": "<img>", "broken.jsx": "<a><b></a>"})
    assert project.lintwell("check", "page.html", "broken.jsx") == (0, "", "")
    assert "2 web files (select LW7)" in project.report()["not_measured"]
