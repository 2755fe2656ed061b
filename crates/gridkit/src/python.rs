//! Numbers and truth values as Python computes and prints them.
//!
//! ```
//! use gridkit::python::{floor_div, Bool, Float, Signed};
//!
//! assert_eq!(floor_div(-7, 2), -4);
//! assert_eq!(format!("{} {} {}", Bool(true), Float(1.0), Float(1e-5)), "True 1.0 1e-05");
//! assert_eq!(format!("{:x}", Signed(-255)), "-ff");
//! ```

use std::fmt::{self, Display, Formatter};

/// Prints `True` or `False`.
#[derive(Clone, Copy, Debug)]
pub struct Bool(pub bool);

impl Display for Bool {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        f.write_str(if self.0 { "True" } else { "False" })
    }
}

/// Prints the shortest digits that read back as the same value, as Python's
/// `repr` does. With a precision (`{:.2}`) it prints that many decimals, and an
/// exact tie goes to the even digit.
#[derive(Clone, Copy, Debug)]
pub struct Float(pub f64);

impl Display for Float {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        let value = self.0;
        if !value.is_finite() {
            return f.write_str(&format!("{value:e}").to_ascii_lowercase());
        }
        if let Some(decimals) = f.precision() {
            return write!(f, "{value:.decimals$}");
        }
        let (digits, exponent) = shortest_digits(value.abs());
        let sign = if value.is_sign_negative() { "-" } else { "" };
        let whole = (exponent + 1).unsigned_abs() as usize;
        match exponent {
            -4..=-1 => write!(f, "{sign}0.{}{digits}", "0".repeat(whole)),
            0..=15 if digits.len() <= whole => write!(f, "{sign}{digits:0<whole$}.0"),
            0..=15 => write!(f, "{sign}{}.{}", &digits[..whole], &digits[whole..]),
            _ if digits.len() == 1 => write!(f, "{sign}{digits}e{exponent:+03}"),
            _ => write!(f, "{sign}{}.{}e{exponent:+03}", &digits[..1], &digits[1..]),
        }
    }
}

/// The significant digits of `value`, and the power of ten of the first.
fn shortest_digits(value: f64) -> (String, i32) {
    let shortest = format!("{value:e}");
    // Of two equally near forms Rust takes the higher and Python the even one.
    // Rounding to the same length gives the even one.
    let decimals = shortest.bytes().take_while(|&byte| byte != b'e').count().saturating_sub(2);
    let rounded = format!("{value:.decimals$e}");
    let text = if rounded.parse() == Ok(value) { rounded } else { shortest };
    let (digits, exponent) = text.split_once('e').unwrap_or_default();
    (digits.replace('.', ""), exponent.parse().unwrap_or(0))
}

/// Prints with `{:x}`, `{:X}` or `{:o}` as a sign and a magnitude, where Rust
/// prints the two's complement.
#[derive(Clone, Copy, Debug)]
pub struct Signed(pub i64);

impl fmt::LowerHex for Signed {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        f.pad_integral(self.0 >= 0, "0x", &format!("{:x}", self.0.unsigned_abs()))
    }
}

impl fmt::UpperHex for Signed {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        f.pad_integral(self.0 >= 0, "0X", &format!("{:X}", self.0.unsigned_abs()))
    }
}

impl fmt::Octal for Signed {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        f.pad_integral(self.0 >= 0, "0o", &format!("{:o}", self.0.unsigned_abs()))
    }
}

/// Python's `a // b`: the quotient rounded down, where Rust's `/` rounds towards
/// zero. The result is wide because `i64::MIN // -1` is. Panics if `b` is 0.
pub fn floor_div(a: i64, b: i64) -> i128 {
    (i128::from(a) - i128::from(floor_mod(a, b))) / i128::from(b)
}

/// Python's `a % b`: the remainder with the sign of `b`, where Rust's `%` has the
/// sign of `a`. Panics if `b` is 0.
pub fn floor_mod(a: i64, b: i64) -> i64 {
    let remainder = a.wrapping_rem(b); // `i64::MIN % -1` panics, though it is plainly 0.
    if remainder != 0 && (remainder < 0) != (b < 0) {
        remainder + b
    } else {
        remainder
    }
}

/// Python's `a / b`: the `f64` nearest to the exact quotient, where
/// `a as f64 / b as f64` rounds up to three times. Panics if `b` is 0.
pub fn true_div(a: i128, b: i64) -> f64 {
    // Scale up, so that the whole quotient has more bits than an `f64` keeps.
    let shift = a.unsigned_abs().leading_zeros().min(127);
    let (dividend, divisor) = (a.unsigned_abs() << shift, u128::from(b.unsigned_abs()));
    // A remainder sets the lowest bit, so that "just over half" is not taken for a tie.
    let quotient = (dividend / divisor) | u128::from(dividend % divisor != 0);
    let magnitude = quotient as f64 / (1_u128 << shift) as f64;
    if (a < 0) == (b < 0) {
        magnitude
    } else {
        -magnitude
    }
}
