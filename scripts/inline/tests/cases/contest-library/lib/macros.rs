macro_rules! binop {
    ($t:ident, $tr:ident, $m:ident, $o:tt) => {
        impl std::ops::$tr for $t {
            type Output = $t;
            fn $m(self, o: $t) -> $t { $t(self.0 $o o.0) }
        }
    }
}
macro_rules! show {
    ($t:ty) => {
        impl std::fmt::Display for $t {
            fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
                self.0.fmt(f)
            }
        }
    };
}
macro_rules! unneeded_m {
    () => {};
}
