pub fn find_line_end(text: &[u8]) -> Option<usize> {
    text.iter().position(|&byte| byte == b'\n' || byte == b'\r')
}

pub fn write_decimal(mut number: u64, out: &mut [u8]) -> usize {
    let mut length = 0;
    while length == 0 || number > 0 {
        out[length] = b'0' + (number % 10) as u8;
        number /= 10;
        length += 1;
    }
    out[..length].reverse();
    length
}
