//! How much zeroed memory an executable declares. Windows needs none of this: it counts it itself.

/// The zeroed bytes of a 64-bit, little-endian ELF or Mach-O file.
pub fn zeroed_bytes(file: &[u8]) -> Option<u64> {
    let number = |at: u64, bytes: usize| {
        Some(little_endian(file.get(usize::try_from(at).ok()?..)?.get(..bytes)?))
    };
    let mut total = 0;
    if file.starts_with(b"\x7FELF\x02\x01") {
        const LOAD: u64 = 1;
        let (table, size, count) = (number(32, 8)?, number(54, 2)?, number(56, 2)?);
        for header in (0..count).map(|index| table + index * size) {
            if number(header, 4)? == LOAD {
                total += number(header + 40, 8)?.saturating_sub(number(header + 32, 8)?);
            }
        }
    } else if file.starts_with(b"\xCF\xFA\xED\xFE") {
        const SEGMENT: u64 = 0x19;
        let mut command = 32;
        for _ in 0..number(16, 4)? {
            if number(command, 4)? == SEGMENT && number(command + 8, 7)? == little_endian(b"__DATA")
            {
                total += number(command + 32, 8)?.saturating_sub(number(command + 48, 8)?);
            }
            command += number(command + 4, 4)?;
        }
    }
    Some(total)
}

fn little_endian(bytes: &[u8]) -> u64 {
    bytes.iter().rev().fold(0, |number, &byte| number << 8 | u64::from(byte))
}

#[cfg(test)]
mod tests {
    #[test]
    fn only_the_data_segment_of_a_mach_o_file_counts() {
        let segment = |name: &str, in_memory: u64, in_file: u64| {
            let fields = [0, in_memory, 0, in_file, 0, 0].map(u64::to_le_bytes).concat();
            [b"\x19\0\0\0\x48\0\0\0", format!("{name:\0<16}").as_bytes(), &fields].concat()
        };
        let header = [0xFEED_FACF_u32, 0, 0, 0, 2, 0, 0, 0].map(u32::to_le_bytes).concat();
        let file =
            [header, segment("__PAGEZERO", 1 << 32, 0), segment("__DATA", 9000, 1000)].concat();
        assert_eq!(super::zeroed_bytes(&file), Some(8000));
    }
}
