pub fn three() -> Vec<u8> { vec![1, 2, 3] }
