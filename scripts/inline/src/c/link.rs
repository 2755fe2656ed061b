//! Lays the sections that the entry reaches end to end, as an image that runs at any address.
//!
//! ```text
//! imports' addresses | other addresses | jumps to imports | code | constants | variables | zeros
//! ```

use super::elf::{unexpected, Binding, Kind, Object, Section};
use crate::error::Result;
use std::collections::{BTreeSet, HashMap};

pub const PAGE: usize = 4096;
/// C compilers and 32-bit offsets both give out at 2 GiB.
const MAX_SIZE: usize = 1 << 30;
/// The bytes of an address, and of a jump with its padding.
const WORD: usize = 8;

/// What the stand-in for `std` or the optimiser may call.
const LIBC: &str = "__errno_location abort bcmp calloc exit free malloc memalign memchr memcmp \
                    memcpy memmove memset read realloc strlen write";
/// The same for floats. Each has a twin that ends in `f`.
const LIBM: &str = "acos acosh asin asinh atan atan2 atanh cbrt ceil cos cosh exp exp10 exp2 \
                    expm1 floor fma fmax fmin fmod hypot ldexp log log10 log1p log2 pow rint \
                    round sin sincos sinh sqrt tan tanh trunc";

pub struct Image<'a> {
    /// All but the zeros at the end.
    pub bytes: Vec<u8>,
    pub size: usize,
    /// How many bytes from the start are never written once it runs: whole pages.
    pub read_only: usize,
    pub entry: usize,
    /// The C functions whose addresses go at the very start.
    pub imports: Vec<&'a str>,
    /// The words that hold an offset into the image and must become addresses, in rising order.
    pub pointers: Vec<usize>,
}

/// The index of an object, and of a section in it.
type SectionId = (usize, usize);

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Target<'a> {
    Inside(SectionId, usize),
    Import(&'a str),
}

/// How a place refers to its target.
#[derive(Clone, Copy, PartialEq)]
enum Mode {
    Absolute,
    Relative,
    /// By the distance to a word that holds its address.
    Indirect,
}

struct Reference<'a> {
    from: SectionId,
    offset: usize,
    mode: Mode,
    target: Target<'a>,
    addend: i64,
}

pub fn link<'a>(objects: &[Object<'a>], entry: &'a str) -> Result<Image<'a>> {
    let program = Program::new(objects);
    let entry = program.find(entry)?;
    let (sections, references) = program.reach(entry)?;

    let (mut imports, mut slots) = (Vec::new(), Vec::new());
    for &Reference { target, mode, .. } in &references {
        match target {
            Target::Import(name) if !imports.contains(&name) => imports.push(name),
            Target::Inside(..) if mode == Mode::Indirect && !slots.contains(&target) => {
                slots.push(target);
            }
            _ => {}
        }
    }
    imports.sort_unstable();
    slots.splice(..0, imports.iter().copied().map(Target::Import));

    let jumps = WORD * slots.len();
    let mut image = Image::with_jumps(imports, jumps);
    let starts = image.append(&program, sections)?;
    let slot = |target| WORD * slots.iter().position(|&slot| slot == target).expect("listed above");
    let address = |target| match target {
        Target::Inside(section, offset) => starts[&section] + offset,
        Target::Import(_) => jumps + slot(target),
    };

    image.entry = address(entry);
    for &target in &slots[image.imports.len()..] {
        image.point(slot(target), address(target) as i64);
    }
    for Reference { from, offset, mode, target, addend } in references {
        let at = starts[&from] + offset;
        match mode {
            Mode::Absolute => image.point(at, address(target) as i64 + addend),
            Mode::Relative => image.point_relative(at, address(target) as i64 + addend)?,
            Mode::Indirect => image.point_relative(at, slot(target) as i64 + addend)?,
        }
    }
    image.pointers.sort_unstable();
    Ok(image)
}

struct Program<'o, 'a> {
    objects: &'o [Object<'a>],
    globals: HashMap<&'a str, Target<'a>>,
}

