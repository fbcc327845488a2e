//! Composes and validates the WGSL, so that a shader error is a build error.
//!
//! Each file under `shaders/` that is not in a `lib` folder is one pass, with one vertex and one
//! fragment entry point. A line `#import lib/name.wgsl` pulls in a file, once. The result is a
//! constant for each pass, such as `LIGHTS_COARSE` for `lights/coarse.wgsl`, and `ALL`.

use naga::valid::{Capabilities, ValidationFlags, Validator};
use std::error::Error;
use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::{env, fs};

const ROOT: &str = "shaders";

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed={ROOT}");
    let (mut constants, mut names) = (String::new(), Vec::new());
    for path in passes(Path::new(ROOT))? {
        let label =
            path.strip_prefix(ROOT)?.with_extension("").to_string_lossy().replace('\\', "/");
        let source = compose(&path, &mut Vec::new())?;
        let bindings = used_bindings(&source).unwrap_or_else(|error| panic!("{label}: {error}"));
        let name = label.replace('/', "_").to_uppercase();
        writeln!(
            constants,
            "pub const {name}: Shader = \
             Shader {{ label: {label:?}, bindings: &{bindings:?}, source: {source:?} }};"
        )?;
        names.push(name);
    }
    writeln!(constants, "pub const ALL: &[Shader] = &[{}];", names.join(", "))?;
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("shaders.rs"), constants)?)
}

fn passes(folder: &Path) -> Result<Vec<PathBuf>, Box<dyn Error>> {
    let mut found = Vec::new();
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        if path.extension().is_some_and(|extension| extension == "wgsl") {
            found.push(path);
        } else if path.is_dir() && !path.ends_with("lib") {
            found.extend(passes(&path)?);
        }
    }
    found.sort();
    Ok(found)
}

fn compose(path: &Path, imported: &mut Vec<PathBuf>) -> Result<String, Box<dyn Error>> {
    let text = fs::read_to_string(path).map_err(|error| format!("{}: {error}", path.display()))?;
    let mut source = String::new();
    for line in text.lines() {
        match line.strip_prefix("#import ").map(|name| Path::new(ROOT).join(name)) {
            Some(import) if imported.contains(&import) => {}
            Some(import) => {
                imported.push(import.clone());
                source += &compose(&import, imported)?;
            }
            None => writeln!(source, "{line}")?,
        }
    }
    Ok(source)
}

/// The number and name of each resource that an entry point reads.
fn used_bindings(source: &str) -> Result<Vec<(u32, String)>, String> {
    let module = naga::front::wgsl::parse_str(source).map_err(|it| it.emit_to_string(source))?;
    let info = Validator::new(ValidationFlags::all(), Capabilities::empty())
        .validate(&module)
        .map_err(|error| error.emit_to_string(source))?;
    let stages = 0..module.entry_points.len();
    Ok(module
        .global_variables
        .iter()
        .filter(|&(handle, _)| stages.clone().any(|i| !info.get_entry_point(i)[handle].is_empty()))
        .filter_map(|(_, global)| Some((global.binding?.binding, global.name.clone()?)))
        .collect())
}
