use std::fmt;
use std::ops::Mul;

/// A power of ten makes printing free. With this one, three million products of
/// two limbs still add up within 128 bits.
const BASE: u128 = 10_u128.pow(16);

/// A non-negative integer of up to 50 million digits, to multiply and to print.
/// A product costs O(digits × digits).
///
/// ```
/// use gridkit::Natural;
///
/// let large = Natural::from(u64::MAX);
/// assert_eq!((&large * &large).to_string(), "340282366920938463426481119284349108225");
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Natural {
    /// The lowest first, without leading zeros: zero has none.
    limbs: Vec<u64>,
}

impl Natural {
    /// The number whose limbs are `sums`, which may exceed the base.
    fn carried(mut sums: impl Iterator<Item = u128>) -> Self {
        let (mut limbs, mut carry) = (Vec::new(), 0);
        while let Some(sum) = sums.next().or((carry > 0).then_some(0)) {
            limbs.push(((carry + sum) % BASE) as u64);
            carry = (carry + sum) / BASE;
        }
        while limbs.last() == Some(&0) {
            limbs.pop();
        }
        Self { limbs }
    }
}

impl From<u64> for Natural {
    fn from(value: u64) -> Self {
        Self::carried([u128::from(value)].into_iter())
    }
}

impl Mul for &Natural {
    type Output = Natural;

    fn mul(self, other: Self) -> Natural {
        Natural::carried(column_sums(&self.limbs, &other.limbs))
    }
}

/// Long multiplication, one column at a time, before any carrying.
fn column_sums<'a>(left: &'a [u64], right: &'a [u64]) -> impl Iterator<Item = u128> + 'a {
    (1..left.len() + right.len()).map(|column| {
        let rising = &left[column.saturating_sub(right.len())..];
        let falling = right[..column.min(right.len())].iter().rev();
        rising.iter().zip(falling).map(|(&a, &b)| u128::from(a) * u128::from(b)).sum()
    })
}

impl fmt::Display for Natural {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mut limbs = self.limbs.iter().rev();
        write!(f, "{}", limbs.next().unwrap_or(&0))?;
        limbs.try_for_each(|limb| write!(f, "{limb:016}"))
    }
}
