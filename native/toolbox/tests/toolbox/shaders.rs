use ferrolux_toolbox::{Asset, MAX_NESTING, MAX_SOURCE_BYTES, Program, Source};
use proptest::prelude::*;

const VERTEX: &str = "out vec2 uv; void main() { uv = vec2(0); gl_Position = vec4(0); }";
const FILES: [(&str, &str); 7] = [
    (
        "t:shaders/include/half.glsl",
        "#version 330\n#include \"deep/../one.glsl\"\nfloat half_of(float x) { return x * ONE / 2.; }",
    ),
    ("t:shaders/include/one.glsl", "#moj_import <t:half.glsl>\nconst float ONE = 1.;"),
    ("t:shaders/include/broken.glsl", "/* two\nlines */\nfloat f() { return missing; }"),
    ("t:shaders/include/wide.glsl", "#\0d\0e\0f\0"),
    ("t:shaders/core/beside.glsl", "const float TWO = 2.;"),
    ("minecraft:shaders/include/fog.glsl", "const float FOG = 1.;"),
    ("ferrolux:shaders/include/shadertoy.glsl", ""),
];

fn read(name: &str, text: &str, shadertoy: bool) -> Result<Source, String> {
    let mut find = |name: &str| FILES.iter().find(|it| it.0 == name).map(|it| it.1.into());
    Source::read(&Asset { name: name.into(), text: Some(text.into()) }, shadertoy, &mut find)
}

fn compile(fragment: &str) -> Result<Program, String> {
    let is_toy = fragment.contains("mainImage");
    Program::compile(&[read("v", VERTEX, false)?, read("t:shaders/core/a.fsh", fragment, is_toy)?])
}

fn giving(before: &str, value: &str) -> String {
    format!("{before}\nout vec4 c; void main() {{ c = vec4({value}); }}")
}

#[track_caller]
fn assert_refused(fragment: &str, start: &str) {
    let error = compile(fragment).err().expect("it compiled").replace("t:shaders/", "");
    assert!(error.starts_with(start) && !error.contains('\n'), "{error}");
}

#[test]
fn imports_are_found_in_every_form_and_pasted_once() {
    let imports = "#moj_import <t:half.glsl>\n # include <t:one.glsl> // again\n#moj_import \"beside.glsl\"\n#moj_import <fog.glsl>\n/*\n#moj_import <t:broken.glsl>\n*/";
    compile(&giving(imports, "half_of(TWO * FOG)")).unwrap();
}

#[test]
fn a_byte_order_mark_and_line_ends_change_nothing() {
    let clean = giving("#version 330\n#define A \\\n 1. // é\n#moj_import <t:half.glsl>", "A");
    let text = |it: &str| read("a", it, false).unwrap().text("");
    assert_eq!(text(&format!("\u{feff}{}", clean.replace('\n', "\r\n"))), text(&clean));
    assert_eq!(text(&clean.replace('\n', "\r")), text(&clean));
}

#[test]
fn an_error_names_its_file_and_line() {
    assert_refused(&giving("#moj_import <t:broken.glsl>", "1"), "include/broken.glsl:3: 'missing'");
    let before = "#version 330\n#if 0\n#moj_import <t:broken.glsl>\n#endif\n#define A \\\n 1\n/*\n*/\n#moj_import <t:half.glsl>";
    assert_refused(&giving(before, "nothing"), "core/a.fsh:10: 'nothing'");
    assert_refused("\n\n#error stop here", "core/a.fsh:3: '#error' : stop here");
    assert_refused("\nvoid mainImage(out vec4 c, vec2 p) { c = p; }", "core/a.fsh:2: ");
}

#[test]
fn a_bad_import_is_refused_where_it_stands() {
    assert_refused(
        "\n#moj_import <t:none.glsl>",
        "core/a.fsh:2: no resource pack has include/none.glsl",
    );
    assert_refused("#include \"../../../a\"", "core/a.fsh:1: \"../../../a\" is outside its pack");
    assert_refused("#include <t:Half.glsl>", "core/a.fsh:1: <t:Half.glsl> is no resource");
    assert_refused("#include half", "core/a.fsh:1: an import is written");
    assert_refused("#include <t:wide.glsl>", "include/wide.glsl: it is not UTF-8");
}

