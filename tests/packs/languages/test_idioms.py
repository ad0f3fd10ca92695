import pytest

from lintwell.core.catalogue import read_table

SCRIPT = """
import fs from 'node:fs'; import url from 'url'; const util = require('util');
new Buffer(1); Buffer.from('a');
url.parse(a); JSON.parse(a);
util.isArray(a); util.isDeepStrictEqual(a, b);
fs.exists(a); fs.existsSync(a);
Object.prototype.hasOwnProperty.call(a, b);
a.trimLeft(); strings.trimLeft(a, b);
arguments.callee; // arguments.callee
a.__defineGetter__(b, c);
"""
GO = """
package a; import ("io/ioutil"; "math/rand"; "os"; "reflect"; "strings"; "time")
var a = ioutil.Discard
var b interface{}; var c interface{ Run() }
// +build linux
var d = os.SEEK_SET
var e = strings.Replace(a, b, c, -1); var f = strings.Replace(a, b, c, 1)
var g = rand.Seed
var h = reflect.PtrTo(a)
import "golang.org/x/net/context"
var i = time.Now().Sub(a)
"""
JAVA = """
import java.math.*; import java.net.URL; import java.util.Date; import java.util.Locale; class A {
Object a = new Integer(1), b = new Integer[1];
Object c = A.class.newInstance(), d = factory.newInstance();
protected void finalize() {} void finalize(int a) {}
int e = BigDecimal.ROUND_UP;
Object f = new Locale("en"), g = new Locale.Builder();
long h = Thread.currentThread().getId();
Object i = new URL("a");
Object j = new Date(1, 2, 3), k = new Date(1); }
"""
NEWEST = {
    "package.json": '{"engines": {"node": ">=22"}}',
    "go.mod": "module a\n\ngo 1.24.1\n",
    "build.gradle": "sourceCompatibility = 21",
}


def idioms(project):
    return [(finding["symbol"], finding["line"]) for finding in project.findings()]


@pytest.mark.parametrize(
    ("family", "path", "code"),
    [
        ("javascript", "a.js", SCRIPT),
        ("javascript", "a.ts", SCRIPT),
        ("go", "a.go", GO),
        ("java", "A.java", JAVA),
    ],
)
def test_each_idiom_and_its_near_miss(project, family, path, code):
    table = read_table("language-idioms")[family]
    every = [(name, line) for line, name in enumerate(table, 2)]
    always = [(name, line) for name, line in every if "since" not in table[name]]
    assert idioms(project.write({path: code})) == always
    assert idioms(project.write(NEWEST)) == every


@pytest.mark.parametrize(
    ("path", "code"),
    [
        ("a.js", "import { Buffer } from './gpu'; new Buffer(1);"),
        ("a.js", "class Buffer {}; new Buffer(1);"),
        ("a.js", "const url = make(); url.parse(a);"),
        ("a.go", "package a\ntype any = interface{}"),
        ("A.java", "import shop.Double; class A { Object a = new Double(1); }"),
    ],
)
def test_a_name_of_the_project_is_no_idiom(project, path, code):
    assert idioms(project.write({**NEWEST, "gpu.js": "", path: code})) == []


def pom(body):
    return {"pom.xml": f'<project xmlns="http://maven.apache.org/POM/4.0.0">{body}</project>'}


PLUGIN = """<properties><jdk>{}</jdk></properties><build><plugins><plugin>
<artifactId>maven-compiler-plugin</artifactId><configuration><release>${{jdk}}</release>
</configuration></plugin></plugins></build>"""


@pytest.mark.parametrize(
    ("files", "is_outdated"),
    [
        (pom("<properties><maven.compiler.source>1.8</maven.compiler.source></properties>"), False),
        (pom("<properties><maven.compiler.release>11</maven.compiler.release></properties>"), True),
        (pom("<properties><java.version>17</java.version></properties>"), True),
        (pom(PLUGIN.format(17)), True),
        (pom(PLUGIN.format(8)), False),
        ({"build.gradle": "sourceCompatibility = JavaVersion.VERSION_1_8"}, False),
        ({"build.gradle": "sourceCompatibility = '11'"}, True),
        ({"build.gradle": "sourceCompatibility = 1.8\noptions.release = 21"}, False),
        (pom("<properties><release>23.1</release><a>&oslash;</a></properties>"), False),
        ({"build.gradle": "// sourceCompatibility = 11"}, False),
        ({"build.gradle.kts": "languageVersion.set(JavaLanguageVersion.of(17))"}, True),
        ({"build.gradle.kts": "JavaLanguageVersion.of(17)\noptions.release.set(8)"}, False),
    ],
)
def test_the_java_release(project, files, is_outdated):
    project.write({**files, "core/pom.xml": "<project/>"})
    project.write({"core/src/main/java/A.java": "class A { Object a = new Integer(1); }"})
    assert bool(idioms(project)) == is_outdated


@pytest.mark.parametrize(
    ("versions", "is_outdated"),
    [(">= 18", True), ("20.x", True), ("^16.9.0", True), ("^20 || ^16", False), ("*", False)],
)
def test_the_oldest_node(project, versions, is_outdated):
    project.write({"package.json": f'{{"engines": {{"node": "{versions}"}}}}'})
    project.write({"a.js": "Object.prototype.hasOwnProperty.call(a, b);"})
    assert bool(idioms(project)) == is_outdated


def test_the_rule_can_be_ignored_and_stays_off_for_python(project):
    project.requires(">=3.11").write({"a.js": "arguments.callee", "a.py": "print('%s' % dir)"})
    assert [f["path"] for f in project.findings() if f["rule"] == "legacy-idiom"] == ["a.js"]
    assert "legacy-idiom" not in str(project.more('ignore = ["legacy-idiom"]').findings())
