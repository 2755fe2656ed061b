//! Everything that needs `unsafe`: calls into the C library, and global state.

use core::alloc::{GlobalAlloc, Layout};
use core::cell::RefCell;
use core::ffi::c_void;

// SAFETY: these are the C library's signatures on x86-64 Linux, and the two that are marked
// `safe` ask nothing of their callers.
unsafe extern "C" {
    #[link_name = "read"]
    fn c_read(fd: i32, buffer: *mut c_void, len: usize) -> isize;
    #[link_name = "write"]
    fn c_write(fd: i32, bytes: *const c_void, len: usize) -> isize;
    safe fn __errno_location() -> *mut i32;
    pub safe fn exit(code: i32) -> !;
    fn malloc(size: usize) -> *mut c_void;
    fn calloc(count: usize, size: usize) -> *mut c_void;
    fn memalign(align: usize, size: usize) -> *mut c_void;
    fn free(block: *mut c_void);
}

/// The count of bytes read, or `errno`.
pub fn read(fd: i32, buffer: &mut [u8]) -> Result<usize, i32> {
    // SAFETY: the pointer and the length are those of one writable slice.
    count_or_errno(unsafe { c_read(fd, buffer.as_mut_ptr().cast(), buffer.len()) })
}

/// The count of bytes written, or `errno`.
pub fn write(fd: i32, bytes: &[u8]) -> Result<usize, i32> {
    // SAFETY: the pointer and the length are those of one slice.
    count_or_errno(unsafe { c_write(fd, bytes.as_ptr().cast(), bytes.len()) })
}

fn count_or_errno(result: isize) -> Result<usize, i32> {
    // SAFETY: the address of `errno` is always valid.
    usize::try_from(result).map_err(|_| unsafe { *__errno_location() })
}

/// A mutable `static`.
pub struct Global<T>(pub RefCell<T>);

// SAFETY: a C submission has one thread and no means to start another.
unsafe impl<T> Sync for Global<T> {}

/// It grows a block by copying. C's `realloc` would call `mremap`, which HUSTOJ forbids.
struct Malloc;

#[global_allocator]
static ALLOCATOR: Malloc = Malloc;

/// Whether `malloc` is bound to align a block of this size well enough.
fn malloc_aligns(align: usize, size: usize) -> bool {
    align <= size.min(16)
}

// SAFETY: every block comes from the C allocator with the size and alignment that were asked for.
unsafe impl GlobalAlloc for Malloc {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        let (align, size) = (layout.align(), layout.size());
        // SAFETY: both take any size, and a layout's alignment is a power of two.
        unsafe {
            if malloc_aligns(align, size) {
                malloc(size)
            } else {
                memalign(align, size)
            }
        }
        .cast()
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        // SAFETY: `calloc` takes any size, and only a block that exists is filled.
        unsafe {
            if malloc_aligns(layout.align(), layout.size()) {
                // Pages that are never touched then cost no memory.
                return calloc(layout.size(), 1).cast();
            }
            let block = self.alloc(layout);
            if !block.is_null() {
                block.write_bytes(0, layout.size());
            }
            block
        }
    }

    unsafe fn dealloc(&self, block: *mut u8, _: Layout) {
        // SAFETY: the caller passes a live block of ours.
        unsafe { free(block.cast()) }
    }
}

/// Each line is a method, its further arguments (floats; an integer), and C's names for it.
macro_rules! libm {
    ($($method:ident($($float:ident),* $(; $int:ident)?) = $double:ident, $single:ident;)*) => {
        /// The float methods that are one call to C.
        pub trait Libm: Sized {
            $(fn $method(self $(, $float: Self)* $(, $int: i32)?) -> Self;)*
        }
        libm!(f64 => $($method($($float),* $(; $int)?) = $double;)*);
        libm!(f32 => $($method($($float),* $(; $int)?) = $single;)*);
    };
    ($type:ty => $($method:ident($($float:ident),* $(; $int:ident)?) = $function:ident;)*) => {
        impl Libm for $type {$(
            #[inline]
            fn $method(self $(, $float: Self)* $(, $int: i32)?) -> Self {
                // SAFETY: this is the function's signature, and it is defined for all arguments.
                unsafe extern "C" {
                    safe fn $function(x: $type $(, $float: $type)* $(, $int: i32)?) -> $type;
                }
                $function(self $(, $float)* $(, $int)?)
            }
        )*}
    };
}

libm! {
    floor() = floor, floorf;
    ceil() = ceil, ceilf;
    round() = round, roundf;
    trunc() = trunc, truncf;
    round_ties_even() = rint, rintf;
    sqrt() = sqrt, sqrtf;
    cbrt() = cbrt, cbrtf;
    exp() = exp, expf;
    exp2() = exp2, exp2f;
    exp_m1() = expm1, expm1f;
    ln() = log, logf;
    ln_1p() = log1p, log1pf;
    log2() = log2, log2f;
    log10() = log10, log10f;
    sin() = sin, sinf;
    cos() = cos, cosf;
    tan() = tan, tanf;
    asin() = asin, asinf;
    acos() = acos, acosf;
    atan() = atan, atanf;
    sinh() = sinh, sinhf;
    cosh() = cosh, coshf;
    tanh() = tanh, tanhf;
    asinh() = asinh, asinhf;
    acosh() = acosh, acoshf;
    atanh() = atanh, atanhf;
    atan2(other) = atan2, atan2f;
    hypot(other) = hypot, hypotf;
    powf(power) = pow, powf;
    mul_add(factor, term) = fma, fmaf;
    powi(; power) = __powidf2, __powisf2;
}
