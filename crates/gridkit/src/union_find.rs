/// The label that stands for all those merged with `label`, where a root is its own
/// parent. Halves the path on the way, which keeps later calls short.
#[inline]
pub(crate) fn root(parents: &mut [u32], mut label: u32) -> u32 {
    loop {
        let grandparent = parents[parents[label as usize] as usize];
        parents[label as usize] = grandparent;
        if parents[grandparent as usize] == grandparent {
            return grandparent;
        }
        label = grandparent;
    }
}
