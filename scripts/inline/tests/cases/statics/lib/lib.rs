use std::{
    alloc::*,
    cell::Cell,
    sync::atomic::{AtomicBool, Ordering::Relaxed},
};
thread_local! {
    pub static COUNT: Cell<i32> = const { Cell::new(START) };
    static UNNEEDED_TL: Cell<i32> = Cell::new(0);
}
std::thread_local!(static UNNEEDED_TWO: u8 = 1);
const START: i32 = 4;
pub static UNNEEDED_S: i32 = 1;
pub fn bump() {
    COUNT.set(COUNT.get() + 1)
}
#[unsafe(no_mangle)]
pub extern "C" fn exported_sym() -> i32 {
    6
}
static HIT: AtomicBool = AtomicBool::new(false);
struct A;
unsafe impl GlobalAlloc for A {
    unsafe fn alloc(&self, l: Layout) -> *mut u8 {
        HIT.store(true, Relaxed);
        unsafe { System.alloc(l) }
    }
    unsafe fn dealloc(&self, p: *mut u8, l: Layout) {
        unsafe { System.dealloc(p, l) }
    }
}
#[global_allocator]
static G: A = A;
pub fn counted() -> bool {
    HIT.load(Relaxed)
}
unsafe extern "C" {
    safe fn abs(x: i32) -> i32;
    fn unneeded_c();
}
pub fn c_abs(x: i32) -> i32 {
    abs(x)
}
