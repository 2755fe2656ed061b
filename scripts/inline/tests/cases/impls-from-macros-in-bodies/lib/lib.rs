pub struct A;
pub struct B;
macro_rules! loud {
    ($t:ty) => {
        impl Drop for $t {
            fn drop(&mut self) {
                println!("bye");
            }
        }
    };
}
const _: () = {
    loud!(A);
};
fn setup() {
    loud!(B);
}
