//! Reads the x86-64 ELF objects in a static library, as far as linking needs.

use crate::error::{Error, Result};

const WRITE: usize = 0x1;
const ALLOC: usize = 0x2;
const EXECUTE: usize = 0x4;
const THREAD_LOCAL: usize = 0x400;

const SYMBOL_TABLE: usize = 2;
const RELOCATIONS: usize = 4;
const NO_BITS: usize = 8;

pub struct Object<'a> {
    pub sections: Vec<Section<'a>>,
    pub symbols: Vec<Symbol<'a>>,
}

pub struct Section<'a> {
    pub name: &'a str,
    /// `None` for what has no place in a C submission.
    pub kind: Option<Kind>,
    pub align: usize,
    pub size: usize,
    /// Empty if the section is [`Kind::Zeroed`].
    pub bytes: &'a [u8],
    relocations: &'a [u8],
}

/// What a section holds, in the order of the image.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Kind {
    Code,
    Constant,
    Variable,
    Zeroed,
}

pub struct Symbol<'a> {
    pub name: &'a str,
    pub binding: Binding,
    /// 0 if it is defined elsewhere.
    pub section: usize,
    pub offset: usize,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Binding {
    Local,
    Global,
    Weak,
}

/// A place in a section that is to hold the address of a symbol.
pub struct Relocation {
    pub offset: usize,
    pub kind: usize,
    pub symbol: usize,
    pub addend: i64,
}

impl Section<'_> {
    pub fn relocations(&self) -> impl Iterator<Item = Relocation> + '_ {
        self.relocations.chunks_exact(24).map(|entry| Relocation {
            offset: number(&entry[..8]) as usize,
            kind: number(&entry[8..12]) as usize,
            symbol: number(&entry[12..16]) as usize,
            addend: number(&entry[16..]) as i64,
        })
    }
}

pub fn read_archive(archive: &[u8]) -> Result<Vec<Object<'_>>> {
    let members = members(archive).ok_or_else(|| unexpected("a damaged archive"))?;
    let objects = members.into_iter().map(read_object).collect::<Option<_>>();
    objects.ok_or_else(|| unexpected("a file that is not an x86-64 ELF object"))
}

/// The error for anything in rustc's output that we cannot carry over.
pub fn unexpected(what: impl std::fmt::Display) -> Error {
    Error::new(format!("the compiled program holds {what}, which a C submission cannot carry"))
}

fn members(archive: &[u8]) -> Option<Vec<&[u8]>> {
    let mut rest = archive.strip_prefix(b"!<arch>\n")?;
    let mut members = Vec::new();
    while !rest.is_empty() {
        let (header, body) = rest.split_at_checked(60)?;
        let size: usize = std::str::from_utf8(&header[48..58]).ok()?.trim_end().parse().ok()?;
        // These two are the archive's own index and its table of long names.
        if !header.starts_with(b"/ ") && !header.starts_with(b"// ") {
            members.push(body.get(..size)?);
        }
        rest = body.get(size.next_multiple_of(2)..)?;
    }
    Some(members)
}

fn read_object(file: &[u8]) -> Option<Object<'_>> {
    const RELOCATABLE_X86_64: &[u8] = &[1, 0, 62, 0];
    if !file.starts_with(b"\x7fELF\x02\x01") || file.get(16..20)? != RELOCATABLE_X86_64 {
        return None;
    }
    let headers = file.get(field(file, 40, 8)?..)?.get(..64 * field(file, 60, 2)?)?;
    let headers =
        headers.chunks(64).map(|at| Header::read(at, file)).collect::<Option<Vec<_>>>()?;
    let names = headers.get(field(file, 62, 2)?)?.bytes;

    let mut sections = Vec::new();
    for header in &headers {
        let Header { align, size, bytes, .. } = *header;
        let name = string(names, header.name)?;
        sections.push(Section {
            name,
            kind: header.holds(name),
            align,
            size,
            bytes,
            relocations: &[],
        });
    }
    let mut symbols = Vec::new();
    for header in &headers {
        match header.kind {
            RELOCATIONS => sections.get_mut(header.info)?.relocations = header.bytes,
            SYMBOL_TABLE => {
                let names = headers.get(header.link)?.bytes;
                let entries = header.bytes.chunks(24);
                symbols = entries.map(|entry| read_symbol(entry, names)).collect::<Option<_>>()?;
            }
            _ => {}
        }
    }
    Some(Object { sections, symbols })
}

/// An `Elf64_Shdr`, with the bytes that it points to.
struct Header<'a> {
    name: usize,
    kind: usize,
    flags: usize,
    size: usize,
    link: usize,
    info: usize,
    align: usize,
    bytes: &'a [u8],
}

impl<'a> Header<'a> {
    fn read(entry: &[u8], file: &'a [u8]) -> Option<Self> {
        let (kind, size) = (field(entry, 4, 4)?, field(entry, 32, 8)?);
        Some(Self {
            name: field(entry, 0, 4)?,
            kind,
            flags: field(entry, 8, 8)?,
            size,
            link: field(entry, 40, 4)?,
            info: field(entry, 44, 4)?,
            align: field(entry, 48, 8)?.max(1),
            bytes: if kind == NO_BITS {
                &[]
            } else {
                file.get(field(entry, 24, 8)?..)?.get(..size)?
            },
        })
    }

    fn holds(&self, name: &str) -> Option<Kind> {
        if self.flags & (ALLOC | THREAD_LOCAL) != ALLOC {
            None
        } else if self.kind == NO_BITS {
            Some(Kind::Zeroed)
        } else if self.flags & EXECUTE != 0 {
            Some(Kind::Code)
        } else if self.flags & WRITE == 0 || name.starts_with(".data.rel.ro") {
            Some(Kind::Constant)
        } else {
            Some(Kind::Variable)
        }
    }
}

/// Reads an `Elf64_Sym`.
fn read_symbol<'a>(entry: &[u8], names: &'a [u8]) -> Option<Symbol<'a>> {
    Some(Symbol {
        name: string(names, field(entry, 0, 4)?)?,
        binding: match entry.get(4)? >> 4 {
            0 => Binding::Local,
            2 => Binding::Weak,
            _ => Binding::Global,
        },
        section: field(entry, 6, 2)?,
        offset: field(entry, 8, 8)?,
    })
}

fn string(table: &[u8], at: usize) -> Option<&str> {
    std::ffi::CStr::from_bytes_until_nul(table.get(at..)?).ok()?.to_str().ok()
}

fn field(bytes: &[u8], at: usize, len: usize) -> Option<usize> {
    number(bytes.get(at..at + len)?).try_into().ok()
}

fn number(little_endian: &[u8]) -> u64 {
    little_endian.iter().rfold(0, |number, &byte| number << 8 | u64::from(byte))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn archive(member: &[u8]) -> Vec<u8> {
        [format!("!<arch>\n{:48}{:<10}`\n", "a.o/", member.len()).as_bytes(), member].concat()
    }

    fn error(archive: &[u8]) -> String {
        read_archive(archive).err().unwrap().to_string()
    }

    #[test]
    fn what_is_not_an_archive_of_objects_is_refused() {
        assert!(error(b"MZ").contains("a damaged archive"));
        assert!(error(&archive(b"four")[..70]).contains("a damaged archive"));
        assert!(error(&archive(b"BC\xc0\xde")).contains("not an x86-64 ELF object"));
        assert!(error(&archive(b"\x7fELF\x02\x01")).contains("not an x86-64 ELF object"));
    }
}