impl<'o, 'a> Program<'o, 'a> {
    fn new(objects: &'o [Object<'a>]) -> Self {
        let mut globals = HashMap::new();
        for binding in [Binding::Global, Binding::Weak] {
            for (index, object) in objects.iter().enumerate() {
                for symbol in
                    object.symbols.iter().filter(|s| s.binding == binding && s.section != 0)
                {
                    let target = Target::Inside((index, symbol.section), symbol.offset);
                    globals.entry(symbol.name).or_insert(target);
                }
            }
        }
        Self { objects, globals }
    }

    fn find(&self, name: &'a str) -> Result<Target<'a>> {
        let listed = |list: &str, name| list.split(' ').any(|listed| listed == name);
        if let Some(&target) = self.globals.get(name) {
            Ok(target)
        } else if name == "_Unwind_Resume" {
            // The precompiled libraries can unwind, but a panic here exits first.
            Ok(Target::Import("abort"))
        } else if listed(LIBC, name) || listed(LIBM, name.strip_suffix('f').unwrap_or(name)) {
            Ok(Target::Import(name))
        } else {
            Err(unexpected(format!("a use of the outside symbol `{name}`")))
        }
    }

    fn section(&self, (object, index): SectionId) -> Result<&'o Section<'a>> {
        match self.objects[object].sections.get(index) {
            Some(section) if section.kind.is_some() && section.align <= PAGE => Ok(section),
            Some(Section { name, align, .. }) => {
                Err(unexpected(format!("the section `{name}` (aligned to {align})")))
            }
            None => Err(unexpected("a symbol outside every section")),
        }
    }

    /// The sections that `entry` needs, and the references in them.
    fn reach(&self, entry: Target<'a>) -> Result<(Vec<SectionId>, Vec<Reference<'a>>)> {
        let mut sections = BTreeSet::new();
        let mut references = Vec::new();
        let mut pending = vec![entry];
        while let Some(target) = pending.pop() {
            let Target::Inside(id, _) = target else { continue };
            if sections.insert(id) {
                let found = self.references(id)?;
                pending.extend(found.iter().map(|reference| reference.target));
                references.extend(found);
            }
        }
        let objects: BTreeSet<_> = sections.iter().map(|&(object, _)| object).collect();
        objects.into_iter().try_for_each(|object| refuse_hooks(&self.objects[object]))?;
        Ok((sections.into_iter().collect(), references))
    }

    fn references(&self, from: SectionId) -> Result<Vec<Reference<'a>>> {
        let section = self.section(from)?;
        let strange = |what| unexpected(format!("{what} in the section `{}`", section.name));
        let mut references = Vec::new();
        for relocation in section.relocations() {
            let (mode, width) = match relocation.kind {
                1 => (Mode::Absolute, WORD),        // R_X86_64_64
                2 | 4 => (Mode::Relative, 4),       // PC32, PLT32
                9 | 41 | 42 => (Mode::Indirect, 4), // GOTPCREL and its two relaxable forms
                kind => return Err(strange(format!("a relocation of type {kind}"))),
            };
            let (offset, addend) = (relocation.offset, relocation.addend);
            let symbol = self.objects[from.0].symbols.get(relocation.symbol);
            let Some(symbol) = symbol.filter(|_| offset + width <= section.bytes.len()) else {
                return Err(strange("a damaged relocation".to_owned()));
            };
            let target = match symbol.binding {
                Binding::Local => Target::Inside((from.0, symbol.section), symbol.offset),
                Binding::Global | Binding::Weak => self.find(symbol.name)?,
            };
            references.push(Reference { from, offset, mode, target, addend });
        }
        Ok(references)
    }
}

/// Nothing refers to code that runs before or after `main`, so it would vanish unnoticed.
fn refuse_hooks(object: &Object) -> Result<()> {
    let hooks = [".init", ".preinit", ".fini", ".ctors", ".dtors"];
    let mut names = object.sections.iter().map(|section| section.name);
    match names.find(|name| hooks.iter().any(|hook| name.starts_with(hook))) {
        Some(name) => Err(unexpected(format!("the section `{name}`"))),
        None => Ok(()),
    }
}

impl<'a> Image<'a> {
    /// An image of `table` bytes for addresses, then a jump through each import's.
    fn with_jumps(imports: Vec<&'a str>, table: usize) -> Self {
        let mut bytes = vec![0; table];
        // `jmp [rip + distance]` counts from its own end, six bytes on.
        let [a, b, c, d] = (-(table as i32) - 6).to_le_bytes();
        bytes.extend([0xff, 0x25, a, b, c, d, 0, 0].repeat(imports.len()));
        Self { size: bytes.len(), bytes, read_only: 0, entry: 0, imports, pointers: Vec::new() }
    }

    /// Adds `sections`, and says where each starts.
    fn append(
        &mut self,
        program: &Program,
        sections: Vec<SectionId>,
    ) -> Result<HashMap<SectionId, usize>> {
        let mut starts = HashMap::new();
        for kind in [Kind::Code, Kind::Constant, Kind::Variable, Kind::Zeroed] {
            if kind == Kind::Variable {
                self.size = self.size.next_multiple_of(PAGE);
                self.read_only = self.size;
            }
            for &id in &sections {
                let section = program.section(id)?;
                if section.kind != Some(kind) {
                    continue;
                }
                let start = self.size.next_multiple_of(section.align);
                starts.insert(id, start);
                self.size = start.saturating_add(section.size);
                if self.size > MAX_SIZE {
                    return Err(unexpected("over 1 GiB of static data"));
                }
                if kind != Kind::Zeroed {
                    self.bytes.resize(start, 0);
                    self.bytes.extend(section.bytes);
                }
            }
        }
        Ok(starts)
    }

    fn point(&mut self, at: usize, target: i64) {
        self.bytes[at..at + WORD].copy_from_slice(&target.to_le_bytes());
        self.pointers.push(at);
    }

    fn point_relative(&mut self, at: usize, target: i64) -> Result<()> {
        let distance = i32::try_from(target - at as i64);
        let distance = distance.map_err(|_| unexpected("an address that is out of reach"))?;
        self.bytes[at..at + 4].copy_from_slice(&distance.to_le_bytes());
        Ok(())
    }
}
