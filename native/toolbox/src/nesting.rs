//! Refuses code that would overflow a stack: wgpu and the driver recurse over it on the game's
//! thread.

/// Operators in one expression, plus the brackets and `else` branches round it.
pub const MAX_NESTING: usize = 400;
/// Items of one list. They nest only inside glslang, which has a large stack.
const MAX_ITEMS: usize = 16_384;

/// What lies between one pair of brackets.
#[derive(Default)]
struct Level {
    /// Of the bracket that opened it.
    base: usize,
    operators: usize,
    items: usize,
    /// The height of the tallest bracket that has closed in the current item, and in any item.
    tallest: [usize; 2],
}

impl Level {
    fn height(&self) -> usize {
        self.operators + self.tallest[0]
    }

    fn end_item(&mut self) {
        self.tallest = [0, self.tallest[1].max(self.height())];
        self.operators = 0;
    }
}

/// `code` is preprocessed. The error has the form of glslang's.
pub fn check(code: &str) -> Result<(), String> {
    let (mut outer, mut level) = (Vec::new(), Level::default());
    for (at, byte) in code.bytes().enumerate() {
        let goes_on = || code[at + 1..].trim_start().starts_with("else");
        match byte {
            b'(' | b'[' | b'{' => {
                let base = level.base + level.operators + 1;
                outer.push(std::mem::replace(&mut level, Level { base, ..Default::default() }));
            }
            b')' | b']' | b'}' => {
                level.end_item();
                let height = level.tallest[1] + 1;
                level = outer.pop().unwrap_or_default();
                level.tallest[0] = level.tallest[0].max(height);
                level.operators += usize::from(byte != b'}');
                if byte == b'}' && !goes_on() {
                    level.end_item();
                }
            }
            b';' if !goes_on() => {
                level.end_item();
                level.items = 0;
            }
            b',' => {
                level.end_item();
                level.items += 1;
            }
            b'.' if !code[at + 1..].starts_with(char::is_alphabetic) => {}
            _ => level.operators += usize::from(b"+-*/%&|^<>=!~?.".contains(&byte)),
        }
        let cause = if level.base + level.height() > MAX_NESTING {
            format!("a statement may nest {MAX_NESTING} operators and brackets")
        } else if level.items > MAX_ITEMS {
            format!("a list may have {MAX_ITEMS} items")
        } else {
            continue;
        };
        return Err(format!("ERROR: {}: {cause}", place_of(&code[..=at])));
    }
    Ok(())
}

/// `file:line` of the last line, from the last `#line` directive.
fn place_of(code: &str) -> String {
    let mut lines = code.rsplit("#line").next().unwrap_or_default().lines();
    let mut numbers =
        lines.next().unwrap_or_default().split_whitespace().flat_map(str::parse::<usize>);
    let (line, file) = (numbers.next().unwrap_or(1), numbers.next().unwrap_or(0));
    format!("{file}:{}", (line + lines.count()).saturating_sub(1))
}
