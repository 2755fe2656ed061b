//! The float methods that `core` lacks.

use crate::sys::Libm;

/// In the prelude with [`Libm`], so that their methods read as if they were the floats' own.
pub trait Float: Sized {
    fn fract(self) -> Self;
    fn log(self, base: Self) -> Self;
    fn sin_cos(self) -> (Self, Self);
    fn div_euclid(self, divisor: Self) -> Self;
    fn rem_euclid(self, divisor: Self) -> Self;
}

macro_rules! impl_float {
    ($($float:ty),*) => {$(
        impl Float for $float {
            fn fract(self) -> Self {
                self - self.trunc()
            }

            fn log(self, base: Self) -> Self {
                self.ln() / base.ln()
            }

            fn sin_cos(self) -> (Self, Self) {
                (self.sin(), self.cos())
            }

            fn div_euclid(self, divisor: Self) -> Self {
                let quotient = (self / divisor).trunc();
                if self % divisor < 0.0 { quotient - divisor.signum() } else { quotient }
            }

            fn rem_euclid(self, divisor: Self) -> Self {
                let remainder = self % divisor;
                if remainder < 0.0 { remainder + divisor.abs() } else { remainder }
            }
        }
    )*};
}

impl_float!(f32, f64);
