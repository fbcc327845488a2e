//! One shader's text with its imports pasted in, and the way back from a line of it to a file.

use crate::shadertoy;
use serde::Deserialize;
use std::fmt::Write;

/// Of a shader with all that it imports. The longest on ShaderToy have about 150 KiB.
pub const MAX_SOURCE_BYTES: usize = 1 << 20;
const MAX_IMPORT_DEPTH: usize = 32;
/// What all drivers have. Later versions reserve names, such as `sample`, that shaders use.
const LEAST_VERSION: u32 = 330;

/// Finds a resource such as `my_mod:shaders/core/glow.fsh`.
type Read<'a> = &'a mut dyn FnMut(&str) -> Option<Vec<u8>>;

#[derive(Clone, Debug, Deserialize)]
pub struct Asset {
    pub name: String,
    /// Without it, `name` is a resource.
    pub text: Option<String>,
}

#[derive(Debug, Default)]
pub struct Source {
    /// `#line` directives give each file's index.
    body: String,
    files: Vec<String>,
    version: u32,
    bytes_read: usize,
}

impl Source {
    /// With `shadertoy`, a shader that has no `main` gets one, and the site's inputs.
    pub fn read(asset: &Asset, shadertoy: bool, read: Read) -> Result<Self, String> {
        let Asset { name, text } = asset;
        let bytes = text.clone().map(String::into_bytes).or_else(|| read(name));
        let bytes = bytes.ok_or_else(|| format!("{name}: no resource pack has it"))?;
        let mut source = Self::default();
        source.paste(name, &bytes, 0, read)?;
        if shadertoy && let Some(wrapper) = shadertoy::wrapper(name, &source.body)? {
            let own = std::mem::take(&mut source.body);
            source.paste(shadertoy::WRAPPER_NAME, wrapper.before.as_bytes(), 0, read)?;
            source.body += &own;
            source.paste(shadertoy::WRAPPER_NAME, wrapper.after.as_bytes(), 0, read)?;
        }
        Ok(source)
    }

    pub fn name(&self) -> &str {
        &self.files[0]
    }

    /// Has no comments.
    pub fn text(&self, preamble: &str) -> String {
        format!("#version {}\n{preamble}{}", self.version.max(LEAST_VERSION), self.body)
    }

    pub(crate) fn mentions(&self, word: &str) -> bool {
        shadertoy::words(&self.body).any(|it| it == word)
    }

    /// The first error of a compiler's log, as `file:line: message`.
    pub(crate) fn explain(&self, log: &str) -> String {
        let error = log.lines().find_map(|line| line.strip_prefix("ERROR: ")).unwrap_or(log);
        let located = error.split_once(':').and_then(|(file, rest)| {
            Some(format!("{}:{}", self.files.get(file.parse::<usize>().ok()?)?, rest.trim_end()))
        });
        located.unwrap_or_else(|| format!("{}: {}", self.name(), error.trim()))
    }

    fn paste(&mut self, name: &str, bytes: &[u8], depth: usize, read: Read) -> Result<(), String> {
        self.bytes_read += bytes.len();
        if self.bytes_read > MAX_SOURCE_BYTES {
            let limit = MAX_SOURCE_BYTES >> 10;
            return Err(format!("{name}: with its imports, a shader may have {limit} KiB"));
        }
        if bytes.contains(&0) {
            return Err(format!("{name}: it is not UTF-8 text; was it saved as UTF-16?"));
        }
        let file = self.files.len();
        self.files.push(name.to_owned());
        _ = writeln!(self.body, "#line 1 {file}");
        let text = String::from_utf8_lossy(bytes).replace("\r\n", "\n").replace('\r', "\n");
        for (line, number) in plain_lines(text.trim_start_matches('\u{feff}')).lines().zip(1..) {
            let fault = |cause: String| format!("{name}:{number}: {cause}");
            match directive(line) {
                Some(("version", rest)) => {
                    let version = rest.split_whitespace().next().and_then(|it| it.parse().ok());
                    self.version = self.version.max(version.unwrap_or_default());
                }
                Some(("moj_import" | "include", rest)) => {
                    let import = resolve(name, rest).map_err(fault)?;
                    if depth == MAX_IMPORT_DEPTH {
                        return Err(fault(format!("imports may be nested {depth} deep")));
                    }
                    if !self.files.contains(&import) {
                        let missing = || fault(format!("no resource pack has {import}"));
                        self.paste(&import, &read(&import).ok_or_else(missing)?, depth + 1, read)?;
                        _ = write!(self.body, "#line {} {file}", number + 1);
                    }
                }
                // An import in a branch that is not taken would leave the count wrong.
                Some(("else" | "elif" | "endif", _)) => {
                    _ = write!(self.body, "{line}\n#line {} {file}", number + 1);
                }
                _ => self.body += line,
            }
            self.body.push('\n');
        }
        Ok(())
    }
}

/// Drops comments and joins continued lines, which GLSL 3.30 cannot. Later lines keep their numbers.
fn plain_lines(mut text: &str) -> String {
    let (mut plain, mut owed_lines) = (String::new(), 0);
    while let Some(next) = text.chars().next() {
        let end_of = |mark: &str| text[2..].find(mark).map(|at| at + 2);
        let length = if text.starts_with("\\\n") {
            owed_lines += 1;
            2
        } else if text.starts_with("//") {
            end_of("\n").unwrap_or(text.len())
        } else if text.starts_with("/*") {
            let length = end_of("*/").map_or(text.len(), |at| at + 2);
            owed_lines += text[..length].matches('\n').count();
            plain.push(' ');
            length
        } else {
            plain.push(next);
            if next == '\n' {
                plain += &"\n".repeat(std::mem::take(&mut owed_lines));
            }
            next.len_utf8()
        };
        text = &text[length..];
    }
    plain
}

fn directive(line: &str) -> Option<(&str, &str)> {
    let text = line.trim_start().strip_prefix('#')?.trim_start();
    let end = text.find(|it: char| !it.is_ascii_alphanumeric() && it != '_').unwrap_or(text.len());
    Some((&text[..end], text[end..].trim()))
}

/// `<ns:file>` is in that namespace's `shaders/include`, and `"file"` is beside the importer.
fn resolve(importer: &str, argument: &str) -> Result<String, String> {
    let between = |open, close| argument.strip_prefix(open)?.strip_suffix(close);
    let (namespace, path) = if let Some(id) = between('<', '>') {
        let (namespace, path) = id.split_once(':').unwrap_or(("minecraft", id));
        (namespace, format!("shaders/include/{path}"))
    } else if let Some(path) = between('"', '"') {
        let (namespace, own_path) = importer.split_once(':').unwrap_or(("minecraft", importer));
        (namespace, format!("{own_path}/../{path}"))
    } else {
        return Err(r#"an import is written <namespace:file> or "file""#.to_owned());
    };
    let mut folders = Vec::new();
    for folder in path.split('/') {
        match folder {
            "" | "." => {}
            ".." => _ = folders.pop().ok_or_else(|| format!("{argument} is outside its pack"))?,
            _ => folders.push(folder),
        }
    }
    let path = folders.join("/");
    let is_plain = |it: char| matches!(it, 'a'..='z' | '0'..='9' | '_' | '-' | '.');
    if !namespace.chars().all(is_plain) || !path.chars().all(|it| is_plain(it) || it == '/') {
        return Err(format!("{argument} is no resource: names hold only a-z, 0-9, _, - and ."));
    }
    Ok(format!("{namespace}:{path}"))
}
