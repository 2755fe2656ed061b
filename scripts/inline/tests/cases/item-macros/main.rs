gridkit::define_main!({
    println!("{} {:?} {}", gridkit::Guard(3).value(), gridkit::HELP, gridkit::small!());
    println!("{} {}", gridkit::CALLS.with(|calls| calls.get()), gridkit::wrapped::name());
    println!("{} {}", gridkit::Quiet, gridkit::doubled());
});
