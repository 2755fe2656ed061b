use r#gridkit::r#type::r#fn;
fn main() {
    let r#match = r#fn();
    println!(
        "{} {} {} {}",
        r#match.r#in(),
        r#match.r#plain(),
        gridkit::other(),
        gridkit::r#try!(1)
    );
}
