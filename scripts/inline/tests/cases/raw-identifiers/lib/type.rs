pub struct r#struct;
pub fn r#fn() -> r#struct {
    r#struct
}
impl r#struct {
    pub fn r#in(&self) -> i32 {
        1
    }
    pub fn plain(&self) -> i32 {
        2
    }
    pub fn r#unneeded(&self) {}
}
