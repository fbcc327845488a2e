//! Makes a whole shader of what is typed into one tab of ShaderToy.

pub const WRAPPER_NAME: &str = "ShaderToy's inputs";

pub struct Wrapper {
    pub before: String,
    pub after: &'static str,
}

/// The site starts the colour at zero, and short shaders rely on that.
const MAIN: &str = "out vec4 ferrolux_color;
void main() {
    vec4 ferrolux_result = vec4(0.0);
    mainImage(ferrolux_result, gl_FragCoord.xy);
    ferrolux_color = ferrolux_result;
}";

const PACKINGS: [&str; 3] = ["packHalf2x16", "packSnorm2x16", "packUnorm2x16"];

/// None for a shader that has a `main`. `code` has no comments.
pub fn wrapper(name: &str, code: &str) -> Result<Option<Wrapper>, String> {
    let words: Vec<_> = words(code).collect();
    let count = |pair: [&str; 2]| words.windows(2).filter(|it| *it == pair).count();
    if count(["void", "main"]) > 0 {
        return Ok(None);
    }
    if !words.contains(&"mainImage") {
        return Err(format!("{name}: it has neither mainImage nor main"));
    }
    let mut before = "#moj_import <ferrolux:shadertoy.glsl>\n#define HW_PERFORMANCE 1\n".to_owned();
    for channel in ["iChannel0", "iChannel1", "iChannel2", "iChannel3"] {
        if count(["sampler2D", channel]) == 0 {
            before += &format!("uniform sampler2D {channel};\n");
        }
    }
    if PACKINGS.iter().any(|it| code.contains(it)) && !defines_packing(code) {
        before += "#moj_import <ferrolux:packing.glsl>\n";
    }
    if words.contains(&"iChannelResolution") {
        before += "uniform vec3 iChannelResolution[4];\n";
    }
    if words.contains(&"iChannelTime") {
        before += "const float iChannelTime[4] = float[](0.0, 0.0, 0.0, 0.0);\n";
    }
    Ok(Some(Wrapper { before, after: MAIN }))
}

fn defines_packing(code: &str) -> bool {
    let pieces: Vec<_> = code.split_whitespace().collect();
    pieces.windows(2).any(|pair| {
        let name = pair[1].strip_prefix("un").unwrap_or(pair[1]);
        matches!(pair[0], "uint" | "vec2" | "#define")
            && PACKINGS.iter().any(|it| name.starts_with(it))
    })
}

/// Adds advice to the error that comes of pasting several tabs into one file.
pub fn advise(error: String) -> String {
    if error.contains("'mainImage' : function already has a body") {
        return error + "; a project with buffers needs a render graph, with a pass for each tab";
    }
    error
}

pub fn words(code: &str) -> impl Iterator<Item = &str> {
    code.split(|it: char| !it.is_ascii_alphanumeric() && it != '_').filter(|it| !it.is_empty())
}
