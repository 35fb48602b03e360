//! The reading of compilers' messages, on text that was recorded from GCC 12 and Clang 14.

use super::judge_errors::{Rules, asks_to_optimize, of_warning};
use super::warnings::{likely_mistakes, warnings_in};
use super::{errors, read_missing};
use crate::problem::JUDGES;
use crate::problem::Language::{self, C, Cpp};
use crate::toolchain::tests::copies;
use crate::toolchain::tokens::tokens;
use crate::toolchain::{Diagnostic, Kind, Refusal, RefusalKind, ToldWhen};

const SOURCE: &str = "int helper(void) {}\nint main(void) {\ngetch();\nint a[n] = {0};\n}\n";

fn first_error(language: Language, messages: &str) -> Diagnostic {
    let copies = copies(&[("a.c", SOURCE)]);
    let messages = errors::without_warnings(messages);
    let refusal = Refusal { messages, copies, flags: Vec::new(), kind: RefusalKind::Errors };
    errors::first(&refusal, language).unwrap()
}

fn line_of(diagnostic: &Diagnostic) -> Option<u32> {
    diagnostic.at.as_ref().map(|place| place.line)
}

/// What follows `source/a.c:2:5: ` in a message, and words of its advice.
const COMMON_ERRORS: &[(Language, &str, &str)] = &[
    (C, "error: stray ‘\\243’ in program", "full-width"),
    (C, "error: source file is not valid UTF-8", "full-width"),
    (C, "fatal error: conio.h: No such file or directory", "only Windows"),
    (Cpp, "fatal error: 'Windows.h' file not found", "only Windows"),
    (Cpp, "error: ‘getch’ was not declared in this scope", "`getchar`"),
    (Cpp, "error: use of undeclared identifier 'getch'", "`getchar`"),
    (Cpp, "error: ‘scanf_s’ was not declared in this scope; did you mean ‘scanf’?", "`_s`"),
    (Cpp, "error: use of undeclared identifier 'scanf_s'; did you mean 'scanf'?", "`_s`"),
    (C, "fatal error: iostream: No such file or directory", "`.cpp`"),
    (C, "fatal error: 'iostream' file not found", "`.cpp`"),
    (C, "error: unknown type name ‘using’", "`.cpp`"),
    (C, "error: ‘y1’ redeclared as different kind of symbol", "maths library"),
    (C, "error: redefinition of 'y1' as different kind of symbol", "maths library"),
    (Cpp, "error: ‘::main’ must return ‘int’", "`int main`"),
    (Cpp, "error: 'main' must return 'int'", "`int main`"),
    (Cpp, "error: reference to ‘count’ is ambiguous", "C++ library"),
];

#[test]
fn a_common_error_has_its_line_and_advice_and_is_no_missing_library() {
    for &(language, words, advice) in COMMON_ERRORS {
        let message = format!("source/a.c:2:5: {words}\n");
        let error = first_error(language, &message);
        assert_eq!(line_of(&error), Some(2), "{words}");
        assert!(error.help.is_some_and(|help| help.contains(advice)), "{words}");
        assert!(read_missing(&message, language).is_none(), "{words}");
    }
}

#[test]
fn any_other_header_is_a_missing_library() {
    for words in ["boost/any.hpp: No such file or directory", "'boost/any.hpp' file not found"] {
        let message = format!("source/a.c:1:10: fatal error: {words}\n");
        assert_eq!(read_missing(&message, Cpp).unwrap().name, "boost/any.hpp");
        assert_eq!(first_error(Cpp, &message).help, None);
    }
}

#[test]
fn the_linkers_error_is_placed_at_the_call() {
    for (name, line, advice) in [("getch", Some(3), "only Windows"), ("main", None, "no `main`")] {
        let messages = format!(
            "a.c:(.text+0xa): undefined reference to `{name}'\ncollect2: error: ld returned 1 exit status\n"
        );
        let error = first_error(C, &messages);
        assert_eq!(error.message, format!("undefined reference to `{name}'"));
        assert_eq!(line_of(&error), line);
        assert!(error.help.unwrap().contains(advice));
    }
}