#[test]
fn what_cannot_work_is_refused_and_not_drawn_wrongly() {
    assert_refused(&giving("uniform float a = 2.;", "a"), "core/a.fsh:1: 'a' : a uniform cannot");
    assert_refused(
        &giving("uniform samplerCube a;", "texture(a, vec3(1))"),
        "core/a.fsh: a is neither",
    );
    assert_refused(&giving("in vec3 uv;", "uv, 1"), "v with core/a.fsh: ");
    assert_refused(&giving("in vec4 other;", "other"), "core/a.fsh: it reads other, which v");
    assert_refused("", "v with core/a.fsh: ");
    let tab = "void mainImage(out vec4 c, vec2 p) { c = p.xyxy; }\n";
    assert!(
        compile(&tab.repeat(2))
            .err()
            .unwrap()
            .ends_with("needs a render graph, with a pass for each tab")
    );
}

#[test]
fn code_past_the_limits_is_refused() {
    assert_refused(&" ".repeat(MAX_SOURCE_BYTES + 1), "core/a.fsh: with its imports");
    let too_deep = "core/a.fsh:2: a statement may nest";
    let deep = |value: String| giving("in vec2 uv; float x = uv.x;", &value);
    assert_refused(&deep("x + ".repeat(MAX_NESTING) + "x"), too_deep);
    assert_refused(&deep("-(".repeat(100_000)), too_deep);
    assert_refused(&deep("uv".to_owned() + &".yx".repeat(MAX_NESTING)), too_deep);
    let chain = "+ x".repeat(MAX_NESTING / 2);
    assert_refused(&deep(format!("max(x {chain}, x) {chain}")), too_deep);
    assert_refused(
        &format!("\nvoid main() {{ {} ; }}", "if (true) {} else ".repeat(MAX_NESTING)),
        too_deep,
    );
    assert_refused(&deep("x, ".repeat(100_000)), "core/a.fsh:2: a list may have");

    let table = format!("const float T[] = float[]({} 0.);", "-1.5e-3, ".repeat(4000));
    let branches = "if (c.x > 0.) { c += 1.; } else c *= 2.;".repeat(MAX_NESTING);
    compile(&format!(
        "{table} out vec4 c; in vec2 uv; void main() {{ c = vec4(T[int(uv.x)]); {branches} }}"
    ))
    .unwrap();
}

#[test]
fn the_interface_lists_only_what_is_used() {
    let before = "uniform sampler2D A, B; uniform float x; uniform vec3 y[2]; layout(std140) uniform K { vec3 k; }; layout(std140) uniform L { vec3 l; };";
    let interface = compile(&giving(before, "texture(B, y[1].xy + l.xy)")).unwrap().interface;
    assert_eq!(interface.textures, ["B"]);
    let block =
        |is_loose| interface.blocks.iter().find(|it| it.loose.is_empty() != is_loose).unwrap();
    assert_eq!(
        (interface.blocks.len(), block(false).name.as_str(), block(false).bytes),
        (2, "L", 16)
    );
    assert_eq!(block(true).loose[1].offsets, [16, 20, 24, 32, 36, 40]);
}

const PIECES: [&str; 32] = [
    "\n",
    "\r",
    "\\\n",
    "/*",
    "*/",
    "//",
    "#",
    "\"",
    "é",
    " ",
    "(",
    ")",
    "{",
    "}",
    ";",
    ",",
    ".",
    "+",
    "else",
    "\n#moj_import ",
    "<t:half.glsl>",
    "\"../x\"",
    "\n#line 99999999999 7\n",
    "\n#version 460\n",
    "\n#if 0\n",
    "\n#endif\n",
    "\n#define c ",
    "c",
    "c = c.yxzw",
    "uniform sampler2D s;",
    "texture(s, c.xy)",
    "mainImage",
];

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: proptest::test_runner::RngSeed::Fixed(6), ..Default::default() })]

    #[test]
    fn any_text_compiles_or_gets_one_line_of_error(
        pieces in prop::collection::vec(prop::sample::select(&PIECES[..]), 0..12),
        at in 0..40usize,
    ) {
        let mut text = giving("", "1.0");
        text.insert_str(at.min(text.len()), &pieces.concat());
        if let Err(error) = compile(&text) {
            prop_assert!(!error.contains('\n') && !error.contains("translator failed"), "{}", error);
        }
    }
}
