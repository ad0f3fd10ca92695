# Outdated idioms of other languages, for `legacy-idiom`.
#   since    The version of Node.js, Go or Java from which it is outdated. Without one, it always is.
#   word     Text that a file must have, and `imports`, if given, what it must import one of.
#   query    A tree-sitter query. It reports each @hit, unless the file has an @unless.

javascript:
  new Buffer:
    since: [6]
    word: Buffer
    say: "`new Buffer` is deprecated; use `Buffer.from` or `Buffer.alloc`"
    query: |
      (new_expression constructor: (identifier) @name (#eq? @name "Buffer")) @hit
      (class_declaration name: (_) @unless (#eq? @unless "Buffer"))
      (function_declaration name: (_) @unless (#eq? @unless "Buffer"))
      ([(import_statement) (variable_declarator)] @unless
        (#match? @unless "^(import [^;'\"]*|\\{[^}]*|)\\bBuffer\\b")
        (#not-match? @unless "['\"](node:)?buffer['\"]"))
  url.parse:
    since: [10]
    word: url.parse
    imports: [url, "node:url"]
    say: "`url.parse` is deprecated; use `new URL`"
    query: |
      (call_expression function: (member_expression) @hit (#eq? @hit "url.parse"))
  util.isArray:
    since: [4]
    word: util.is
    imports: [util, "node:util"]
    say: "the type tests of `util` are deprecated; use `Array.isArray`, `typeof` or `util.types`"
    query: |
      ((member_expression) @hit (#match? @hit
        "^util\\.is(Array|Boolean|Buffer|Date|Error|Function|Null|Number|Object|RegExp|String|Undefined)$"))
  fs.exists:
    since: [1]
    word: fs.exists
    imports: [fs, "node:fs"]
    say: "`fs.exists` is deprecated; use `fs.access` or `fs.existsSync`"
    query: |
      ((member_expression) @hit (#eq? @hit "fs.exists"))
  hasOwnProperty.call:
    since: [16, 9]
    word: hasOwnProperty.call
    say: "`Object.prototype.hasOwnProperty.call` can be `Object.hasOwn`"
    query: |
      ((member_expression) @hit (#eq? @hit "Object.prototype.hasOwnProperty.call"))
  trimLeft:
    since: [10]
    word: .trim
    say: "`trimLeft` and `trimRight` are old names of `trimStart` and `trimEnd`"
    query: |
      (call_expression
        function: (member_expression property: (_) @hit (#match? @hit "^trim(Left|Right)$"))
        arguments: (arguments) @empty (#eq? @empty "()"))
  arguments.callee:
    word: arguments.callee
    say: "`arguments.callee` fails in strict mode; give the function a name"
    query: |
      ((member_expression) @hit (#eq? @hit "arguments.callee"))
  __defineGetter__:
    word: __define
    say: "`__defineGetter__` and `__defineSetter__` are deprecated; use `Object.defineProperty`"
    query: |
      (call_expression function:
        (member_expression property: (_) @hit (#match? @hit "^__define[GS]etter__$")))

go:
  ioutil:
    since: [1, 16]
    word: ioutil.
    imports: [io/ioutil]
    say: "`io/ioutil` is deprecated; `io` and `os` have its functions"
    query: |
      (selector_expression operand: (identifier) @name (#eq? @name "ioutil")) @hit
  interface{}:
    since: [1, 18]
    word: interface
    say: "`interface{}` can be `any`"
    query: |
      ((interface_type) @hit (#match? @hit "^interface\\s*\\{\\s*\\}$"))
      (type_spec name: (_) @unless (#eq? @unless "any"))
      (type_alias name: (_) @unless (#eq? @unless "any"))
  +build:
    since: [1, 18]
    word: // +build
    say: "`// +build` is obsolete; `//go:build` has taken its place"
    query: |
      (source_file (comment) @hit (#match? @hit "^// \\+build "))
  os.SEEK:
    since: [1, 7]
    word: os.SEEK_
    imports: [os]
    say: "the constants `os.SEEK_*` are deprecated; use `io.SeekStart`, `io.SeekCurrent` or `io.SeekEnd`"
    query: |
      ((selector_expression) @hit (#match? @hit "^os\\.SEEK_"))
  Replace -1:
    since: [1, 12]
    word: .Replace(
    imports: [strings, bytes]
    say: "`Replace` with a count of -1 can be `ReplaceAll`"
    query: |
      (call_expression function: (_) @name (#match? @name "^(strings|bytes)\\.Replace$")
        arguments: (argument_list (unary_expression) @count . (#eq? @count "-1"))) @hit
  rand.Seed:
    since: [1, 20]
    word: rand.Seed
    imports: [math/rand]
    say: "`rand.Seed` is deprecated; drop it, or use `rand.New(rand.NewSource(seed))`"
    query: |
      ((selector_expression) @hit (#eq? @hit "rand.Seed"))
  reflect.PtrTo:
    since: [1, 22]
    word: reflect.PtrTo
    imports: [reflect]
    say: "`reflect.PtrTo` is deprecated; use `reflect.PointerTo`"
    query: |
      ((selector_expression) @hit (#eq? @hit "reflect.PtrTo"))
  x/net/context:
    since: [1, 7]
    word: x/net/context
    say: "`golang.org/x/net/context` is superseded by the standard `context`"
    query: |
      (import_spec path: (_) @hit (#eq? @hit "\"golang.org/x/net/context\""))
  time.Now().Sub:
    word: time.Now().Sub
    imports: [time]
    say: "`time.Now().Sub(t)` can be `time.Since(t)`"
    query: |
      ((selector_expression) @hit (#eq? @hit "time.Now().Sub"))

java:
  new Integer:
    since: [9]
    word: "new "
    say: "the constructors of `Integer` and the other boxes are deprecated; use `valueOf`"
    query: |
      (object_creation_expression type: (_) @name
        (#match? @name "^(java\\.lang\\.)?(Boolean|Byte|Character|Double|Float|Integer|Long|Short)$")) @hit
      (class_declaration name: (_) @unless
        (#match? @unless "^(Boolean|Byte|Character|Double|Float|Integer|Long|Short)$"))
      (import_declaration (scoped_identifier name: (_) @unless
        (#match? @unless "^(Boolean|Byte|Character|Double|Float|Integer|Long|Short)$")))
  Class.newInstance:
    since: [9]
    word: .newInstance()
    say: "`Class.newInstance` is deprecated; use `getDeclaredConstructor().newInstance()`"
    query: |
      (method_invocation object: (class_literal) name: (_) @hit (#eq? @hit "newInstance"))
      (method_invocation object: (method_invocation object: (_) @class name: (_) @method)
        name: (_) @hit (#eq? @class "Class") (#eq? @method "forName") (#eq? @hit "newInstance"))
  finalize:
    since: [9]
    word: finalize
    say: "`finalize` is deprecated; use `Cleaner` or `AutoCloseable`"
    query: |
      (method_declaration name: (_) @hit (#eq? @hit "finalize") parameters: (_) @none (#eq? @none "()"))
  BigDecimal.ROUND:
    since: [9]
    word: BigDecimal.ROUND_
    imports: [java.math.BigDecimal, java.math.*]
    say: "the constants `BigDecimal.ROUND_*` are deprecated; use `RoundingMode`"
    query: |
      ((field_access) @hit (#match? @hit "^BigDecimal\\.ROUND_"))
  new Locale:
    since: [19]
    word: new Locale
    imports: [java.util.Locale, java.util.*]
    say: "the constructors of `Locale` are deprecated; use `Locale.of`"
    query: |
      (object_creation_expression type: (_) @name (#eq? @name "Locale")) @hit
  Thread.getId:
    since: [19]
    word: currentThread().getId
    say: "`Thread.getId` is deprecated; use `threadId`"
    query: |
      ((method_invocation) @hit (#eq? @hit "Thread.currentThread().getId()"))
  new URL:
    since: [20]
    word: new URL
    imports: [java.net.URL, java.net.*]
    say: "the constructors of `URL` are deprecated; use `URI.create(text).toURL()`"
    query: |
      (object_creation_expression type: (_) @name (#eq? @name "URL")) @hit
  new Date(year, month, day):
    word: new Date
    imports: [java.util.Date]
    say: "the constructors of `Date` that take a year are deprecated; use `LocalDate` or `Calendar`"
    query: |
      (object_creation_expression type: (_) @name (#eq? @name "Date")
        arguments: (argument_list "," @first "," @second)) @hit