#[test]
fn an_error_in_a_header_is_placed_at_the_solutions_note_and_not_at_its_include() {
    let gcc = "\
source/a.c:1:5: warning: built-in function ‘y1’ declared as non-function [-Wbuiltin-declaration-mismatch]
    1 | int y1;
      |     ^~
In file included from /usr/include/math.h:27,
                 from source/a.c:2:
/usr/include/x86_64-linux-gnu/bits/mathcalls.h:224:1: error: ‘y1’ redeclared as different kind of symbol
  224 | __MATHCALL (y1,, (_Mdouble_));
source/a.c:1:5: note: previous declaration of ‘y1’ with type ‘int’
";
    let clang = "\
In file included from source/a.c:2:
In file included from /usr/include/math.h:313:
/usr/include/x86_64-linux-gnu/bits/mathcalls.h:224:13: error: redefinition of 'y1' as different kind of symbol
__MATHCALL (y1,, (_Mdouble_));
source/a.c:1:5: note: previous definition is here
";
    for messages in [gcc, clang] {
        assert_eq!(line_of(&first_error(C, messages)), Some(1));
    }
}

#[test]
fn a_header_that_gcc_suggests_is_the_advice_and_warnings_are_dropped() {
    let error = "\
source/a.c: In function ‘int main()’:
source/a.c:3:8: error: ‘strlen’ was not declared in this scope
    3 | return strlen(\"\"); }
source/a.c:1:1: note: ‘strlen’ is defined in header ‘<cstring>’; did you forget to ‘#include <cstring>’?
";
    let warning = "\
source/a.c:2:5: warning: unused variable ‘unused’ [-Wunused-variable]
    2 | int unused;
";
    let messages = [warning, error, warning].concat();
    assert_eq!(errors::without_warnings(&messages), error);
    assert_eq!(first_error(Cpp, &messages).help.unwrap(), "add `#include <cstring>` at the top");
}

fn warning(line: u32, words: &str) -> String {
    format!("source/a.c:{line}:1: warning: {words}\n")
}

const NO_RETURN: &str = "control reaches end of non-void function [-Wreturn-type]";

#[test]
fn a_likely_mistake_has_its_advice_and_is_always_told_only_if_it_is_undefined() {
    use ToldWhen::{Always, Confirmed, Failure};
    #[rustfmt::skip]
    let rows = [
        (3, "suggest parentheses around assignment used as truth value [-Wparentheses]", Failure, "`==`"),
        (3, "using the result of an assignment as a condition without parentheses [-Wparentheses]", Failure, "`==`"),
        (3, "comparison with string literal results in unspecified behavior [-Waddress]", Failure, "single quotes"),
        (3, "comparison between pointer and integer", Failure, "mixes"),
        (3, "format ‘%d’ expects argument of type ‘int *’, but argument 2 has type ‘int’ [-Wformat=]", Always, "`&`"),
        (3, "format specifies type 'int *' but the argument has type 'int' [-Wformat]", Always, "`&`"),
        (3, "suggest braces around empty body in an ‘if’ statement [-Wempty-body]", Failure, "`;`"),
        (3, "if statement has empty body [-Wempty-body]", Failure, "`;`"),
        (3, "‘u’ is used uninitialized [-Wuninitialized]", Always, "start at 0"),
        (3, "‘u’ may be used uninitialized [-Wmaybe-uninitialized]", Confirmed, "start at 0"),
        (1, NO_RETURN, Failure, "`return`"),
        (5, NO_RETURN, Always, "`return`"),
    ];
    let copies = copies(&[("a.c", SOURCE)]);
    for (line, words, when, advice) in rows {
        let found = likely_mistakes(&warning(line, words), &copies, false).remove(0);
        assert!(found.kind == Kind::Mistake(when) && line_of(&found) == Some(line), "{words}");
        assert!(!found.message.contains("[-W") && found.help.unwrap().contains(advice), "{words}");
    }
    let all: String = rows.iter().rev().map(|row| warning(row.0, row.1)).collect();
    assert!(likely_mistakes(&all, &copies, false)[0].message.contains("assignment"));
}

#[test]
fn style_and_a_main_that_is_never_called_are_no_mistake() {
    let copies = copies(&[("a.c", SOURCE)]);
    for words in [
        "unused variable ‘unused’ [-Wunused-variable]",
        "format ‘%s’ expects argument of type ‘char *’, but argument 2 has type ‘char (*)[2]’ [-Wformat=]",
    ] {
        assert!(likely_mistakes(&warning(3, words), &copies, false).is_empty(), "{words}");
    }
    assert!(likely_mistakes(&warning(5, NO_RETURN), &copies, true).is_empty());
}

/// `Some` if the judge's compiler refuses what ours warns of, with whether that is certain.
fn refusal(judge: &str, is_c: bool, source: &str, message: &str) -> Option<bool> {
    let judge = JUDGES.iter().find(|row| row.name == judge).unwrap();
    let (is_ansi, has_driver) = (is_c && judge.name == "uva", judge.name == "leetcode");
    let copies = copies(&[("a.c", source)]);
    let warning = warnings_in(message, &copies).next().unwrap();
    let error = of_warning(Rules { judge, is_c, is_ansi, has_driver }, warning)?;
    Some(matches!(error.kind, Kind::JudgeError { is_certain: true, .. }))
}

#[test]
fn a_warning_is_an_error_for_just_the_judges_that_refuse_it() {
    #[rustfmt::skip]
    let rows = [
        (true, 3, "implicit declaration of function ‘abs’ [-Wimplicit-function-declaration]", "luogu atcoder leetcode"),
        (true, 3, "// comments are not allowed in this language [-Wcomment]", "uva"),
        (false, 3, "structured bindings only available with ‘-std=c++17’ or ‘-std=gnu++17’", "uva"),
        (false, 3, "decomposition declarations are a C++17 extension [-Wc++17-extensions]", "uva"),
        (false, 1, NO_RETURN, "leetcode"),
        (false, 5, NO_RETURN, ""),
        (true, 1, NO_RETURN, ""),
        (false, 3, "variable length array ‘a’ is used [-Wvla]", ""),
    ];
    for (is_c, line, words, judges) in rows {
        for judge in JUDGES {
            let found = refusal(judge.name, is_c, SOURCE, &warning(line, words));
            assert_eq!(
                found,
                judges.contains(judge.name).then_some(true),
                "{}: {words}",
                judge.name
            );
        }
    }
}

#[test]
fn where_gcc_cannot_tell_what_clang_does_it_is_not_certain() {
    let array = warning(4, "variable length array ‘a’ is used [-Wvla]");
    assert_eq!(refusal("leetcode", false, SOURCE, &array), Some(false));
    let with_enum = format!("{SOURCE}enum Kind {{ BULL }};");
    assert_eq!(refusal("leetcode", false, &with_enum, &warning(1, NO_RETURN)), Some(false));
}

#[test]
fn only_a_pragma_or_an_attribute_asks_to_optimize() {
    for (line, asks) in [
        ("#pragma GCC optimize(3)", true),
        ("__attribute__((noinline, optimize(3))) void f(void) {}", true),
        ("[[gnu::optimize(3)]] void f() {}", true),
        ("int twice(void) { return ((optimize(2))); }", false),
        ("__attribute__((noinline)) int f(int optimize) { return ((optimize)); }", false),
    ] {
        assert_eq!(asks_to_optimize(&tokens(line, Cpp)), asks, "{line}");
    }
}
